"""Which defences a blow leaves open, and the test that each calls for."""

from .. import kernel as k
from .blows import Blow
from .state import Fight, Fighter, holder, in_hand, is_able, is_armed, is_simplified
from .tables import DEFENCES, Defence
from .throws import CERTAIN, Percentile, action_test, best_approach

NO_DEFENCE = "none"
DEFENCE_KEYS = (*DEFENCES["melee"], NO_DEFENCE)
REPEAT_PENALTY = -2
DISARM_ARMED, DISARM_UNARMED = -4, -8


def defence_row(blow: Blow, key: str) -> Defence | None:
    return DEFENCES[blow.row.reach].get(key)


def defence_question(fight: Fight, blow: Blow) -> k.Question:
    """The first open option is the default: a dodge, wherever one is possible."""
    options = []
    for key in DEFENCES["melee"]:
        if barred := _bar(fight, blow, key):
            options.append(k.Option(key, barred=barred))
        else:
            test = CERTAIN if is_untested(fight, blow, key) else defence_test(fight, blow, key)
            options.append(k.Option(key, forecast=k.Forecast("defence", test)))
    options.append(k.Option(NO_DEFENCE))
    return k.Question(blow.target, "defence", "nephilim.defence", options, about=blow.attacker)


def is_untested(fight: Fight, blow: Blow, key: str) -> bool:
    if key == "parry" and blow.row.reach == "thrown":
        return fight.options.thrown_parry_untested and not fight[blow.target].sheet.is_nephilim
    return key == "standard" and fight.options.reflex_untested


def defence_test(fight: Fight, blow: Blow, key: str) -> Percentile:
    defender, row = fight[blow.target], DEFENCES[blow.row.reach][key]
    earlier = 0 if defender.status.composed else defender.status.defences
    disarming = DISARM_ARMED if is_armed(defender) else DISARM_UNARMED
    return action_test(
        defender.sheet,
        "defence",
        best_approach(defender.sheet, row.approaches, allows_sun=row.allows_sun),
        k.term(row.rule, disarming) if key == "disarm" else None,
        k.term("nephilim.multiple_defences", REPEAT_PENALTY * earlier),
        k.term(blow.row.rule, -blow.row.hinders),
        blow.visibility,
    )


def _bar(fight: Fight, blow: Blow, key: str) -> k.Refusal | None:
    defender, row = fight[blow.target], defence_row(blow, key)
    if is_simplified(fight) or blow.unaware or not is_able(defender):
        return k.refuse("nephilim.defence", "cannot_defend", who=defender.id)
    if row is None:
        return k.refuse("nephilim.ranged_defence", "not_at_range")
    if defender.status.exposed:
        return k.refuse("nephilim.combinations", "cannot_defend", who=defender.id)
    if holder(fight, defender.id):
        return None if key == "break_free" else k.refuse("nephilim.hold", "held", who=defender.id)
    if defender.status.aim:
        return k.refuse("nephilim.aim", "aiming", who=defender.id)
    reason = _unmet(fight, blow, key)
    return k.refuse(row.rule, reason, who=defender.id) if reason else None


def _unmet(fight: Fight, blow: Blow, key: str) -> str | None:
    """What this one defence needs and does not have."""
    defender = fight[blow.target]
    status = defender.status
    meets_weapon = blow.weapon.kind != "natural"
    match key:
        case "parry" if not _can_parry(defender, blow):
            return "nothing_to_parry_with"
        case "parry" if _is_too_sudden(fight, blow):
            return "shot_not_aimed"
        case "block" if meets_weapon and not (is_armed(defender) or defender.sheet.shield):
            return "nothing_to_parry_with"
        case "elaborate" if status.has_acted or status.spell:
            return "has_acted"
        case "disarm" if not meets_weapon:
            return "nothing_to_disarm"
        case "counter" if blow.riposte:
            return "counter_of_counter"
        case "counter" if status.has_cast or status.composed or status.spell:
            return "cannot_attack"
        case "break_free":
            return "not_held"
    return None


def _is_too_sudden(fight: Fight, blow: Blow) -> bool:
    is_snap = blow.row.reach == "projectile" and not blow.is_modified_by("nephilim.aim")
    return is_snap and fight.options.parry_needs_aim


def _can_parry(defender: Fighter, blow: Blow) -> bool:
    weapon = in_hand(defender)
    if blow.row.reach == "melee":
        return defender.sheet.shield or (weapon.kind == "melee" and weapon.defensive)
    return defender.sheet.shield or (blow.row.reach == "thrown" and is_armed(defender))
