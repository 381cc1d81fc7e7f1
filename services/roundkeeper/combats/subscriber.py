"""One open stream. It never sees a gap or a duplicate: what does not follow is fetched anew."""

import asyncio
from collections.abc import Awaitable, Iterable
from contextlib import suppress
from typing import Protocol

from roundkeeper_domain.kernel.wording import Language

from ..campaigns import Badge
from ..store.port import Head
from .combat import Combats
from .updates import Update, hash_at, updates_since

MAX_BACKLOG = 512
"""A subscriber this many updates behind is dropped, and resumes from the log."""


class Outlet(Protocol):
    """The connection that a subscriber writes to."""

    async def open(self) -> None: ...

    def write(self, update: Update | None) -> Awaitable[None]:
        """`None` is a heartbeat."""

    async def until_peer_leaves(self) -> None: ...


class Subscriber:
    """There are thousands, nearly all idle: one that waits holds no update, combat or writer."""

    def __init__(
        self,
        combat: str,
        badge: Badge,
        language: Language,
        outlet: Outlet,
        after: int | None = None,
        hash_: str | None = None,
    ) -> None:
        """It goes on after the entry `after`, whose hash may be given, or starts with the view."""
        self.combat = combat
        self.badge = badge
        self.language = language
        self.closed = False
        self._outlet = outlet
        self._seq, self._hash = after, hash_
        self._is_behind = True
        self._queue: list[Update | None] = []
        self._combats: Combats | None = None
        self._lifetime: asyncio.Timeout | None = None
        self._writer: asyncio.Task[None] | None = None
        self._failure: Exception | None = None

    async def run(self, combats: Combats) -> None:
        """Until it is closed, the peer leaves, or a read or a write fails."""
        try:
            await self._outlet.open()
            self._combats = combats
            self.offer(())
            with suppress(TimeoutError):
                async with asyncio.timeout(0 if self.closed else None) as self._lifetime:
                    await self._outlet.until_peer_leaves()
        finally:
            self._lifetime = None
            self.close()
        if self._failure:
            raise self._failure

    def offer(self, updates: Iterable[Update | None]) -> None:
        self._queue += updates
        if self.closed or len(self._queue) > MAX_BACKLOG:
            self.close()
        elif self._combats and not self._writer:
            self._writer = asyncio.create_task(self._write_all(self._combats))

    def check(self, head: Head) -> None:
        """Having read the log itself, it may hold lost entries that its circle never saw."""
        if self._hash != head.hash and not self._queue:
            self._is_behind = True
            self.offer(())

    def close(self) -> None:
        """At once, since the writer may be stuck on a slow peer."""
        self.closed = True
        self._queue.clear()
        if self._writer:
            self._writer.cancel()
        if self._lifetime and not self._lifetime.expired():
            self._lifetime.reschedule(0)

    async def _write_all(self, combats: Combats) -> None:
        try:
            while self._is_behind or self._queue:
                if self._is_behind:
                    await self._catch_up(combats)
                elif (update := self._queue.pop(0)) is None:
                    await self._outlet.write(None)
                elif update.previous == self._hash:
                    self._seq, self._hash = update.head
                    await self._outlet.write(update)
                else:
                    assert self._seq is not None
                    is_old = update.head.seq < self._seq or update.head.hash == self._hash
                    self._is_behind = update.kind == "reset" or not is_old
        except Exception as error:
            self._failure, self._writer = error, None
            self.close()
        finally:
            self._writer = None

    async def _catch_up(self, combats: Combats) -> None:
        combat, self._is_behind = await combats.get(self.combat), False
        if self._seq is not None and self._hash is None:
            self._hash = await hash_at(combat, self._seq)
        updates = updates_since(combat, self.badge.seat, self.language, self._seq, self._hash)
        async for update in updates:
            self._seq, self._hash = update.head
            await self._outlet.write(update)
