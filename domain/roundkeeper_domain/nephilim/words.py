"""Sentences for events, choices and decisions, in English and French."""

from ..kernel import Catalogue, sections
from .refusals import REFUSALS

_EVENTS: Catalogue = {
    "left.surrendered": (
        "{who} concedes and withdraws from the fight.",
        "{who} concède la victoire et se retire du combat.",
    ),
    "ambushed": (
        "The {side} side has the advantage of surprise.",
        "Le camp {side} bénéficie de l’effet de surprise.",
    ),
    "sides_ranked.surprise": (
        "The {side} side goes first, by surprise.",
        "Le camp {side} agit en premier, par surprise.",
    ),
    "sides_ranked.numbers": (
        "The {side} side goes first, by numbers.",
        "Le camp {side} agit en premier, grâce au nombre.",
    ),
    "sides_ranked.nephilim": (
        "The {side} side goes first: a tie goes to the Nephilim.",
        "Le camp {side} agit en premier : l’égalité profite aux Nephilim.",
    ),
    "sides_ranked.arrival": (
        "The {side} side goes first, having arrived first.",
        "Le camp {side}, arrivé le premier, agit en premier.",
    ),
    "priority_taken": (
        "{who} seizes the initiative for round {round}.",
        "{who} prend l’initiative pour le round {round}.",
    ),
    "priority_taken.sapience": (
        "{who} spends a point of Sapience to act first in round {round} ({left} left).",
        "{who} dépense un Point de Sapience pour agir en priorité au round {round} (il en"
        " reste {left}).",
    ),
    "priority_taken.ka_sun": (
        "{who} sacrifices a degree of Ka-Soleil to act first in round {round} ({left} left).",
        "{who} sacrifie un degré de Ka-Soleil pour agir en priorité au round {round} (il en"
        " reste {left}).",
    ),
    "passed": ("{who} passes.", "{who} passe son tour."),
    "moved.doubled": (
        "{who} makes a double move[, up to {distance_m} m].",
        "{who} double son déplacement[, jusqu’à {distance_m} m].",
    ),
    "moved.sprint": (
        "{who} sprints[, up to {distance_m} m].",
        "{who} pique un sprint[, jusqu’à {distance_m} m].",
    ),
    "moved.across": (
        "{who} changes position[, by about {distance_m} m].",
        "{who} change de position[, sur environ {distance_m} m].",
    ),
    "exposed": (
        "{who} gives up all defence for this round.",
        "{who} renonce à toute défense pour ce round.",
    ),
    "equipped": (
        "{who} readies a weapon: {weapon}. || {who} puts their weapon away.",
        "{who} prend une arme en main : {weapon}. || {who} range son arme.",
    ),
    "disarmed": ("{who} is disarmed ({weapon}).", "{who} perd son arme ({weapon})."),
    "reloaded": ("{who} reloads ({weapon}).", "{who} recharge ({weapon})."),
    "aimed": ("{who} aims at {target} ({bonus:+}).", "{who} vise {target} ({bonus:+})."),
    "abandoned.aim": ("{who} stops aiming.", "{who} cesse de viser."),
    "abandoned.spell": ("{who} breaks off the spell.", "{who} interrompt son sort."),
    "attacked": (
        "{who} attacks {target}[{unaware} unawares] ({manoeuvre}, {weapon}).",
        "{who} attaque {target}[{unaware} par surprise] ({manoeuvre}, {weapon}).",
    ),
    "attacked.standard": (
        "{who}{riposte} strikes back at {target} ({weapon})."
        " || {who} attacks {target}[{unaware} unawares] ({weapon}).",
        "{who}{riposte} riposte contre {target} ({weapon})."
        " || {who} attaque {target}[{unaware} par surprise] ({weapon}).",
    ),
    "attacked.strike": (
        "{who} strikes at {target}[{unaware} unawares] ({weapon}).",
        "{who} frappe {target}[{unaware} par surprise] ({weapon}).",
    ),
    "attacked.hold": ("{who} tries to pin {target} down.", "{who} tente d’immobiliser {target}."),
    "attacked.trip": (
        "{who} tries to knock {target} down.",
        "{who} tente de faire tomber {target}.",
    ),
    "attacked.shoot": (
        "{who} shoots at {target}[{unaware}, unseen] ({weapon}[, {rate}]).",
        "{who} tire sur {target}[{unaware} par surprise] ({weapon}[, {rate}]).",
    ),
    "attacked.throw": (
        "{who} hurls a missile at {target}[{unaware}, unseen] ({weapon}).",
        "{who} lance un projectile sur {target}[{unaware} par surprise] ({weapon}).",
    ),
    "attacked.clash": (
        "{who} takes on {target} ({weapon}).",
        "{who} affronte {target} ({weapon}).",
    ),
    "composed": (
        "{who} gives the whole round to defence.",
        "{who} consacre tout son round à la défense.",
    ),
    "judged.defenceless": ("{who} is defenceless.", "{who} est sans défense."),
    "judged.missed": ("The attack misses {who}.", "L’attaque manque {who}."),
    "judged.fumbled": (
        "{who} fumbles: the GM says what comes of it.",
        "{who} commet une maladresse : au MJ d’en dire les suites.",
    ),
    "judged.spoiled": ("{who} turns the attack into a failure.", "{who} fait échouer l’attaque."),
    "judged.avoided": ("{who} foils the attack.", "{who} déjoue l’attaque."),
    "judged.softened": ("{who} softens the blow.", "{who} amortit le coup."),
    "judged.backfired": ("{who} is caught wide open.", "{who} se découvre au pire moment."),
    "judged.hit": ("The attack hits {who}.", "L’attaque touche {who}."),
    "judged.critical": ("A critical hit on {who}!", "Coup critique sur {who} !"),
    "judged.strained": (
        "What {who} parried with may be ruined: the GM decides.",
        "L’objet qui a protégé {who} est peut-être hors d’usage : au MJ d’en décider.",
    ),
    "judged.escaped": ("{who} gets out of the melee.", "{who} s’arrache à la mêlée."),
    "judged.caught": ("{who} fails to get away.", "{who} ne parvient pas à se dégager."),
    "judged.won": ("{who} prevails.", "{who} l’emporte."),
    "judged.drawn": ("Nobody prevails.", "Personne ne l’emporte."),
    "margin_spent.attack": (
        "{who} presses the advantage[, damage +{damage}][, opposing defence −{hindrance}].",
        "{who} pousse son avantage[, dommages +{damage}][, défense adverse −{hindrance}].",
    ),
    "margin_spent.defence": (
        "{who} defends masterfully[, damage −{damage}][, opposing attack −{hindrance}].",
        "{who} se défend avec brio[, dommages −{damage}][, attaque adverse −{hindrance}].",
    ),
    "held": ("{by} pins {who} down.", "{by} immobilise {who}."),
    "freed": ("{who} is no longer held.", "{who} est de nouveau libre."),
    "felled": (
        "{who} is thrown to the ground, {distance_m} m away.",
        "{who} roule au sol, {distance_m} m plus loin.",
    ),
    "strayed": (
        "Stray bullets hit up to {people} {people:person|people} nearby[, for {damage} each]."
        " || The stray bullets hit nobody.",
        "Les balles perdues touchent jusqu’à {people} {people:personne|personnes} à"
        " proximité[, pour {damage} degrés par impact]."
        " || Les balles perdues ne touchent personne.",
    ),
    "spell_begun": (
        "{who} begins a spell[ ({spell.title})][, due in round {spell.ready_in}].",
        "{who} prépare un sort[ ({spell.title})][, prêt au round {spell.ready_in}].",
    ),
    "spell_cast": (
        "{who}{worked} casts the spell[ ({text})][ on {target}]."
        " || {who} fails to cast the spell[ ({text})].",
        "{who}{worked} lance son sort[ ({text})][ sur {target}]."
        " || {who} rate son sort[ ({text})].",
    ),
    "attempted": (
        "{who} makes a test[ against {against}][ to tend {patient}][: {text}].",
        "{who} fait un test[ contre {against}][ pour soigner {patient}][ : {text}].",
    ),
    "wounded": ("{who} is hurt.", "{who} accuse le coup."),
    "wounded.physical": (
        "{who} takes {amount} {amount:degree|degrees}[, box {box}][, {consequences}].",
        "{who} encaisse {amount} {amount:degré|degrés}[, case {box}][, {consequences}].",
    ),
    "wounded.magical": (
        "{who} takes {amount} magical {amount:degree|degrees}[, box {box}][, {consequences}].",
        "{who} encaisse {amount} {amount:degré magique|degrés magiques}[, case {box}][,"
        " {consequences}].",
    ),
    "unscathed": ("{who} takes no damage.", "{who} ne subit aucun dommage."),
    "fell.out": (
        "{who} [cannot absorb {amount} {amount:degree|degrees} and ]falls unconscious, out of"
        " the fight.",
        "{who} [ne peut absorber {amount} {amount:degré|degrés} et ]s’effondre, hors de combat.",
    ),
    "fell.dead": (
        "{who} dies.[{leaves_simulacrum} The Nephilim must leave the Simulacre, and suffers an"
        " Effet Jésus.]",
        "{who} meurt.[{leaves_simulacrum} Le Nephilim doit quitter son Simulacre et subit un"
        " Effet Jésus.]",
    ),
    "fell.narcosis": ("{who} sinks into Narcose.", "{who} sombre en Narcose."),
    "doomed": (
        "{by} deals {who} a mortal blow[: death comes by the end of round {dies_in}].",
        "{by} porte un coup mortel à {who}[ : la mort viendra d’ici la fin du round {dies_in}].",
    ),
    "drained": (
        "{who} loses a degree of {element} ({left} left).",
        "{who} perd un degré de {element} (il en reste {left}).",
    ),
    "drained.cruxim": (
        "{who} loses the last degree of {element}, and becomes a Cruxim.",
        "{who} perd son dernier degré de {element} et devient Cruxim.",
    ),
    "drained.broken": (
        "{who} loses the last degree of {element}: the Pentacle breaks.",
        "{who} perd son dernier degré de {element} : son Pentacle se brise.",
    ),
    "tarnished": (
        "{who}, {weapon}: the orichalque falls to {left}.",
        "{who}, {weapon} : l’orichalque tombe à {left}.",
    ),
    "poisoned": (
        "{who} is poisoned (Virulence {poison.virulence}).",
        "{who} subit un empoisonnement (Virulence {poison.virulence}).",
    ),
    "tried.true": ("{who} withstands {peril}.", "{who} l’emporte sur {peril}."),
    "tried.false": ("{peril} gets the better of {who}.", "{peril} l’emporte sur {who}."),
}

_CHOICES: Catalogue = {
    "attack": ("{actor} → {target}: {manoeuvre}", "{actor} → {target} : {manoeuvre}"),
    "shoot": (
        "{actor} → {target}: shoot from {distance_m} m[, {rate}][ ×{shots}]",
        "{actor} → {target} : tirer à {distance_m} m[, {rate}][ ×{shots}]",
    ),
    "throw": (
        "{actor} → {target}: throw from {distance_m} m",
        "{actor} → {target} : lancer à {distance_m} m",
    ),
    "charge": (
        "{actor} → {target}: double move and attack, no defence",
        "{actor} → {target} : déplacement doublé et attaque, sans défense",
    ),
    "surprise": ("Surprise: {side}", "Effet de surprise : {side}"),
    "put_away": ("{actor}: put the weapon away", "{actor} : ranger son arme"),
    "aim": ("{actor} → {target}: aim", "{actor} → {target} : viser"),
    "clash": ("{actor} → {target}: clash", "{actor} → {target} : s’affronter"),
    "execute": ("{actor} → {target}: finish off", "{actor} → {target} : achever"),
    "cast": ("{actor}: begin a spell ({approach})", "{actor} : préparer un sort ({approach})"),
    "release": ("{actor}: cast the spell", "{actor} : lancer le sort"),
    "abandon": ("{actor}: give up the aim or spell", "{actor} : renoncer à la visée ou au sort"),
    "break_free": ("{actor}: break free", "{actor} : se libérer"),
    "move": ("{actor}: {pace}", "{actor} : {pace}"),
    "cross": ("{actor}: move about 30 m", "{actor} : se déplacer d’environ 30 m"),
    "equip": ("{actor}: ready a weapon ({weapon})", "{actor} : prendre une arme ({weapon})"),
    "reload": ("{actor}: reload", "{actor} : recharger"),
    "concede": ("{actor}: concede", "{actor} : concéder la victoire"),
    "pass": ("{actor}: pass", "{actor} : passer"),
    "sapience": ("{actor}: act first (1 Sapience)", "{actor} : agir en priorité (1 Sapience)"),
    "ka_sun": (
        "{actor}: act first (1 Ka-Soleil, for good)",
        "{actor} : agir en priorité (1 Ka-Soleil, définitif)",
    ),
}

_DECISIONS: Catalogue = {
    "defence": (
        "{who} must choose a defence[ against {about}]",
        "{who} doit choisir sa défense[ contre {about}]",
    ),
    "absorb": (
        "{who} must choose how to absorb the damage",
        "{who} doit choisir comment absorber les dommages",
    ),
    "margin": (
        "{who} must spend the margin above 10",
        "{who} doit employer sa marge au-delà de 10",
    ),
    "priority": ("{who} may seize the initiative", "{who} peut prendre l’initiative"),
    "grip": (
        "{who} must decide what to do with the hold[ on {about}]",
        "{who} doit décider que faire de sa prise[ sur {about}]",
    ),
    "flight": ("{who} may concede", "{who} peut concéder la victoire"),
}

_OPTIONS: Catalogue = {
    "dodge": ("dodge", "esquiver"),
    "standard": ("standard defence", "défense standard"),
    "parry": ("parry", "parer"),
    "block": ("block", "bloquer"),
    "elaborate": ("elaborate defence", "défense élaborée"),
    "disarm": ("disarm", "désarmer"),
    "counter": ("counter-attack", "contre-attaquer"),
    "flee": ("flee", "fuir"),
    "break_free": ("break free", "se libérer"),
    "none": ("no defence", "aucune défense"),
    "damage": ("all on the damage", "tout sur les dommages"),
    "hinder": ("all against the opposing test", "tout contre le test adverse"),
    "split": (
        "{amount} against the opposing test, the rest on the damage || share it out",
        "{amount} contre le test adverse, le reste sur les dommages || répartir",
    ),
    "wait": ("keep the usual place", "garder son rang"),
    "seize": ("seize the initiative", "prendre l’initiative"),
    "squeeze": ("inflict 1 degree", "infliger 1 degré"),
    "keep": ("just hold on", "maintenir la prise"),
    "release": ("let go", "lâcher prise"),
    "stay": ("stay in the fight", "rester dans le combat"),
    "concede": ("concede", "concéder la victoire"),
    "succumb": ("suffer the weapon’s effect", "subir l’effet de l’arme"),
    "box": ("tick box {amount} || tick a box", "cocher la case {amount} || cocher une case"),
}

_CONSEQUENCES: Catalogue = {
    "minor": ("a minor consequence", "une conséquence mineure"),
    "serious": ("a serious consequence", "une conséquence sérieuse"),
    "grave": ("a grave consequence", "une conséquence grave"),
    "minor_serious": ("minor and serious consequences", "des conséquences mineure et sérieuse"),
    "minor_grave": ("minor and grave consequences", "des conséquences mineure et grave"),
    "serious_grave": ("serious and grave consequences", "des conséquences sérieuse et grave"),
    "minor_serious_grave": ("all three consequences", "les trois conséquences"),
}

_ABSORPTIONS: Catalogue = {
    **{key: (f"take {en}", f"subir {fr}") for key, (en, fr) in _CONSEQUENCES.items()},
    **{
        f"box_{key}": (
            f"tick box {{amount}} and take {en} || tick a box and take {en}",
            f"cocher la case {{amount}} et subir {fr} || cocher une case et subir {fr}",
        )
        for key, (en, fr) in _CONSEQUENCES.items()
    },
}

WORDS: Catalogue = {
    "ruleset.name": ("Nephilim Légende", "Nephilim Légende"),
    "ruleset.summary": (
        "d100 tests, priority tiers, manoeuvres, damage boxes and consequences.",
        "Tests au d100, rangs de priorité, manœuvres, cases de dommages et conséquences.",
    ),
    "roll.percentile": (
        "{outcome}[{score:}, margin {score}]",
        "{outcome}[{score:}, marge {score}]",
    ),
    **sections(
        {
            "event": _EVENTS,
            "choice": _CHOICES,
            "decision": _DECISIONS,
            "option": {**_OPTIONS, **_ABSORPTIONS},
            "refusal": REFUSALS,
        }
    ),
}
