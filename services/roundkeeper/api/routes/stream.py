"""Following a combat over Server-Sent Events, as plain ASGI: it is what fans out fastest."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Header, Query, Request, Response
from starlette.types import Receive, Scope, Send

from ...combats.feeds import Subscriber
from ...problems import Problem
from ...service import Service
from ...store.port import StoreUnavailable
from ..context import Sitting, TheBadge, TheLanguage, TheService, sit
from .reads import MAX_SEQ

router = APIRouter(tags=["play"])

Work = Coroutine[object, object, None]

_HEADERS = [(b"content-type", b"text/event-stream; charset=utf-8"), (b"x-accel-buffering", b"no")]


class EventStream(Response):
    media_type = "text/event-stream"

    def __init__(
        self, service: Service, sitting: Sitting, seq: int | None, hash_: str | None
    ) -> None:
        self.background = None
        self._subscription = service.subscribe(sitting.combat.id, sitting.badge, sitting.language)
        self._since = seq, hash_

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with self._subscription as subscriber:
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            writing = self._write(subscriber, send)
            await until_either_ends(subscriber, writing, _disconnection(receive))

    async def _write(self, subscriber: Subscriber, send: Send) -> None:
        """Whatever ends it, the client resumes from the last id that it got."""
        await send({"type": "http.response.body", "body": b"retry: 1000\n\n", "more_body": True})
        with suppress(StoreUnavailable, Problem):
            async for update in subscriber.updates(*self._since):
                body = update.sse if update else b":\n\n"
                await send({"type": "http.response.body", "body": body, "more_body": True})
                del update, body  # or each idle subscriber would keep its last one
        await send({"type": "http.response.body", "body": b""})


async def until_either_ends(subscriber: Subscriber, writing: Work, listening: Work) -> None:
    """Writes until the stream ends, the peer leaves, or the subscriber is dropped as too slow."""
    subscriber.writer = writer = asyncio.create_task(writing)
    listener = asyncio.create_task(listening)
    try:
        await asyncio.wait((writer, listener), return_when=asyncio.FIRST_COMPLETED)
    finally:
        listener.cancel()
        if not writer.cancel() and not writer.cancelled():
            writer.result()


async def _disconnection(receive: Receive) -> None:
    with suppress(Problem):
        while (await receive())["type"] != "http.disconnect":
            pass


@router.get(
    "/v1/combats/{id}/stream",
    response_class=Response,
    responses={200: {"content": {EventStream.media_type: {"schema": {"type": "string"}}}}},
)
async def get_stream(
    request: Request,
    service: TheService,
    badge: TheBadge,
    _: TheLanguage,
    id: str,
    last_event_id: Annotated[int | None, Header(ge=0, le=MAX_SEQ)] = None,
    after: Annotated[int | None, Query(ge=0, le=MAX_SEQ, description="Or `Last-Event-ID`.")] = None,
    hash: Annotated[
        str | None, Query(pattern="^[0-9a-f]{64}$", description="That of entry `after`.")
    ] = None,
) -> Response:
    """The current `view`, then each `entry`; or, on resuming, every entry that was missed.

    Each event's id is a `seq`. A `reset` replaces all that came before, if that history is gone.
    """
    # Not a dependency: FastAPI keeps those while the stream is open, and with them the combat.
    sitting = await sit(request, badge, id)
    seq = after if last_event_id is None else last_event_id
    is_of_seq = after is None or after == seq
    return EventStream(service, sitting, seq, hash if is_of_seq else None)
