"""A campaign's library of characters, encounters, items and powers."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import Field

from roundkeeper_domain.kernel import Seat
from roundkeeper_domain.kernel.base import MAX_FIGHTERS

from ... import problems
from ...library import access
from ...library.cards import Card, CardId, Character, title
from ...library.checking import Misfit, checked
from ...library.shelf import Shelf
from ...rulesets import installed
from ...service import Service
from .. import errors, shapes
from ..context import (
    TheBadge,
    TheCampaign,
    TheService,
    json_response,
)

router = APIRouter(prefix="/v1", tags=["library"])


class NewCards(shapes.Input):
    cards: Annotated[list[Card], Field(min_length=1, max_length=MAX_FIGHTERS)]


class Cards(shapes.Shape):
    cards: list[Card]


@router.get("/campaigns/{id}/library", response_model=Cards)
async def list_cards(
    campaign: TheCampaign,
    service: TheService,
    badge: TheBadge,
    ruleset: Annotated[str | None, Query(max_length=40)] = None,
) -> Response:
    """By name. A player gets their own characters, and the items and powers that are shared."""
    wanted = installed().keys() & {ruleset} if ruleset else installed()
    cards = await Shelf(service.store, campaign).all()
    cards = [card for card in cards if card.ruleset in wanted and access.sees(badge.seat, card)]
    return _cards(badge.seat, sorted(cards, key=lambda card: (title(card).casefold(), card.id)))


@router.post("/campaigns/{id}/library", status_code=201, response_model=Cards)
async def add_cards(
    new: NewCards, campaign: TheCampaign, service: TheService, badge: TheBadge
) -> Response:
    """All of them, or none. A player may add characters, which are then theirs."""
    seat, shelf = badge.seat, Shelf(service.store, campaign)
    with as_malformed():
        drafts = [
            checked(access.written_by(seat, draft), "cards", at)
            for at, draft in enumerate(new.cards)
        ]
    await _check_owners(service, campaign, *drafts)
    if seat.role == "player":
        await shelf.check_quota(seat.id, len(drafts))
    return _cards(seat, await shelf.add(drafts), 201)


@router.put("/campaigns/{id}/library/{card}", response_model=Card)
async def replace_card(
    draft: Card, card: CardId, campaign: TheCampaign, service: TheService, badge: TheBadge
) -> Response:
    """409 if the card has changed since the `revision` that the draft gives."""
    seat, shelf = badge.seat, Shelf(service.store, campaign)
    was = await _owned(shelf, seat, card)
    if (draft.kind, draft.ruleset) != (was.kind, was.ruleset):
        raise problems.malformed(
            "A card keeps its kind and its game.", "Une fiche garde son type et son jeu."
        )
    with as_malformed():
        draft = checked(access.written_by(seat, draft, was).but(id=card))
    await _check_owners(service, campaign, draft, was=was)
    if (saved := await shelf.replace(draft)) is None:
        raise changed_meanwhile(title(was))
    return json_response(access.seen(seat, saved))


@router.delete("/campaigns/{id}/library/{card}", status_code=204)
async def remove_card(
    card: CardId, campaign: TheCampaign, service: TheService, badge: TheBadge
) -> None:
    """Fights keep their own copy of a character."""
    shelf = Shelf(service.store, campaign)
    await _owned(shelf, badge.seat, card)
    await shelf.remove(card)


async def _owned(shelf: Shelf, seat: Seat, card: str) -> Card:
    """A card that a seat may not see does not exist for it."""
    found = await shelf.find(card)
    if found is None or not access.sees(seat, found):
        raise problems.not_found("card", "Cette fiche")
    if not access.owns(seat, found):
        raise problems.gm_only()
    return found


async def _check_owners(
    service: Service, campaign: str, *cards: Card, was: Card | None = None
) -> None:
    """A character whose player has gone can still be edited."""
    owners = {card.owner for card in cards if isinstance(card, Character) and card.owner}
    for owner in owners - {was.owner if isinstance(was, Character) else None}:
        await service.campaigns.require_player(campaign, owner)


@contextmanager
def as_malformed() -> Iterator[None]:
    try:
        yield
    except Misfit as misfit:
        raise errors.malformed(misfit.errors) from None


def _cards(seat: Seat, cards: list[Card], status: int = 200) -> Response:
    return json_response({"cards": [access.seen(seat, card) for card in cards]}, status)


def changed_meanwhile(name: str) -> problems.Problem:
    return problems.Problem(
        409,
        "card-changed",
        f"“{name}” has been changed meanwhile. Open it again to see how.",
        f"La fiche « {name} » a été modifiée entre-temps. Rouvrez-la pour voir ce qui a changé.",
    )
