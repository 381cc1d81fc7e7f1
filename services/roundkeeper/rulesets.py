"""The installed rulesets, found through the entry-point group `roundkeeper.rulesets`."""

import logging
from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points

from roundkeeper_domain.kernel import AnyRuleset

GROUP = "roundkeeper.rulesets"

logger = logging.getLogger(__name__)


@cache
def installed() -> Mapping[str, AnyRuleset]:
    """By id. One that fails to load is reported and left out, so that it stops no other table."""
    found = {}
    for point in sorted(entry_points(group=GROUP), key=lambda point: point.name):
        try:
            ruleset = point.load()
            found[ruleset.id] = ruleset
        except Exception as error:
            logger.warning("The ruleset %s could not be loaded: %r", point.name, error)
    return found
