"""The last turns of two Exodus games, by commands.

To watch one: `highfrontier play --seed 1 --position starshot.toml --dice 2,2,2,2 < starshot.play`.
"""

from pathlib import Path

import pytest

from rules.modules.exodus.starshot import Project
from tests.support.scenes import view_of

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    ("name", "kind", "fuel", "medals"),
    [
        ("starshot", "project", {"red": 7, "green": 9}, {"command": "green", "propulsion": "red"}),
        ("desperation", "desperation", {"red": 17}, {"command": "red", "propulsion": "red"}),
    ],
)
async def test_a_game_ends_in_a_starshot(table, name, kind, fuel, medals):
    await table.start_from((HERE / f"{name}.toml").read_text(), dice=[2] * 4)
    last = await table.play((HERE / f"{name}.play").read_text())
    assert "There is a starshot" in last.posts[0].text
    view = await view_of(table)
    shot = view[Project].launched
    assert (shot.kind, shot.fuel, shot.medals, view.game.result.winners) == (kind, fuel, medals, ["red"])
