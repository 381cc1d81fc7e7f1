"""Parses the catalogues' templates.

`{field}` or `{field.part}` is a value; `{n:one|many}` a plural; `{n:+}` a signed number;
`{field:}` needs the value but prints nothing, as a true boolean does; `{field:keys}` prints
vocabulary untranslated, and `{name:field}` the label of a sheet's field.
`[...]` is left out if a value in it is missing, hidden, empty or false.
Of alternatives separated by ` || `, the first whose values are all there is used.
"""

import re
from functools import cache
from typing import NamedTuple


class Placeholder(NamedTuple):
    path: tuple[str, ...]
    style: str | None


class Segment(NamedTuple):
    parts: tuple[str | Placeholder, ...]
    optional: bool


@cache
def parse(template: str) -> tuple[tuple[Segment, ...], ...]:
    return tuple(
        tuple(
            Segment(_parts(text), optional=bool(index % 2))
            for index, text in enumerate(re.split(r"\[(.*?)\]", alternative))
            if text
        )
        for alternative in template.split(" || ")
    )


def _parts(text: str) -> tuple[str | Placeholder, ...]:
    parts: list[str | Placeholder] = []
    for index, piece in enumerate(re.split(r"\{(.*?)\}", text)):
        if index % 2:
            path, colon, style = piece.partition(":")
            parts.append(Placeholder(tuple(path.split(".")), style if colon else None))
        elif piece:
            parts.append(piece)
    return tuple(parts)
