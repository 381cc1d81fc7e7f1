"""What a user reads in private: a sheet, or how everyone stands, as their own seat sees it."""

from collections.abc import Iterator

from roundkeeper_projections.audit_markdown import inert

from ..client import Combatant
from ..voice import Voice, health_bar
from .desk import Caller, Reply
from .replying import Suggestions


async def characters(caller: Caller) -> Suggestions:
    return [(each.name, each.id) for each in await (await caller.sit()).combatants()]


async def sheet(caller: Caller, character: str = "") -> Reply:
    sitting = await caller.sit()
    shown = await sitting.characters(character)
    return Reply([line for each in shown for line in _sheet(each, sitting.say)])


async def status(caller: Caller) -> Reply:
    sitting = await caller.sit()
    state = await sitting.combat.state()
    initiative = await sitting.combat.initiative(at=state.seq)
    places = {each.id: at for at, each in reversed(list(enumerate(initiative.order)))}
    ordered = sorted(state.state.combatants, key=lambda each: places.get(each.id, len(places)))
    awaited = [inert(each.name) for each in ordered if each.id in initiative.awaited]
    return Reply(
        [
            f"**{inert(sitting.say.moment(initiative))}**",
            *(f"- {_standing(each, sitting.say)}" for each in ordered),
            sitting.say.waiting(initiative, awaited),
        ]
    )


def _standing(combatant: Combatant, say: Voice) -> str:
    parts = (f"**{inert(combatant.name)}**", health_bar(combatant))
    return " ".join([*filter(None, parts), inert(" · ".join(say.facts(combatant)))])


def _sheet(combatant: Combatant, say: Voice) -> Iterator[str]:
    yield _standing(combatant, say)
    yield inert(_value(combatant.sheet, say))


def _value(value: object, say: Voice) -> str:
    """Any game's sheet. What is empty, zero or off is left out."""
    match value:
        case dict():
            return " · ".join(_field(key, each, say) for key, each in value.items() if each)
        case list():
            return ", ".join(_nested(each, say) for each in value)
        case str():
            return say.word(value)
    return "" if value is None else str(value)


def _nested(value: object, say: Voice) -> str:
    return f"({_value(value, say)})" if isinstance(value, dict) else _value(value, say)


def _field(key: str, value: object, say: Voice) -> str:
    name = say.word(say.word(key, "field"))
    return name if value is True else say("pair", name=name, value=_nested(value, say))
