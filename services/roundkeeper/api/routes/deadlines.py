"""The GM's reply time, and who is awaited until when."""

from fastapi import APIRouter
from pydantic import Field

from roundkeeper_projections.redaction import Lens

from ... import problems, world
from ...deadlines.terms import Terms
from ...service import Service
from .. import shapes
from ..context import Sitting, TheService, TheSitting

router = APIRouter(prefix="/v1/combats/{id}/deadline", tags=["play by post"])


class Awaited(shapes.Shape):
    who: str
    name: str
    decision: str | None = Field(description="`null` when a move is awaited.")
    due: str | None = Field(description="`null` during a pause.")
    left_s: int = Field(description="Quiet hours aside.")
    reminded: bool
    overdue: bool


class Deadline(shapes.Shape):
    seq: int
    terms: Terms | None
    paused: bool = False
    awaited: list[Awaited] = []


@router.get("")
async def get_deadline(sitting: TheSitting, service: TheService) -> Deadline:
    """The terms, and the time left to each combatant that this seat knows to be awaited."""
    return await _deadline(sitting, service)


@router.put("")
async def set_deadline(terms: Terms, sitting: TheSitting, service: TheService) -> Deadline:
    """Sets or changes the terms. Everyone who is awaited gets the full time."""
    combat, gm = sitting.combat, sitting.badge.gm_of(sitting.combat.campaign)
    if unknown := terms.roles.keys() - combat.ruleset.decisions.keys():
        known = ", ".join(combat.ruleset.decisions) or "–"
        raise problems.malformed(
            f"This game has no decision “{min(unknown)}”. It has: {known}.",
            f"Ce jeu n’a pas de décision « {min(unknown)} ». Il a : {known}.",
        )
    await service.deadlines.set(combat, gm, terms)
    return await _deadline(sitting, service)


@router.delete("", status_code=204)
async def lift_deadline(sitting: TheSitting, service: TheService) -> None:
    await service.deadlines.lift(sitting.combat, sitting.badge.gm_of(sitting.combat.campaign))


@router.post("/pause")
async def pause_deadline(sitting: TheSitting, service: TheService) -> Deadline:
    """Stops every timer where it is. The fight can still be played."""
    return await _pause(sitting, service, paused=True)


@router.post("/resume")
async def resume_deadline(sitting: TheSitting, service: TheService) -> Deadline:
    return await _pause(sitting, service, paused=False)


async def _pause(sitting: Sitting, service: Service, *, paused: bool) -> Deadline:
    gm = sitting.badge.gm_of(sitting.combat.campaign)
    await service.deadlines.pause(sitting.combat, gm, paused)
    return await _deadline(sitting, service)


async def _deadline(sitting: Sitting, service: Service) -> Deadline:
    timers, position = await service.deadlines.current(sitting.combat)
    if timers is None:
        return Deadline(seq=position.seq, terms=None)
    lens, now_ms = Lens(sitting.seat, position.fight), service.deadlines.clock()
    awaited = [
        Awaited(
            who=each.wait.who,
            name=name,
            decision=each.wait.decision,
            due=None if timers.paused else world.time_at(timers.due_ms(each)),
            left_s=timers.left_ms(each, now_ms) // 1000,
            reminded=each.reminded,
            overdue=each.overdue,
        )
        for each in timers.running.values()
        if (name := lens.name(each.wait.who)) and (lens.is_gm or not each.wait.for_gm)
    ]
    return Deadline(seq=position.seq, terms=timers.terms, paused=timers.paused, awaited=awaited)
