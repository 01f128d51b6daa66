"""Random play on each preset, from a position in which its own rules are close at hand."""

import pytest

from rules.simulation import Series

_TABLE = """
year = 71
politics = "war-n"
[seats.red]
colonies = ["eros"]
outposts = [{ at = "eros", cards = ["Malcolm", "Nanobot"] }]
[seats.white]
[seats.green]
outposts = [{ at = "eros", cards = ["Teleoperators"] }]
"""
_ALONE = """
year = 69
options = ["solitaire-laws"]
state.assembly = { delegates = { authority = 3, equality = 2, individuality = 2 }, law = "authority" }
[seats.red]
wts = 30
"""


@pytest.mark.parametrize(
    ("preset", "position", "wanted"),
    [
        ("exodus-war", _TABLE, {"defect"}),
        ("union-war", _TABLE, {"defect", "bloc"}),
        ("exodus-coop", _TABLE, {"blind-research"}),
        ("exodus-solitaire", _ALONE, {"seat-delegate", "lobby", "regime-change"}),
        ("exodus-ceo", _ALONE, {"seat-delegate", "regime-change"}),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_random_play_holds_the_invariants_and_reaches_every_action_and_decision(preset, position, wanted):
    series = Series(
        position=f'preset = "{preset}"\n{position}', random_seats=None, max_years=4, menus_every=50
    )
    missing = set(wanted)
    for seed in range(10):
        report = series.play(seed)
        missing -= set(report.actions + report.decisions)
        if not missing:
            break
    assert not missing
