"""The manual's links lead somewhere, and the README's fight is told as it shows."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = [README, *sorted(ROOT.glob("docs/**/*.md"))]


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in links(page):
        assert target.exists(), target
        assert not anchor or anchor in anchors(target), anchor


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) <= {target for target, _ in links(README)}


def test_the_readmes_fight_is_told_as_shown():
    blocks = dict(re.findall(r"```(yaml|text)\n(.*?)```", README.read_text("utf-8"), re.DOTALL))
    command = [sys.executable, "-X", "utf8", "-m", "roundkeeper", "play", "-", "--lang", "en"]
    told = subprocess.check_output(command, input=blocks["yaml"], encoding="utf-8")
    assert blocks["text"] in told
