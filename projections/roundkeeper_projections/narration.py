"""Tells an event as a line: a sentence, and the arithmetic behind it."""

from roundkeeper_domain.kernel.events import Answered, Rolled, StandingSet
from roundkeeper_domain.kernel.messages import Event
from roundkeeper_domain.kernel.wording import Say

from .phrasing import Speaker
from .redaction import Json


def narrate(event: Event, seen: Json, speaker: Speaker) -> Json | None:
    """`seen` is the event as the seat sees it. Nothing else of it is read but its class."""
    key = f"event.{event.type}"
    if event.variant and (variant := f"{key}.{_key(seen.get(event.variant))}") in speaker.book:
        key = variant
    text = speaker.sentence(key, _with_phrases(event, seen))
    if text is None:
        return None
    line: Json = {"type": event.type, "rule": seen["rule"], "text": text}
    if who := seen.get("who"):
        line["who"] = who
    tallies = seen.get("tallies") or ([seen["tally"]] if seen.get("tally") else ())
    if details := [speaker.arithmetic(tally) for tally in tallies if tally.get("terms")]:
        line["details"] = details
    if rests_on := seen.get("rests_on"):
        line["rests_on"] = [
            speaker.book.get(f"field.{name}") or speaker.missing(f"field.{name}")
            for name in rests_on
        ]
    return line


def _key(value: object) -> str:
    return str(value).lower()


def _with_phrases(event: Event, seen: Json) -> Json:
    if isinstance(event, Rolled):
        return seen | {"result": Say(f"roll.{seen['kind']}", seen)}
    if isinstance(event, Answered | StandingSet) and (option := seen.get("option")):
        key = f"option.{option}"
        by = seen.get("by")
        return seen | {"answer": Say(key, seen), "manner": None if by == "choice" else by}
    return seen
