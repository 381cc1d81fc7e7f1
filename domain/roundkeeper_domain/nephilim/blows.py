"""One attack on one target, as it was declared, and the test that it calls for."""

from .. import kernel as k
from .sheet import Approach, Weapon
from .state import Fight, as_they_stood, holder, is_able, is_simplified
from .tables import ATTACKS, AttackKey, Manoeuvre, Rate
from .throws import CERTAIN, Percentile, action_test, best_approach

POOR_VISIBILITY = -2


class Blow(k.Frozen):
    attacker: k.FighterId
    target: k.FighterId
    manoeuvre: AttackKey
    weapon: Weapon
    damage: tuple[k.Term, ...]
    modifiers: tuple[k.Term, ...] = ()
    approach: Approach | None = None
    unaware: bool = False
    poor_visibility: bool = False
    rate: Rate | None = None
    nearby: tuple[k.FighterId, ...] = ()
    again: bool = False
    """The same action has already struck at this target."""
    riposte: bool = False

    @property
    def row(self) -> Manoeuvre:
        return ATTACKS[self.manoeuvre]

    @property
    def is_melee(self) -> bool:
        return self.row.reach == "melee"

    @property
    def is_grapple(self) -> bool:
        return self.manoeuvre in ("hold", "trip")

    def is_modified_by(self, rule: k.RuleId) -> bool:
        return any(each.rule == rule for each in self.modifiers)

    @property
    def visibility(self) -> k.Term | None:
        """In melee it weighs on both sides."""
        return k.term("nephilim.visibility", POOR_VISIBILITY) if self.poor_visibility else None


def is_defenceless(fight: Fight, blow: Blow) -> bool:
    """The automatic critical is in the melee table only."""
    target = fight[blow.target]
    gave_up = target.status.exposed or target.status.aim is not None
    return blow.is_melee and (
        blow.unaware
        or not is_able(target)
        or holder(fight, blow.target) is not None
        or (gave_up and fight.options.exposed_is_defenceless)
    )


def needs_no_roll(fight: Fight, blow: Blow) -> bool:
    return is_defenceless(fight, blow) and not fight.options.defenceless_needs_roll


def attack_test(fight: Fight, blow: Blow) -> Percentile:
    row = blow.row
    sheet = (fight if blow.riposte else as_they_stood(fight, blow.attacker))[blow.attacker].sheet
    if is_simplified(fight):
        approach = blow.approach or best_approach(sheet, ("air",), allows_sun=False)
    else:
        approach = blow.approach or best_approach(sheet, row.approaches)
    return action_test(
        sheet,
        "ranged" if blow.weapon.is_ranged else "melee",
        approach,
        k.term(row.rule, row.modifier),
        *blow.modifiers,
        blow.visibility,
    )


def forecast(fight: Fight, blow: Blow) -> k.Forecast:
    return k.Forecast("attack", CERTAIN if needs_no_roll(fight, blow) else attack_test(fight, blow))
