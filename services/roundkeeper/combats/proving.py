"""Work that needs a whole log: audits, "why", exports and imports. It stays off the event loop."""

import asyncio
import multiprocessing
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from roundkeeper_domain.history.chronicle import Chronicle
from roundkeeper_domain.history.entry import GENESIS, Record
from roundkeeper_domain.history.export import Damaged, export_lines
from roundkeeper_domain.history.proposals import sealed_answers
from roundkeeper_domain.history.timeline import Position
from roundkeeper_domain.history.verify import verify
from roundkeeper_domain.kernel import Seat
from roundkeeper_domain.kernel.wording import Language
from roundkeeper_projections.passages import Review
from roundkeeper_projections.readable import withheld_from, within_reach

from ..rulesets import installed
from ..store.port import StoreUnavailable
from .combat import Combat
from .reader import HISTORY, PAGE, snapshots_at

T = TypeVar("T")

IN_PROCESS_BYTES = 512 * 1024
"""A thread shares the interpreter with live tables, so a longer log gets a process of its own."""

_turns: WeakKeyDictionary[asyncio.AbstractEventLoop, tuple[asyncio.Lock, asyncio.Lock]] = (
    WeakKeyDictionary()
)


async def apart(size_bytes: int, work: Callable[[], T]) -> T:
    """Runs one short job and one long one at a time: each holds a whole log in memory."""
    loop = asyncio.get_running_loop()
    short, long = _turns.setdefault(loop, (asyncio.Lock(), asyncio.Lock()))
    if size_bytes <= IN_PROCESS_BYTES:
        async with short:
            return await asyncio.to_thread(work)
    async with long:
        pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        try:
            return await loop.run_in_executor(pool, work)
        finally:
            pool.shutdown(wait=False)


async def read_back(
    combat: Combat, seat: Seat, language: Language, view: Callable[[Review], T]
) -> T:
    """`view` must be a module's function, or a `partial` of one, to reach another process."""
    records = await _whole(combat, await combat.current())
    return await _view(combat, records, seat, language, view)


async def exported(combat: Combat, seat: Seat, now: Position) -> AsyncIterator[bytes]:
    """Whatever can fail is done before the first byte, but for the store's reads of a GM's."""
    if seat.role == "gm" and not await _has_sealed_answers(combat, now):
        return (b"".join(export_lines(page)) async for page in _pages(combat, now))
    records = await _whole(combat, now)
    return _in_pages(records, await _view(combat, records, seat, "en", _withheld))


class Verified(NamedTuple):
    records: list[Record]
    snapshots: dict[str, bytes]


def verified(data: bytes) -> Verified | Damaged:
    """An export that is whole and sound, ready to store."""
    report = verify(data, installed())
    if report.fault:
        return report.fault
    if report.withheld:
        return Damaged("withheld", seq=report.withheld[0])
    assert report.rerun
    chronicle = report.rerun.chronicle
    if len(chronicle.entries) < len(report.lines):
        return Damaged("later_rules", seq=len(chronicle.entries) + 1)
    return Verified([entry.record for entry in chronicle.entries], _snapshots(chronicle))


def _snapshots(chronicle: Chronicle) -> dict[str, bytes]:
    """So that the first read of an imported fight costs no more than any other's."""
    snapshots: dict[str, bytes] = {}
    for entry, moment in zip(chronicle.entries, chronicle.moments, strict=True):
        snapshots |= snapshots_at(Position(chronicle.history.but(seq=entry.seq), moment))
    return snapshots | {HISTORY: chronicle.history.model_dump_json().encode()}


async def _has_sealed_answers(combat: Combat, now: Position) -> bool:
    for seq in within_reach(now.history):
        if sealed_answers((await combat.moment(seq)).fight):
            return True
    return False


async def _pages(combat: Combat, now: Position) -> AsyncIterator[list[Record]]:
    """The log up to `now`. A failover could swap it for another between two pages."""
    previous = GENESIS
    for first in range(1, now.seq + 1, PAGE):
        last = min(now.seq, first + PAGE - 1)
        page = await combat.store.read(combat.id, first, last)
        follows = len(page) == last - first + 1 and page[0].header.previous == previous
        if not follows or (last == now.seq and page[-1].header.hash != now.hash):
            raise StoreUnavailable(f"the log of {combat.id} changed while it was read")
        previous = page[-1].header.hash
        yield page
        await asyncio.sleep(0)


async def _whole(combat: Combat, now: Position) -> list[Record]:
    return [record async for page in _pages(combat, now) for record in page]


async def _in_pages(records: Sequence[Record], withheld: set[int]) -> AsyncIterator[bytes]:
    for start in range(0, len(records), PAGE):
        yield b"".join(export_lines(records[start : start + PAGE], withheld))
        await asyncio.sleep(0)


async def _view(
    combat: Combat,
    records: list[Record],
    seat: Seat,
    language: Language,
    view: Callable[[Review], T],
) -> T:
    size = sum(len(record.body) for record in records)
    return await apart(size, partial(_fold, combat.ruleset.id, records, seat, language, view))


def _fold(
    ruleset: str,
    records: list[Record],
    seat: Seat,
    language: Language,
    view: Callable[[Review], T],
) -> T:
    return view(Review(Chronicle.read(installed()[ruleset], records), seat, language))


def _withheld(review: Review) -> set[int]:
    return withheld_from(review.chronicle, review.seat)
