"""The manual keeps up with the program."""

import re
from pathlib import Path

import pytest

from rules.catalogue import PRESETS
from scripts.commands_page import PAGE, page

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(path):
    headings = re.findall(r"^#+ (.+)", path.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_within_the_manual_leads_somewhere(path):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        linked = path.parent / target if target else path
        assert linked.exists() and (not anchor or anchor in anchors(linked)), f"{target}#{anchor}"


def test_every_command_and_preset_is_listed():
    assert PAGE.read_text("utf-8") == page(), "Run: python -m scripts.commands_page"
    games = (ROOT / "docs" / "modules.md").read_text("utf-8")
    assert [preset for preset in PRESETS if f"`{preset}`" not in games] == []
