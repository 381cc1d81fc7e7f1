"""For whoever operates the service."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, Gauge, generate_latest

from ..context import TheService

router = APIRouter(tags=["operations"])

SUBSCRIBERS = Gauge("roundkeeper_subscribers", "Open streams in this process")
BACKLOG = Gauge("roundkeeper_projection_backlog", "Appends that no worker has projected yet")


@router.get("/healthz")
async def get_health() -> dict[str, str]:
    """The process is alive."""
    return {"status": "ok"}


@router.get("/readyz")
async def get_readiness(service: TheService) -> dict[str, str]:
    """The store answers."""
    await service.store.ping()
    return {"status": "ok"}


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
async def get_metrics(service: TheService) -> Response:
    """In the Prometheus text format."""
    SUBSCRIBERS.set(service.feeds.count)
    BACKLOG.set(await service.store.backlog())
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
