"""Puts the routes together."""

from functools import partial
from importlib.metadata import version

from fastapi import FastAPI
from starlette.types import ASGIApp

from ..service import Service
from . import errors
from .cors import with_cors
from .edge import Edge
from .express import Express
from .handover import Handover
from .openapi import describe
from .routes import (
    campaigns,
    combats,
    commands,
    corrections,
    deadlines,
    health,
    invitations,
    library,
    library_casts,
    orders,
    pages,
    proofs,
    reads,
    reference,
    rulesets,
    simulation,
    socket,
    stream,
    timeline,
    webhooks,
)

ROUTERS = (
    commands.router,
    reads.router,
    stream.router,
    socket.router,
    combats.router,
    corrections.router,
    proofs.router,
    simulation.router,
    timeline.router,
    orders.router,
    deadlines.router,
    webhooks.router,
    campaigns.router,
    invitations.router,
    library.router,
    library_casts.router,
    rulesets.router,
    reference.router,
    health.router,
    pages.router,
)


def create_app(service: Service) -> ASGIApp:
    app = FastAPI(
        title="Roundkeeper",
        summary="An event-sourced combat referee for role-playing games.",
        version=version("roundkeeper"),
        docs_url=None,
        redoc_url=None,
        openapi_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.openapi = partial(describe, app)  # type: ignore[method-assign]
    errors.install(app)
    for router in ROUTERS:
        app.include_router(router)
    return with_cors(Edge(Express(Handover(app), service)), service.settings.cors_origins)
