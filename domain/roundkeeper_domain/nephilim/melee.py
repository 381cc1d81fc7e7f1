"""Attacks at arm's length, and holds."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from .. import kernel as k
from .actions import cover_ground
from .blows import Blow
from .damage import Receive, weapon_damage
from .events import Discharged, Exposed, Freed, Judged
from .exchange import strike
from .sheet import Approach, Weapon
from .state import (
    Fight,
    Fighter,
    Table,
    as_they_stood,
    holder,
    in_hand,
    is_able,
    melee_weapon,
    natural_weapon,
    shots_left,
)
from .tables import ATTACKS, BARE_HANDED, DEFENCES, MeleeKey
from .throws import Percentile, action_test, best_approach, check_approach, defends
from .turns import Action, check_attack, check_exposure

POSITION_BONUS = 2
GRAPPLE_DAMAGE = 1


class Assault(Action):
    """What attacks in melee and at range have in common."""

    target: k.FighterId
    approach: Approach | None = None
    """Left out, the best one that the manoeuvre allows."""
    doubled_move: bool = False
    unaware: bool | None = None
    """Left out, it follows from whether the attacker is hidden."""

    gm_fields: ClassVar[Sequence[str]] = ("unaware",)

    def needs_gm(self, fight: Fight) -> bool:
        """Surprise takes away every defence, and in melee is an automatic critical."""
        return super().needs_gm(fight) or bool(self.unaware)

    def blows(self, fight: Fight) -> list[Blow]:
        raise NotImplementedError

    def check_move(self, actor: Fighter) -> k.Refusal | None:
        return check_exposure(actor, "nephilim.combinations") if self.doubled_move else None

    def close_in(self, table: Table) -> None:
        if self.doubled_move:
            cover_ground(table, self.actor, "doubled")
            table.emit(Exposed(rule="nephilim.combinations", who=self.actor))


class Attack(Assault):
    """Attack in melee, with the weapon in hand unless the manoeuvre is bare-handed."""

    modes = ("full",)
    type: Literal["attack"] = "attack"
    manoeuvre: MeleeKey = "standard"
    second_target: k.FighterId | None = None
    from_behind: bool = False
    high_ground: bool = False
    poor_visibility: bool = False

    @property
    def targets(self) -> tuple[str, ...]:
        second = (self.second_target or self.target,) if self.manoeuvre == "fast" else ()
        return self.target, *second

    def objection(self, fight: Fight) -> k.Refusal | None:
        actor, row = fight[self.actor], ATTACKS[self.manoeuvre]
        if row.nephilim_only and not actor.sheet.is_nephilim:
            return k.refuse(row.rule, "nephilim_only")
        if self.second_target and self.manoeuvre != "fast":
            return k.refuse("nephilim.fast", "one_target")
        if self.manoeuvre == "instinctive":
            if in_hand(actor).kind != "firearm":
                return k.refuse(row.rule, "no_firearm", who=self.actor)
            if shots_left(actor, in_hand(actor)) == 0:
                return k.refuse("nephilim.reload", "out_of_shots", who=self.actor)
        return (
            check_attack(fight, self.actor, *self.targets)
            or check_approach(actor.sheet, self.approach, row.approaches)
            or (check_exposure(actor, row.rule) if row.exposes else None)
            or self.check_move(actor)
        )

    def perform(self, table: Table) -> None:
        row, blows = ATTACKS[self.manoeuvre], self.blows(table.fight)
        self.close_in(table)
        if row.exposes and not self.doubled_move:
            table.emit(Exposed(rule=row.rule, who=self.actor))
        if (weapon := blows[0].weapon).fires and weapon.capacity:
            table.emit(Discharged(who=self.actor, weapon=weapon.name, shots=1, thrown=False))
        strike(table, *blows)

    def blows(self, fight: Fight) -> list[Blow]:
        actor = as_they_stood(fight, self.actor)[self.actor]
        weapon = self._weapon(actor)
        first = Blow(
            attacker=self.actor,
            target=self.target,
            manoeuvre=self.manoeuvre,
            weapon=weapon,
            damage=self._damage(fight, weapon),
            modifiers=(
                k.term("nephilim.from_behind", POSITION_BONUS * self.from_behind),
                k.term("nephilim.high_ground", POSITION_BONUS * self.high_ground),
            ),
            approach=self.approach,
            unaware=self._is_unaware(actor, self.target),
            poor_visibility=self.poor_visibility,
        )
        # The first blow is warning enough of the second.
        later = (
            first.but(target=who, again=who == self.target, unaware=False)
            for who in self.targets[1:]
        )
        return [first, *later]

    def _weapon(self, actor: Fighter) -> Weapon:
        if self.manoeuvre == "instinctive":
            return in_hand(actor)
        return natural_weapon(actor) if self.manoeuvre in BARE_HANDED else melee_weapon(actor)

    def _damage(self, fight: Fight, weapon: Weapon) -> tuple[k.Term, ...]:
        row = ATTACKS[self.manoeuvre]
        if self.manoeuvre == "trip":
            return (k.term(row.rule, GRAPPLE_DAMAGE),)
        plain = weapon_damage(fight[self.actor].sheet, weapon, fight.options)
        return *plain, k.term(row.rule, row.damage)

    def _is_unaware(self, actor: Fighter, target: str) -> bool:
        if self.unaware is None:
            return actor.secrecy.hidden and target not in actor.status.engaged
        return self.unaware


class BreakFree(Action):
    """Spend the turn struggling against a hold."""

    while_held = while_aiming = True
    type: Literal["break_free"] = "break_free"

    def objection(self, fight: Fight) -> k.Refusal | None:
        if holder(fight, self.actor):
            return None
        return k.refuse("nephilim.break_free", "not_held", who=self.actor)

    def test(self, fight: Fight) -> Percentile:
        sheet = as_they_stood(fight, self.actor)[self.actor].sheet
        approach = best_approach(sheet, DEFENCES["melee"]["break_free"].approaches)
        return action_test(sheet, "defence", approach)

    def perform(self, table: Table) -> None:
        rule, fight = "nephilim.break_free", table.fight
        if (captor := holder(fight, self.actor)) is None:
            return
        sheet = fight[captor].sheet
        hold = action_test(sheet, "melee", best_approach(sheet, ATTACKS["hold"].approaches))
        grip = table.roll(captor, "attack", hold, "nephilim.hold")
        struggle = table.roll(self.actor, "defence", self.test(fight), rule)
        if defends(fight.options, struggle, grip):
            table.emit(Freed(rule=rule, who=self.actor))
        else:
            table.emit(Judged(rule=rule, who=self.actor, verdict="caught"))


class Squeeze(k.Step):
    """As a round ends, a holder may hurt their prisoner, or let go."""

    type: Literal["squeeze"] = "squeeze"
    who: k.FighterId

    def run(self, table: Table) -> None:
        rule, captor = "nephilim.hold", holder(table.fight, self.who)
        if captor is None or not is_able(table.fight[self.who]):
            return
        options = (k.Option("squeeze"), k.Option("keep"), k.Option("release"))
        default = "keep" if table.fight[captor].side == table.fight[self.who].side else "squeeze"
        match table.ask(k.Question(captor, "grip", rule, options, default, about=self.who)).key:
            case "squeeze":
                table.then(Receive(who=self.who, amount=GRAPPLE_DAMAGE, rating=GRAPPLE_DAMAGE))
            case "release":
                table.emit(Freed(rule=rule, who=self.who))
