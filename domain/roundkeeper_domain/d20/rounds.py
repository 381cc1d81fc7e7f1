"""Moves the round on, one need at a time, for those who began it and those who came later."""

from .actions import end_turn, readied
from .initiative import break_ties, rank_newcomers
from .order import acting, holder
from .state import Table, able, is_surprise_round, turn_of
from .surprise import place_newcomers


def advance(table: Table) -> None:
    if is_surprise_round(table.fight):
        is_preparing = place_newcomers(table) or _give_actions(table)
    else:
        is_preparing = rank_newcomers(table) or _give_actions(table) or break_ties(table)
    if is_preparing:
        return
    playing = holder(table.fight)
    if playing and not playing.status.actions:
        end_turn(table, playing.id)
    elif not acting(table.fight):
        table.end_round()


def _give_actions(table: Table) -> bool:
    fight = table.fight
    newcomers = [each for each in able(fight) if turn_of(fight, each) is None]
    table.emit(*(readied(fight, each) for each in newcomers))
    return bool(newcomers)
