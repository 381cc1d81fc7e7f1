"""Each table option's name and explanation, in English and French."""

from ..kernel import Catalogue

_OPTIONS = {
    "ambush": (
        ("Ambushes", "Embuscades"),
        "A side that attacks by surprise acts first, and draws its cards in the second round.",
        "Un camp qui attaque par surprise joue d’abord, et tire ses cartes au deuxième round.",
    ),
    "ally_swap": (
        ("Swaps between allies", "Échanges entre alliés"),
        "Two allies may swap cards, for a move action each.",
        "Deux alliés peuvent échanger leurs cartes, contre une action de mouvement chacun.",
    ),
    "critical_swap": (
        ("Swap on a critical", "Échange sur un critique"),
        "A critical success may take the opponent’s card.",
        "Une réussite critique permet de prendre la carte adverse.",
    ),
    "critical_block": (
        ("Critical blocks", "Blocages critiques"),
        "A critical block gives a free attack that cannot be dodged.",
        "Un blocage critique offre une attaque gratuite, qui ne s’esquive pas.",
    ),
    "critical_dodge": (
        ("Critical dodges", "Esquives critiques"),
        "A critical dodge takes the attacker’s card, or hampers their next attack.",
        "Une esquive critique prend la carte adverse, ou gêne la prochaine attaque adverse.",
    ),
    "die": (
        ("Die for tests", "Dé des jets"),
        "On a d20, 1 is a critical and 20 a fumble. Write skills on the scale of this die.",
        "Au d20, 1 est une réussite critique et 20 un échec critique."
        " Notez les compétences à l’échelle de ce dé.",
    ),
    "d100_critical": (
        ("d100: critical up to", "d100 : réussite critique jusqu’à"),
        "The highest face of the d100 that is a critical success.",
        "La plus haute face du d100 qui donne une réussite critique.",
    ),
    "d100_fumble": (
        ("d100: fumble from", "d100 : échec critique dès"),
        "The lowest face of the d100 that is a critical failure.",
        "La plus basse face du d100 qui donne un échec critique.",
    ),
    "advantages_stack": (
        ("Advantages stack", "Cumul des avantages"),
        "Each net advantage or disadvantage adds a die, up to three. Otherwise one at most.",
        "Chaque avantage ou désavantage net ajoute un dé, jusqu’à trois. Sinon, un seul au plus.",
    ),
    "lower_die_wins": (
        ("The lower die wins", "Le dé le plus bas l’emporte"),
        "Settles an opposed test in which both succeed alike. Otherwise it is a tie.",
        "Départage un jet opposé entre deux réussites de même rang. Sinon, c’est une égalité.",
    ),
    "actions_return": (
        ("Actions come back", "Retour des actions"),
        "With the round, an early defence is missing from one’s turn. With one’s turn,"
        " a reserved action lasts until then.",
        "Avec le round, une défense précoce manque à son tour. Avec son propre tour,"
        " une action réservée dure jusque-là.",
    ),
    "surprised_defend": (
        ("Defence when surprised", "Défense malgré la surprise"),
        "Those caught in an ambush may dodge or block before their first turn.",
        "Les victimes d’une embuscade peuvent esquiver ou bloquer avant leur premier tour.",
    ),
    "sixth_sense_card": (
        ("Sixth sense takes trump 1", "Sixième sens prend l’atout 1"),
        "The mutant keeps that card. Otherwise they draw, and lead the first round only.",
        "Le mutant garde cette carte. Sinon, il tire la sienne et ne mène que le premier round.",
    ),
    "swaps_at_once": (
        ("Swaps count at once", "Échanges immédiats"),
        "A swap reorders those who have yet to act. Otherwise it counts from the next round.",
        "Un échange reclasse ceux qui n’ont pas encore joué. Sinon, il compte au round suivant.",
    ),
    "block_also_swaps": (
        ("A critical block also swaps", "Échange après un blocage critique"),
        "It offers the opponent’s card as well as the free attack.",
        "Il offre la carte adverse en plus de l’attaque gratuite.",
    ),
    "armour_per_level": (
        ("Damage stopped per level", "Dégâts arrêtés par niveau"),
        "What each whole level of armour takes off a hit.",
        "Ce que chaque niveau entier d’armure retire à un coup.",
    ),
    "wear_first": (
        ("Wear before the hit", "Dégradation avant le coup"),
        "Armour wears before it stops the hit, rather than after.",
        "L’armure se dégrade avant d’arrêter le coup, et non après.",
    ),
    "armour_stops_falls": (
        ("Armour against falls", "Armure contre les chutes"),
        "A fall deals blunt damage, which armour reduces.",
        "Une chute inflige des dégâts contondants, que l’armure réduit.",
    ),
    "one_area_roll": (
        ("One roll for an area", "Un seul jet par zone"),
        "One damage roll serves for everybody in an area. Otherwise each has their own.",
        "Un même jet de dégâts vaut pour toute la zone. Sinon, chaque cible a le sien.",
    ),
    "burn_damage": (
        ("Damage of a burn", "Dégâts d’une brûlure"),
        "Dealt as each round ends, whatever the armour.",
        "Infligés à la fin de chaque round, sans tenir compte de l’armure.",
    ),
    "burn_rounds": (
        ("Length of a burn", "Durée d’une brûlure"),
        "In rounds, counting the one in which it is inflicted.",
        "En rounds, celui où elle est infligée compris.",
    ),
    "wound_each_hit": (
        ("A wound for each hit", "Une blessure par coup"),
        "Any hit that leaves vitality in a wound zone wounds. Otherwise only a new zone does.",
        "Tout coup qui laisse la vitalité dans une zone de blessure blesse."
        " Sinon, il faut atteindre une nouvelle zone.",
    ),
    "locations": (
        ("Wound locations", "Table de localisation"),
        "The part of the body for each face of the d20, from 1 to 20.",
        "La partie du corps pour chaque face du d20, de 1 à 20.",
    ),
    "coma_at_zero": (
        ("Coma at 0 vitality", "Coma à 0 en vitalité"),
        "Otherwise 0 vitality is death.",
        "Sinon, c’est la mort.",
    ),
}

OPTION_WORDS: Catalogue = {
    **{f"field.{option}": name for option, (name, _, _) in _OPTIONS.items()},
    **{f"help.{option}": (english, french) for option, (_, english, french) in _OPTIONS.items()},
}
