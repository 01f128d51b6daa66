"""Whole games as `highfrontier play` scripts, one for each way that a Basic Game ends.

To watch one: `highfrontier play --seed 1 < concession.play`. The game that ends by its factories also
takes `--position factories.toml --dice 1,1,1,1`.
"""

from pathlib import Path

import pytest

from tests.support.scenes import view_of

HERE = Path(__file__).parent


@pytest.fixture
def app_options():
    return {"seed": 1}


async def result_of(table, script):
    last = await table.play((HERE / script).read_text())
    assert "The game is over" in last.posts[0].text
    assert "This game is over" in (await table.refused("/turn")).text
    return (await view_of(table)).game.result


async def test_a_game_ends_the_year_after_its_fourth_factory(table):
    await table.start_from((HERE / "factories.toml").read_text(), dice=[1, 1, 1, 1])
    result = await result_of(table, "factories.play")
    assert (result.rule, result.ranking) == ("J1", [["red"], ["green"]])


async def test_a_game_ends_at_its_year_limit(table):
    result = await result_of(table, "year-limit.play")
    assert "limit of 10 years" in result.reason and (await view_of(table)).game.year == 10


async def test_a_game_ends_when_all_but_one_concede(table):
    result = await result_of(table, "concession.play")
    assert "nobody is left" in result.reason and result.ranking == [["red"], ["green"]]
