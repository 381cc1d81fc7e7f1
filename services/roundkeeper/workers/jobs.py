"""Jobs that can wait or must be retried.

What is due lives in the store until it is done. A sweeper leases it and feeds it to Dramatiq, so
neither a killed worker nor the embedded mode's in-memory broker loses or delays it. A job runs at
least once: handlers make repeating it harmless.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

import dramatiq
from dramatiq.brokers.redis import RedisBroker
from dramatiq.brokers.stub import StubBroker

from ..store.port import Store, StoreUnavailable

logger = logging.getLogger(__name__)

SWEEP_S = 0.25
LEASE_MS = 10_000
"""A job that nobody has vouched for in this long is due again."""
RETRY_MS = 30_000
THREADS = 8
BATCH = 50

Handler = Callable[[str], Awaitable[int | None]]
"""Takes the job's key. Gives the time at which it is due again, or `None` when it is done."""


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def open_broker(redis_url: str | None) -> dramatiq.Broker:
    """With no middleware: retries and delays are the store's business."""
    if redis_url is None:
        return StubBroker(middleware=[])
    # The braces keep all its keys in one slot of a Redis Cluster.
    return RedisBroker(url=redis_url, namespace="{dramatiq}", middleware=[])  # type: ignore[no-untyped-call]


class Jobs:
    """Dramatiq's threads hand each job to the event loop, which owns the store's connections."""

    def __init__(self, store: Store, broker: dramatiq.Broker, handlers: Mapping[str, Handler]):
        self._store = store
        self._broker = broker
        self._handlers = handlers
        self._loop = asyncio.get_running_loop()
        self._running: set[asyncio.Task[object]] = set()
        self._stopping = False
        self._actors = {
            kind: dramatiq.actor(actor_name=kind, queue_name=kind, broker=broker)(self._act)
            for kind in handlers
        }

    async def run(self) -> None:
        worker = dramatiq.Worker(self._broker, worker_threads=THREADS, worker_timeout=250)
        worker.start()
        try:
            while True:
                try:
                    swept = await asyncio.gather(*map(self._sweep, self._handlers))
                except Exception as error:
                    logger.warning("The sweeper waits for the store: %s", error)
                    swept = []
                await asyncio.sleep(0 if BATCH in swept else SWEEP_S)
        finally:
            self._stopping = True
            for task in self._running:
                task.cancel()
            await asyncio.to_thread(worker.stop, 5000)
            self._broker.close()

    async def _sweep(self, kind: str) -> int:
        due = await self._store.due(kind, now_ms(), BATCH)
        for key, due_ms in due:
            lease_ms = now_ms() + LEASE_MS
            if await self._store.reschedule(kind, key, due_ms, lease_ms):
                await asyncio.to_thread(self._actors[kind].send, kind, key, lease_ms)
        return len(due)

    def _act(self, kind: str, key: str, lease_ms: int) -> None:
        done = asyncio.run_coroutine_threadsafe(self._do(kind, key, lease_ms), self._loop)
        with suppress(StoreUnavailable):
            done.result()

    async def _do(self, kind: str, key: str, lease_ms: int) -> None:
        """Each renewal of the lease also proves that nobody has taken or moved the job since."""
        store, held_ms = self._store, max(now_ms() + LEASE_MS, lease_ms + 1)
        if self._stopping or not await store.reschedule(kind, key, lease_ms, held_ms):
            return
        task = asyncio.ensure_future(self._handlers[kind](key))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        while not (await asyncio.wait([task], timeout=LEASE_MS / 3000))[0]:
            renewed_ms = now_ms() + LEASE_MS
            if await store.reschedule(kind, key, held_ms, renewed_ms):
                held_ms = renewed_ms
        again_ms: int | None
        if task.cancelled() or isinstance(task.exception(), StoreUnavailable):
            again_ms = now_ms()
        elif error := task.exception():
            logger.error("The %s job %s failed", kind, key, exc_info=error)
            again_ms = now_ms() + RETRY_MS
        else:
            again_ms = task.result()
        await store.reschedule(kind, key, held_ms, again_ms)
