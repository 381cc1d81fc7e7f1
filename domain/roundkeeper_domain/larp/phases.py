"""The round: its phases in order, each passing by itself when it has nobody to wait for."""

from typing import get_args

from ..kernel import Order, Slot, Turn
from .blood import Regenerate, SpendBlood, blood_spenders, can_heal
from .events import PhaseBegan, PowerTookHold, RoundWiped
from .state import Fight, Fighter, Phase, Table, is_standing, standing
from .turns import called, end_surprise, owes_action, owing, rank

PHASES: tuple[Phase, ...] = get_args(Phase)


def begin_round(table: Table) -> None:
    boosts_end = table.fight.options.boost_lasts == "round"
    table.emit(RoundWiped(rule="larp.phases", boosts_end=boosts_end))


def advance(table: Table) -> None:
    fight, current = table.fight, table.fight.flow.phase
    if owing(fight, current):
        return
    for phase in PHASES[PHASES.index(current) + 1 if current else 0 :]:
        if concerned := _concerned(fight, phase):
            _open(table, phase, concerned)
            return
    for each in fight.present():
        end_surprise(table, each.id)
    table.end_round()


def _concerned(fight: Fight, phase: Phase) -> list[Fighter]:
    match phase:
        case "blood_actions":
            return blood_spenders(fight)
        case "regeneration":
            return [each for each in standing(fight) if can_heal(each)]
        case "round_end":
            return [each for each in standing(fight) if each.status.this_round.delayed_power]
        case _:
            return owing(fight, phase)


def _open(table: Table, phase: Phase, concerned: list[Fighter]) -> None:
    table.emit(PhaseBegan(rule="larp.phases", phase=phase))
    if phase == "blood_actions":
        table.fork(SpendBlood())
    for each in concerned:
        if phase == "regeneration":
            table.fork(Regenerate(who=each.id), each.id)
        elif phase == "round_end" and (power := each.status.this_round.delayed_power):
            table.emit(PowerTookHold(rule="larp.round_end", who=each.id, text=power))


def order(fight: Fight) -> Order:
    """It shows no scores, since they are numbers from the sheets."""
    phase = fight.flow.phase
    acting = {each.id for each in called(fight)}

    def turn(fighter: Fighter) -> Turn:
        if not is_standing(fighter):
            return "out"
        if fighter.id in acting:
            return "acting"
        is_to_come = phase in (None, "blood_actions") or owes_action(fighter, phase)
        return "waiting" if is_to_come else "done"

    ranked = sorted(fight.present(), key=lambda each: rank(fight, each), reverse=True)
    slots = tuple(Slot(each.id, turn(each)) for each in ranked)
    return Order(phase or "blood_actions", slots, "larp.initiative")
