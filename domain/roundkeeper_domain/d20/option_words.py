"""Each table option's name and explanation, in English and French."""

from ..kernel import Catalogue, explained

_OPTIONS = {
    "criticals": (
        ("Natural 20 and 1", "20 et 1 naturels"),
        "A natural 20 is a critical success and a 1 a critical failure, whatever the total.",
        "Quel que soit le total, un 20 au dé est une réussite critique et un 1 un échec critique.",
    ),
    "opposed_criticals": (
        ("Criticals in defence", "Critiques en défense"),
        "A natural 20 or 1 also settles a defence, or any roll that opposes another.",
        "Un 20 ou un 1 naturel décide aussi d’une défense, ou de tout jet opposé à un autre.",
    ),
    "order_across_bands": (
        ("PCs swap across speeds", "Ordre des PJ libre entre vitesses"),
        "Any PC may take the next place that belongs to a PC, whatever their own speed.",
        "Tout PJ peut prendre la prochaine place qui revient à un PJ, quelle que soit sa vitesse.",
    ),
    "delay_interrupts": (
        ("A delayed turn can interrupt", "Un tour retardé peut interrompre"),
        "Whoever delayed may act between two actions of another. Otherwise, between two turns.",
        "Qui a retardé son tour peut agir entre deux actions d’un autre. Sinon, entre deux tours.",
    ),
    "early_cap": (
        ("Five actions from the round’s start", "Cinq actions dès le début du round"),
        "Actions over five are lost as the round begins, not as the turn begins.",
        "Les actions au-delà de cinq sont perdues au début du round, et non au début du tour.",
    ),
    "vigilance_actions": (
        ("Actions from Vigilance", "Actions dues à la Vigilance"),
        "What a successful Vigilance test gives in the surprise round. An attack takes 2.",
        "Ce que donne un test de Vigilance réussi pendant la surprise. Attaquer en demande 2.",
    ),
    "speed_reflexes": (
        ("Speed affects reflexes", "La vitesse joue sur les réflexes"),
        "Fast: a free reflex in round 1. Slow: none before acting, and one more action in round 2.",
        "Rapide : un réflexe gratuit au round 1. Lent : aucun avant d’agir, +1 action au round 2.",
    ),
    "free_reflex_is_extra": (
        ("The free reflex is an extra one", "Le réflexe gratuit est en plus"),
        "The fast keep their usual reflex after the free one.",
        "Les rapides gardent leur réflexe habituel après le réflexe gratuit.",
    ),
    "reflex_chains": (
        ("A reflex can answer a reflex", "Un réflexe peut répondre à un réflexe"),
        "The target of an offensive reflex may use their own reflex against it.",
        "La cible d’un réflexe offensif peut y répondre par son propre réflexe.",
    ),
    "reach_m": (
        ("Melee reach (m)", "Allonge en mêlée (m)"),
        "How far a melee attack reaches, an offensive reflex included.",
        "La distance qu’atteint une attaque de mêlée, réflexe offensif compris.",
    ),
    "bound_is_nearer": (
        ("A bound is in the nearer range", "Une limite compte dans la portée proche"),
        "A shot at exactly 20, 40, 70 or 100 m takes the lesser penalty.",
        "Un tir à exactement 20, 40, 70 ou 100 m subit le malus le plus faible.",
    ),
    "max_range_m": (
        ("Longest shot (m)", "Portée maximale (m)"),
        "No shot goes further.",
        "Aucun tir ne porte plus loin.",
    ),
    "hindrance_penalty": (
        ("Penalty for a difficult target", "Malus pour une cible difficile"),
        "Counted for each of: a moving target, a small one, one in cover.",
        "Compté pour chaque cas : cible en mouvement, petite ou abritée.",
    ),
    "count_every_attacker": (
        ("Outnumbering counts everyone", "Le surnombre compte tous les assaillants"),
        "Four attackers give 4. Otherwise the first is not counted, and they give 3.",
        "Quatre assaillants donnent 4. Sinon le premier ne compte pas, et ils donnent 3.",
    ),
    "outnumbered_riposte": (
        ("Outnumbering hampers the riposte", "Le surnombre gêne la riposte"),
        "The penalty to reflexes also applies to the offensive one.",
        "Le malus aux réflexes vaut aussi pour le réflexe offensif.",
    ),
    "wear_penalty": (
        ("Penalty for a damaged weapon", "Malus d’une arme abîmée"),
        "Damage lost for the rest of the fight when a critical failure damages a weapon.",
        "Dégâts perdus jusqu’à la fin du combat quand un échec critique abîme une arme.",
    ),
    "improvised_breaks": (
        ("Improvised weapons may break", "Casse des armes improvisées"),
        "When the GM is asked whether an improvised weapon breaks.",
        "Quand le MJ doit dire si une arme improvisée se brise.",
    ),
    "shock_threshold": (
        ("Shock threshold", "Seuil de choc"),
        "Hit points lost in one round that prompt the GM for a shock test. 0: never.",
        "PV perdus en un round à partir desquels un test de choc est proposé au MJ. 0 : jamais.",
    ),
    "group_initiative": (
        ("One initiative for a group", "Une initiative par groupe"),
        "A group shares one score. Otherwise each of its members rolls.",
        "Un groupe partage un même score. Sinon, chacun de ses membres lance le dé.",
    ),
    "npcs_by_score": (
        ("NPCs act by score", "Les PNJ jouent selon leur score"),
        "At each speed, the best score goes first. Otherwise the GM chooses.",
        "À chaque vitesse, le meilleur score joue d’abord. Sinon, le MJ choisit.",
    ),
    "free_actions_any_time": (
        ("Free actions out of turn", "Actions gratuites hors de son tour"),
        "One may speak, crouch or drop something during another’s turn.",
        "On peut parler, s’accroupir ou lâcher un objet pendant le tour d’un autre.",
    ),
    "ambush_actions": (
        ("Actions of an ambusher", "Actions des assaillants embusqués"),
        "What each ambusher has in the surprise round.",
        "Ce dont chaque assaillant dispose pendant le round de surprise.",
    ),
    "surprise_banking": (
        ("Actions outlast the surprise", "Actions gardées après la surprise"),
        "Actions left from the surprise round are kept for the next.",
        "Les actions qui restent du round de surprise sont gardées pour le suivant.",
    ),
    "vigilance_pays_reflex": (
        ("Vigilance pays for the reflex", "La Vigilance paie le réflexe"),
        "A reflex uses up the action from Vigilance. Otherwise it is owed from the next round.",
        "Un réflexe consomme l’action due à la Vigilance. Sinon, il est pris au round suivant.",
    ),
    "mixed_pairs": (
        ("Blade and shot together", "Mêlée et tir à la fois"),
        "A two-weapon attack may mix melee and shooting, with the first weapon’s skill.",
        "Une attaque à deux armes peut mêler mêlée et tir, avec la compétence de la première.",
    ),
    "helper_cost": (
        ("Cost of joining an attack", "Coût du renfort en surnombre"),
        "The actions that each attacker but the leader pays.",
        "Les actions que paie chaque assaillant, hormis le meneur.",
    ),
    "min_damage": (
        ("Least damage", "Dégâts minimaux"),
        "What a blow that lands deals, whatever the armour.",
        "Ce qu’inflige un coup qui porte, quelle que soit l’armure.",
    ),
    "armour_stops_harm": (
        ("Armour against all harm", "L’armure protège de tout"),
        "Armour also reduces damage from the GM and from effects.",
        "L’armure réduit aussi les dégâts infligés par le MJ ou par un effet.",
    ),
    "majority_accelerates": (
        ("A majority hastens the fight", "Accélération à la majorité"),
        "More than half of the PCs must agree. Otherwise all of them must.",
        "Il faut l’accord de plus de la moitié des PJ. Sinon, celui de tous.",
    ),
}

OPTION_WORDS: Catalogue = explained(_OPTIONS)
