"""Open disputes, and forks. The corrections themselves are commands."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Response
from pydantic import Field

from roundkeeper_domain.history.entry import commitment
from roundkeeper_domain.history.forks import fork_opening
from roundkeeper_domain.history.proposals import first_entry
from roundkeeper_domain.history.requests import Grant, Origin, Seq, Settle
from roundkeeper_domain.history.timeline import Plea
from roundkeeper_domain.kernel import Name, Seat
from roundkeeper_projections.redaction import Json

from ... import problems, world
from ...combats.reading import log_page
from .. import shapes
from ..context import TheService, TheSitting, json_response

router = APIRouter(prefix="/v1/combats/{id}", tags=["corrections"])

MAX_LISTED = 200


class NewFork(shapes.Input):
    seq: Annotated[Seq | None, Field(description="Just after this entry; the last by default.")] = (
        None
    )
    name: Annotated[Name | None, Field(description="The parent's by default.")] = None


class OpenDispute(shapes.Shape):
    kind: Literal["dispute", "take_back"]
    seq: int = Field(description="The entry that opened it.")
    entry: int = Field(description="The entry that it is about.")
    seat: shapes.Author
    time: str
    reason: str
    text: str
    commands: list[dict[str, Any]] = Field(description="What a GM can post to close it.")


class Disputes(shapes.Shape):
    seq: int
    disputes: list[OpenDispute]


@router.get("/disputes", response_model=Disputes)
async def get_disputes(sitting: TheSitting) -> Response:
    """The disputes and the requests to take back that no GM has answered, oldest first."""
    now = await sitting.combat.current()
    pleas = now.history.pleas[:MAX_LISTED]
    seqs = [plea.seq for plea in pleas]
    told = await log_page(sitting.combat, sitting.seat, now, seqs, sitting.language)
    disputes = [_dispute(*pair, sitting.seat) for pair in zip(pleas, told, strict=True)]
    return json_response({"seq": now.seq, "disputes": disputes}, seq=now.seq)


@router.post("/forks", status_code=201, response_model=shapes.CreatedCombat)
async def fork_combat(
    sitting: TheSitting, service: TheService, new: NewFork | None = None
) -> Response:
    """A new combat in the same campaign, which starts where this one stood and has its own dice."""
    combat, seat = sitting.combat, sitting.badge.gm_of(sitting.combat.campaign)
    now, new = await combat.current(), new or NewFork()
    seq = new.seq or now.seq
    if seq > now.seq:
        raise problems.no_such_entry(seq, now.seq)
    (entry,) = await combat.entries(seq, seq)
    then = await combat.moment(seq, {seq: entry})
    origin, seed = Origin(combat=combat.id, seq=seq, hash=entry.hash), world.new_seed()
    opened = fork_opening(now, then.fight, origin, new.name or now.history.name, commitment(seed))
    first, _ = first_entry(combat.ruleset, opened, seat, world.new_stamp())
    return json_response(await service.add_combat([first.record], [seed], combat.campaign), 201)


def _dispute(plea: Plea, entry: Json, seat: Seat) -> Json:
    event = entry["events"][0]
    answers = [*([Grant] if plea.take_back else []), Settle] if seat.role == "gm" else []
    return {
        "kind": "take_back" if plea.take_back else "dispute",
        "seq": plea.seq,
        "entry": plea.entry,
        "seat": entry["seat"],
        "time": entry["time"],
        "reason": event.get("reason") or event.get("private_reason") or "",
        "text": entry["lines"][0]["text"],
        "commands": [answer(seq=plea.seq).model_dump(mode="json") for answer in answers],
    }
