"""The history's wording, in English and French."""

from ..kernel.wording import Catalogue

_WHY = "[ ({reason})][ ({private_reason})]."

HISTORY_WORDS: Catalogue = {
    "event.opened": ("{name}", "{name}"),
    "event.corrected.undo": ("Entry {before} is undone" + _WHY, "Entrée {before} annulée" + _WHY),
    "event.corrected.redo": (
        "The fight goes forward again to entry {after}" + _WHY,
        "Le combat est rétabli à l’entrée {after}" + _WHY,
    ),
    "event.corrected.rewind": (
        "The fight goes back to entry {after}" + _WHY,
        "Le combat revient à l’entrée {after}" + _WHY,
    ),
    "event.noted": (
        "{secret}GM's note: {text} || Note: {text}",
        "{secret}Note du MJ : {text} || Note : {text}",
    ),
    "event.disclosed": (
        "What {who} did unseen is disclosed. || Entry {entry} is disclosed."
        " || The fight's past secrets are disclosed.",
        "Ce que {who} a fait dans l’ombre est dévoilé. || L’entrée {entry} est dévoilée."
        " || Les secrets passés du combat sont dévoilés.",
    ),
    "event.reseeded": ("New dice from here on.", "Nouveaux dés à partir d’ici."),
    "refusal.nothing_to_undo": ("There is nothing to undo.", "Il n’y a rien à annuler."),
    "refusal.nothing_to_redo": ("There is nothing to redo.", "Il n’y a rien à rétablir."),
    "refusal.no_such_entry": (
        "There is no entry {seq}: the last is {last}.",
        "Il n’y a pas d’entrée {seq} : la dernière est la {last}.",
    ),
    "command.undo": ("Undo", "Annuler"),
    "command.redo": ("Redo", "Rétablir"),
    "command.rewind": ("Rewind", "Revenir en arrière"),
    "command.note": ("Note", "Note"),
    "command.disclose": ("Disclose", "Dévoiler"),
    "command.reseed": ("New dice", "Nouveaux dés"),
    "field.seq": ("Entry", "Entrée"),
    "field.text": ("Text", "Texte"),
}
