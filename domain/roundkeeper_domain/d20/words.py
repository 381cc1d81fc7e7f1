"""The game's sentences, in English and French."""

from ..kernel import Catalogue, sections
from .labels import LABELS
from .option_words import OPTION_WORDS

_EVENTS: Catalogue = {
    "ambush_laid": (
        "Surprise attack: {side} will strike first.[{vigilance} A Vigilance test is allowed.]",
        "Attaque surprise : le camp « {side} » frappera le premier."
        "[{vigilance} Un test de Vigilance est permis.]",
    ),
    "placed.ambusher": ("{who} has the advantage of surprise.", "{who} a l’effet de surprise."),
    "placed.alert": ("{who} senses the danger in time.", "{who} sent le danger à temps."),
    "placed.surprised": ("{who} sees nothing coming.", "{who} ne voit rien venir."),
    "ranked": ("{who}: {speed} speed.", "{who} : vitesse {speed}."),
    "tie_rolled": (
        "{who} vies for the first turn with {score}.",
        "{who} dispute le premier tour avec {score}.",
    ),
    "readied": (
        "{who} has {tally.total} {tally.total:action|actions}.",
        "{who} a {tally.total} {tally.total:action|actions}.",
    ),
    "turn_began": (
        "{who}{together} joins in the attack. || {who} takes their turn"
        "[{forfeited:}, losing {forfeited} {forfeited:action|actions} over the limit].",
        "{who}{together} se joint à l’attaque. || {who} prend son tour"
        "[{forfeited:} et perd {forfeited} {forfeited:action|actions} au-delà de la limite].",
    ),
    "delayed": ("{who} delays their turn.", "{who} retarde son tour."),
    "turn_ended": (
        "{who}{cost:} spends {cost} {cost:action|actions} on it and keeps {kept}."
        " || {who} ends their turn[{kept:}, keeping {kept} {kept:action|actions}].",
        "{who}{cost:} y consacre {cost} {cost:action|actions} et en garde {kept}."
        " || {who} finit son tour[{kept:} et garde {kept} {kept:action|actions}].",
    ),
    "acted.move": ("{who} moves about {cost}0 m.", "{who} se déplace d’environ {cost}0 m."),
    "acted.drink": ("{who} drinks a potion.", "{who} boit une potion."),
    "acted.pick_up": ("{who} picks something up.", "{who} ramasse un objet."),
    "acted.push": ("{who} shoves something.", "{who} pousse un objet."),
    "acted.other": (
        "{who} spends {cost} {cost:action|actions}.",
        "{who} dépense {cost} {cost:action|actions}.",
    ),
    "acted.speak": ("{who} says a few words.", "{who} lance quelques mots."),
    "acted.crouch": ("{who} crouches.", "{who} s’accroupit."),
    "acted.drop": ("{who} drops something.", "{who} lâche un objet."),
    "drew": ("{who} now holds: {weapons}.", "{who} prend en main : {weapons}."),
    "disarmed.dropped": ("{who} drops a weapon ({weapon}).", "{who} lâche son arme ({weapon})."),
    "disarmed.broken": (
        "{who} breaks their weapon ({weapon}).",
        "{who} brise son arme ({weapon}).",
    ),
    "attacked.action": (
        "{who} attacks {target}[ from {distance_m} m] ({weapons})[, along with {helpers}].",
        "{who} attaque {target}[ à {distance_m} m] ({weapons})[, avec {helpers}].",
    ),
    "attacked.riposte": (
        "{who} strikes back at {target} ({weapons}).",
        "{who} riposte contre {target} ({weapons}).",
    ),
    "attacked.opening": (
        "{who} seizes the opening and attacks {target} ({weapons}).",
        "{who} profite de l’ouverture et attaque {target} ({weapons}).",
    ),
    "missed": ("{who} misses {target}.", "{who} manque {target}."),
    "struck_true": (
        "A critical hit: {who} will roll twice the damage dice.",
        "Coup critique : {who} lancera le double de dés de dégâts.",
    ),
    "abandoned": ("The attack comes to nothing.", "L’attaque reste sans suite."),
    "reflex_used.action": (
        "{who} pays an action for the reflex, and has {left} left.",
        "{who} paie son réflexe d’une action ; il lui en reste {left}.",
    ),
    "reflex_used.debt": (
        "{who} has no action left: the reflex takes one from the next round.",
        "{who} n’a pas d’action en réserve : son réflexe en prend une au prochain round.",
    ),
    "reflex_used.free": (
        "{who} is fast enough to react for free.",
        "{who} est assez rapide pour réagir gratuitement.",
    ),
    "reflex_barred": ("{who} cannot react ({why}).", "{who} ne peut pas réagir ({why})."),
    "reflex_barred.spent": (
        "{who} has already used this round’s reflex.",
        "{who} a déjà utilisé son réflexe ce round-ci.",
    ),
    "reflex_barred.slow": (
        "{who} is slow, and has no reflex before acting.",
        "{who}, de vitesse lente, n’a pas de réflexe avant d’avoir agi.",
    ),
    "reflex_barred.chained": (
        "{who} cannot answer a reflex with another.",
        "{who} ne peut pas répondre à un réflexe par un autre.",
    ),
    "defended.dodge": ("{who} dodges the blow.", "{who} esquive le coup."),
    "defended.parry": ("{who} parries the blow.", "{who} pare le coup."),
    "weapon_worn": ("{who} damages their weapon ({weapon}).", "{who} abîme son arme ({weapon})."),
    "wounded.unharmed": ("{who} is not harmed.", "{who} s’en tire sans dommage."),
    "wounded.hurt": (
        "{who} loses {amount} HP, and has {hp} left. || {who} is wounded.",
        "{who} perd {amount} PV ; il lui en reste {hp}. || {who} reçoit une blessure.",
    ),
    "wounded.felled": (
        "{who} [takes {amount} damage and ]falls, out of the fight.",
        "{who} [subit {amount} {amount:dégât|dégâts} et ]s’effondre, hors de combat.",
    ),
    "healed": (
        "{who} regains {amount} HP. || {who} is healed.",
        "{who} regagne {amount} PV. || {who} reprend des forces.",
    ),
    "shock_neared": (
        "{who} has lost {amount} HP this round, and risks shock.",
        "{who} a perdu {amount} PV ce round-ci et risque l’état de choc.",
    ),
    "shocked.true": (
        "{who} is shaken until their next turn.",
        "{who} subit l’état ébranlé jusqu’à son prochain tour.",
    ),
    "shocked.false": ("{who} recovers from the shock.", "{who} se remet du choc."),
    "condition_set": (
        "{who}{active}: {condition}. || {who}: condition lifted ({condition}).",
        "{who}{active} : {condition}. || {who} : état levé ({condition}).",
    ),
    "accelerated.true": (
        "Exhaustion sets in: everyone is shaken until the fight ends.",
        "L’épuisement gagne : tout le monde est ébranlé jusqu’à la fin du combat.",
    ),
    "accelerated.false": ("The fight goes on at its own pace.", "Le combat garde son rythme."),
    "prevailed": ("{who} prevails over {over}.", "{who} l’emporte sur {over}."),
}

_CHOICES: Catalogue = {
    "attack": (
        "{actor}: attack {target}[ ({weapon}][ + {second_weapon}][{weapon:})]",
        "{actor} : attaquer {target}[ ({weapon}][ + {second_weapon}][{weapon:})]",
    ),
    "joint_attack": (
        "{actor}: attack {target} with the whole group",
        "{actor} : attaquer {target} en surnombre",
    ),
    "act": ("{actor}: {deed}", "{actor} : {deed}"),
    "draw": (
        "{actor}: take in hand ({weapon}[ + {second_weapon}])",
        "{actor} : prendre en main ({weapon}[ + {second_weapon}])",
    ),
    "delay": ("{actor}: delay the turn", "{actor} : retarder son tour"),
    "end_turn": ("{actor}: end the turn", "{actor} : finir son tour"),
    "ambush": ("{side}: attack by surprise", "{side} : attaquer par surprise"),
    "accelerate": ("Offer to hasten the fight", "Proposer d’accélérer le combat"),
}

_DECISIONS: Catalogue = {
    "defence": (
        "{who} may dodge or parry[ against {about}]",
        "{who} peut esquiver ou parer[ face à {about}]",
    ),
    "riposte": ("{who} may strike back[ at {about}]", "{who} peut riposter[ contre {about}]"),
    "acceleration": (
        "{who} must say whether to hasten the fight",
        "{who} doit se prononcer sur l’accélération du combat",
    ),
    "mishap": (
        "{who}: the GM must rule on the critical failure",
        "{who} : le MJ doit interpréter l’échec critique",
    ),
    "breakage": (
        "{who}: the GM must say whether the weapon breaks",
        "{who} : le MJ doit dire si l’arme se brise",
    ),
    "shock": (
        "{who}: the GM may call for a shock test",
        "{who} : le MJ peut imposer un test de choc",
    ),
}

_OPTIONS: Catalogue = {
    "dodge": ("dodge", "esquiver"),
    "parry": ("parry", "parer"),
    "take_hit": ("take the hit", "encaisser"),
    "riposte": ("strike back[ ({weapon})]", "riposter[ ({weapon})]"),
    "hold_back": ("keep the reflex", "garder son réflexe"),
    "agree": ("agree to hasten the fight", "accepter d’accélérer"),
    "decline": ("refuse to hasten the fight", "refuser d’accélérer"),
    "no_mishap": ("nothing worse happens", "rien de plus"),
    "stagger": ("thrown off balance", "perte d’équilibre"),
    "wear": ("the weapon is damaged", "l’arme s’abîme"),
    "opening": ("an opening for the enemy", "une ouverture pour l’adversaire"),
    "hit_ally": ("the blow hits {target}", "le coup touche {target}"),
    "holds": ("the weapon holds", "l’arme tient bon"),
    "breaks": ("the weapon breaks", "l’arme se brise"),
    "call_test": ("Resistance test", "test de Résistance"),
    "waive": ("no shock test", "pas de test de choc"),
}

_REFUSALS: Catalogue = {
    "is_out": ("{who} is out of the fight.", "{who} est hors de combat."),
    "too_few_actions": (
        "{who} has too few actions: this takes {cost}.",
        "{who} n’a pas assez d’actions : il en faut {cost}.",
    ),
    "cannot_move": ("{who} is immobilised.", "{who} ne peut pas bouger."),
    "weapon_without_drop": (
        "Name a weapon only to drop it.",
        "N’indiquez une arme que pour la lâcher.",
    ),
    "not_in_hand": (
        "{who} does not have “{weapon}” in hand.",
        "{who} n’a pas « {weapon} » en main.",
    ),
    "not_carried": (
        "{who} has no “{weapon}” to draw.",
        "{who} n’a pas « {weapon} » à dégainer.",
    ),
    "hands_full": ("That takes more than two hands.", "Il y faudrait plus de deux mains."),
    "already_in_hand": ("{who} already holds that.", "{who} a déjà cela en main."),
    "no_delay_in_surprise": (
        "No turn is delayed in the surprise round: each side picks its own order.",
        "On ne retarde pas son tour pendant la surprise : chaque camp choisit son ordre.",
    ),
    "turn_begun": (
        "{who} has begun to act, and can no longer delay.",
        "{who} a commencé à agir et ne peut plus retarder son tour.",
    ),
    "turn_delayed": ("{who} has already delayed this turn.", "{who} a déjà retardé ce tour."),
    "own_target": ("Choose another combatant.", "Choisissez un autre combattant."),
    "not_a_pair": (
        "It takes two one-handed weapons.",
        "Il faut deux armes à une main.",
    ),
    "mixed_pair": (
        "Both weapons must be for melee, or both for shooting.",
        "Les armes doivent être toutes deux de mêlée, ou toutes deux de tir.",
    ),
    "named_twice": (
        "The attacker, the target and each helper must all be different.",
        "L’attaquant, la cible et chaque assaillant doivent être distincts.",
    ),
    "out_of_reach": (
        "A melee attack reaches {limit} m at most.",
        "Une attaque de mêlée porte à {limit} m au plus.",
    ),
    "out_of_range": ("A shot carries {limit} m at most.", "Un tir porte à {limit} m au plus."),
    "no_dodge": ("This attack cannot be dodged.", "Cette attaque ne peut pas être esquivée."),
    "no_parry": ("This attack cannot be parried.", "Cette attaque ne peut pas être parée."),
    "already_accelerated": ("The fight is already hastened.", "Le combat est déjà accéléré."),
}

WORDS: Catalogue = {
    **OPTION_WORDS,
    **LABELS,
    "ruleset.name": ("d20: actions and reflexes", "d20 : actions et réflexes"),
    "ruleset.summary": (
        "Three speeds, three actions a round that can be saved up, and a reflex.",
        "Trois vitesses, trois actions par round que l’on peut épargner, et un réflexe.",
    ),
    "roll.d20": ("{score}[, {outcome}]", "{score}[, {outcome}]"),
    **sections(
        {
            "event": _EVENTS,
            "choice": _CHOICES,
            "decision": _DECISIONS,
            "option": _OPTIONS,
            "refusal": _REFUSALS,
        }
    ),
}
