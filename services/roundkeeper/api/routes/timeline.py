"""What a replay draws above the log."""

from fastapi import APIRouter, Response
from pydantic import Field

from roundkeeper_projections.timeline import timeline

from ...combats.proving import read_back
from .. import shapes
from ..context import TheSitting, json_response

router = APIRouter(tags=["play"])


class RoundStart(shapes.Shape):
    round: int
    seq: int = Field(description="The entry in which it last began.")


class HealthLine(shapes.Shape):
    id: str
    name: str
    health: list[tuple[int, float | None]] = Field(
        description="`[seq, health]` at each change: from 1 to 0, or null if it cannot be read."
    )


class Timeline(shapes.Shape):
    seq: int
    rounds: list[RoundStart]
    combatants: list[HealthLine]


@router.get("/v1/combats/{id}/timeline", response_model=Timeline)
async def get_timeline(sitting: TheSitting) -> Response:
    """Where each round begins, and the health of every combatant whose sheet this seat may read."""
    return json_response(await read_back(sitting.combat, sitting.seat, sitting.language, timeline))
