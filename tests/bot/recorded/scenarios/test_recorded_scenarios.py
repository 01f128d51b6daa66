"""Each scenario of section V played to its end by commands, and each solitaire both won and lost.

To watch one: `highfrontier play --seed 1 --position ceo.toml --dice 2,2,2 < ceo-won.play`.
"""

from pathlib import Path

import pytest

from tests.support.scenes import view_of

HERE = Path(__file__).parent


@pytest.fixture
def app_options():
    return {"seed": 1}


@pytest.mark.parametrize(
    ("script", "rule", "winners", "closing"),
    [
        ("werners-star-won", "V1", ["red"], "Red wins (in year 36, with 4 age discs)"),
        ("werners-star-lost", "V1", [], "Werner is 60"),
        ("hermes-fall-won", "V2", ["red"], "Hermes will miss the Earth"),
        ("hermes-fall-lost", "V2", [], "Red loses (1 of 2 halves deflected)"),
        ("mars-flotilla-won", "V3", ["red"], "11 of 11 ships"),
        ("mars-flotilla-lost", "V3", [], "10 of 11 ships"),
        ("ceo-won", "V4", ["red"], "Red wins (Fair"),
        ("ceo-lost", "V4", [], "It demands 20 VP"),
        ("space-race", "V5", ["green"], "back in LEO from Titan"),
        ("quick-two", "J1", ["red"], "4 factories were built"),
        ("red-giant", "J1", ["green"], "Green wins with 13 VP"),
        ("grand-tour", "V9", ["green"], "every zone has a claim"),
        ("quest-for-glory", "V10", ["red"], "Search for Alien Life has been achieved"),
    ],
)
async def test_a_scenario_reaches_its_ending(table, script, rule, winners, closing):
    position = HERE / f"{script.removesuffix('-won').removesuffix('-lost')}.toml"
    await table.start_from(position.read_text(), dice=[2] * 3)
    last = await table.play((HERE / f"{script}.play").read_text())
    result = (await view_of(table)).game.result
    assert (result.rule, result.winners) == (rule, winners) and closing in last.posts[0].text
