"""The last years of each edition's Alien Invasion, by commands."""

from pathlib import Path

import pytest

from tests.support.scenes import view_of

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    ("name", "winner", "ending"),
    [("alien-invasion", "red", "reached LEO"), ("classic-alien-invasion", "white", "reached Titan")],
)
async def test_a_rocket_runs_the_picket_and_ends_the_game(table, name, winner, ending):
    await table.start_from((HERE / f"{name}.toml").read_text(), dice=[2] * 12)
    await table.play((HERE / f"{name}.play").read_text())
    result = (await view_of(table)).game.result
    assert result.winners == [winner] and ending in result.reason
