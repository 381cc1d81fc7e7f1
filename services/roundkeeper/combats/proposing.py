"""Gathers from the store what the history needs to weigh a request."""

from dataclasses import dataclass, field

from roundkeeper_domain.history.entry import commitment
from roundkeeper_domain.history.proposals import (
    Correction,
    Proposal,
    check_seat,
    destination,
    propose_correction,
    propose_move,
    propose_remark,
)
from roundkeeper_domain.history.requests import Disclose, HistoryRequest, Note, Reseed
from roundkeeper_domain.history.seeds import dice_key
from roundkeeper_domain.history.timeline import Position
from roundkeeper_domain.kernel import Command, Dice, Refusal, Seat, SeededDice
from roundkeeper_domain.kernel.dice import Preview
from roundkeeper_domain.kernel.messages import Request

from .. import world
from .combat import Combat


@dataclass(frozen=True, slots=True)
class Weighed:
    proposal: Proposal
    new_seeds: dict[str, bytes] = field(default_factory=dict)
    """By commitment. They are stored in the same atomic step as the entry."""


async def weigh(
    combat: Combat, position: Position, request: Request, seat: Seat, *, preview: bool
) -> Weighed | Refusal:
    """A preview never touches the seed."""
    seeds = {}
    proposal: Proposal | Refusal
    if isinstance(request, Command):
        dice = Preview() if preview else await _dice(combat, position)
        proposal = propose_move(combat.ruleset, position, request, dice, seat)
    else:
        assert isinstance(request, HistoryRequest)
        if refusal := check_seat(request, seat):
            return refusal
        if isinstance(request, Correction):
            seq = destination(position, request)
            if isinstance(seq, Refusal):
                return seq
            proposal = propose_correction(position, request, await combat.moment(seq))
        else:
            assert isinstance(request, Note | Disclose | Reseed)
            if isinstance(request, Reseed):
                seed = world.new_seed()
                seeds[commitment(seed)] = seed
            proposal = propose_remark(position, request, *seeds)
    return proposal if isinstance(proposal, Refusal) else Weighed(proposal, seeds)


async def _dice(combat: Combat, position: Position) -> Dice:
    history = position.history
    seeds = await combat.seeds(history.commitment)
    return SeededDice(dice_key(seeds[history.commitment], history))
