"""Why a command is refused, in English and French."""

from ..kernel import Catalogue

REFUSALS: Catalogue = {
    "not_in_full": ("That belongs to the simplified combat.", "Cela relève du combat simplifié."),
    "not_in_simplified": (
        "The simplified combat has no such action.",
        "Cette action n’existe pas en combat simplifié.",
    ),
    "spell_first": (
        "{who} must first cast the prepared spell, or give it up.",
        "{who} doit d’abord lancer son sort, ou y renoncer.",
    ),
    "no_spell": ("{who} has no spell ready.", "{who} n’a pas de sort prêt."),
    "has_cast": (
        "{who} cast a spell this round, and cannot attack.",
        "{who} a lancé un sort ce round et ne peut pas attaquer.",
    ),
    "needs_target": (
        "A spell that deals damage needs a target.",
        "Un sort qui inflige des dommages demande une cible.",
    ),
    "aiming": (
        "{who} is aiming, and must give up the aim to do anything else.",
        "{who} vise, et doit y renoncer pour faire autre chose.",
    ),
    "nothing_to_abandon": (
        "{who} is neither aiming nor casting.",
        "{who} ne vise pas et ne prépare aucun sort.",
    ),
    "held": (
        "{who} is held, and must break free first.",
        "{who} doit d’abord se libérer de la prise.",
    ),
    "not_held": ("Nobody is holding {who}.", "Personne ne retient {who}."),
    "own_target": (
        "Nobody can be their own opponent.",
        "On ne peut pas être son propre adversaire.",
    ),
    "already_dead": ("{who} is dead.", "{who} a déjà perdu la vie."),
    "already_dying": ("{who} is already dying.", "{who} agonise déjà."),
    "not_at_mercy": ("{who} is not out of the fight.", "{who} n’est pas hors de combat."),
    "has_defended": (
        "This means giving up all defence, and {who} has already defended this round.",
        "Il faut pour cela renoncer à toute défense, or {who} en a déjà tenté une ce round.",
    ),
    "has_priority": ("{who} already has priority.", "{who} a déjà la priorité."),
    "no_sapience": ("{who} has no Sapience left.", "{who} n’a plus de Point de Sapience."),
    "no_ka_sun": (
        "It takes an initiate’s Ka-Soleil, which {who} lacks.",
        "Il faut le Ka-Soleil d’un Initié, ce qui manque à {who}.",
    ),
    "has_sacrificed": (
        "{who} has already sacrificed Ka-Soleil in this fight.",
        "{who} a déjà sacrifié du Ka-Soleil dans ce combat.",
    ),
    "wrong_approach": (
        "{approach} cannot be the approach here.",
        "Le {approach} ne peut pas servir d’Approche ici.",
    ),
    "nephilim_only": ("Only a Nephilim can do this.", "Seul un Nephilim peut faire cela."),
    "one_target": (
        "Only a fast attack can have a second target.",
        "Seule une attaque rapide peut avoir une seconde cible.",
    ),
    "unarmed": ("{who} has no weapon in hand.", "{who} n’a pas d’arme en main."),
    "no_such_weapon": (
        "{who} carries no weapon “{text}”.",
        "{who} ne porte pas d’arme « {text} ».",
    ),
    "already_in_hand": (
        "{who} already has that weapon in hand.",
        "{who} a déjà cette arme en main.",
    ),
    "no_firearm": ("{who} has no firearm in hand.", "{who} n’a pas d’arme à feu en main."),
    "no_ranged_weapon": (
        "{who} has no ranged weapon in hand.",
        "{who} n’a pas d’arme à distance en main.",
    ),
    "out_of_shots": ("{who} must reload first.", "{who} doit d’abord recharger."),
    "in_melee": (
        "{who} is in melee with that target: the only shot possible is a firearm’s snap shot.",
        "{who} est en mêlée avec cette cible : seul le tir instinctif à l’arme à feu est possible.",
    ),
    "out_of_range": (
        "This weapon reaches {limit} m at most.",
        "Cette arme porte à {limit} m au plus.",
    ),
    "not_automatic": ("This weapon does not fire bursts.", "Cette arme ne tire pas en rafales."),
    "shot_count": (
        "This rate of fire allows from {least} to {most} a round.",
        "Cette cadence en permet de {least} à {most} par round.",
    ),
    "named_twice": ("A combatant is named twice.", "Un combattant est désigné deux fois."),
    "too_many_targets": (
        "There are more targets than shots.",
        "Il y a plus de cibles que de tirs.",
    ),
    "cannot_defend": ("{who} cannot defend now.", "{who} ne peut pas se défendre maintenant."),
    "not_at_range": (
        "That defence is no use against this ranged attack.",
        "Cette défense ne peut rien contre cette attaque à distance.",
    ),
    "nothing_to_parry_with": (
        "{who} has no weapon or shield fit for that.",
        "{who} n’a ni arme ni bouclier qui s’y prête.",
    ),
    "shot_not_aimed": (
        "The shooter did not take aim: there is no time to parry.",
        "Le tir part sans visée : impossible de le parer à temps.",
    ),
    "has_acted": (
        "This defence takes the whole round, and {who} has already acted.",
        "Cette défense prend tout le round, et {who} a déjà agi.",
    ),
    "nothing_to_disarm": (
        "This attack uses no weapon that could be taken.",
        "Cette attaque n’emploie aucune arme à arracher.",
    ),
    "counter_of_counter": (
        "A counter-attack cannot be countered.",
        "On ne contre-attaque pas une contre-attaque.",
    ),
    "cannot_attack": ("{who} cannot attack this round.", "{who} ne peut pas attaquer ce round."),
    "too_many_poisons": (
        "A combatant bears {limit} poisons at most.",
        "Un combattant subit {limit} poisons au plus.",
    ),
}
