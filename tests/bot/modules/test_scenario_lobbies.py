"""A lobby describes the crews as its game plays them."""

import pytest


@pytest.mark.parametrize(
    ("preset", "shown", "unused"),
    [("return-to-the-moon", "Orion 2", "Take 1 WT"), ("hermes-fall", "Start with 10 WT", "Colonization:")],
)
async def test_a_lobby_offers_only_the_privileges_that_apply(table, preset, shown, unused):
    lobby = (await table.play(f"red: /game new preset:{preset}\nred: /game join faction:UN")).text
    compared = (await table.say("red: !Compare factions")).text
    assert all(shown in text and unused not in text for text in (lobby, compared))
