"""The example ruleset passes the shared properties, and its guide tells the truth."""

import re
from pathlib import Path

import roundkeeper_tracker
from roundkeeper.testing import RulesetProperties

GUIDE = Path(__file__).parents[2] / "docs" / "writing-a-ruleset.md"


class TestTracker(RulesetProperties):
    ruleset = roundkeeper_tracker.RULESET


def test_it_is_under_150_lines():
    assert len(Path(roundkeeper_tracker.__file__).read_bytes().splitlines()) < 150


def test_the_guides_scene_passes():
    names = {}
    exec(re.findall(r"```python\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)[-1], names)
    names["test_a_hit_takes_hit_points"]()
