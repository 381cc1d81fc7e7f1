"""Posting a command. It reads its own request, since FastAPI's parameter machinery is slow."""

import re
from asyncio import to_thread

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError

from roundkeeper_domain.history.foresight import Foresight
from roundkeeper_domain.history.requests import Revision
from roundkeeper_domain.kernel import Assign, Join, Refusal
from roundkeeper_domain.kernel.messages import Request as Posting
from roundkeeper_projections.consequences import consequences, to_settle
from roundkeeper_projections.log import lines, visible
from roundkeeper_projections.phrasing import Speaker
from roundkeeper_projections.redaction import Lens

from ... import problems
from ...combats import commanding
from ...combats.commanding import Turned
from ...combats.proposing import foresee
from ...problems import Problem
from .. import errors, shapes
from ..context import Sitting, badge_of, body_of, json_response, parameter, service_of, sit
from ..revision_shapes import RevisionPreviewed

router = APIRouter(tags=["play"])

MAX_KEY_CHARS = 200
_FLAGS = {"true": True, "1": True, "false": False, "0": False}


def _parameter(name: str, place: str, description: str, **schema: object) -> dict[str, object]:
    schema.setdefault("type", "string")
    required = place == "path"
    return {
        "name": name,
        "in": place,
        "required": required,
        "description": description,
        "schema": schema,
    }


@router.post(
    "/v1/combats/{id}/commands",
    status_code=201,
    response_model=shapes.Posted,
    responses={
        200: {
            "model": RevisionPreviewed | shapes.Previewed,
            "description": "A preview: nothing is written.",
        }
    },
    openapi_extra={
        "security": [{"HTTPBearer": []}],
        "parameters": [
            _parameter("id", "path", "The combat."),
            _parameter("preview", "query", "Show what would happen.", type="boolean"),
            _parameter("lang", "query", "Or else `Accept-Language`.", enum=["en", "fr"]),
            _parameter(
                "Idempotency-Key",
                "header",
                "A retry gets the first answer.",
                maxLength=MAX_KEY_CHARS,
            ),
            _parameter("If-Match", "header", 'The last `seq` seen, as `"12"`: 412 if it is stale.'),
        ],
        "requestBody": {
            "required": True,
            "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Command"}}},
        },
    },
)
async def post_command(request: Request) -> Response:
    """A move, an override or a correction. 409 if the rules refuse it, 422 if it is malformed."""
    sitting = await sit(request, await badge_of(request), request.path_params["id"])
    try:
        command = _read(sitting, await body_of(request))
        await _check_owner(request, sitting, command)
        if_seq = _if_match(request.headers.get("if-match"))
        if _flag(parameter(request, "preview")):
            return await _preview(sitting, command, if_seq)
        return await _post(request, sitting, command, if_seq)
    except Problem as problem:
        now = await sitting.combat.current()
        awaited = errors.awaited(sitting.combat.ruleset, now.fight, sitting.seat, sitting.language)
        problem.more |= {"seq": now.seq, "awaited": awaited}
        raise


async def _post(
    request: Request, sitting: Sitting, command: Posting, if_seq: int | None
) -> Response:
    key = request.headers.get("idempotency-key")
    if key and len(key) > MAX_KEY_CHARS:
        raise problems.malformed(
            f"An Idempotency-Key has {MAX_KEY_CHARS} characters at most.",
            f"Une Idempotency-Key compte {MAX_KEY_CHARS} caractères au plus.",
        )
    outcome = await commanding.post(sitting.combat, sitting.seat, command, key=key, if_seq=if_seq)
    if isinstance(outcome, Turned):
        raise _refused(sitting, outcome)
    entry = outcome.entry
    service_of(request).feeds.appended(sitting.combat.id, entry.seq)
    events = [seen for _, seen in visible(entry.body.events, outcome.lens)]
    return json_response({"seq": entry.seq, "hash": entry.hash, "events": events}, 201, entry.seq)


async def _preview(sitting: Sitting, command: Posting, if_seq: int | None) -> Response:
    if isinstance(command, Revision) and sitting.seat.role == "gm":
        return await _preview_revision(sitting, command, if_seq)
    outcome = await commanding.preview(sitting.combat, sitting.seat, command, if_seq=if_seq)
    if isinstance(outcome, Turned):
        raise _refused(sitting, outcome)
    weighed, position = outcome
    proposal = weighed.proposal
    lens = Lens(sitting.seat, proposal.fight)
    seen = visible(proposal.events, lens)
    return json_response(
        {
            "seq": position.seq,
            "events": [data for _, data in seen],
            "lines": lines(seen, Speaker(sitting.combat.ruleset, sitting.language, lens)),
            "undetermined": proposal.unrolled is not None,
        }
    )


async def _preview_revision(sitting: Sitting, revision: Revision, if_seq: int | None) -> Response:
    position = await sitting.combat.current()
    if if_seq not in (None, position.seq):
        raise problems.stale(position.seq)
    foresight = await foresee(sitting.combat, position, revision, sitting.seat)
    if isinstance(foresight, Refusal):
        raise _refused(sitting, Turned(foresight, position))
    view = await to_thread(consequences, foresight, sitting.language)
    return json_response({"seq": position.seq, "events": [], **view}, seq=position.seq)


def _read(sitting: Sitting, body: bytes) -> Posting:
    try:
        return sitting.combat.codec.read_request(body)
    except ValidationError as error:
        # The first part of a location is the union's tag, which is no path in the body.
        found = error.errors(include_url=False)
        raise errors.malformed([{**each, "loc": each["loc"][1:]} for each in found]) from None


async def _check_owner(request: Request, sitting: Sitting, command: Posting) -> None:
    for each in command.brings() if isinstance(command, Revision) else (command,):
        if isinstance(each, Join | Assign) and each.owner and sitting.seat.role == "gm":
            await service_of(request).campaigns.require_player(sitting.combat.campaign, each.owner)


def _refused(sitting: Sitting, turned: Turned) -> Problem:
    ruleset, fight = sitting.combat.ruleset, turned.position.fight
    problem = errors.refused(ruleset, turned.refusal, fight, sitting.seat, sitting.language)
    if isinstance(foresight := turned.refusal.why.values.get("foresight"), Foresight):
        problem.more |= to_settle(foresight, sitting.language)
    return problem


def _if_match(header: str | None) -> int | None:
    if header is None or header.strip() == "*":
        return None
    if found := re.fullmatch(r'(?:W/)?"?([0-9]{1,15})"?', header.strip()):
        return int(found[1])
    raise problems.malformed(
        'If-Match takes the last seq seen, such as "12".',
        'If-Match attend le dernier seq connu, par exemple "12".',
    )


def _flag(value: str | None) -> bool:
    if value is None:
        return False
    if value.lower() not in _FLAGS:
        raise problems.malformed("preview is true or false.", "preview vaut true ou false.")
    return _FLAGS[value.lower()]
