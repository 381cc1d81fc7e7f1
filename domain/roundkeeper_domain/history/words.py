"""The history's wording, in English and French."""

from ..kernel.wording import Catalogue
from .revision_words import REVISION_WORDS

_WHY = "[ ({reason})][ ({private_reason})]."

HISTORY_WORDS: Catalogue = {
    **REVISION_WORDS,
    "event.opened": (
        "{name}[, forked at entry {fork_of.seq} of another fight, with its own dice]",
        "{name}[, variante d’un autre combat depuis son entrée {fork_of.seq}, avec ses dés]",
    ),
    "event.corrected.undo": ("Entry {before} is undone" + _WHY, "Entrée {before} annulée" + _WHY),
    "event.corrected.redo": (
        "The fight goes forward again to entry {after}" + _WHY,
        "Le combat est rétabli à l’entrée {after}" + _WHY,
    ),
    "event.corrected.rewind": (
        "The fight goes back to entry {after}" + _WHY,
        "Le combat revient à l’entrée {after}" + _WHY,
    ),
    "event.corrected.amend": ("Entry {entry} is amended" + _WHY, "Entrée {entry} corrigée" + _WHY),
    "event.corrected.retract": (
        "Entry {entry} is retracted" + _WHY,
        "Entrée {entry} retirée" + _WHY,
    ),
    "event.corrected.take_back": (
        "Entry {entry} is taken back[{granted:} at its player’s request]" + _WHY,
        "Entrée {entry} reprise[{granted:} à la demande de son auteur]" + _WHY,
    ),
    "event.take_back_asked": (
        "A player asks to take back entry {entry}" + _WHY,
        "Un joueur demande à reprendre l’entrée {entry}" + _WHY,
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
    "event.disputed": ("Entry {entry} is disputed" + _WHY, "L’entrée {entry} est contestée" + _WHY),
    "event.settled": (
        f"The dispute over entry {{entry}} is settled by entry {{correction}}{_WHY}"
        f" || The GM upholds entry {{entry}}{_WHY}",
        f"La contestation de l’entrée {{entry}} est réglée par l’entrée {{correction}}{_WHY}"
        f" || Le MJ maintient l’entrée {{entry}}{_WHY}",
    ),
    "event.entropy_added": ("Mixed into the dice: “{text}”", "Mêlé aux dés : « {text} »"),
    "event.seeds_revealed": (
        "The dice’s seed is revealed, and the fight is closed for good.",
        "La graine des dés est révélée, et le combat est clos pour de bon.",
    ),
    "event.chimed.set": ("The GM sets a time to reply.", "Le MJ fixe un délai de réponse."),
    "event.chimed.lifted": ("There is no more deadline.", "Il n’y a plus de délai de réponse."),
    "event.chimed.paused": ("The deadline is paused.", "Le délai est suspendu."),
    "event.chimed.resumed": ("The deadline runs again.", "Le délai court de nouveau."),
    "event.chimed.reminder": (
        "Reminder: time is running out for {who}. || Reminder: the GM is awaited.",
        "Rappel : le délai s’achève bientôt pour {who}. || Rappel : le MJ est attendu.",
    ),
    "event.chimed.overdue": (
        "Time is up for {who}: it is for the GM to decide. || Time is up: the GM is awaited.",
        "Délai écoulé pour {who} : au MJ de trancher. || Délai écoulé : le MJ est attendu.",
    ),
    "refusal.closed": (
        "The dice’s seed was revealed: this fight is closed for good. You can still fork it.",
        "La graine a été révélée : ce combat est clos. Vous pouvez encore en créer une variante.",
    ),
    "refusal.already_open": ("The combat is already open.", "Le combat est déjà ouvert."),
    "refusal.not_ended": (
        "End the fight before revealing the seed.",
        "Terminez le combat avant de révéler la graine.",
    ),
    "refusal.already_rolled": (
        "The server has already rolled with this seed. The GM can ask for new dice.",
        "Le serveur a déjà lancé avec cette graine. Le MJ peut demander de nouveaux dés.",
    ),
    "refusal.unseen_entry": (
        "You cannot dispute entry {seq}, which you cannot see.",
        "Vous ne pouvez pas contester l’entrée {seq}, que vous ne voyez pas.",
    ),
    "refusal.already_disputed": (
        "Your request about entry {seq} is still open.",
        "Votre demande sur l’entrée {seq} est toujours ouverte.",
    ),
    "refusal.too_many_disputes": (
        "You have {limit} open requests: wait for the GM to settle one.",
        "Vous avez {limit} demandes ouvertes : attendez que le MJ en règle une.",
    ),
    "refusal.no_such_dispute": (
        "Entry {seq} is not an open dispute or request.",
        "L’entrée {seq} n’est pas une contestation ou une demande ouverte.",
    ),
    "refusal.correction_too_early": (
        "A correction of entry {seq} must come after it.",
        "Une correction de l’entrée {seq} doit venir après elle.",
    ),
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
    "command.dispute": ("Dispute", "Contester"),
    "command.settle": ("Settle", "Trancher"),
    "command.add_entropy": ("Shuffle the dice", "Mélanger les dés"),
    "command.reveal_seed": ("Reveal the seed", "Révéler la graine"),
    "command.chime": ("Deadline notice", "Avis de délai"),
    "field.correction": ("Correcting entry", "Entrée qui corrige"),
    "field.seq": ("Entry", "Entrée"),
    "field.text": ("Text", "Texte"),
}
