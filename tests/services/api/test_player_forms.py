"""What `GET /v1/rulesets/{id}` leaves on a player's form is what a player may post."""

import json

import pytest

from roundkeeper.api.routes.rulesets import get_ruleset
from roundkeeper.rulesets import installed
from roundkeeper_domain.history.entry import log_codec
from roundkeeper_domain.kernel import Move
from roundkeeper_domain.kernel.codec import type_name

NOT_BY_FIELD = {"ambush"}
"""Whether a player may post it depends on the fight."""


def samples(schema, definitions):
    """The values that a control can give: each of a list, and both ends of a range."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]] | schema
    for variant in schema.get("anyOf", ()):
        yield from samples(variant, definitions)
    kind = schema.get("type")
    if "enum" in schema:
        yield from schema["enum"]
    elif kind == "boolean":
        yield from (True, False)
    elif kind in ("integer", "number"):
        yield from (schema.get("minimum", 0), schema.get("maximum", 99))
    elif kind == "string":
        yield "someone"
    elif kind == "array":
        yield ("something",)


@pytest.mark.parametrize("game", installed())
async def test_no_value_on_a_players_form_needs_the_gm(game):
    details = json.loads((await get_ruleset(game, "en")).body)
    definitions, tried, refused = details["schemas"]["$defs"], 0, []
    for command in log_codec(installed()[game]).requests:
        name = type_name(command)
        if not issubclass(command, Move) or command.gm_only or name in NOT_BY_FIELD:
            continue
        traits, reference = details["commands"][name], details["schemas"]["commands"][name]
        fields = definitions[reference["$ref"].rpartition("/")[2]]["properties"]
        required = {key: None for key, each in command.model_fields.items() if each.is_required()}
        assert set(traits["player_limits"]) <= set(fields)
        for field in set(fields) - set(traits["gm_fields"]):
            narrowed = fields[field] | traits["player_limits"].get(field, {})
            for value in samples(narrowed, definitions):
                tried += 1
                if command.model_construct(**required | {field: value}).needs_gm(None):
                    refused.append((name, field, value))
    assert tried
    assert refused == []
