"""A user's moves and corrections. Whatever is clicked, however often, acts at most once."""

from roundkeeper_projections.audit_markdown import inert
from roundkeeper_projections.chat import chat_lines

from ..client import Choices, OpenChoice, Problem
from ..voice import is_correction
from .desk import Caller, Declined, Reply, Sitting
from .menus import Offer, choices_view, labelled, offers
from .replying import Suggestions

MAX_RACES = 5
"""Each lost race means that someone else's command landed."""
MAX_ENTRIES_SINCE = 200


async def show_choices(caller: Caller, page: int = 0) -> Reply:
    return await _with_choices(await caller.sit(), [], page)


async def act(caller: Caller, move: str, prose: str) -> Reply:
    if not move and not prose:
        return await show_choices(caller)
    return await pick(caller, move, f"discord:{caller.interaction.id}", prose)


async def pick(caller: Caller, value: str, origin: str, prose: str = "") -> Reply:
    """All the clicks on one showing of a menu have the same `origin`, and so the same key."""
    sitting = await caller.sit()
    if (offer := Offer.parse(value)) is None:
        raise Declined("pick_from_list")
    lines = await _play(sitting, offer, f"{origin}:{offer.seq}", prose)
    return await _with_choices(sitting, lines or [sitting.say("stale")])


async def moves(caller: Caller) -> Suggestions:
    sitting = await caller.sit()
    offered = offers(await sitting.combat.choices())
    return [(labelled(choice, sitting.say), str(offer)) for offer, choice in offered.items()]


async def note(caller: Caller, text: str) -> Reply:
    sitting = await caller.sit()
    await sitting.combat.post({"type": "note", "text": text})
    return Reply([caller.say("noted")])


async def correct(caller: Caller, kind: str, reason: str) -> Reply:
    sitting = await caller.sit(as_gm=True)
    posted = await sitting.combat.post({"type": kind, "reason": reason})
    return Reply(await _told(sitting, posted.seq))


async def _told(sitting: Sitting, seq: int) -> list[str]:
    entries = await sitting.combat.log(after=seq - 1, until=seq)
    return [line for entry in entries for line in chat_lines(entry.model_dump())]


async def _play(sitting: Sitting, offer: Offer, key: str, prose: str) -> list[str] | None:
    """What came of it, or `None` if the offer no longer stands."""
    for _ in range(MAX_RACES):
        offered = await sitting.combat.choices()
        if (choice := await _still_open(sitting, offer, offered)) is None:
            return None
        command = choice.command | ({"prose": prose} if prose else {})
        try:
            posted = await sitting.combat.post(command, if_seq=offered.seq, key=key)
        except Problem as problem:
            if problem.code == "key-reused":
                return None
            if problem.code != "stale":
                raise
        else:
            done = sitting.say("done", what=inert(choice.label))
            return [done, *await _told(sitting, posted.seq)]
    return None


async def _still_open(sitting: Sitting, offer: Offer, offered: Choices) -> OpenChoice | None:
    """A move is good until the next move; an answer, which names its decision, until a correction.

    So five players can answer at once, and a note spoils nobody's menu.
    """
    choice = offers(offered).get(Offer(offered.seq, offer.fingerprint))
    if choice is None or not 0 <= offered.seq - offer.seq <= MAX_ENTRIES_SINCE:
        return None
    since = await sitting.combat.log(after=offer.seq, until=offered.seq)
    is_answer = choice.command["type"] == "answer"
    is_spoilt = any(is_correction(each) or (each.move and not is_answer) for each in since)
    return None if is_spoilt else choice


async def _with_choices(sitting: Sitting, lines: list[str], page: int = 0) -> Reply:
    offered = await sitting.combat.choices()
    lines = [*lines, *(f"**{inert(each)}**" for each in offered.awaited)]
    if not offered.choices:
        lines.append(sitting.say("nothing_to_do"))
    return Reply(lines, choices_view(sitting.combat.id, offered, page, sitting.say))
