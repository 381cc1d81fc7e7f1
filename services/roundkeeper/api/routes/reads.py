"""Reading a combat: its choices, state, order and log."""

from typing import Annotated

import orjson
from fastapi import APIRouter, Query, Response

from roundkeeper_projections.choices import choices_view
from roundkeeper_projections.phrasing import Speaker
from roundkeeper_projections.redaction import Lens

from ...combats import reading
from ...combats.views import View
from .. import errors, shapes
from ..context import Sitting, TheSitting, json_response

router = APIRouter(prefix="/v1/combats/{id}", tags=["play"])

MAX_SEQ = 2**53
At = Annotated[
    int | None, Query(ge=1, le=MAX_SEQ, description="As it stood just after this entry.")
]


@router.get("/choices", response_model=shapes.Choices)
async def get_choices(sitting: TheSitting) -> Response:
    """The moves open to this seat, each ready to post. Corrections and overrides are not listed."""
    ruleset, now = sitting.combat.ruleset, await sitting.combat.current()
    speaker = Speaker(ruleset, sitting.language, Lens(sitting.seat, now.fight))
    choices = choices_view(ruleset, now.fight, speaker)
    awaited = errors.awaited(ruleset, now.fight, sitting.seat, sitting.language)
    return json_response({"seq": now.seq, "choices": choices, "awaited": awaited}, seq=now.seq)


@router.get("/state", response_model=shapes.State)
async def get_state(sitting: TheSitting, at: At = None) -> Response:
    """The fight, now or as it stood, whatever was corrected later."""
    view = await _view(sitting, at)
    seq, hash_ = view.head
    return json_response({"seq": seq, "hash": hash_, "state": orjson.Fragment(view.state)}, seq=seq)


@router.get("/initiative", response_model=shapes.Initiative)
async def get_initiative(sitting: TheSitting, at: At = None) -> Response:
    """The order of the round, and who is awaited."""
    view = await _view(sitting, at)
    return json_response({"seq": view.head.seq, **orjson.loads(view.initiative)}, seq=view.head.seq)


@router.get("/log", response_model=shapes.Log)
async def get_log(
    sitting: TheSitting,
    after: Annotated[int, Query(ge=0, le=MAX_SEQ)] = 0,
    limit: Annotated[int, Query(ge=1, le=1000)] = 200,
) -> Response:
    """The narrated entries after `after`, oldest first. Every seat gets every `seq`."""
    now = await sitting.combat.current()
    last = min(now.seq, after + limit)
    seqs = range(after + 1, last + 1)
    entries = await reading.log_page(sitting.combat, sitting.seat, now, seqs, sitting.language)
    following = last if last < now.seq else None
    return json_response({"seq": now.seq, "entries": entries, "next": following}, seq=now.seq)


async def _view(sitting: Sitting, at: int | None) -> View:
    if at is None:
        return await reading.view_now(sitting.combat, sitting.seat)
    return await reading.view_at(sitting.combat, sitting.seat, at)
