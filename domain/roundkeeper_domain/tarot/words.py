"""The sentences of a tarot fight, in English and French."""

from ..kernel import Catalogue, sections

_EVENTS: Catalogue = {
    "ambush_laid": (
        "An ambush is laid ({side}). || The ambush is called off.",
        "Une embuscade se prépare ({side}). || L’embuscade est annulée.",
    ),
    "went_ahead.ambush": (
        "{who} strikes by surprise, and will draw a card next round.",
        "{who} attaque par surprise, et tirera sa carte au prochain round.",
    ),
    "went_ahead.sixth_sense": (
        "Sixth sense: {who} feels the danger coming.",
        "Sixième sens : {who} sent venir le danger.",
    ),
    "card_given": ("{who} acts on trump {card}.", "{who} joue sur l’atout {card}."),
    "deck_ran_out": (
        "All 21 trumps are out: {who} acts last until one is free."
        " Put several combatants in a group, so that they share a card, or remove the fallen.",
        "Les 21 atouts sont distribués : {who} joue en fin de round tant qu’aucun ne se libère."
        " Réunissez des combattants en un groupe, qui partagera une carte, ou retirez les vaincus.",
    ),
    "swapped": (
        "{who} swaps cards with {target}[ ({reason})]: trump {given} for trump {taken}.",
        "{who} échange sa carte avec {target}[ ({reason})] : l’atout {given} contre le {taken}.",
    ),
    "turn_began": ("{who} is up.", "{who} a la main."),
    "turn_missed": (
        "{who} has no action left for this turn.",
        "{who} n’a plus d’action pour ce tour.",
    ),
    "reserved.both": (
        "{who} reserves both actions for defence.",
        "{who} réserve ses deux actions pour se défendre.",
    ),
    "reserved.main": (
        "{who} reserves the main action to dodge or block.",
        "{who} réserve son action principale pour esquiver ou bloquer.",
    ),
    "reserved.move": (
        "{who} reserves the move action to dodge.",
        "{who} réserve son action de mouvement pour esquiver.",
    ),
    "reserved.nothing": (
        "{who} ends the turn with nothing in reserve.",
        "{who} finit son tour sans rien réserver.",
    ),
    **{
        f"moved.{cover}": (
            f"{{who}}{{sprint}} sprints[ {{distance_m}} m]{english}[ (cost: {{cost_m}} m)]."
            f" || {{who}} moves[ {{distance_m}} m]{english}[ (cost: {{cost_m}} m)].",
            f"{{who}}{{sprint}} sprinte[ sur {{distance_m}} m]{french}[ (coût : {{cost_m}} m)]."
            f" || {{who}} se déplace[ de {{distance_m}} m]{french}[ (coût : {{cost_m}} m)].",
        )
        for cover, english, french in (
            ("no_cover", "", ""),
            ("partial_cover", " into partial cover", " jusqu’à un abri partiel"),
            ("solid_cover", " into solid cover", " jusqu’à un abri solide"),
        )
    },
    "drew": ("{who} draws a weapon ({weapon}).", "{who} dégaine ({weapon})."),
    "acted": ("{who} spends the {action}[: {text}].", "{who} dépense son {action}[ : {text}]."),
    "breath_caught": (
        "{who} takes a breather[: {resource} back to {level}].",
        "{who} reprend son souffle[ : {resource} à {level}].",
    ),
    "attacked": (
        "{who} attacks[ {targets}] ({weapon}[, {ability}][, {claims}]).",
        "{who} attaque[ {targets}] ({weapon}[, {ability}][, {claims}]).",
    ),
    "attacked.true": (
        "{who} strikes back[ at {targets}] ({weapon}): a free attack, with no dodging it.",
        "{who} riposte[ contre {targets}] ({weapon}) : une attaque gratuite, sans esquive.",
    ),
    "threatened": ("{who} is in danger: {text}.", "{who} est en danger : {text}."),
    "undefended": ("{who} has no defence.", "{who} ne peut pas se défendre."),
    "defended.dodge": ("{who} gets out of the way.", "{who} évite le coup."),
    "defended.block": ("{who} stops the blow.", "{who} arrête le coup."),
    "unsettled": (
        "{who} loses balance: disadvantage on the next attack.",
        "{who} perd l’équilibre : désavantage à sa prochaine attaque.",
    ),
    "contested.won": ("{who} gets the better of {target}.", "{who} l’emporte sur {target}."),
    "contested.lost": ("{target} gets the better of {who}.", "{target} l’emporte sur {who}."),
    "contested.tied": (
        "Neither {who} nor {target} prevails.",
        "Ni {who} ni {target} ne l’emporte.",
    ),
    "fell": ("{who} falls {height_m} m.", "{who} fait une chute de {height_m} m."),
    "fell.true": (
        "{who} falls {height_m} m, unharmed.",
        "{who} fait une chute de {height_m} m, sans mal.",
    ),
    "damaged": (
        "{who} takes {amount} damage[ ({kind})]: vitality {vitality}."
        " || {who} takes damage[ ({kind})].",
        "{who} subit {amount} {amount:dégât|dégâts}[ ({kind})] : vitalité {vitality}."
        " || {who} subit des dégâts[ ({kind})].",
    ),
    "damaged.false": ("{who} takes no damage.", "{who} ne subit aucun dégât."),
    "armour_worn": (
        "{who}’s armour wears down[ to level {armour}].",
        "{who} voit son armure se dégrader[ : niveau {armour}].",
    ),
    "wounded": (
        "{who} suffers a {severity} ({location}).",
        "{who} reçoit une {severity} ({location}).",
    ),
    "wounded.blunt": (
        "{who} suffers a {severity} ({location}): a bruise or a break, as the GM rules.",
        "{who} reçoit une {severity} ({location}) : contusion ou fracture, au MJ d’en juger.",
    ),
    "wounded.slashing": (
        "{who} suffers a {severity} ({location}): a cut that may bleed, as the GM rules.",
        "{who} reçoit une {severity} ({location}) : la plaie peut saigner, au MJ d’en juger.",
    ),
    "minion_wounded": (
        "{who} is wounded: the GM tells where.",
        "{who} reçoit une blessure : au MJ de dire où.",
    ),
    "collapsed.out": ("{who} is out of the fight.", "{who} est hors de combat."),
    "collapsed.coma": ("{who} falls into a coma.", "{who} sombre dans le coma."),
    "collapsed.dead": ("{who} dies.", "{who} meurt."),
}

_CHOICES: Catalogue = {
    "attack": (
        "{actor}: attack {target}[, {also}] ({weapon}[, {ability}])[{lined_up}, past the cover]",
        "{actor} : attaquer {target}[, {also}] ({weapon}[, {ability}])"
        "[{lined_up}, en contournant l’abri]",
    ),
    "draw": ("{actor}: draw ({weapon})", "{actor} : dégainer ({weapon})"),
    "move.no_cover": ("{actor}: move", "{actor} : se déplacer"),
    "move.partial_cover": ("{actor}: take partial cover", "{actor} : gagner un abri partiel"),
    "move.solid_cover": ("{actor}: take solid cover", "{actor} : gagner un abri solide"),
    "sprint": ("{actor}: sprint", "{actor} : sprinter"),
    "catch_breath": (
        "{actor}: catch breath ({resource})",
        "{actor} : reprendre son souffle ({resource})",
    ),
    "swap": ("{actor}: swap cards with {target}", "{actor} : échanger sa carte avec {target}"),
    "give_way": ("{actor}: let {target} go first", "{actor} : laisser {target} jouer d’abord"),
    "end_turn": (
        "{actor}: end the turn, reserve the rest",
        "{actor} : finir son tour, réserver le reste",
    ),
}

_DECISIONS: Catalogue = {
    "defence": (
        "{who} must choose a defence[ against {about}]",
        "{who} doit choisir sa défense[ contre {about}]",
    ),
    "swap_offer": (
        "{who} must accept or decline a swap[ with {about}]",
        "{who} doit accepter ou refuser un échange[ avec {about}]",
    ),
    "critical_swap": (
        "{who} may swap cards[ with {about}]",
        "{who} peut échanger sa carte[ avec {about}]",
    ),
    "critical_dodge": (
        "{who} may press a critical dodge[ against {about}]",
        "{who} peut exploiter son esquive critique[ contre {about}]",
    ),
    "free_attack": (
        "{who} has a free attack[ against {about}]",
        "{who} dispose d’une attaque gratuite[ contre {about}]",
    ),
}

_OPTIONS: Catalogue = {
    "dodge": ("dodge", "esquiver"),
    "dodge_with_main": ("dodge with the main action", "esquiver avec l’action principale"),
    "block": ("block", "bloquer"),
    "take": ("take the hit", "encaisser"),
    "accept": ("accept the swap", "accepter l’échange"),
    "decline": ("decline the swap", "refuser l’échange"),
    "swap": ("swap cards", "échanger les cartes"),
    "keep": ("leave things be", "en rester là"),
    "unsettle": ("impose a disadvantage", "infliger un désavantage"),
    "riposte": ("strike back[ ({weapon})]", "riposter[ ({weapon})]"),
    "hold": ("hold back", "ne pas riposter"),
}

_REFUSALS: Catalogue = {
    "too_few_trumps": (
        "This fight needs {needed} cards, and there are {trumps} trumps."
        " Put several combatants in a group, so that they share a card.",
        "Ce combat demande {needed} cartes, et il n’y a que {trumps} atouts."
        " Réunissez des combattants en un groupe, qui partagera une carte.",
    ),
    "switched_off": (
        "This table has switched that rule off.",
        "Cette règle est désactivée à cette table.",
    ),
    "main_spent": (
        "{who} has already spent the main action.",
        "{who} a déjà dépensé son action principale.",
    ),
    "move_spent": (
        "{who} has already spent the move action.",
        "{who} a déjà dépensé son action de mouvement.",
    ),
    "not_a_peer": (
        "{who} is not waiting to act at the same rank.",
        "{who} n’attend pas son tour au même rang.",
    ),
    "out_of_the_fight": ("{who} is out of the fight.", "{who} est hors de combat."),
    "no_card": ("{who} holds no card.", "{who} n’a pas de carte."),
    "same_card": (
        "A swap takes two different cards.",
        "Un échange demande deux cartes distinctes.",
    ),
    "not_an_ally": ("{who} is on another side.", "{who} est dans un autre camp."),
    "too_far": (
        "That way costs {cost_m} m, and the limit is {reach_m} m.",
        "Ce trajet coûte {cost_m} m, pour {reach_m} m possibles.",
    ),
    "exhausted": (
        "{who} is too exhausted to sprint.",
        "{who} n’a plus assez d’endurance pour sprinter.",
    ),
    "encumbered": ("{who} carries too much to sprint.", "{who} porte trop de poids pour sprinter."),
    "nothing_to_regain": (
        "There is nothing to regain ({resource}).",
        "Il n’y a rien à récupérer ({resource}).",
    ),
    "no_such_weapon": ("{who} has no weapon “{text}”.", "{who} n’a pas d’arme « {text} »."),
    "already_drawn": (
        "That weapon is already in hand ({weapon}).",
        "Cette arme est déjà en main ({weapon}).",
    ),
    "not_drawn": (
        "That weapon must be drawn first ({weapon}).",
        "Il faut d’abord dégainer cette arme ({weapon}).",
    ),
    "own_target": ("Choose somebody else as the target.", "On ne peut pas se prendre pour cible."),
    "no_area": (
        "That weapon has a single target ({weapon}).",
        "Cette arme ne vise qu’une cible ({weapon}).",
    ),
    "behind_solid_cover": (
        "{who} is behind solid cover: the shot must be lined up past it.",
        "{who} est derrière un abri solide : il faut trouver un angle de tir.",
    ),
    "surprised": (
        "Surprise leaves {who} no time to defend.",
        "Sous l’effet de la surprise, {who} ne peut pas se défendre.",
    ),
    "undodgeable": ("This attack cannot be dodged.", "Cette attaque ne s’esquive pas."),
    "unblockable": ("This attack cannot be blocked.", "Cette attaque ne se bloque pas."),
    "needs_shield": (
        "Blocking this attack takes a shield or the like.",
        "Il faut un bouclier ou un équivalent pour bloquer cette attaque.",
    ),
}

SENTENCES: Catalogue = {
    "roll.card": ("trump {score}", "atout {score}"),
    "roll.under": ("{faces:}{outcome} || {score} → {outcome}",) * 2,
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
