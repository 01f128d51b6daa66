"""The last turns of Interstellar games, by commands."""

from pathlib import Path

import pytest

from tests.support.starship_table import ship_at

HERE = Path(__file__).parent / "interstellar"


@pytest.mark.parametrize(
    ("name", "dice", "fate", "winners"),
    [
        ("starship-colony", [3] * 5, "colony", ["white"]),
        ("starship-ghost", [1, 1], "ghost", []),
        ("beehive-colony", [3, 5], "colony", []),
        ("beehive-ghost", [1, 1], "ghost", []),
        ("generation-ship", [3, 5], "colony", []),
    ],
)
async def test_a_voyage_is_played_to_its_end(table, name, dice, fate, winners):
    await table.start_from((HERE / f"{name}.toml").read_text(), dice=dice)
    last = await table.play((HERE / f"{name}.play").read_text())
    assert (await ship_at(table)).fate == fate
    assert (await table.match()).view().game.result.winners == winners
    chronicle = next(post.text for post in last.posts if "The chronicle" in post.text)
    assert ("A colony is founded" if fate == "colony" else "A ghost ship drifts") in chronicle
