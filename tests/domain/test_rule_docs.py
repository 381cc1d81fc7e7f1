"""Each ruleset's page lists its rules and options, and a staged test exercises every rule."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from roundkeeper.rulesets import installed

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.parametrize("game", ["v20", "nephilim", "d20", "larp", "tarot"])


def page(game):
    return (ROOT / "docs" / "rules" / f"{game}.md").read_text(encoding="utf-8")


def listed(game):
    return set(re.findall(rf"`({game}\.[a-z0-9_.]+)`", page(game)))


def test_the_page_lists_exactly_the_rules_of_the_code(game):
    assert listed(game) == installed()[game].rules


def test_the_page_explains_every_table_option(game):
    own = installed()[game].options.model_fields.keys() - {"table_dice", "players_enter_dice"}
    assert [name for name in own if f"`{name}`" not in page(game)] == []


def test_every_listed_rule_is_exercised(game, tmp_path):
    cited = tmp_path / "cited.json"
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", f"--cited={cited}"]
    scenes = [f"tests/domain/{game}", f"--ignore=tests/domain/{game}/test_properties.py"]
    subprocess.run([*command, *scenes], cwd=ROOT, check=True)
    assert sorted(listed(game) - set(json.loads(cited.read_text()))) == []
