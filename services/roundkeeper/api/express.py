"""Takes a posted command straight to its endpoint, past FastAPI's routing and injection.

The route stays declared as usual, for the API reference and for any address that this misses.
"""

import re

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from ..problems import Problem
from ..store.port import StoreUnavailable
from . import errors
from .routes.commands import post_command

_COMMANDS = re.compile(r"/v1/combats/([^/]+)/commands")


class Express:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = _COMMANDS.fullmatch(scope["path"]) if scope.get("method") == "POST" else None
        if found is None:
            await self._app(scope, receive, send)
            return
        scope["endpoint"], scope["path_params"] = post_command, {"id": found[1]}
        request = Request(scope, receive)
        try:
            response = await post_command(request)
        except (Problem, StoreUnavailable) as error:
            response = await errors.handle(request, error)
        await response(scope, receive, send)
