"""What a blow does once its challenge is won or lost: tests, damage, effects, stray shots."""

from typing import Literal

from ..kernel import FighterId, Option, Question, Step, Term, tally, term
from .arms import Strike, at_hand
from .events import Blinded, Concluded, Disarmed, Maimed, Stalemated, Unharmed
from .health import fell, wound
from .state import Aim, Fight, Table, is_standing
from .tables import CALLED_SHOTS, COVER_TESTS, Difficulty
from .throws import HandTest
from .traits import assailants

MAX_LOST_LIMBS = 10


def tests_for(strike: Strike) -> list[tuple[str, Difficulty]]:
    """The rule and the difficulty of each test that stands between a won challenge and a hit."""
    tests: list[tuple[str, Difficulty]] = [("larp.cover", "complex")] * COVER_TESTS[strike.cover]
    if strike.aim:
        number, difficulty = CALLED_SHOTS[strike.aim]
        tests += [("larp.called_shot", difficulty)] * (number + strike.ranged)
    return tests


class Blow(Step):
    who: FighterId
    target: FighterId
    strike: Strike


class Land(Blow):
    """One test at a time, so that each is seen before real hands throw the next."""

    type: Literal["land"] = "land"
    passed: int = 0

    def run(self, table: Table) -> None:
        if table.fight[self.who].gone or table.fight[self.target].gone:
            table.emit(
                Stalemated(
                    rule="larp.challenge", who=self.who, opponent=self.target, reason="lapsed"
                )
            )
            return
        tests = tests_for(self.strike) if is_standing(table.fight[self.target]) else []
        if self.passed >= len(tests):
            self._hit(table)
            return
        rule, difficulty = tests[self.passed]
        if table.roll(self.who, "test", HandTest((), difficulty), rule).passed:
            table.then(self.but(passed=self.passed + 1))
        else:
            table.emit(Concluded(rule=rule, who=self.who, opponent=self.target, result="missed"))
            table.then(Stray(who=self.who, target=self.target, strike=self.strike))

    def _hit(self, table: Table) -> None:
        table.emit(
            Concluded(rule="larp.challenge", who=self.who, opponent=self.target, result="hit")
        )
        if self.strike.aim != "held_object":
            deal_damage(table, self.who, self.target, self.strike)
        if self.strike.aim:
            apply_aim(table, self.target, self.strike.aim)


class Stray(Blow):
    """A failed shot into a melee wounds one of those who are attacking its target."""

    type: Literal["stray"] = "stray"

    def run(self, table: Table) -> None:
        around = [each for each in assailants(table.fight, self.target) if each != self.who]
        if not self.strike.ranged or not around:
            return
        options = [Option("stray_into", target=each) for each in around]
        question = Question(self.who, "stray_shot", "larp.stray_shot", options, for_gm=True)
        victim = table.ask(question).target
        assert victim
        table.emit(Concluded(rule="larp.stray_shot", who=self.who, opponent=victim, result="stray"))
        deal_damage(table, self.who, victim, self.strike)


def potence_damage(fight: Fight, who: str, strike: Strike) -> Term | None:
    active = fight[who].status.this_round.potence_active and not strike.ranged
    return term("larp.potence", 1) if active and fight.options.potence_gives == "damage" else None


def deal_damage(table: Table, who: str, target: str, strike: Strike) -> None:
    """Armour is reckoned apart, under its wearer, so that the attacker does not read it."""
    fight = table.fight
    potence = potence_damage(fight, who, strike)
    levels = term("larp.damage", fight.options.hit_damage)
    dealt = tally("damage", levels, term("larp.weapon", strike.weapon.damage), potence, floor=0)
    rests_on = ("hit_damage", "potence_gives") if potence else ("hit_damage",)
    amount = table.reckon(who, "damage", dealt, "larp.damage", rests_on=rests_on)
    if armour := fight[target].sheet.armour:
        taken = tally("taken", term("larp.damage", amount), term("larp.armour", -armour), floor=0)
        amount = table.reckon(target, "taken", taken, "larp.armour", rests_on=("armour",))
    if amount:
        wound(table, target, amount, "larp.damage", aggravating=strike.weapon.aggravating)
    else:
        table.emit(Unharmed(rule="larp.damage", who=target))


def apply_aim(table: Table, who: str, aim: Aim) -> None:
    rule, sheet = "larp.called_shot", table.fight[who].sheet
    mortal = sheet.nature == "mortal"
    match aim:
        case "held_object":
            _disarm(table, who)
        case "heart":
            fell(table, who, "dead" if mortal else "paralysed", rule)
        case "limb":
            lost = min(MAX_LOST_LIMBS, sheet.lost_limbs + 1)
            table.emit(Maimed(rule=rule, who=who, lost_limbs=lost))
        case "eyes":
            table.emit(Blinded(rule=rule, who=who))
        case "head" if mortal:
            fell(table, who, "dead", rule)
        case "head" if table.fight.options.head_blinds:
            table.emit(Blinded(rule=rule, rests_on=("head_blinds",), who=who))
        case "neck":
            fell(table, who, "dead" if mortal else "destroyed", rule)


def _disarm(table: Table, who: str) -> None:
    """With no weapon in hand, the object is something that the sheet does not list."""
    fighter = table.fight[who]
    dropped, name = fighter.status.dropped, None
    for place, weapon in at_hand(fighter).items():
        if weapon.kind != "natural":
            dropped, name = (*dropped, place), weapon.name
            break
    table.emit(Disarmed(rule="larp.called_shot", who=who, weapon=name, dropped=dropped))
