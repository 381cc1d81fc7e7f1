"""Each table option's name and explanation, in English and French."""

from ..kernel import Catalogue, explained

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
        "Write skills on the scale of this die.",
        "Notez les compétences à l’échelle de ce dé.",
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
    "d20_critical": (
        ("d20: critical up to", "d20 : réussite critique jusqu’à"),
        "The highest face of the d20 that is a critical success.",
        "La plus haute face du d20 qui donne une réussite critique.",
    ),
    "d20_fumble": (
        ("d20: fumble from", "d20 : échec critique dès"),
        "The lowest face of the d20 that is a critical failure.",
        "La plus basse face du d20 qui donne un échec critique.",
    ),
    "sixth_sense_first": (
        ("Sixth sense beats the ambush", "Sixième sens devance l’embuscade"),
        "The mutant acts before the ambushers. Otherwise just after them.",
        "Le mutant joue avant les assaillants. Sinon, juste après eux.",
    ),
    "sixth_sense_ambushing": (
        ("Sixth sense when ambushing", "Sixième sens en tendant l’embuscade"),
        "The gift also serves a mutant on the ambushing side.",
        "Le don sert aussi à un mutant du camp qui attaque par surprise.",
    ),
    "fallen_keep_cards": (
        ("The fallen keep their cards", "Les vaincus gardent leur carte"),
        "Otherwise the card goes back in the deck, and whoever gets up draws again.",
        "Sinon, la carte retourne au paquet, et qui se relève en tire une autre.",
    ),
    "swap_out_of_turn": (
        ("Swaps out of turn", "Échanges hors de son tour"),
        "Two allies may swap cards during anybody’s turn.",
        "Deux alliés peuvent échanger leurs cartes pendant le tour de n’importe qui.",
    ),
    "swap_when_defended": (
        ("Swap despite a defence", "Échange malgré une défense"),
        "A critical attack offers the card even if it is dodged or blocked.",
        "Une attaque critique offre la carte adverse, même esquivée ou bloquée.",
    ),
    "free_attack_hits": (
        ("The free attack always hits", "L’attaque gratuite touche d’office"),
        "It needs no roll to hit, though it can still be blocked.",
        "Elle se passe de jet pour toucher, mais peut encore être bloquée.",
    ),
    "half_levels_count": (
        ("Half levels protect", "Les demi-niveaux protègent"),
        "Half a level of armour protects as a whole one. Otherwise it stops nothing.",
        "Un demi-niveau d’armure protège comme un niveau entier. Sinon, il n’arrête rien.",
    ),
    "stopped_hits_mark": (
        ("A stopped hit leaves its mark", "Un coup arrêté laisse sa trace"),
        "A hit that armour stops entirely still wears it, or burns.",
        "Un coup que l’armure arrête entièrement la dégrade ou brûle quand même.",
    ),
    "falls_round_up": (
        ("Falls are rounded up", "Chutes arrondies au mètre supérieur"),
        "A fall of 2.5 m counts as 3 m. Otherwise as 2 m.",
        "Une chute de 2,5 m compte pour 3 m. Sinon, pour 2 m.",
    ),
    "lingering_wounds": (
        ("Burns and effects wound", "Brûlures et effets blessent"),
        "Harm that comes back each round wounds on reaching a new zone. Otherwise never.",
        "Les dégâts répétés à chaque round blessent en atteignant une zone. Sinon, jamais.",
    ),
}

OPTION_WORDS: Catalogue = explained(_OPTIONS)
