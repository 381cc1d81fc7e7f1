"""Redis Pub/Sub on one connection, however many channels are listened to."""

import asyncio
import logging
from contextlib import suppress

from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.exceptions import RedisError

from .port import Listener, StoreUnavailable
from .redis_link import TIMEOUT_S

logger = logging.getLogger(__name__)

RECONNECT_S = 0.25
QUIET_S = 5.0
"""After this much silence, the connection is pinged; after as much again, it is replaced."""


class Channels:
    def __init__(self, client: Redis) -> None:
        self._client = client
        self._pubsub: PubSub | None = None
        self._listeners: dict[bytes, Listener] = {}
        self._confirmed: dict[bytes, asyncio.Event] = {}
        self._reader: asyncio.Task[None] | None = None

    async def listen(self, channel: str, listener: Listener) -> None:
        name = channel.encode()
        self._listeners[name] = listener
        confirmed = self._confirmed[name] = asyncio.Event()
        self._reader = self._reader or asyncio.create_task(self._read_forever())
        try:
            async with asyncio.timeout(TIMEOUT_S):
                if self._pubsub:
                    await self._pubsub.subscribe(name)
                await confirmed.wait()
        except (RedisError, OSError) as error:
            raise StoreUnavailable(f"cannot subscribe: {error!r}") from error

    async def unlisten(self, channel: str) -> None:
        name = channel.encode()
        self._listeners.pop(name, None)
        self._confirmed.pop(name, None)
        if self._pubsub:
            with suppress(RedisError, OSError):
                await self._pubsub.unsubscribe(name)

    async def close(self) -> None:
        if self._reader:
            self._reader.cancel()
            await asyncio.wait([self._reader])

    async def _read_forever(self) -> None:
        while True:
            pubsub = self._client.pubsub()
            try:
                await pubsub.connect()
                self._pubsub = pubsub
                if self._listeners:
                    await pubsub.subscribe(*self._listeners)
                await self._read(pubsub)
            except (RedisError, OSError) as error:
                logger.debug("Lost the Pub/Sub connection: %r", error)
            finally:
                self._pubsub = None
                await pubsub.aclose()  # type: ignore[no-untyped-call]
            await asyncio.sleep(RECONNECT_S)

    async def _read(self, pubsub: PubSub) -> None:
        pinged = False
        while (message := await pubsub.get_message(timeout=QUIET_S)) or not pinged:
            pinged = message is None
            if message is None:
                await pubsub.ping()
            elif listener := self._listeners.get(message["channel"]):
                confirmed = self._confirmed[message["channel"]]
                if message["type"] == "message":
                    listener(message["data"])
                elif message["type"] == "subscribe":
                    # A second confirmation follows a reconnection, so there was a gap.
                    if confirmed.is_set():
                        listener(None)
                    confirmed.set()
