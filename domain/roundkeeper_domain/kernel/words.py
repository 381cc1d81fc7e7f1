"""The kernel's wording, in English and French. A ruleset's catalogue may override any key."""

from .labels import KERNEL_LABELS
from .order_words import ORDER_WORDS
from .wording import Catalogue, sections

_EVENTS: Catalogue = {
    "event.rolled": (
        "{who}, {role}: [{faces} → ]{result}[{entered:} (entered)]",
        "{who}, {role} : [{faces} → ]{result}[{entered:} (saisi)]",
    ),
    "roll.sum": ("{score}", "{score}"),
    "roll.card": ("card {score}", "carte {score}"),
    "event.reckoned": ("{who}, {role}: {tally.total}", "{who}, {role} : {tally.total}"),
    "event.answered": ("{who}: {answer}[ ({manner})]", "{who} : {answer}[ ({manner})]"),
    "event.described": ("[{who}: ]“{text}”", "[{who} : ]« {text} »"),
    "event.joined": ("{who} joins the fight ({side}).", "{who} rejoint le combat ({side})."),
    "event.left": ("{who} leaves the fight.", "{who} quitte le combat."),
    "event.left.fled": ("{who} flees.", "{who} prend la fuite."),
    "event.left.surrendered": ("{who} surrenders.", "{who} se rend."),
    "event.rejoined": ("{who} is back in the fight.", "{who} revient dans le combat."),
    "event.side_changed": ("{who} changes sides: {side}.", "{who} change de camp : {side}."),
    "event.assigned": (
        "{who}: name, player or group changed.",
        "{who} : nom, joueur ou groupe modifié.",
    ),
    "event.secrecy_set": (
        "{who}{secrecy.hidden} is hidden from the table. || {who} is known as {secrecy.alias}."
        " || {who} is in plain view.",
        "{who}{secrecy.hidden} échappe à la vue de la table. || {who} apparaît sous le nom"
        " {secrecy.alias}. || {who} est à découvert.",
    ),
    "event.appeared": ("{who} appears.", "{who} apparaît."),
    "event.standing_set": (
        "{who}, {role}: from now on, {answer}. || {who}, {role}: no standing answer.",
        "{who}, {role} : désormais, {answer}. || {who}, {role} : plus de réponse permanente.",
    ),
    "event.overridden": (
        "The GM adjusts {who}[: {changes}][ ({reason})]."
        " || The GM adjusts the table[: {changes}][ ({reason})].",
        "Le MJ ajuste {who}[ : {changes}][ ({reason})]."
        " || Le MJ ajuste la table[ : {changes}][ ({reason})].",
    ),
    "event.paid": (
        "{who} pays {amount} ({resource:field}); {left} left.",
        "{who} dépense {amount} ({resource:field}) ; il en reste {left}.",
    ),
    "event.effect_added": (
        "{who}: {effect.name}[, for {effect.rounds} {effect.rounds:round|rounds}]"
        "[{effect.dormant}, from the next round][ (from {effect.source})].",
        "{who} : {effect.name}[, pendant {effect.rounds} {effect.rounds:tour|tours}]"
        "[{effect.dormant}, dès le prochain tour][ (source : {effect.source})].",
    ),
    "event.effect_ended": ("{who}: {effect} ends.", "{who} : {effect} prend fin."),
    "event.round_began": ("Round {round}", "Tour {round}"),
    "event.lulled": (
        "Nobody can act: the next round waits for the GM.",
        "Personne ne peut agir : le prochain tour attend le MJ.",
    ),
    "event.ended": ("The fight is over.", "Le combat est terminé."),
    "event.withdrawn": (
        "The sealed answers that were seen are owed again.",
        "Les réponses scellées déjà vues sont à redonner.",
    ),
    "decision.roll": (
        "{who} must roll {count}d{sides} ({role})",
        "{who} doit lancer {count}d{sides} ({role})",
    ),
    "awaited.move": ("{who} must act", "{who} doit agir"),
    "awaited.gm": ("the GM must act", "le MJ doit agir"),
    "option.default": ("the default", "le choix par défaut"),
    "option.roll": ("let the server roll", "laisser le serveur lancer"),
    "choice.answer": ("{who}: {option}", "{who} : {option}"),
    "choice.roll": ("{who}: roll ({role})", "{who} : lancer les dés ({role})"),
    "choice.start": ("Start the fight", "Commencer le combat"),
    "choice.next_round": ("Next round", "Tour suivant"),
    "choice.end": ("End the fight", "Terminer le combat"),
}

_REFUSALS: Catalogue = {
    "spectator": ("A spectator can only watch.", "Un spectateur ne peut que regarder."),
    "gm_only": ("Only a GM can do this.", "Seul un MJ peut faire cela."),
    "not_yours": ("You do not play {who}.", "Vous ne jouez pas {who}."),
    "no_entered_dice": (
        "At this table only the GM enters dice.",
        "À cette table, seul le MJ saisit les dés.",
    ),
    "own_dice_only": (
        "You can only enter your own dice.",
        "Vous ne pouvez saisir que vos propres dés.",
    ),
    "no_such_fighter": (
        "There is no such combatant in this fight.",
        "Ce combattant n’existe pas dans ce combat.",
    ),
    "no_such_side": ("Nobody is on the side “{side}”.", "Personne n’est dans le camp « {side} »."),
    "stage_setup": ("The fight has not started.", "Le combat n’a pas commencé."),
    "stage_fighting": ("The fight is already under way.", "Le combat est déjà en cours."),
    "stage_lull": ("The next round waits for the GM.", "Le prochain tour attend le MJ."),
    "stage_ended": ("The fight is over.", "Le combat est terminé."),
    "nobody_there": ("Add a combatant first.", "Ajoutez d’abord un combattant."),
    "not_your_turn": ("{who} cannot act now.", "{who} ne peut pas agir maintenant."),
    "gone": ("{who} has left the fight.", "{who} a quitté le combat."),
    "not_gone": ("{who} has not left the fight.", "{who} n’a pas quitté le combat."),
    "id_taken": ("That combatant is already here.", "Ce combattant est déjà là."),
    "too_many_fighters": (
        "A fight holds {limit} combatants at most.",
        "Un combat compte {limit} combattants au plus.",
    ),
    "too_many_effects": (
        "A combatant bears {limit} effects at most.",
        "Un combattant porte {limit} effets au plus.",
    ),
    "decision_first": ("A decision is owed first.", "Une décision est attendue d’abord."),
    "no_such_decision": (
        "That decision is not open: it may have been answered already.",
        "Cette décision n’est pas ouverte : elle a peut-être déjà reçu sa réponse.",
    ),
    "no_such_option": (
        "That is not one of the options: {options:keys}.",
        "Ce n’est pas une des options : {options:keys}.",
    ),
    "no_such_role": (
        "This game has no role “{text}”[; it has {roles:keys}].",
        "Ce jeu n’a pas de rôle « {text} »[ ; il a {roles:keys}].",
    ),
    "not_a_roll": (
        "This decision takes an option, not dice.",
        "Cette décision attend une option, pas des dés.",
    ),
    "prose_with_seal": (
        "A sealed answer cannot carry prose.",
        "Une réponse scellée ne peut pas porter de texte.",
    ),
    "impossible_result": (
        "This roll ({role}) cannot give {result}.",
        "Ce jet ({role}) ne peut pas donner {result}.",
    ),
    "no_such_face": ("A d{sides} cannot show {face}.", "Un d{sides} ne peut pas montrer {face}."),
    "too_many_faces": (
        "This roll ({role}) takes {count} {count:die|dice}, not {given}.",
        "Ce jet ({role}) demande {count} {count:dé|dés}, pas {given}.",
    ),
    "card_not_in_deck": (
        "Card {card} is not in the deck.",
        "La carte {card} n’est pas dans le paquet.",
    ),
    "no_such_value": ("There is no value “{text}”.", "Il n’y a pas de valeur « {text} »."),
    "bad_value": (
        "“{text}” cannot take that value: {reason}.",
        "« {text} » ne peut pas prendre cette valeur : {reason}.",
    ),
    "cannot_pay": (
        "{who} cannot pay that cost ({resource:field}).",
        "{who} ne peut pas payer ce coût ({resource:field}).",
    ),
    "no_such_effect": ("{who} has no effect “{name}”.", "{who} n’a pas d’effet « {name} »."),
}

KERNEL_WORDS: Catalogue = {
    **KERNEL_LABELS,
    **_EVENTS,
    **ORDER_WORDS,
    **sections({"refusal": _REFUSALS}),
}
