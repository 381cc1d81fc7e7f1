"""Runs a stream outside FastAPI, once a route has admitted it.

While a route runs, FastAPI keeps some 13 kB for it, and a stream runs for hours.
"""

from itertools import islice

from starlette.types import ASGIApp, Receive, Scope, Send

_STREAM = "roundkeeper.stream"


def hand_over(scope: Scope, stream: ASGIApp) -> None:
    """`stream` takes the connection when the route has returned."""
    scope[_STREAM] = stream


class Handover:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        given, headers = len(scope), scope["headers"]
        await self._app(scope, receive, send)
        if stream := scope.get(_STREAM):
            headers.clear()
            _lighten(scope, given)
            await stream(scope, receive, send)


def _lighten(scope: Scope, given: int) -> None:
    """Keeps the keys that it came with, and what the metrics read. In place, since the server holds
    it too; and a dictionary shrinks only when it is cleared."""
    kept = {key: scope[key] for key in (*islice(scope, given), "endpoint", "path_params")}
    scope.clear()
    scope.update(kept, headers=[])
