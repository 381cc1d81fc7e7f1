"""What every route starts from: the service, the caller's seat, and their language."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

import orjson
from fastapi import Depends, Path, Query, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from roundkeeper_domain.kernel import Seat
from roundkeeper_domain.kernel.wording import Language

from .. import problems, world
from ..campaigns import Badge
from ..combats.combat import Combat
from ..service import Service

SERVICE = "roundkeeper.service"
"""Where the scope of a request holds it."""

_bearer = HTTPBearer(auto_error=False, description="A seat's token, or the host key.")


@dataclass(frozen=True, slots=True)
class Sitting:
    """A caller, seated at a combat."""

    combat: Combat
    badge: Badge
    language: Language

    @property
    def seat(self) -> Seat:
        return self.badge.seat


def service_of(connection: HTTPConnection) -> Service:
    service: Service = connection.scope[SERVICE]
    return service


def parameter(connection: HTTPConnection, name: str) -> str | None:
    """Most requests have no query, and parsing an empty one is not free."""
    return connection.query_params.get(name) if connection.scope["query_string"] else None


def language_of(connection: HTTPConnection) -> Language:
    """`?lang=` first, then whichever of the two comes first in `Accept-Language`."""
    asked = parameter(connection, "lang") or connection.headers.get("accept-language")
    found = asked and re.search(r"\b(fr|en)\b", asked.lower())
    return "fr" if found and found[1] == "fr" else "en"


async def body_of(request: Request) -> bytes:
    """`Request.body` goes through an asynchronous generator, which costs as much as parsing it."""
    chunks = []
    while (message := await request.receive())["type"] == "http.request":
        chunks.append(message.get("body", b""))
        if not message.get("more_body"):
            return b"".join(chunks)
    raise problems.unreadable()


async def badge_of(connection: HTTPConnection) -> Badge:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise problems.unauthorised()
    return await admit(connection, token.strip())


async def admit(connection: HTTPConnection, token: str) -> Badge:
    address, _ = connection.scope.get("client") or ("", 0)
    return await service_of(connection).gate.admit(token, address)


async def sit(connection: HTTPConnection, badge: Badge, combat_id: str) -> Sitting:
    if not world.ID.fullmatch(combat_id):
        raise problems.no_such_combat()
    combat = await service_of(connection).combats.get(combat_id)
    badge.seat_in(combat.campaign)
    return Sitting(combat, badge, language_of(connection))


def json_response(content: object, status: int = 200, seq: int | None = None) -> Response:
    """With `seq`, the `ETag` is what `If-Match` takes."""
    headers = None if seq is None else {"ETag": f'"{seq}"'}
    return Response(orjson.dumps(content), status, headers, "application/json")


async def _service(request: Request) -> Service:
    return service_of(request)


async def _language(
    request: Request,
    lang: Annotated[Language | None, Query(description="Or else `Accept-Language`.")] = None,
) -> Language:
    return language_of(request)


async def _badge(request: Request, _: Annotated[Any, Depends(_bearer)]) -> Badge:
    return await badge_of(request)


TheService = Annotated[Service, Depends(_service)]
TheLanguage = Annotated[Language, Depends(_language)]
TheBadge = Annotated[Badge, Depends(_badge)]


async def _sitting(
    request: Request, badge: TheBadge, _: TheLanguage, combat: Annotated[str, Path(alias="id")]
) -> Sitting:
    return await sit(request, badge, combat)


async def _campaign(service: TheService, badge: TheBadge, id: str) -> str:
    badge.seat_in(id)
    return (await service.campaigns.get(id)).id


TheSitting = Annotated[Sitting, Depends(_sitting)]
TheCampaign = Annotated[str, Depends(_campaign)]
"""The id of a campaign that exists, and in which the caller has a seat."""
