"""Orichalque and poison: what a weapon may do besides wounding."""

from typing import Literal

from .. import kernel as k
from .injuries import DosesAged, Drained, Fell, Poisoned, Tarnished, Tried
from .sheet import ELEMENTS, Pentacle, Poison, Sheet
from .state import MAX_DOSES, Fight, Table, carried, is_reachable
from .throws import Ordeal, in_degrees, prevails
from .wounds import Absorb


def _ka_term(sheet: Sheet, name: str, rule: k.RuleId) -> k.Term:
    return k.term(rule, sheet.ka(name), name)


def _has_menace_only(sheet: Sheet) -> bool:
    """Its Ka are unwritten rather than nil, so there is none to count down."""
    return bool(sheet.menace) and not any(map(sheet.ka, ELEMENTS))


def _dominant_ka(sheet: Sheet) -> k.Term:
    if _has_menace_only(sheet):
        return k.term("nephilim.menace", sheet.menace)
    return _ka_term(sheet, sheet.dominant_element, "nephilim.orichalcum")


class Orichalcum(k.Step):
    """The metal, with its bearer's Ka-Soleil if they can call on it, against the dominant Ka."""

    type: Literal["orichalcum"] = "orichalcum"
    attacker: k.FighterId
    target: k.FighterId
    weapon: str

    def run(self, table: Table) -> None:
        rule = "nephilim.orichalcum"
        bearer, victim = table.fight[self.attacker].sheet, table.fight[self.target].sheet
        degree = sum(each.orichalcum for each in carried(bearer) if each.name == self.weapon)
        is_spent = victim.pentacle == "broken" or not is_reachable(table.fight[self.target])
        if not degree or not victim.is_nephilim or is_spent:
            return
        sun = _ka_term(bearer, "sun", rule) if bearer.initiate else None
        metal = Ordeal(in_degrees(k.term(rule, degree), sun))
        ka = Ordeal(in_degrees(_dominant_ka(victim)))
        bites = prevails(
            table.roll(self.attacker, "orichalcum", metal, rule),
            table.roll(self.target, "resistance", ka, rule),
        )
        table.emit(Tried(rule=rule, who=self.target, peril="the_orichalcum", resisted=not bites))
        if bites:
            table.emit(Tarnished(rule=rule, who=self.attacker, weapon=self.weapon, left=degree - 1))
            if not _has_menace_only(victim):
                self._drain(table, victim)
        else:
            table.then(Absorb(who=self.target, amount=1, track="magical"))

    def _drain(self, table: Table, victim: Sheet) -> None:
        rule, element = "nephilim.orichalcum", victim.dominant_element
        left = max(0, victim.ka(element) - 1)
        change: Pentacle | None = None
        if not left:
            change = "cruxim" if victim.pentacle == "whole" else "broken"
        table.emit(Drained(rule=rule, who=self.target, element=element, left=left, change=change))
        if change == "broken":
            table.emit(Fell(rule=rule, who=self.target, condition="narcosis"))


def can_be_poisoned(fight: Fight, who: str) -> bool:
    return len(fight[who].status.doses) < MAX_DOSES


class Administer(k.Command):
    """Poison a combatant. A second dose of the same poison starts its duration again."""

    type: Literal["poison"] = "poison"
    actor: k.FighterId
    poison: Poison

    def check(self, fight: Fight) -> k.Refusal | None:
        if can_be_poisoned(fight, self.actor):
            return None
        return k.refuse("nephilim.poison", "too_many_poisons", limit=MAX_DOSES)

    def run(self, table: Table) -> None:
        table.emit(Poisoned(rule="nephilim.poison", who=self.actor, poison=self.poison))


class AgeDoses(k.Step):
    type: Literal["age_doses"] = "age_doses"
    who: k.FighterId

    def run(self, table: Table) -> None:
        doses = [each.but(elapsed=each.elapsed + 1) for each in table.fight[self.who].status.doses]
        lasting = tuple(each for each in doses if each.elapsed < each.poison.duration)
        table.emit(DosesAged(rule="nephilim.poison", who=self.who, doses=lasting))
        for each in doses:
            if each.elapsed % each.poison.period == 0:
                table.then(ResistPoison(who=self.who, virulence=each.poison.virulence))


def _constitution(sheet: Sheet) -> k.Term:
    """Ka-Terre, or a human's Ka-Soleil. Whoever lacks it falls back on what the sheet has."""
    own = "sun" if sheet.kind == "human" else "earth"
    if not sheet.ka(own) and sheet.menace:
        return k.term("nephilim.menace", sheet.menace)
    if not sheet.ka(own) and sheet.kind == "creature":
        own = max(("sun", *ELEMENTS), key=sheet.ka)
    return _ka_term(sheet, own, "nephilim.poison")


class ResistPoison(k.Step):
    type: Literal["resist_poison"] = "resist_poison"
    who: k.FighterId
    virulence: int

    def run(self, table: Table) -> None:
        rule, sheet = "nephilim.poison", table.fight[self.who].sheet
        if sheet.condition != "able":
            return
        poison = Ordeal(in_degrees(k.term(rule, self.virulence, "virulence")))
        bites = prevails(
            table.roll(self.who, "virulence", poison, rule),
            table.roll(self.who, "resistance", Ordeal(in_degrees(_constitution(sheet))), rule),
        )
        table.emit(Tried(rule=rule, who=self.who, peril="the_poison", resisted=not bites))
        if bites:
            table.then(Absorb(who=self.who, amount=self.virulence))
