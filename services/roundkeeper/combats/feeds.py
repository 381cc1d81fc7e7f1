"""Fans each combat's updates out to this process's subscribers."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from roundkeeper_domain.kernel import Seat
from roundkeeper_domain.kernel.wording import Language
from roundkeeper_projections import log

from ..campaigns import Badge, Campaigns
from ..problems import Problem
from ..store.port import Head, Store, StoreUnavailable
from .combat import Combat, Combats
from .reader import PAGE
from .reading import stored_tellings, stored_view
from .updates import Update, entry_updates, follows, hash_at, updates_since

logger = logging.getLogger(__name__)

MAX_BACKLOG = 512
"""A subscriber this many updates behind is dropped, and resumes from the log."""
HEARTBEAT_S = 15.0
WORKER_PATIENCE_S = 0.5
"""How long after this process's own append its subscribers wait for a worker to project it."""
RETRY_S = 0.5


class Subscriber:
    """One open stream. It never sees a gap or a duplicate: what does not follow is fetched anew."""

    def __init__(self, feed: "Feed", badge: Badge, language: Language) -> None:
        self.badge = badge
        self.language = language
        self.closed = False
        self.writer: asyncio.Task[None] | None = None
        """Cancelled when it is dropped, since it may be stuck writing to a slow peer."""
        self._feed = feed
        self._queue: deque[Update | None] = deque()
        self._wake: asyncio.Future[None] | None = None
        self._hash: str | None = None
        self._is_behind = True

    def offer(self, updates: Iterable[Update | None]) -> None:
        self._queue += updates
        if len(self._queue) > MAX_BACKLOG:
            self.close()
            if self.writer:
                self.writer.cancel()
        elif self._wake and not self._wake.done():
            self._wake.set_result(None)

    def check(self, head: Head) -> None:
        """Having read the log itself, it may hold lost entries that its circle never saw."""
        if self._hash != head.hash and not self._queue:
            self._is_behind = True
            self.offer(())

    def close(self) -> None:
        self.closed = True
        self._queue.clear()
        self.offer(())

    async def updates(self, seq: int | None, hash_: str | None) -> AsyncIterator[Update | None]:
        """Goes on after (`seq`, `hash_`), or starts with the view. `None` is a heartbeat."""
        if seq is not None and hash_ is None:
            hash_ = await hash_at(await self._feed.combat(), seq)
        while not self.closed:
            self._hash = hash_
            if self._is_behind:
                combat, self._is_behind = await self._feed.combat(), False
                async for each in updates_since(combat, self.badge.seat, self.language, seq, hash_):
                    if self.closed:
                        return
                    seq, hash_ = each.head
                    yield each
                    del each
                del combat  # an idle subscriber must not keep it from leaving the cache
            elif not self._queue:
                self._wake = asyncio.get_running_loop().create_future()
                await self._wake
            elif (update := self._queue.popleft()) is None:
                yield None
            elif update.previous == hash_:
                seq, hash_ = update.head
                yield update
                del update
            else:
                assert seq is not None
                is_old = update.head.seq < seq or update.head.hash == hash_
                self._is_behind = update.kind == "reset" or not is_old


class Circle:
    """Subscribers who read the same bytes."""

    def __init__(self, seat: Seat, language: Language, head: Head) -> None:
        self.seat = seat
        self.language = language
        self.head = head
        self.members: set[Subscriber] = set()

    async def refresh(self, combat: Combat, projected: Head | None) -> None:
        """`projected` is how far a worker says it has come; with `None`, the log itself is read."""
        if projected and await self._from_views(combat, projected):
            return
        async for update in updates_since(combat, self.seat, self.language, *self.head):
            self._send([update])
            await asyncio.sleep(0)

    async def _from_views(self, combat: Combat, projected: Head) -> bool:
        if projected == self.head:
            return True
        seqs = range(self.head.seq + 1, projected.seq + 1)
        if not 0 < len(seqs) <= PAGE:
            return False
        view, told = await asyncio.gather(
            stored_view(combat, self.seat), stored_tellings(combat, self.seat, seqs)
        )
        if view and 0 < view.head.seq - projected.seq <= PAGE:
            told += await stored_tellings(combat, self.seat, range(seqs.stop, view.head.seq + 1))
        entries = [log.read(each, self.language) for each in told if each]
        if view is None or len(entries) < len(told):
            return False
        updates = entry_updates(entries, view)
        if updates[-1].head != view.head or not follows(self.head.hash, updates):
            return False
        self._send(updates)
        return True

    def _send(self, updates: list[Update]) -> None:
        self.head = updates[-1].head
        for member in self.members:
            member.offer(updates)


class Feed:
    """One combat's subscribers, behind one listener."""

    def __init__(self, combats: Combats, combat: str) -> None:
        self.id = combat
        self.circles: dict[tuple[str, Language], Circle] = {}
        self.users = 0
        self.listening = asyncio.ensure_future(combats.store.listen(combat, self.on_message))
        self._combats = combats
        self._projected: Head | None = None
        self._must_check = False
        self._expected = 0
        self._is_worker_heard = False
        self._patience: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None

    async def combat(self) -> Combat:
        return await self._combats.get(self.id)

    def on_message(self, message: bytes | None) -> None:
        if message:
            self._projected, self._is_worker_heard = Head.decode(message), True
        else:
            self._must_check = True
        self._task = self._task or asyncio.create_task(self._refresh())

    def check(self) -> None:
        """Looks at the log for what no worker has announced."""
        self.on_message(None)

    def expect(self, seq: int) -> None:
        """Checks unless a worker announces that entry in time. One that is announcing earlier
        entries is busy, not dead: doing its work here too would only slow everything down."""
        self._expected = seq
        if self._patience is None:
            self._is_worker_heard = False
            loop = asyncio.get_running_loop()
            self._patience = loop.call_later(WORKER_PATIENCE_S, self._lose_patience)

    def _lose_patience(self) -> None:
        self._patience = None
        if any(circle.head.seq < self._expected for circle in self.circles.values()):
            if self._is_worker_heard:
                self.expect(self._expected)
            else:
                self.check()

    def subscribers(self) -> list[Subscriber]:
        return [member for circle in self.circles.values() for member in circle.members]

    async def _refresh(self) -> None:
        try:
            while self.users and (self._projected or self._must_check):
                try:
                    await self._refresh_once()
                except StoreUnavailable as error:
                    logger.debug("The feed of %s waits for the store: %s", self.id, error)
                    self._must_check = True
                    await asyncio.sleep(RETRY_S)
        except Exception as error:
            if not isinstance(error, Problem):
                logger.exception("The feed of %s failed", self.id)
            for subscriber in self.subscribers():
                subscriber.close()
        finally:
            self._task = None

    async def _refresh_once(self) -> None:
        projected, self._projected = self._projected, None
        circles = list(self.circles.values())
        if self._must_check:
            projected, self._must_check = None, False
            head = await self._combats.store.head(self.id)
            for circle in circles:
                for member in circle.members if circle.head == head else ():
                    member.check(head)
            circles = [circle for circle in circles if circle.head != head]
        if circles:
            combat = await self.combat()
            refreshes = (each.refresh(combat, projected) for each in circles)
            # All must end before any starts again, or a circle would send an entry twice.
            for failure in await asyncio.gather(*refreshes, return_exceptions=True):
                if failure:
                    raise failure


class Feeds:
    def __init__(self, store: Store, combats: Combats, campaigns: Campaigns) -> None:
        self.count = 0
        self._store = store
        self._combats = combats
        self._campaigns = campaigns
        self._feeds: dict[str, Feed] = {}
        campaigns.on_revoked.append(self._close_token)

    @asynccontextmanager
    async def subscribe(
        self, combat: str, badge: Badge, language: Language
    ) -> AsyncIterator[Subscriber]:
        feed = self._feeds[combat] = self._feeds.get(combat) or Feed(self._combats, combat)
        subscriber, key = Subscriber(feed, badge, language), (log.audience(badge.seat), language)
        feed.users += 1
        self.count += 1
        try:
            # Listen, then note the head, then let the subscriber read: nothing falls in between.
            await asyncio.shield(feed.listening)
            if key not in feed.circles:
                head = await self._store.head(combat)
                feed.circles.setdefault(key, Circle(badge.seat, language, head))
            feed.circles[key].members.add(subscriber)
            yield subscriber
        finally:
            feed.users -= 1
            self.count -= 1
            if circle := feed.circles.get(key):
                circle.members.discard(subscriber)
                if not circle.members:
                    del feed.circles[key]
            if not feed.users:
                del self._feeds[combat]
                feed.listening.cancel()
                await self._store.unlisten(combat)

    def appended(self, combat: str, seq: int) -> None:
        """A table must not freeze because its worker is slow or dead."""
        if feed := self._feeds.get(combat):
            feed.expect(seq)

    async def beat(self) -> None:
        """Keeps idle connections open, and makes up for any message that was lost."""
        while True:
            await asyncio.sleep(HEARTBEAT_S)
            for feed in list(self._feeds.values()):
                feed.check()
                subscribers = feed.subscribers()
                for subscriber in subscribers:
                    subscriber.offer((None,))
                await self._close_revoked({each.badge for each in subscribers})

    def close(self) -> None:
        for feed in self._feeds.values():
            for subscriber in feed.subscribers():
                subscriber.close()

    def close_combat(self, combat: str) -> None:
        for subscriber in feed.subscribers() if (feed := self._feeds.get(combat)) else ():
            subscriber.close()

    async def _close_revoked(self, badges: set[Badge]) -> None:
        try:
            valid = await asyncio.gather(*map(self._campaigns.is_valid, badges))
        except StoreUnavailable:
            return
        for badge, is_valid in zip(badges, valid, strict=True):
            if not is_valid:
                self._close_token(badge.digest)

    def _close_token(self, digest: str) -> None:
        for feed in self._feeds.values():
            for subscriber in feed.subscribers():
                if subscriber.badge.digest == digest:
                    subscriber.close()
