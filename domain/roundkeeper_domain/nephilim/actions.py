"""The common actions: moving, handling weapons, conceding, finishing off."""

from typing import Literal

from .. import kernel as k
from .events import Disengaged, Equipped, Exposed, Judged, Moved, Pace, Passed, Reloaded
from .injuries import Doomed
from .order import quickness
from .state import Fight, Table, as_they_stood, carried, in_hand, is_armed, is_simplified, opponents
from .tables import DEFENCES
from .throws import Percentile, action_test, best_approach
from .turns import Action, check_attack, check_exposure, let_go
from .wounds import kill

STRIDES: dict[Pace, int] = {"doubled": 2, "sprint": 3}
SIMPLIFIED_MOVE_M = 30


class Pass(Action):
    """Do nothing but the free move. An aim is kept, and does not improve."""

    while_held = while_aiming = is_idle = True
    type: Literal["pass"] = "pass"

    def perform(self, table: Table) -> None:
        table.emit(Passed(rule="nephilim.round", who=self.actor))


def cover_ground(table: Table, who: str, pace: Pace) -> None:
    rule, fight = "nephilim.movement", table.fight
    if is_simplified(fight):
        table.emit(Moved(rule=rule, who=who, pace="across", distance_m=SIMPLIFIED_MOVE_M))
    else:
        distance_m = STRIDES[pace] * quickness(fight[who].sheet)
        table.emit(Moved(rule=rule, who=who, pace=pace, distance_m=distance_m))
    let_go(table, who)
    if fight.options.running_breaks_melee:
        table.emit(Disengaged(rule=rule, who=who, rests_on=("running_breaks_melee",)))


class Run(Action):
    """Move twice as far instead of acting, or three times as far with no defence either."""

    type: Literal["move"] = "move"
    pace: Pace = "doubled"

    def objection(self, fight: Fight) -> k.Refusal | None:
        if self.pace == "doubled":
            return None
        if is_simplified(fight):
            return k.refuse("nephilim.simplified", "not_in_simplified")
        return check_exposure(fight[self.actor], "nephilim.combinations")

    def perform(self, table: Table) -> None:
        cover_ground(table, self.actor, self.pace)
        if self.pace == "sprint":
            table.emit(Exposed(rule="nephilim.combinations", who=self.actor))


class Equip(Action):
    """Take a weapon in hand, or put it away by naming none."""

    type: Literal["equip"] = "equip"
    weapon: k.Name | None = None

    def objection(self, fight: Fight) -> k.Refusal | None:
        actor = fight[self.actor]
        if self.weapon is None:
            return None if is_armed(actor) else k.refuse("nephilim.equip", "unarmed", who=actor.id)
        if all(each.name != self.weapon for each in carried(actor.sheet)):
            return k.refuse("nephilim.equip", "no_such_weapon", who=actor.id, text=self.weapon)
        if in_hand(actor).name == self.weapon:
            return k.refuse("nephilim.equip", "already_in_hand", who=actor.id)
        return None

    def perform(self, table: Table) -> None:
        table.emit(Equipped(rule="nephilim.equip", who=self.actor, weapon=self.weapon))


class Reload(Action):
    """Load the weapon in hand."""

    type: Literal["reload"] = "reload"

    def objection(self, fight: Fight) -> k.Refusal | None:
        if in_hand(fight[self.actor]).is_ranged:
            return None
        return k.refuse("nephilim.reload", "no_ranged_weapon", who=self.actor)

    def perform(self, table: Table) -> None:
        weapon = in_hand(table.fight[self.actor])
        table.emit(Reloaded(rule="nephilim.reload", who=self.actor, weapon=weapon.name))


class Concede(Action):
    """Withdraw from the fight for good. From a melee, it takes a successful flight."""

    type: Literal["concede"] = "concede"

    def test(self, fight: Fight) -> Percentile | None:
        fight = as_they_stood(fight, self.actor)
        if not opponents(fight, self.actor):
            return None
        sheet = fight[self.actor].sheet
        approach = best_approach(sheet, DEFENCES["melee"]["flee"].approaches)
        return action_test(sheet, "defence", approach)

    def perform(self, table: Table) -> None:
        rule, test = "nephilim.flee", self.test(table.fight)
        if test is None or table.roll(self.actor, "defence", test, rule).passed:
            table.emit(k.Left(rule="nephilim.concede", who=self.actor, manner="surrendered"))
        else:
            table.emit(Judged(rule=rule, who=self.actor, verdict="caught"))
            table.emit(Exposed(rule=rule, who=self.actor))


class Execute(Action):
    """Finish off someone who is out of the fight. They linger for their Ka-Terre in rounds."""

    type: Literal["execute"] = "execute"
    target: k.FighterId

    def objection(self, fight: Fight) -> k.Refusal | None:
        victim = fight[self.target]
        if refusal := check_attack(fight, self.actor, self.target):
            return refusal
        if victim.sheet.condition == "able":
            return k.refuse("nephilim.agony", "not_at_mercy", who=self.target)
        if victim.status.dies_in is not None:
            return k.refuse("nephilim.agony", "already_dying", who=self.target)
        return None

    def perform(self, table: Table) -> None:
        rounds = table.fight[self.target].sheet.ka_earth
        dies_in = table.fight.round + rounds
        table.emit(Doomed(rule="nephilim.agony", who=self.target, by=self.actor, dies_in=dies_in))
        if not rounds:
            kill(table, self.target)
