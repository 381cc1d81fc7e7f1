"""Every failure becomes an RFC 9457 problem document."""

import logging
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

import orjson
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from roundkeeper_domain.kernel import AnyFight, AnyRuleset, Refusal, Seat
from roundkeeper_domain.kernel.wording import LANGUAGES, Language
from roundkeeper_projections.initiative import what_is_awaited
from roundkeeper_projections.phrasing import Speaker
from roundkeeper_projections.redaction import Lens

from .. import problems
from ..problems import Problem
from ..store.port import StoreUnavailable
from .context import language_of

logger = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"
MAX_ERRORS = 10
MAX_MESSAGE_CHARS = 600


def install(app: FastAPI) -> None:
    for kind in (Problem, StoreUnavailable, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _handle)


async def _handle(request: Request, error: Exception) -> Response:
    headers = error.headers if isinstance(error, HTTPException) else None
    return problem_response(as_problem(error), language_of(request), headers)


def as_problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case StoreUnavailable():
            logger.warning("The store is unavailable: %s", error)
            return problems.unavailable()
        case RequestValidationError():
            return malformed([each | {"loc": each["loc"][1:]} for each in error.errors()])
        case HTTPException(__cause__=Problem() as cause):
            return cause
        case HTTPException(status_code=400):
            return problems.malformed("The body cannot be read.", "Le corps est illisible.")
        case HTTPException(status_code=404):
            return problems.not_found("route", "Cette adresse")
        case HTTPException(status_code=status):
            phrase = HTTPStatus(status).phrase
            return Problem(status, phrase.lower().replace(" ", "-"), f"{phrase}.", f"{phrase}.")
    return Problem(
        500,
        "fault",
        "Roundkeeper met a fault of its own. The server's log has the details.",
        "Roundkeeper a rencontré une erreur interne. Le journal du serveur en donne le détail.",
    )


def document(problem: Problem, language: Language) -> dict[str, object]:
    return {
        "type": f"urn:roundkeeper:{problem.code}",
        "title": HTTPStatus(problem.status).phrase,
        "status": problem.status,
        "detail": problem.detail(language),
        **problem.more,
    }


def problem_response(
    problem: Problem, language: Language, headers: Mapping[str, str] | None = None
) -> Response:
    hints = {
        401: {"WWW-Authenticate": "Bearer"},
        429: {"Retry-After": "1"},
        503: {"Retry-After": "1"},
    }
    headers = {**hints.get(problem.status, {}), **(headers or {})}
    return Response(orjson.dumps(document(problem, language)), problem.status, headers, MEDIA_TYPE)


def malformed(errors: Sequence[Mapping[str, Any]]) -> Problem:
    """From Pydantic's errors. The input is not echoed: it can be large."""
    found = [
        {"path": _clean(".".join(map(str, each["loc"]))), "message": _clean(each["msg"])}
        for each in errors[:MAX_ERRORS]
    ]
    said = "; ".join(": ".join(filter(None, each.values())) for each in found)
    return problems.malformed(
        f"The request is malformed. {said}", f"La requête est mal formée. {said}", errors=found
    )


def _clean(text: str) -> str:
    return text[:MAX_MESSAGE_CHARS].encode(errors="replace").decode()


def refused(
    ruleset: AnyRuleset, refusal: Refusal, fight: AnyFight, seat: Seat, language: Language
) -> Problem:
    """Names the rule, in words and by id."""
    lens = Lens(seat, fight)
    english, french = (Speaker(ruleset, each, lens).say(refusal.why) for each in LANGUAGES)
    status, code = (403, "forbidden") if refusal.forbidden else (409, "refused")
    label = Speaker(ruleset, language, lens).rule(refusal.rule)
    return Problem(status, code, english, french, rule=refusal.rule, rule_label=label)


def awaited(ruleset: AnyRuleset, fight: AnyFight, seat: Seat, language: Language) -> list[str]:
    speaker = Speaker(ruleset, language, Lens(seat, fight))
    return [speaker.say(each) for each in what_is_awaited(ruleset, fight, speaker.lens)]
