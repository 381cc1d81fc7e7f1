"""The wording of orders in advance and of deadlines, in English and French."""

from .wording import Catalogue

ORDER_WORDS: Catalogue = {
    "rule.core.order": ("orders in advance", "les ordres à l’avance"),
    "rule.core.deadline": ("deadlines", "les délais"),
    "command.order": ("Order in advance", "Ordre à l’avance"),
    "field.round": ("Round", "Tour"),
    "field.moves": ("Moves", "Actions"),
    "field.command": ("Command", "Commande"),
    "field.when": ("Only if", "Seulement si"),
    "field.looks": ("Looks", "Paraît"),
    "field.health_below": ("Health below (%)", "Santé inférieure à (%)"),
    "field.fallback": ("If the target is down", "Si la cible est hors de combat"),
    "field.answers": ("Answers", "Réponses"),
    "field.then_ask": ("Then ask me", "Me consulter ensuite"),
    "word.order": ("as ordered", "sur ordre"),
    "word.up": ("standing", "debout"),
    "word.down": ("down", "à terre"),
    "event.order_given": (
        "{who}: an order is sealed for round {round}.",
        "{who} : un ordre est scellé pour le tour {round}.",
    ),
    "event.order_withdrawn": (
        "{who}: the order for round {round} is withdrawn.",
        "{who} : l’ordre du tour {round} est retiré.",
    ),
    "event.order_followed": ("{who} acts as ordered.", "{who} agit sur ordre."),
    "event.order_stalled": (
        "{who}: the order cannot be followed from here.",
        "{who} : l’ordre ne peut plus être suivi.",
    ),
    "event.timed_out": (
        "Time is up for {who}: the deadline plays instead."
        " || Time is up: the deadline takes the default.",
        "Délai écoulé pour {who} : le choix est fait d’office."
        " || Délai écoulé : le choix par défaut s’applique.",
    ),
    "refusal.order_round": (
        "An order is for round {round}, or for the next once that one has begun.",
        "Un ordre vaut pour le tour {round}, ou pour le suivant une fois celui-ci commencé.",
    ),
    "refusal.order_own_moves": (
        "This order can only hold moves made by {who}.",
        "Cet ordre ne peut contenir que des actions de {who}.",
    ),
    "refusal.order_dice": (
        "Dice cannot be entered in an order.",
        "On ne peut pas saisir de dés dans un ordre.",
    ),
    "refusal.order_empty": (
        "The order is empty, and there is none to withdraw.",
        "L’ordre est vide, et il n’y en a aucun à retirer.",
    ),
}
