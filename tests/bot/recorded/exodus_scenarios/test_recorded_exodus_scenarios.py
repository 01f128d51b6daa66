"""Each war and solitaire of Exodus played to its end by commands, and each solitaire both won and lost.

To watch one: `highfrontier play --seed 1 --position union-war.toml --dice 2,6,6,2 < union-war.play`.
"""

from pathlib import Path

import pytest

from tests.support.scenes import view_of

HERE = Path(__file__).parent


@pytest.fixture
def app_options():
    return {"seed": 1}


@pytest.mark.parametrize(
    ("script", "winners", "victor", "closing"),
    [
        ("exodus-war", ["green"], "independence", "Green wins with"),
        ("union-war", ["red"], "loyalist", "Red wins with 18 VP"),
        ("exodus-solitaire-won", ["red"], None, "Red wins (Viking"),
        ("exodus-solitaire-lost", [], None, "Red loses (no starshot"),
        ("exodus-coop", ["red", "green"], None, "share the victory (Viking"),
        ("exodus-ceo-won", ["red"], None, "the last board meeting applauds a Future"),
        ("exodus-ceo-lost", [], None, "the board wanted a Future"),
    ],
)
async def test_a_scenario_reaches_its_ending(table, script, winners, victor, closing):
    position = HERE / f"{script.removesuffix('-won').removesuffix('-lost')}.toml"
    await table.start_from(position.read_text(), dice=[2, 6, 6, 2])
    last = await table.play((HERE / f"{script}.play").read_text())
    game = (await view_of(table)).game
    assert game.result.winners == winners and closing in last.posts[0].text
    assert getattr(game.parts.get("conflict"), "victor", None) == victor
