"""A seat contests an entry, and a GM settles it. Neither changes the fight."""

from ..kernel.state import Seat
from ..kernel.wording import Refusal, refuse
from .proposals import Proposal, aside, no_such_entry
from .reasons import with_reason
from .requests import Dispute, Disputed, Settle, Settled
from .timeline import Position

MAX_OPEN_PER_SEAT = 10


def propose_dispute(position: Position, request: Dispute, seat: Seat) -> Proposal | Refusal:
    """The caller checks that the seat can see the entry: only the projections know."""
    if request.seq > position.seq:
        return no_such_entry(request.seq, position)
    own = [plea.entry for plea in position.history.pleas if plea.seat == seat.id]
    if request.seq in own:
        return refuse("core.history", "already_disputed", seq=request.seq)
    if len(own) >= MAX_OPEN_PER_SEAT:
        return refuse("core.limit", "too_many_disputes", limit=MAX_OPEN_PER_SEAT)
    # A player's words stay public: withholding them would confirm a guess at a hidden name.
    secrets = (position.fight,) if seat.role == "gm" else ()
    disputed = with_reason(Disputed(entry=request.seq), request.reason, *secrets)
    return aside(position, request, disputed)


def propose_settlement(position: Position, request: Settle) -> Proposal | Refusal:
    plea = next((each for each in position.history.pleas if each.seq == request.seq), None)
    if plea is None:
        return refuse("core.history", "no_such_dispute", seq=request.seq)
    if request.correction and request.correction > position.seq:
        return no_such_entry(request.correction, position)
    if request.correction and request.correction <= plea.entry:
        return refuse("core.history", "correction_too_early", seq=plea.entry)
    settled = Settled(dispute=plea.seq, entry=plea.entry, correction=request.correction)
    return aside(position, request, with_reason(settled, request.reason, position.fight))
