"""The game's sentences, in English and French."""

from ..kernel import Catalogue, sections

_EVENTS = {
    "rolled": (
        "{who}, {role}: {result}[{entered:} (entered)]",
        "{who}, {role} : {result}[{entered:} (saisi)]",
    ),
    "phase_began": ("{phase}", "{phase}"),
    "scene_set": (
        "The scene: {light}[{enclosed}, no way out].",
        "La scène : {light}[{enclosed}, aucune issue].",
    ),
    "blood_spent": (
        "{who} spends {amount} blood; {left} left.",
        "{who} dépense {amount} {amount:point|points} de sang ; il en reste {left}.",
    ),
    "passed": ("{who} passes.", "{who} passe."),
    "rank_missed.true": (
        "{who} misses the call and loses the action.",
        "{who} manque son rang et perd son action.",
    ),
    "rank_missed.false": (
        "{who} misses the call and will act last.",
        "{who} manque son rang et agira en dernier.",
    ),
    "gave_way": (
        "{target} is quicker: {who} keeps the action and waits.",
        "{target} est plus rapide : {who} garde son action et attend.",
    ),
    "intended": (
        "{who} announces a {attribute} action[ ({weapon})][, aiming at {aim}].",
        "{who} annonce une action en {attribute}[ ({weapon})][, en visant {aim}].",
    ),
    "favoured": (
        "At equal rank, {who} goes first.",
        "À rang égal, {who} agit d’abord.",
    ),
    "closed_in": ("{who} closes in on {target}.", "{who} s’avance vers {target}."),
    "wielded.true": (
        "{who} takes a weapon in each hand.",
        "{who} prend une arme dans chaque main.",
    ),
    "wielded.false": ("{who} keeps to one weapon.", "{who} ne garde qu’une arme en main."),
    "sight_sharpened.true": ("{who} looks with Auspex.", "{who} aiguise sa vue par Auspex."),
    "sight_sharpened.false": ("{who} lets Auspex go.", "{who} relâche Auspex."),
    "moved": (
        "{who} moves {steps} {steps:step|steps}[{away} away][, taking cover behind {cover}].",
        "{who} fait {steps} {steps:pas|pas}[{away} en retrait][ et s’abrite derrière {cover}].",
    ),
    "picked_up": ("{who} picks the weapon up.", "{who} ramasse son arme."),
    "power_used": (
        "{who} uses {text}[{delayed}, which will take hold as the round ends].",
        "{who} utilise {text}[{delayed}, qui prendra effet en fin de tour].",
    ),
    "power_took_hold": ("{who}: {text} takes hold.", "{who} : {text} prend effet."),
    "surprised": (
        "{who} is taken by surprise[ ({cause})].",
        "{who} se fait surprendre[ ({cause})].",
    ),
    "alerted": ("{who} gets over the surprise.", "{who} se remet de sa surprise."),
    "attacked.false": (
        "{who} attacks {target} ({weapon}[{off_hand}, off hand])[, aiming at {aim}].",
        "{who} attaque {target} ({weapon}[{off_hand}, mauvaise main])[, en visant {aim}].",
    ),
    "attacked.true": (
        "{who} spends an action against {target} in the same challenge"
        " ({weapon}[{off_hand}, off hand])[, aiming at {aim}].",
        "{who} engage son action contre {target} dans le même challenge"
        " ({weapon}[{off_hand}, mauvaise main])[, en visant {aim}].",
    ),
    "challenged": (
        "{who} makes a {attribute} challenge against {target}.",
        "{who} lance un challenge {attribute} contre {target}.",
    ),
    "bolted": (
        "{who} makes a run for it, with {pursuer} close behind.",
        "{who} tente de fuir, avec {pursuer} sur les talons.",
    ),
    "signs_shown.false": (
        "{sign} against {opposing_sign}: {who} beats {opponent}.",
        "{sign} contre {opposing_sign} : {who} bat {opponent}.",
    ),
    "signs_shown.true": (
        "{sign} against {opposing_sign}: {who} and {opponent} tie.",
        "{sign} contre {opposing_sign} : égalité entre {who} et {opponent}.",
    ),
    "prevailed.traits": (
        "{who} has more traits and takes the tie.",
        "{who} a plus de traits et remporte l’égalité.",
    ),
    "prevailed.surprise": (
        "Surprise gives {who} the tie.",
        "La surprise donne l’égalité à {who}.",
    ),
    "prevailed.conteur": (
        "The Conteur gives the challenge to {who}.",
        "Le Conteur donne le challenge à {who}.",
    ),
    "prevailed.helpless": (
        "{who} meets no resistance.",
        "{who} ne rencontre aucune résistance.",
    ),
    "prevailed.score": (
        "{who} leads the stronger group and takes the tie.",
        "{who} mène le groupe le plus fort et remporte l’égalité.",
    ),
    "stalemated.equal": (
        "Neither {who} nor {opponent} gets the upper hand.",
        "Ni {who} ni {opponent} ne prend le dessus.",
    ),
    "stalemated.lapsed": (
        "The challenge between {who} and {opponent} is called off.",
        "Le challenge entre {who} et {opponent} n’a plus lieu d’être.",
    ),
    "stalemated.again": (
        "The groups are evenly matched: {who} and {opponent} throw again.",
        "Les groupes se valent : {who} et {opponent} rejouent.",
    ),
    "retested": (
        "{who} spends a level of {ability} on a retest; {left} left. || {who} calls for a retest.",
        "{who} dépense un niveau ({ability}) pour un retest ; il en reste {left}."
        " || {who} demande un retest.",
    ),
    "concluded.hit": ("{who} hits {opponent}.", "{who} touche {opponent}."),
    "concluded.missed": (
        "{who} misses {opponent} after all.",
        "{who} manque finalement {opponent}.",
    ),
    "concluded.dodged": ("{who} dodges {opponent}.", "{who} esquive {opponent}."),
    "concluded.won": ("{who} prevails over {opponent}.", "{who} l’emporte sur {opponent}."),
    "concluded.resisted": ("{who} resists {opponent}.", "{who} résiste à {opponent}."),
    "concluded.caught": ("{who} catches {opponent}.", "{who} rattrape {opponent}."),
    "concluded.stray": (
        "{who} shoots wide and hits {opponent}.",
        "{who} tire à côté et atteint {opponent}.",
    ),
    "wounded": (
        "{who} takes {amount}[{aggravating} aggravated] {amount:wound|wounds}."
        " || {who} is wounded.",
        "{who} subit {amount} {amount:blessure|blessures}"
        "[{aggravating} {amount:aggravée|aggravées}]. || {who} accuse le coup.",
    ),
    "healed": (
        "{who} heals {amount} {amount:wound|wounds}. || {who} mends.",
        "{who} guérit {amount} {amount:blessure|blessures}. || {who} referme ses plaies.",
    ),
    "unharmed": ("{who} is none the worse.", "{who} n’en souffre pas."),
    "fell.unconscious": ("{who} falls unconscious.", "{who} perd connaissance."),
    "fell.paralysed": (
        "{who} is paralysed, struck through the heart.",
        "{who} se fige, le cœur transpercé.",
    ),
    "fell.torpor": ("{who} sinks into torpor.", "{who} sombre dans la torpeur."),
    "fell.dead": ("{who} dies.", "{who} meurt."),
    "fell.destroyed": ("{who} meets the Final Death.", "{who} connaît la Mort Finale."),
    "disarmed": (
        "{who} drops a weapon ({weapon}). || {who} drops the object.",
        "{who} lâche son arme ({weapon}). || {who} lâche l’objet.",
    ),
    "maimed": ("{who} loses a limb.", "{who} perd un membre."),
    "blinded": ("{who} is blinded.", "{who} perd la vue."),
    "mass_began": (
        "Mass combat: {leader} and {opposing_leader} throw for their groups.",
        "Combat de masse : {leader} et {opposing_leader} jouent pour leur groupe.",
    ),
    "group_scored": (
        "{side}: combat score {tally.total}.",
        "{side} : score de combat {tally.total}.",
    ),
    "took_lead": ("{who} takes the lead of the group.", "{who} prend la tête du groupe."),
    "sidelined": ("{who} fights no more.", "{who} cesse le combat."),
    "mass_ended": (
        "The mass combat is over[, won by {side}].",
        "Le combat de masse s’achève[ sur la victoire du camp « {side} »].",
    ),
}

_DECISIONS = {
    "blood": ("{who} must choose how to spend blood", "{who} doit choisir ses dépenses de sang"),
    "reaction": ("{who} must react[ to {about}]", "{who} doit réagir[ face à {about}]"),
    "response": ("{who} must respond[ to {about}]", "{who} doit répondre[ à {about}]"),
    "sign": (
        "{who} must throw a sign[ against {about}]",
        "{who} doit jouer un signe[ contre {about}]",
    ),
    "retest": ("{who} may call for a retest", "{who} peut demander un retest"),
    "regeneration": ("{who} may heal", "{who} peut se régénérer"),
    "fate": ("{who} must choose an enemy’s fate", "{who} doit choisir le sort d’un ennemi"),
    "tie": (
        "the Conteur must rule between {who} and {about}",
        "le Conteur doit départager {who} et {about}",
    ),
    "stray_shot": (
        "the Conteur must say whom {who} hits by mistake",
        "le Conteur doit dire qui {who} atteint par erreur",
    ),
}

_OPTIONS = {
    "keep_blood": ("spend no blood", "garder son sang"),
    "celerity": (
        "activate Celerity[, Physical +{amount}]",
        "activer Célérité[, Physique +{amount}]",
    ),
    "potence": (
        "activate Potence[, Physical +{amount}]",
        "activer Puissance[, Physique +{amount}]",
    ),
    "celerity_and_potence": (
        "activate Celerity and Potence[, Physical +{amount}]",
        "activer Célérité et Puissance[, Physique +{amount}]",
    ),
    "boost": ("raise Physical[ by {amount}]", "augmenter son Physique[ de {amount}]"),
    "heal": (
        "heal[ {amount} {amount:wound|wounds}]",
        "guérir[ {amount} {amount:blessure|blessures}]",
    ),
    "strike_back": ("strike back", "riposter"),
    "answer_in_kind": ("answer with the same attribute", "répondre par le même attribut"),
    "defend": ("only defend", "se défendre seulement"),
    "go_first": ("act first", "agir d’abord"),
    "freeze": ("fail to react", "ne pas réagir"),
    "rock": ("rock", "pierre"),
    "paper": ("paper", "papier"),
    "scissors": ("scissors", "ciseaux"),
    "random": ("a random sign", "un signe au hasard"),
    "retreat": ("flee with the group", "fuir avec son groupe"),
    "accept": ("accept the result", "accepter le résultat"),
    "retest": ("retest", "demander un retest"),
    "nobody_wins": ("nobody wins the tie", "personne ne remporte l’égalité"),
    "award": ("the tie goes to {target}", "l’égalité revient à {target}"),
    "stray_into": ("the shot strays toward {target}", "le tir dévie vers {target}"),
    "leave_wounded": (
        "leave {target} wounded || wound an enemy",
        "blesser {target} || blesser un ennemi",
    ),
    "leave_unconscious": (
        "knock {target} out || knock an enemy out",
        "assommer {target} || assommer un ennemi",
    ),
    "leave_torpor": (
        "send {target} into torpor || send an enemy into torpor",
        "plonger {target} en torpeur || plonger un ennemi en torpeur",
    ),
}

_CHOICES = {
    "attack": (
        "{actor}: attack {target}[ ({weapon})][, aiming at {aim}][ by surprise ({surprise})]",
        "{actor} : attaquer {target}[ ({weapon})][, en visant {aim}][ par surprise ({surprise})]",
    ),
    "challenge": (
        "{actor}: {attribute} challenge against {target}",
        "{actor} : challenge {attribute} contre {target}",
    ),
    "move": ("{actor}: back away", "{actor} : s’éloigner"),
    "take_cover": ("{actor}: take cover", "{actor} : se mettre à couvert"),
    "flee": ("{actor}: flee", "{actor} : fuir"),
    "pick_up": ("{actor}: pick the weapon up", "{actor} : ramasser son arme"),
    "sharpen_sight": ("{actor}: look with Auspex", "{actor} : aiguiser sa vue par Auspex"),
    "wield": ("{actor}: draw a second weapon", "{actor} : dégainer une seconde arme"),
    "pass": ("{actor}: pass", "{actor} : passer"),
    "next_rank": ("Call the next rank", "Appeler le rang suivant"),
    "close_phase": ("Close the phase", "Clore la phase"),
    "mass_combat": ("Settle it by mass combat", "Régler par un combat de masse"),
}

_REFUSALS = {
    "out_of_the_fight": ("{who} is out of the fight.", "{who} est hors de combat."),
    "no_action": ("{who} has no action in this phase.", "{who} n’a pas d’action dans cette phase."),
    "physical_only": (
        "An extra action can only be a Physical one.",
        "Une action supplémentaire ne peut être que Physique.",
    ),
    "rank_not_called": (
        "With that attribute, the rank of {who} has not been called yet.",
        "Avec cet attribut, {who} doit encore attendre son rang.",
    ),
    "second_hand_strikes": (
        "The second weapon’s action can only be a blow.",
        "L’action de la seconde main ne peut être qu’une frappe.",
    ),
    "no_room": (
        "No more than {limit} can attack {target} in close combat.",
        "On ne peut pas attaquer {target} à plus de {limit} au corps à corps.",
    ),
    "not_in_challenge": ("{who} is not in that challenge.", "{who} n’est pas dans ce challenge."),
    "no_throw_awaited": (
        "{who} is in no challenge that waits for signs.",
        "{who} n’est dans aucun challenge qui attende des signes.",
    ),
    "nothing_reported": (
        "Give the two signs, or the winner.",
        "Indiquez les deux signes, ou le vainqueur.",
    ),
    "no_opponent": (
        "Signs and a winner need a target. Enter a lone test as a die: 1 lost, 2 tied, 3 won.",
        "Signes et vainqueur demandent une cible. Un test seul se saisit comme un dé :"
        " 1 perdu, 2 égalité, 3 gagné.",
    ),
    "no_such_weapon": (
        "{who} does not have that weapon at hand ({weapon}).",
        "{who} n’a pas cette arme sous la main ({weapon}).",
    ),
    "wrong_hand": (
        "The actions are shared between the two hands: this one is for the other weapon.",
        "Les actions se partagent entre les deux mains : celle-ci revient à l’autre arme.",
    ),
    "needs_blade": ("Only a blade can behead.", "Seule une lame peut décapiter."),
    "out_of_reach": ("{who} has nothing that can reach.", "{who} n’a rien qui porte jusque-là."),
    "surprised": (
        "Taken by surprise, {who} has no action for this challenge.",
        "Sous le coup de la surprise, {who} n’a pas d’action pour ce challenge.",
    ),
    "not_quicker": ("{who} does not have the initiative.", "{who} n’a pas l’initiative."),
    "not_oneself": ("A challenge takes two.", "Un challenge se joue à deux."),
    "celerity_inactive": (
        "{who} has not activated Celerity this round.",
        "{who} n’a pas activé Célérité ce tour.",
    ),
    "lacks": ("{who} does not have {discipline}.", "{who} ne possède pas {discipline}."),
    "no_gaze": ("Their eyes cannot meet.", "Leurs regards ne peuvent pas se croiser."),
    "too_much_blood": (
        "{who} cannot spend that much blood this round.",
        "{who} ne peut pas dépenser autant de sang ce tour.",
    ),
    "nothing_dropped": ("{who} has dropped nothing.", "{who} n’a rien lâché."),
    "already_acted": ("{who} has already acted this round.", "{who} a déjà agi ce tour."),
    "needs_two_light_weapons": (
        "The first two weapons on the sheet must both be one-handed.",
        "Les deux premières armes de la fiche doivent se manier à une main.",
    ),
    "no_way_out": ("There is no way out.", "Il n’y a pas d’issue."),
    "needs_cover": (
        "Under fire, {who} must reach cover before fleeing.",
        "Sous le feu, {who} doit se mettre à couvert avant de fuir.",
    ),
    "nobody_to_skip": ("Nobody is keeping the others waiting.", "Personne ne se fait attendre."),
    "needs_two_groups": (
        "Mass combat takes two sides, each with its own leader.",
        "Un combat de masse demande deux camps, chacun avec son chef.",
    ),
}

SENTENCES: Catalogue = {
    "ruleset.name": ("Live-action Vampire", "Vampire grandeur nature"),
    "ruleset.summary": (
        "Rock-paper-scissors challenges, phased rounds and mass combat.",
        "Challenges à pierre-papier-ciseaux, tours en phases et combat de masse.",
    ),
    "roll.sign": ("drawn by lot", "tiré au sort"),
    "roll.hand_test": ("{outcome}", "{outcome}"),
    **sections(
        {
            "event": _EVENTS,
            "decision": _DECISIONS,
            "option": _OPTIONS,
            "choice": _CHOICES,
            "refusal": _REFUSALS,
        }
    ),
}
