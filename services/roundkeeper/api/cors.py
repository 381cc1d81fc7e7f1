"""Lets pages on other origins call the API, if the operator names them."""

from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp


def with_cors(app: ASGIApp, origins: tuple[str, ...]) -> ASGIApp:
    """Tokens travel in a header, never in a cookie, so no credentials are allowed."""
    if not origins:
        return app
    return CORSMiddleware(
        app,
        allow_origins=origins,
        allow_methods=("GET", "POST", "PUT", "PATCH", "DELETE"),
        allow_headers=("Authorization", "Idempotency-Key", "If-Match", "Last-Event-ID"),
        expose_headers=("ETag", "Retry-After", "Content-Disposition"),
    )
