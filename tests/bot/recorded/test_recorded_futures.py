"""From a late position to the last election, by commands.

To watch: `highfrontier play --seed 1 --position futures.toml --dice 2,2,2,2`, with futures.play as its input.
"""

from pathlib import Path

import pytest

from rules.modules.endgame.comets import Comets
from rules.modules.endgame.stars import Stars
from tests.support.scenes import view_of

HERE = Path(__file__).parent


@pytest.fixture
def app_options():
    return {"seed": 1}


async def replay(table, name, dice):
    await table.start_from((HERE / f"{name}.toml").read_text(), dice=dice)
    await table.play((HERE / f"{name}.play").read_text())
    return await view_of(table)


async def test_two_futures_and_a_last_election(table):
    view = await replay(table, "futures", [2] * 4)
    result = view.game.result
    assert [star.future for star in view[Stars].filled] == ["seti", "protium-fusion"]
    assert (result.rule, view.game.year, result.total("red"), result.total("green")) == ("U5", 43, 50, 47)


async def test_a_comet_starts_the_war_that_a_revolution_needs(table):
    view = await replay(table, "colonization-full", [6, 6, 6, 2, 2, 2])
    assert view[Stars].of("green") == ["revolution"] and not view[Comets].aimed
    assert (view.game.result.rule, view.game.result.ranking[0]) == ("U5", ["green"])
