"""What holds for every request, as plain ASGI so that it costs next to nothing."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .. import problems

MAX_BODY_BYTES = 256 * 1024
LARGER_BODIES: dict[str, int] = {"/v1/imports": 32 * 1024 * 1024, "/casts": 512 * 1024}
"""Limits for the routes that take files, by the end of their path."""

_HEADERS = (
    (b"cache-control", b"no-store"),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
)


class Edge:
    """Bounds the body as it is read, and keeps answers out of caches and referrers."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        received = 0

        async def bounded_receive() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > MAX_BODY_BYTES and received > (limit := _limit(scope["path"])):
                raise problems.too_large(limit)
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = {name for name, _ in message["headers"]}
                extra = (header for header in _HEADERS if header[0] not in own)
                message["headers"] = [*message["headers"], *extra]
            await send(message)

        await self._app(scope, bounded_receive, send_with_headers)


def _limit(path: str) -> int:
    return next((size for end, size in LARGER_BODIES.items() if path.endswith(end)), MAX_BODY_BYTES)
