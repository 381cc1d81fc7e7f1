"""The connection to Redis: commands from all requests share one pipeline."""

import asyncio
from hashlib import sha1
from typing import Any, Self

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import NoScriptError, RedisError

from .port import StoreUnavailable

TIMEOUT_S = 2.0
"""How long Redis may stay silent before a caller is told that it is unavailable."""

Argument = str | bytes | int


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = sha1(source.encode(), usedforsecurity=False).hexdigest()


class Link:
    """Sends whatever was asked while the last batch was out as one batch, on one connection.

    A batch that meets a closed connection is sent once more, so every write must bear repeating.
    """

    def __init__(self, client: Redis) -> None:
        self.client = client
        client.response_callbacks.clear()  # replies are read as Redis sends them
        self._queue: list[tuple[tuple[Argument, ...], asyncio.Future[Any]]] = []
        self._sender: asyncio.Task[None] | None = None

    @classmethod
    def to(cls, url: str) -> Self:
        try:
            client = Redis.from_url(
                url,
                protocol=2,
                socket_timeout=TIMEOUT_S,
                socket_connect_timeout=TIMEOUT_S,
                retry=Retry(NoBackoff(), 1),
            )
        except ValueError as error:
            raise StoreUnavailable(str(error)) from error
        return cls(client)

    def call(self, *command: Argument) -> asyncio.Future[Any]:
        reply = asyncio.get_running_loop().create_future()
        self._queue.append((command, reply))
        if self._sender is None:
            self._sender = asyncio.create_task(self._send())
        return reply

    async def run(self, script: Script, keys: list[str], *arguments: Argument) -> Any:
        try:
            return await self.call("EVALSHA", script.sha, len(keys), *keys, *arguments)
        except StoreUnavailable as error:
            if not isinstance(error.__cause__, NoScriptError):
                raise
            return await self.call("EVAL", script.source, len(keys), *keys, *arguments)

    async def blocking(self, *command: Argument) -> Any:
        """For a command that waits, and so needs a connection of its own."""
        try:
            return await self.client.execute_command(*command)  # type: ignore[no-untyped-call]
        except (RedisError, OSError) as error:
            raise _unavailable(error) from error

    async def close(self) -> None:
        if self._sender:
            await asyncio.wait([self._sender])
        await self.client.aclose()

    async def _send(self) -> None:
        try:
            while self._queue:
                batch, self._queue = self._queue, []
                pipeline = self.client.pipeline(transaction=False)
                for command, _ in batch:
                    pipeline.execute_command(*command)
                try:
                    replies = await pipeline.execute(raise_on_error=False)
                except Exception as error:
                    batch, self._queue = batch + self._queue, []
                    replies = [error] * len(batch)
                for (_, future), reply in zip(batch, replies, strict=True):
                    if future.done():
                        continue
                    if isinstance(reply, Exception):
                        future.set_exception(_unavailable(reply))
                    else:
                        future.set_result(reply)
        finally:
            self._sender = None


def _unavailable(cause: Exception) -> StoreUnavailable:
    # redis-py quotes the failed command, and its arguments may hold a seed.
    error = StoreUnavailable(str(cause).rpartition("caused error: ")[2] or type(cause).__name__)
    error.__cause__ = cause
    return error
