"""The game's sentences, in English and French: events, choices and refusals."""

from ..kernel import Catalogue, sections

_DEED = (
    "{action}[ on {target}][ ({weapon})][ {position}][{distance_m:} at {distance_m} m]"
    "[{blind}, blind][, aiming at {aim}]",
    "{action}[ sur {target}][ ({weapon})][ {position}][{distance_m:} à {distance_m} m]"
    "[{blind}, à l’aveugle][, en visant {aim}]",
)
_PART = (
    _DEED[0] + "[ with {share} {share:die|dice}][{willpower} (+1 from Willpower)]",
    _DEED[1] + "[ à {share} {share:dé|dés}][{willpower} (+1 par la Volonté)]",
)


def _wounded(english: str, french: str) -> tuple[str, str]:
    """`french` is the adjective's singular and plural."""
    level = "{level}[{penalty:} ({penalty})]."
    return (
        f"{{who}} takes {{amount}} {english} {{amount:level|levels}}: {level}",
        f"{{who}} subit {{amount}} {{amount:niveau|niveaux}} {{amount:{french}}} : {level}",
    )


_EVENTS = {
    "declared": (
        "{who} declares: {actions}[, {guards}]. || {who} declares: {guards}."
        " || {who} declares no action.",
        "{who} annonce : {actions}[, {guards}]. || {who} annonce : {guards}."
        " || {who} n’annonce aucune action.",
    ),
    "ran_ahead": (
        "{who} acts without waiting for the slower ones to declare.",
        "{who} agit sans attendre l’annonce des plus lents.",
    ),
    "quickened": (
        "{who} calls on Celerity: {count} extra {count:action|actions}, initiative {initiative}.",
        "{who} active sa Célérité : {count} {count:action|actions} en plus, initiative"
        " {initiative}.",
    ),
    "delayed": (
        "{who} delays[, ready to cut in on {target}].",
        "{who} retarde son action[ pour interrompre {target}].",
    ),
    "passed": ("{who} gives up the action.", "{who} renonce à son action."),
    "moved": (
        "{who} moves[ {distance_m} m].",
        "{who} se déplace[ de {distance_m} m].",
    ),
    "performed": (
        "{who} carries out the action[, with {share} {share:die|dice}].",
        "{who} accomplit son action[, avec {share} {share:dé|dés}].",
    ),
    "performed.break_free": ("{who} struggles to break free.", "{who} tente de se dégager."),
    "aborted": (
        "{who} drops the declared action to defend.",
        "{who} abandonne son action pour se défendre.",
    ),
    "abort_failed": (
        "{who} cannot break off in time to defend.",
        "{who} ne parvient pas à se défendre à temps.",
    ),
    "instant_began": ("At the same time: {together}.", "En même temps : {together}."),
    "ambushed.true": ("{who} takes {target} by surprise.", "{who} prend {target} par surprise."),
    "ambushed.false": (
        "{who} fails to surprise {target}.",
        "{who} ne parvient pas à surprendre {target}.",
    ),
    "attacked": (
        "{who} attacks {target} ({weapon})[, aiming at {aim}].",
        "{who} attaque {target} ({weapon})[, en visant {aim}].",
    ),
    "attacked.throw": (
        "{who} throws a weapon at {target} ({weapon})[, aiming at {aim}].",
        "{who} lance une arme sur {target} ({weapon})[, en visant {aim}].",
    ),
    "attacked.hold": ("{who} grabs at {target}.", "{who} tente de saisir {target}."),
    "attacked.bite": ("{who} tries to bite {target}.", "{who} tente de mordre {target}."),
    "attacked.kiss": (
        "{who} tries to give {target} the Kiss.",
        "{who} tente de donner le Baiser à {target}.",
    ),
    "defended.dodge": (
        "{who}{dives} dives for cover. || {who} tries to dodge.",
        "{who}{dives} se jette à couvert. || {who} tente d’esquiver.",
    ),
    "defended.block": ("{who} tries to block.", "{who} tente de bloquer."),
    "defended.parry": ("{who} tries to parry.", "{who} tente de parer."),
    "blow_ended.hit": (
        "{who} hits, with {margin} net {margin:success|successes}.",
        "{who} touche, avec {margin} {margin:réussite nette|réussites nettes}.",
    ),
    "blow_ended.missed": ("{who} misses {target}.", "{who} manque {target}."),
    "blow_ended.botched": ("{who} botches the attack.", "{who} rate son attaque, qui tourne mal."),
    "blow_ended.stopped": ("{target} foils the attack.", "{target} déjoue l’attaque."),
    "blow_ended.turned": (
        "{target} parries, and the blade cuts {who}.",
        "{target} pare, et sa lame entaille {who}.",
    ),
    "blow_ended.void": ("The attack comes to nothing.", "L’attaque n’a plus lieu."),
    "blow_ended.still_held": ("{who} cannot break free.", "{who} ne parvient pas à se dégager."),
    "seized": ("{who} has a hold on {target}.", "{who} tient {target}."),
    "freed": ("{holder} no longer holds {who}.", "{holder} ne tient plus {who}."),
    "jam_changed.true": (
        "{who} has a jammed weapon ({weapon}).",
        "{who} a une arme enrayée ({weapon}).",
    ),
    "jam_changed.false": (
        "{who} clears the jam ({weapon}).",
        "{who} désenraye son arme ({weapon}).",
    ),
    "weapon_lost.true": ("{who} breaks a weapon ({weapon}).", "{who} brise son arme ({weapon})."),
    "weapon_lost.false": (
        "{who} leaves the weapon in the wound ({weapon}).",
        "{who} laisse son arme dans la plaie ({weapon}).",
    ),
    "contested": (
        "{winner} wins by {margin}. || {who} and {target} draw.",
        "{winner} l’emporte de {margin}. || Égalité entre {who} et {target}.",
    ),
    "converted": (
        "Against {who}, this counts as {kind} damage.",
        "Contre {who}, les dégâts sont de type {kind}.",
    ),
    "wounded": ("{who} takes a wound.", "{who} reçoit une blessure."),
    "wounded.bashing": _wounded("bashing", "contondant|contondants"),
    "wounded.lethal": _wounded("lethal", "létal|létaux"),
    "wounded.aggravated": _wounded("aggravated", "aggravé|aggravés"),
    "unharmed": ("{who} takes no harm.", "{who} ne subit aucun dégât."),
    "fell": (
        "{who}{final_death} meets Final Death. || {who}{dies} dies. || {who} collapses.",
        "{who}{final_death} connaît la Mort ultime. || {who}{dies} meurt. || {who} s’effondre.",
    ),
    "fell.torpor": ("{who} sinks into torpor.", "{who} sombre en torpeur."),
    "armour_destroyed": (
        "{who} loses the armour[ ({armour})]: it is in shreds.",
        "{who} perd son armure[ ({armour})], mise en pièces.",
    ),
    "stake_moved.true": (
        "{who} is staked through the heart, and cannot move.",
        "{who} a un pieu dans le cœur et ne peut plus bouger.",
    ),
    "stake_moved.false": ("{who} is rid of the stake.", "{who} n’a plus de pieu dans le cœur."),
    "blood_spent": (
        "{who} spends {amount} blood; {left} left.",
        "{who} dépense {amount} {amount:point|points} de sang ; il en reste {left}.",
    ),
    "willpower_spent": (
        "{who} spends {amount} Willpower; {left} left.",
        "{who} dépense {amount} {amount:point|points} de Volonté ; il en reste {left}.",
    ),
    "raised": (
        "{who}: {trait} {by:+} for the rest of the fight.",
        "{who} : {trait} {by:+} jusqu’à la fin du combat.",
    ),
    "healed": (
        "{who} heals {amount} {amount:level|levels}. || {who} heals.",
        "{who} guérit {amount} {amount:niveau|niveaux}. || {who} referme ses plaies.",
    ),
    "drank": (
        "{who} drinks from {target}[: {amount} blood, now {blood}].",
        "{who} se nourrit sur {target}[ : {amount} {amount:point|points} de sang, soit {blood} en"
        " réserve].",
    ),
    "drained": (
        "{who} loses {amount} blood; {left} left.",
        "{who} perd {amount} {amount:point|points} de sang ; il en reste {left}.",
    ),
    "summarised": (
        "{who}: {condition}[{boxes.aggravated:}, {boxes.aggravated} aggravated]"
        "[{boxes.lethal:}, {boxes.lethal} lethal][{boxes.bashing:}, {boxes.bashing} bashing]"
        "[{blood_spent:}; blood spent: {blood_spent}]"
        "[{willpower_spent:}; Willpower spent: {willpower_spent}].",
        "{who} : {condition}"
        "[{boxes.aggravated:}, {boxes.aggravated} {boxes.aggravated:aggravé|aggravés}]"
        "[{boxes.lethal:}, {boxes.lethal} {boxes.lethal:létal|létaux}]"
        "[{boxes.bashing:}, {boxes.bashing} {boxes.bashing:contondant|contondants}]"
        "[{blood_spent:} ; sang dépensé : {blood_spent}]"
        "[{willpower_spent:} ; Volonté dépensée : {willpower_spent}].",
    ),
    "witnessed": (
        "The Masquerade is at risk. Mortal witnesses: {witnesses}"
        "[ and {bystanders} {bystanders:bystander|bystanders}]."
        " || The Masquerade is at risk: {bystanders} {bystanders:bystander|bystanders} saw it."
        " || No mortal is left to tell: the Masquerade holds.",
        "La Mascarade est menacée. Témoins mortels : {witnesses}"
        "[ et {bystanders} {bystanders:passant|passants}]."
        " || La Mascarade est menacée : {bystanders} {bystanders:passant a|passants ont} tout vu."
        " || Aucun mortel ne peut témoigner : la Mascarade est sauve.",
    ),
}

_CHOICES = {
    "declare": (
        "{actor}: declare " + _DEED[0] + "[ + {also}][{celerity:} + Celerity {celerity}]",
        "{actor} : annoncer " + _DEED[1] + "[ + {also}][{celerity:} + Célérité {celerity}]",
    ),
    "act": ("{actor}: {actions}", "{actor} : {actions}"),
    "extra": ("{actor}: Celerity, " + _DEED[0], "{actor} : Célérité, " + _DEED[1]),
    "delay": (
        "{actor}: delay[, to cut in on {target}]",
        "{actor} : retarder[, pour interrompre {target}]",
    ),
    "pass": ("{actor}: pass", "{actor} : passer"),
    "spend_blood": ("{actor}: spend blood ({use})", "{actor} : dépenser du sang ({use})"),
    "release": ("{actor}: let go", "{actor} : lâcher prise"),
    "ambush": ("{actor}: ambush {target}", "{actor} : prendre {target} en embuscade"),
}

_OPTIONS = {
    "none": ("no defence", "pas de défense"),
    "dodge": ("dodge", "esquiver"),
    "block": ("block", "bloquer"),
    "parry": ("parry", "parer"),
    "dodge_willpower": ("dodge, for 1 Willpower", "esquiver, pour 1 point de Volonté"),
    "block_willpower": ("block, for 1 Willpower", "bloquer, pour 1 point de Volonté"),
    "parry_willpower": ("parry, for 1 Willpower", "parer, pour 1 point de Volonté"),
    "abort_by_roll": ("{action}, on a Willpower roll", "{action}, sur un jet de Volonté"),
    "no_mishap": ("nothing worse happens", "rien de plus grave"),
    "jam": ("the weapon jams", "l’arme s’enraye"),
    "break": ("the weapon breaks", "l’arme casse"),
    "hit_ally": ("the blow strikes {target}", "le coup atteint {target}"),
}

_REFUSALS = {
    "is_down": ("{who} is in no state to act.", "{who} n’est pas en état d’agir."),
    "has_declared": ("{who} has already declared.", "{who} a déjà annoncé son action."),
    "not_as_declared": (
        "{who} declared something else.",
        "{who} a annoncé autre chose.",
    ),
    "slowest_first": (
        "It is not for {who} to declare yet: the slowest go first.",
        "Ce n’est pas encore à {who} d’annoncer : les plus lents commencent.",
    ),
    "declarations_first": (
        "The declarations are not over, and go from the slowest to the fastest.",
        "Les annonces, du plus lent au plus rapide, ne sont pas terminées.",
    ),
    "extras_last": (
        "Extra actions wait for the end of the round, Celerity's last.",
        "Les actions supplémentaires attendent la fin du tour, celles de la Célérité en dernier.",
    ),
    "no_late_defence": (
        "A defence is declared; it is not an extra action.",
        "Une défense s’annonce ; ce n’est pas une action supplémentaire.",
    ),
    "say_which": (
        "No attack was declared to repeat: say what the Celerity action is.",
        "Aucune attaque annoncée à répéter : précisez l’action de Célérité.",
    ),
    "keep_target": (
        "The declared target stands, unless it is down or gone.",
        "La cible annoncée ne change que si elle est à terre ou partie.",
    ),
    "cannot_delay": (
        "This action cannot be put off any longer.",
        "Cette action ne peut plus être retardée.",
    ),
    "not_slower": (
        "{who} has no slower action left to interrupt.",
        "{who} n’a pas d’action plus lente à interrompre.",
    ),
    "whole_action": (
        "A run or a full defence cannot be one of several actions.",
        "Une course ou une défense totale n’entre pas dans une action multiple.",
    ),
    "pool_too_small": (
        "The smallest pool has {count} {count:die|dice} to share, and each action needs one.",
        "La plus petite réserve compte {count} {count:dé|dés} à partager, et il en faut un par"
        " action.",
    ),
    "no_celerity": (
        "{who} does not have that many Celerity actions.",
        "{who} n’a pas autant d’actions de Célérité.",
    ),
    "too_far": (
        "With this action, {limit} m is the farthest one can move.",
        "Avec cette action, on ne peut parcourir que {limit} m.",
    ),
    "needs_target": (
        "This needs another combatant as its target.",
        "Il faut un autre combattant pour cible.",
    ),
    "target_dead": ("{who} is already dead.", "{who} a déjà succombé."),
    "no_weapon": (
        "{who} carries no such weapon for this ({action}).",
        "{who} ne porte pas l’arme qu’il faut ({action}).",
    ),
    "jammed": ("That weapon is jammed ({weapon}).", "Cette arme est enrayée ({weapon})."),
    "cannot_aim": (
        "Only an attack or a throw can be aimed.",
        "On ne vise qu’avec une attaque ou un lancer.",
    ),
    "blind_shot": ("One cannot shoot or throw blind.", "On ne tire ni ne lance à l’aveugle."),
    "out_of_range": (
        "That weapon ({weapon}) reaches {limit} m at most.",
        "Cette arme ({weapon}) porte à {limit} m au plus.",
    ),
    "dodge_only": (
        "Only a dodge works against a shot or a throw.",
        "Seule l’esquive protège d’un tir ou d’un lancer.",
    ),
    "bare_block": (
        "Blocking a blade or fangs takes Fortitude or armour.",
        "Bloquer une lame ou des crocs demande la Fortitude ou une armure.",
    ),
    "too_late_to_abort": (
        "{who} has no action left to give up for this defence.",
        "{who} n’a plus d’action à abandonner pour cette défense.",
    ),
    "already_guarding": (
        "That defence takes no aborting: it costs no Willpower.",
        "Cette défense se fait sans abandon : elle ne coûte pas de Volonté.",
    ),
    "held": (
        "{who} is held, and can neither move nor reach anyone but the holder.",
        "{who} subit une prise : impossible de se déplacer ou d’atteindre quelqu’un d’autre.",
    ),
    "not_held": ("{who} has no such hold to break.", "{who} ne subit pas cette prise."),
    "no_hold": ("{who} is holding nobody.", "{who} ne tient personne."),
    "hold_first": (
        "Biting {who} takes a hold from an earlier round.",
        "Pour mordre {who}, il faut une prise réussie à un tour précédent.",
    ),
    "not_a_vampire": ("{who} is not a vampire.", "{who} n’est pas vampire."),
    "staked": (
        "With a stake in the heart, {who} cannot spend blood.",
        "Avec un pieu dans le cœur, {who} ne peut pas dépenser de sang.",
    ),
    "not_staked": ("{who} has no stake to pull out.", "{who} n’a pas de pieu à retirer."),
    "no_blood": ("{who} has too little blood.", "{who} n’a pas assez de sang."),
    "blood_limit": (
        "{who} can spend {limit} blood a round.",
        "{who} ne peut dépenser que {limit} {limit:point|points} de sang par tour.",
    ),
    "nothing_to_heal": (
        "{who} does not have that much bashing or lethal damage.",
        "{who} n’a pas autant de dégâts contondants ou létaux.",
    ),
    "trait_limit": (
        "Blood cannot raise an attribute above {limit}.",
        "Le sang ne porte pas un attribut au-delà de {limit}.",
    ),
    "no_willpower": ("{who} has no Willpower left.", "{who} n’a plus de Volonté."),
    "one_point": (
        "Willpower can back only one of the declared actions.",
        "La Volonté ne soutient qu’une seule des actions annoncées.",
    ),
    "ambush_is_attack": (
        "An ambush is an attack, a throw or a hold.",
        "Une embuscade est une attaque, un lancer ou une saisie.",
    ),
    "already_fighting": (
        "{who} is already fighting, and cannot be ambushed.",
        "{who} combat déjà : l’embuscade est impossible.",
    ),
    "in_the_open": (
        "{who} can no longer take anyone by surprise.",
        "{who} ne peut plus surprendre personne.",
    ),
    "no_dice": (
        "Give traits or a number of dice to roll.",
        "Indiquez des traits ou un nombre de dés à lancer.",
    ),
}

WORDS: Catalogue = {
    "ruleset.name": ("Vampire: The Masquerade (V20)", "Vampire : La Mascarade (V20)"),
    "ruleset.summary": (
        "Pools of d10s. The slowest declare first, and the fastest act first.",
        "Des réserves de d10. Les plus lents annoncent d’abord, les plus rapides agissent d’abord.",
    ),
    "roll.pool": ("{score} {score:success|successes}", "{score} {score:réussite|réussites}"),
    "decision.defence": (
        "{who} must choose a defence[ against {about}]",
        "{who} doit choisir sa défense[ contre {about}]",
    ),
    "decision.mishap": (
        "the GM must say what goes wrong for {who}",
        "le MJ doit dire ce qui tourne mal pour {who}",
    ),
    **{f"part.{field}": _PART for field in ("actions", "guards", "also")},
    **sections({"event": _EVENTS, "choice": _CHOICES, "option": _OPTIONS, "refusal": _REFUSALS}),
}
