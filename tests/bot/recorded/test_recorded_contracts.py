"""A short Contracts game by commands: one contract fulfilled, and one defaulted on.

To watch: `highfrontier play --seed 1 --position contracts.toml --dice 3,3,3,3 < contracts.play`.
"""

from pathlib import Path

import pytest

from tests.support.scenes import view_of

HERE = Path(__file__).parent


@pytest.fixture
def app_options():
    return {"seed": 1}


async def test_a_contracts_game_is_played_to_its_end(table):
    await table.start_from((HERE / "contracts.toml").read_text(), dice=[3] * 4)
    last = await table.play((HERE / "contracts.play").read_text())
    assert "The game is over" in last.posts[0].text
    scores = (await view_of(table)).game.result.scores
    assert [(line.label, line.points) for line in scores["red"]] == [("Hubris", 2)]
    assert [line.points for line in scores["green"]] == [-9, -3]
