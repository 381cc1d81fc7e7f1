"""A whole log in memory, for written fights, offline checks and tests."""

from collections.abc import Callable, Iterable
from typing import Self

from ..kernel.decider import GM
from ..kernel.dice import SeededDice
from ..kernel.messages import Command, Request
from ..kernel.ruleset import AnyRuleset
from ..kernel.state import AnyFight, Options, Seat
from ..kernel.wording import Refusal
from .entry import Entry, Record, Stamp, commitment, log_codec
from .proposals import (
    Correction,
    Proposal,
    check_seat,
    destination,
    open_log,
    propose_correction,
    propose_move,
    propose_remark,
)
from .requests import Disclose, HistoryRequest, Note, Reseed
from .timeline import History, Moment, Position, first_moment


class Chronicle:
    """Entries, and the moment after each."""

    def __init__(self, ruleset: AnyRuleset) -> None:
        self.ruleset = ruleset
        self.entries: list[Entry] = []
        self.moments: list[Moment] = []
        self.history = History()

    @classmethod
    def read(cls, ruleset: AnyRuleset, records: Iterable[Record]) -> Self:
        chronicle = cls(ruleset)
        for record in records:
            chronicle.add(log_codec(ruleset).read(record))
        return chronicle

    @property
    def position(self) -> Position:
        return Position(self.history, self.moments[-1])

    @property
    def fight(self) -> AnyFight:
        return self.moments[-1].fight

    def at(self, seq: int) -> Moment:
        return self.moments[seq - 1]

    def add(self, entry: Entry) -> None:
        moment = self.at(entry.body.base).then(entry) if self.entries else first_moment(entry)
        self.entries.append(entry)
        self.moments.append(moment)
        self.history = self.history.then(entry)


class Referee(Chronicle):
    """A chronicle that takes requests. Its caller supplies the randomness and the clock."""

    def __init__(
        self,
        ruleset: AnyRuleset,
        name: str,
        options: Options | None = None,
        *,
        new_seed: Callable[[], bytes],
        new_stamp: Callable[[], Stamp],
    ) -> None:
        super().__init__(ruleset)
        self.seeds: dict[str, bytes] = {}
        self._new_seed = new_seed
        self._new_stamp = new_stamp
        self.add(open_log(ruleset, name, options, self._commit(), GM, new_stamp())[0])

    def post(self, request: Request, seat: Seat = GM) -> Entry | Refusal:
        proposal = self.propose(request, seat)
        if isinstance(proposal, Refusal):
            return proposal
        entry, position = proposal.enter(self.ruleset, self.position, seat, self._new_stamp())
        self.entries.append(entry)
        self.moments.append(position.moment)
        self.history = position.history
        return entry

    def propose(self, request: Request, seat: Seat) -> Proposal | Refusal:
        position = self.position
        if isinstance(request, Command):
            dice = SeededDice(self.seeds[self.history.commitment])
            return propose_move(self.ruleset, position, request, dice, seat)
        assert isinstance(request, HistoryRequest)
        if refusal := check_seat(request, seat):
            return refusal
        if isinstance(request, Correction):
            seq = destination(position, request)
            if isinstance(seq, Refusal):
                return seq
            return propose_correction(position, request, self.at(seq))
        assert isinstance(request, Note | Disclose | Reseed)
        fresh = self._commit() if isinstance(request, Reseed) else ""
        return propose_remark(position, request, fresh)

    def _commit(self) -> str:
        seed = self._new_seed()
        self.seeds[commitment(seed)] = seed
        return commitment(seed)
