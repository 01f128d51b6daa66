"""The first edition's presets, played to their ends by commands.

To watch one: `highfrontier play --seed 1 --position classic/classic.toml --dice 5 < classic/classic.play`.
"""

from pathlib import Path

import pytest

from tests.support.scenes import view_of

HERE = Path(__file__).parent / "classic"


@pytest.fixture
def app_options():
    return {"seed": 1}


@pytest.mark.parametrize(
    ("position", "script", "winners", "reason"),
    [
        ("classic", "classic", ["red"], "4 factories were built"),
        ("race", "race", ["red"], "a crew is back in LEO from Titan"),
        ("hermes", "hermes-won", ["orange"], "Hermes will miss the Earth"),
        ("hermes-late", "hermes-lost", [], "Hermes strikes the Earth"),
        (None, "moon-won", ["white"], "the crew is home from the Moon"),
        ("moon", "moon-lost", [], "life support gave out after 7 turns"),
    ],
)
async def test_a_game_reaches_its_ending(table, position, script, winners, reason):
    if position:
        await table.start_from((HERE / f"{position}.toml").read_text(), dice=[5])
    last = await table.play((HERE / f"{script}.play").read_text())
    result = (await view_of(table)).game.result
    assert "The game is over" in last.posts[0].text
    assert (result.winners, result.reason) == (winners, reason)
