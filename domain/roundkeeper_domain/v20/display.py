"""A combatant's card: the health track, blood, Willpower, and what anyone can see of them."""

from itertools import zip_longest

from ..kernel import Box, Display, Gauge
from .sheet import Sheet
from .state import Fighter

BADLY_WOUNDED_AT = -2


def condition(sheet: Sheet) -> str:
    if sheet.fate == "dead":
        return "dead"
    if not sheet.is_standing:
        return "out"
    if sheet.wound_penalty <= BADLY_WOUNDED_AT:
        return "badly_wounded"
    return "wounded" if sheet.ticked else "unhurt"


def track(sheet: Sheet) -> Gauge:
    levels = sheet.levels
    marks = ["aggravated"] * sheet.aggravated + ["lethal"] * sheet.lethal
    marks += ["bashing"] * sheet.bashing
    boxes = tuple(
        Box(level.name, mark, level.penalty or None)
        for level, mark in zip_longest(levels, marks[: len(levels)])
    )
    return Gauge("health", max(0, len(levels) - sheet.ticked), len(levels), boxes)


def display(fighter: Fighter) -> Display:
    sheet, status = fighter.sheet, fighter.status
    health = track(sheet)
    gauges = [
        health,
        Gauge("willpower", sheet.willpower, max(sheet.willpower, sheet.max_willpower)),
    ]
    if sheet.is_vampire:
        gauges.append(Gauge("blood", sheet.blood, max(sheet.blood, sheet.vitae.pool)))
    tags = (
        ("staked", sheet.staked),
        ("held", status.held_by),
        ("on_guard", status.on_guard),
        ("in_cover", status.in_cover),
        ("jammed", status.jammed),
    )
    return Display(
        condition(sheet),
        0 if sheet.fate else health.value / len(health.boxes),
        tuple(gauges),
        tuple(tag for tag, holds in tags if holds),
    )
