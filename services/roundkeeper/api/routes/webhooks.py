"""A combat's webhooks. Every route here is a GM's."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Path
from pydantic import Field

from roundkeeper_domain.kernel.roster import SeatId
from roundkeeper_domain.kernel.wording import LANGUAGES, Language

from ... import problems, world
from ...service import Service
from ...webhooks.discord import MAX_MENTIONS
from ...webhooks.dispatcher import progress_after
from ...webhooks.hooks import FAULTS, Failure, Format, Hook
from ...webhooks.standard import new_secret
from ...webhooks.targets import Unreachable, read_url
from .. import shapes
from ..context import Sitting, TheService, TheSitting

router = APIRouter(prefix="/v1/combats/{id}/webhooks", tags=["webhooks"])

DiscordUser = Annotated[str, Field(pattern=r"^[0-9]{15,20}$")]
Mentions = Annotated[
    dict[SeatId, DiscordUser],
    Field(max_length=MAX_MENTIONS, description="Discord user ids, by seat."),
]
After = Annotated[int | None, Field(ge=0, le=2**53, description="Start after this entry.")]
HookId = Annotated[str, Path(max_length=40)]


class NewWebhook(shapes.Input):
    url: Annotated[str, Field(max_length=2000)]
    format: Format = "standard"
    seat: Annotated[SeatId | None, Field(description="Whose view; else a spectator's.")] = None
    language: Language | None = None
    mentions: Mentions = {}
    after: After = None


class Replay(shapes.Input):
    after: After = None


class NewMentions(shapes.Input):
    mentions: Mentions


class FailedDelivery(Failure):
    text: str


class Webhook(shapes.Shape):
    id: str
    url: str
    format: Format
    seat: str | None
    language: Language
    mentions: dict[str, str]
    created: str
    status: Literal["active", "retrying", "stopped"]
    delivered: int = Field(description="The last entry that the receiver has accepted.")
    retry_at: str | None
    failures: list[FailedDelivery] = Field(description="The latest, newest first.")


class CreatedWebhook(Webhook):
    secret: str = Field(description="It signs the `standard` format, and is shown this once.")


class Webhooks(shapes.Shape):
    webhooks: list[Webhook]


async def _gm(sitting: TheSitting) -> Sitting:
    sitting.badge.gm_of(sitting.combat.campaign)
    return sitting


TheGm = Annotated[Sitting, Depends(_gm)]


@router.post("", status_code=201)
async def create_webhook(new: NewWebhook, gm: TheGm, service: TheService) -> CreatedWebhook:
    """It gets every entry from now on, or from `after`."""
    await _check_seats(gm, service, [*new.mentions, *([new.seat] if new.seat else [])])
    try:
        await service.webhooks.courier.guard.addresses(read_url(new.url))
    except Unreachable as error:
        raise problems.malformed(*FAULTS[error.fault], fault=error.fault) from None
    after = (await gm.combat.current()).seq if new.after is None else new.after
    hook = Hook(
        id=world.new_id(), url=new.url.strip(), secret=new_secret(), format=new.format,
        seat=new.seat, language=new.language or gm.language, mentions=new.mentions,
        created=world.now(), progress=await progress_after(gm.combat, after),
    )  # fmt: skip
    await service.webhooks.add(gm.combat, hook)
    return CreatedWebhook(**_shown(hook, gm.language).model_dump(), secret=hook.secret)


@router.get("")
async def list_webhooks(gm: TheGm, service: TheService) -> Webhooks:
    hooks = await service.webhooks.all(gm.combat)
    return Webhooks(webhooks=[_shown(each, gm.language) for each in hooks])


@router.patch("/{webhook}")
async def set_mentions(
    webhook: HookId, new: NewMentions, gm: TheGm, service: TheService
) -> Webhook:
    """Replaces the Discord users who are mentioned."""
    await _check_seats(gm, service, list(new.mentions))
    hook = await service.webhooks.change(
        gm.combat, webhook, lambda hook: hook.but(mentions=new.mentions)
    )
    return _shown(hook, gm.language)


@router.post("/{webhook}/replay")
async def replay_webhook(
    webhook: HookId, gm: TheGm, service: TheService, replay: Replay | None = None
) -> Webhook:
    """Tries again now, even if it had stopped. `after` sends entries again, or skips some."""
    hook = await service.webhooks.replay(gm.combat, webhook, replay.after if replay else None)
    return _shown(hook, gm.language)


@router.delete("/{webhook}", status_code=204)
async def delete_webhook(webhook: HookId, gm: TheGm, service: TheService) -> None:
    await service.webhooks.remove(gm.combat, webhook)


async def _check_seats(gm: Sitting, service: Service, ids: list[str]) -> None:
    seats = {each.id for each in await service.campaigns.seats(gm.combat.campaign)}
    if unknown := next((each for each in ids if each not in seats), None):
        raise problems.malformed(
            f"This campaign has no seat “{unknown}”.",
            f"Cette campagne n’a pas de place « {unknown} ».",
        )


def _shown(hook: Hook, language: Language) -> Webhook:
    is_retrying = hook.attempts > 0 and not hook.stopped
    column = LANGUAGES.index(language)
    return Webhook(
        **hook.model_dump(include=set(Webhook.model_fields) - {"failures"}),
        status="stopped" if hook.stopped else "retrying" if is_retrying else "active",
        delivered=hook.progress.head.seq,
        retry_at=world.time_at(hook.not_before_ms) if is_retrying else None,
        failures=[
            FailedDelivery(**each.model_dump(), text=FAULTS[each.fault][column])
            for each in reversed(hook.failures)
        ],
    )
