"""The path of one command: weigh it on the cached state, then append if that state still holds."""

from dataclasses import dataclass
from hashlib import sha256

from roundkeeper_domain.history.entry import Entry
from roundkeeper_domain.history.requests import AddEntropy, Reseed, Revision
from roundkeeper_domain.history.timeline import Position
from roundkeeper_domain.kernel import Command, Join, Refusal, Seat
from roundkeeper_domain.kernel.messages import Request
from roundkeeper_projections.redaction import Lens

from .. import problems, world
from ..campaigns import HOST
from ..store.port import RECEIPTS, Append, StoreUnavailable
from .combat import SEEDS, Combat
from .proposing import Weighed, weigh
from .reader import SNAPSHOTS, snapshots_at

MAX_ATTEMPTS = 200
"""Each conflict means that another process's command landed, so the table is never stuck."""


@dataclass(frozen=True, slots=True)
class Accepted:
    entry: Entry
    lens: Lens
    """How the seat that posted it sees the entry."""


@dataclass(frozen=True, slots=True)
class Turned:
    """A refusal, and the position that it was given in."""

    refusal: Refusal
    position: Position


async def post(
    combat: Combat,
    seat: Seat,
    request: Request,
    *,
    key: str | None = None,
    if_seq: int | None = None,
) -> Accepted | Turned:
    """`key` makes a retry get its first answer; `if_seq` is the `seq` that the caller last saw."""
    while not combat.has_dice and await _needs_new_dice(combat, seat, request):
        tried = await preview(combat, seat, request, if_seq=if_seq)
        if isinstance(tried, Turned):
            return tried
        if await _reseed(combat) and if_seq:
            if_seq += 1
    receipt_key = f"{seat.id}:{key}" if key else None
    fingerprint = _fingerprint(request) if key else ""
    if isinstance(request, Join):
        request = request.but(id=world.new_id())
    async with combat.lock:
        position = combat.position or await combat.catch_up()
        for _ in range(MAX_ATTEMPTS):
            is_stale = if_seq not in (None, position.seq)
            weighed = (
                None if is_stale else await weigh(combat, position, request, seat, preview=False)
            )
            if isinstance(weighed, Weighed):
                entry, after = weighed.proposal.enter(
                    combat.ruleset, position, seat, world.new_stamp()
                )
                append = Append(
                    (entry.record,),
                    (receipt_key, f"{entry.seq}:{fingerprint}".encode()) if receipt_key else None,
                    {SNAPSHOTS: snapshots_at(after), SEEDS: weighed.new_seeds},
                )
                landed, receipt = await combat.store.append(combat.id, append)
                if landed:
                    combat.position = after
                    combat.remember(after.moment)
                    return Accepted(entry, Lens(seat, after.fight))
                position = await combat.catch_up()
            else:
                # A "no" is only true of the latest state, and never of a command that has landed.
                judged, position = position, await combat.catch_up()
                keys = [receipt_key] if receipt_key else []
                receipt = next(iter(await combat.store.get(combat.space(RECEIPTS), keys)), None)
                if receipt is None and position is judged:
                    if weighed is None:
                        raise problems.stale(position.seq)
                    return Turned(weighed, position)
            if receipt:
                return await _first_answer(combat, seat, receipt, fingerprint)
    raise StoreUnavailable("too many commands at once on this combat")


async def preview(
    combat: Combat, seat: Seat, request: Request, *, if_seq: int | None = None
) -> tuple[Weighed, Position] | Turned:
    position = await combat.current()
    if if_seq not in (None, position.seq):
        raise problems.stale(position.seq)
    if isinstance(request, Join):
        request = request.but(id=world.new_id())
    weighed = await weigh(combat, position, request, seat, preview=True)
    return Turned(weighed, position) if isinstance(weighed, Refusal) else (weighed, position)


async def _needs_new_dice(combat: Combat, seat: Seat, request: Request) -> bool:
    """An import has no seed until play resumes, so that until then it exports as it came."""
    is_gms_revision = isinstance(request, Revision) and seat.role == "gm"
    if not (isinstance(request, Command | AddEntropy) or is_gms_revision):
        return False
    if combat.position and await combat.seeds(combat.position.history.commitment):
        return False
    return not await combat.seeds((await combat.current()).history.commitment)


async def _reseed(combat: Combat) -> bool:
    """False if another request got there first."""
    now = await combat.current()
    if await combat.seeds(now.history.commitment):
        return False
    try:
        return isinstance(await post(combat, HOST, Reseed(), if_seq=now.seq), Accepted)
    except problems.Problem as problem:
        if problem.code != "stale":
            raise
        return False


async def _first_answer(combat: Combat, seat: Seat, receipt: bytes, fingerprint: str) -> Accepted:
    seq, _, bound_to = receipt.decode().partition(":")
    if bound_to != fingerprint:
        raise problems.key_reused()
    now = await combat.catch_up()
    (entry,) = await combat.entries(int(seq), int(seq))
    then = await combat.after(entry)
    return Accepted(entry, Lens.of_past(seat, then.fight, entry.seq, now))


def _fingerprint(request: Request) -> str:
    return sha256(request.model_dump_json().encode()).hexdigest()[:32]
