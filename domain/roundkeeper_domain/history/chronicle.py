"""A whole log in memory, for written fights, offline checks and tests."""

from collections.abc import Callable, Iterable, Mapping
from typing import Self

from ..kernel.decider import GM
from ..kernel.dice import Dice, SeededDice
from ..kernel.messages import Command, Request
from ..kernel.ruleset import AnyRuleset
from ..kernel.state import AnyFight, Options, Seat
from ..kernel.wording import Refusal, refuse
from .disputes import propose_dispute, propose_settlement
from .entry import Entry, Record, Stamp, commitment, log_codec
from .proposals import (
    Proposal,
    check_seat,
    destination,
    open_log,
    propose_correction,
    propose_move,
    propose_remark,
)
from .recorded import RecordedDice
from .requests import (
    AddEntropy,
    Disclose,
    Dispute,
    HistoryRequest,
    Note,
    Redo,
    Reseed,
    Reseeded,
    RevealSeed,
    Rewind,
    Settle,
    Undo,
)
from .seeds import dice_key, propose_entropy, propose_reveal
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

    def rerun(self, entry: Entry, seeds: Mapping[str, bytes]) -> Proposal | Refusal:
        """What the rules make of the request of the next entry, which is not added.

        `seeds` are by commitment. Without the one in use, the entry's own faces are taken on
        trust, and `unrolled` names any roll that it does not record.
        """
        body = entry.body
        seed = seeds.get(self.history.commitment)
        dice = SeededDice(dice_key(seed, self.history)) if seed else RecordedDice(body.events)
        fresh = next((each.commitment for each in body.events if isinstance(each, Reseeded)), "")
        return self._propose(body.command, body.seat, dice, seeds, fresh)

    def _propose(
        self, request: Request, seat: Seat, dice: Dice, seeds: Mapping[str, bytes], fresh: str
    ) -> Proposal | Refusal:
        position = self.position
        if isinstance(request, Command):
            return propose_move(self.ruleset, position, request, dice, seat)
        assert isinstance(request, HistoryRequest)
        if refusal := check_seat(request, seat):
            return refusal
        match request:
            case Undo() | Redo() | Rewind():
                seq = destination(position, request)
                if isinstance(seq, Refusal):
                    return seq
                return propose_correction(position, request, self.at(seq))
            case Note() | Disclose() | Reseed():
                return propose_remark(position, request, fresh)
            case Dispute():
                return propose_dispute(position, request, seat)
            case Settle():
                return propose_settlement(position, request)
            case AddEntropy():
                return propose_entropy(position, request)
            case RevealSeed():
                held = (seeds[each] for each in self.history.commitments if each in seeds)
                return propose_reveal(position, request, held)
        return refuse("core.history", "already_open")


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
        dice = SeededDice(dice_key(self.seeds[self.history.commitment], self.history))
        fresh = self._commit() if isinstance(request, Reseed) else ""
        return self._propose(request, seat, dice, self.seeds, fresh)

    def _commit(self) -> str:
        seed = self._new_seed()
        self.seeds[commitment(seed)] = seed
        return commitment(seed)
