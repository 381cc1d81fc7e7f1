"""Orders in advance, given in private. The channel learns only that one is in."""

from typing import Any

from roundkeeper_projections.audit_markdown import inert

from ..api.shapes import Shape
from ..client import Combatant
from ..client.answers import read
from .desk import Caller, Declined, Reply, Sitting
from .menus import Offer
from .replying import Suggestions

MAX_CHARACTERS = 3
"""The service rehearses the round for each, and suggestions have three seconds."""


class Order(Shape):
    label: str
    command: dict[str, Any]


class Option(Shape):
    option: str
    label: str


class Question(Shape):
    role: str
    label: str
    options: list[Option]


class Orders(Shape):
    orders: list[Order]
    answers: list[Question]


async def give(caller: Caller, move: str, answer: str, fallback: str, character: str) -> Reply:
    """An order names its round, so one that was suggested for a round gone by is not found."""
    sitting = await caller.sit()
    offered = await _offered(sitting, character)
    order = next((each for each in offered.orders if _value(each) == move), None)
    answered = {value: label for label, value in _answers(offered)}
    if order is None or (answer and answer not in answered):
        raise Declined("pick_from_list")
    command, lines = dict(order.command), [inert(order.label)]
    if answer:
        role, _, option = answer.partition("=")
        command["answers"] = {role: option}
        lines.append(inert(answered[answer]))
    if fallback:
        other = await sitting.named(fallback)
        command["fallback"] = [other.id]
        lines.append(sitting.say("fallback", name=inert(other.name)))
    await sitting.combat.post(command)
    return Reply([sitting.say("done", what=" · ".join(lines))])


async def orders(caller: Caller) -> Suggestions:
    return [(each.label, _value(each)) for each in (await _as_typed(caller)).orders]


async def answers(caller: Caller) -> Suggestions:
    return _answers(await _as_typed(caller))


async def _as_typed(caller: Caller) -> Orders:
    return await _offered(await caller.sit(), caller.interaction.namespace.character or "")


async def _offered(sitting: Sitting, character: str) -> Orders:
    found = Orders(orders=[], answers=[])
    for each in (await sitting.characters(character))[:MAX_CHARACTERS]:
        path = f"/v1/combats/{sitting.combat.id}/orders"
        own = read(Orders, await sitting.client.request("GET", path, query={"combatant": each.id}))
        found.orders += [*_withdrawals(sitting, each), *own.orders]
        found.answers = own.answers
    return found


def _withdrawals(sitting: Sitting, combatant: Combatant) -> list[Order]:
    word = sitting.say.word("round", "field").lower()
    return [
        Order(
            label=sitting.say(
                "withdraw", name=combatant.name, round_word=word, round=each["round"]
            ),
            command={"type": "order", "actor": combatant.id, "round": each["round"]},
        )
        for each in combatant.orders
    ]


def _answers(offered: Orders) -> Suggestions:
    return [
        (f"{question.label} · {each.label}", f"{question.role}={each.option}")
        for question in offered.answers
        for each in question.options
    ]


def _value(order: Order) -> str:
    return Offer.of(0, order.command).fingerprint
