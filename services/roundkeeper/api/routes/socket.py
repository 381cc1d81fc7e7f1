"""Following a combat over a WebSocket: the same messages as SSE, with no limit of tabs."""

import asyncio
from contextlib import suppress
from typing import Annotated

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import Field, ValidationError

from roundkeeper_domain.kernel.wording import Language

from ... import problems
from ...combats.feeds import Subscriber
from ...problems import Problem
from ...store.port import StoreUnavailable
from .. import errors, shapes
from ..context import admit, language_of, service_of, sit
from .reads import MAX_SEQ
from .stream import until_either_ends

router = APIRouter()

HELLO_S = 10.0
GOING_AWAY = 1001
REFUSED = 4000
"""A refusal closes the socket with this plus its HTTP status."""


class Hello(shapes.Input):
    """The first message. A browser cannot set a header here, and a URL ends up in logs."""

    token: Annotated[str, Field(max_length=500)]
    after: Annotated[int, Field(ge=0, le=MAX_SEQ)] | None = None
    hash: Annotated[str, Field(pattern="^[0-9a-f]{64}$")] | None = None
    lang: Language | None = None


@router.websocket("/v1/combats/{id}/socket")
async def follow(socket: WebSocket, id: str) -> None:
    await socket.accept()
    service, language = service_of(socket), language_of(socket)
    with suppress(WebSocketDisconnect):
        try:
            hello = await _hello(socket)
            language = hello.lang or language
            badge = await admit(socket, hello.token)
            await sit(socket, badge, id)
            async with service.subscribe(id, badge, language) as subscriber:
                writing = _write(socket, subscriber, hello)
                await until_either_ends(subscriber, writing, _disconnection(socket))
        except (Problem, StoreUnavailable) as error:
            problem = errors.as_problem(error)
            message = {"type": "problem", "problem": errors.document(problem, language)}
            await socket.send_text(orjson.dumps(message).decode())
            await socket.close(REFUSED + problem.status)


async def _hello(socket: WebSocket) -> Hello:
    try:
        message = await asyncio.wait_for(socket.receive(), HELLO_S)
    except TimeoutError:
        raise problems.unauthorised() from None
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return Hello.model_validate_json(message.get("text") or message.get("bytes") or "")
    except ValidationError as error:
        raise errors.malformed(error.errors()) from None


async def _write(socket: WebSocket, subscriber: Subscriber, hello: Hello) -> None:
    async for update in subscriber.updates(hello.after, hello.hash):
        await socket.send_text(update.data.decode() if update else '{"type":"heartbeat"}')
    await socket.close(GOING_AWAY)


async def _disconnection(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
