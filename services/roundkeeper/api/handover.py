"""Runs a stream outside FastAPI, once a route has admitted it.

While a route runs, FastAPI keeps some 13 kB for it, and a stream runs for hours.
"""

from starlette.types import ASGIApp, Receive, Scope, Send

_STREAM = "roundkeeper.stream"
_FOR_METRICS = ("endpoint", "path_params")


def hand_over(scope: Scope, stream: ASGIApp) -> None:
    """`stream` takes the connection when the route has returned."""
    scope[_STREAM] = stream


class Handover:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        given = tuple(scope)
        await self._app(scope, receive, send)
        if stream := scope.get(_STREAM):
            _keep_only(scope, given + _FOR_METRICS)
            await stream(scope, receive, send)


def _keep_only(scope: Scope, keys: tuple[str, ...]) -> None:
    """In place, since the server holds it too. A dictionary shrinks only when it is cleared."""
    kept = {key: scope[key] for key in keys}
    scope.clear()
    scope.update(kept)
