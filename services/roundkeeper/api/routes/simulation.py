"""Is this fight too hard? For the GM alone, since the answer rests on every sheet."""

from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import Field

from ... import problems
from ...combats.combat import Combat
from ...simulation.batches import DEFAULT_FIGHTS, MAX_FIGHTS
from ...simulation.job import Simulation
from ...simulation.playing import is_contested, obstacle
from ...simulation.report import Report, report
from ...simulation.words import WORDS
from .. import errors, shapes
from ..context import TheService, TheSitting

router = APIRouter(prefix="/v1/combats/{id}/simulation", tags=["play"])


class NewSimulation(shapes.Input):
    fights: Annotated[int, Field(ge=1, le=MAX_FIGHTS)] = DEFAULT_FIGHTS


class Simulated(shapes.Shape):
    seq: int = Field(description="The entry whose state is played out.")
    status: Literal["running", "done", "failed"]
    fights: int
    report: Report | None = Field(description="Of the fights played so far.")


@router.post("", status_code=202)
async def start_simulation(
    sitting: TheSitting, service: TheService, new: NewSimulation | None = None
) -> Simulated:
    """Plays the fight out from where it stands, many times, with other dice. Nothing is logged."""
    combat = sitting.combat
    sitting.badge.gm_of(combat.campaign)
    now = await combat.current()
    if not is_contested(combat.ruleset, now.fight):
        raise problems.Problem(409, "refused", *WORDS["uncontested"])
    if refusal := obstacle(combat.ruleset, now.fight):
        raise errors.refused(combat.ruleset, refusal, now.fight, sitting.seat, sitting.language)
    fights = (new or NewSimulation()).fights
    return await _told(combat, await service.simulations.start(combat, now, fights))


@router.get("")
async def get_simulation(sitting: TheSitting, service: TheService) -> Simulated:
    """The latest simulation, as far as it has come."""
    sitting.badge.gm_of(sitting.combat.campaign)
    if (simulation := await service.simulations.latest(sitting.combat)) is None:
        raise problems.not_found("simulation", "Cette simulation")
    return await _told(sitting.combat, simulation)


async def _told(combat: Combat, simulation: Simulation) -> Simulated:
    endings, fight = simulation.endings, (await combat.moment(simulation.seq)).fight
    is_done = len(endings) == simulation.fights
    return Simulated(
        seq=simulation.seq,
        status="failed" if simulation.failed else "done" if is_done else "running",
        fights=simulation.fights,
        report=report(fight, endings) if endings else None,
    )
