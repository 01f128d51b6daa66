"""Setting up a variant: the crews as it plays them, and the Alternate Start."""

import pytest


@pytest.mark.parametrize(
    ("preset", "shown", "unused"),
    [("return-to-the-moon", "Orion 2", "Take 1 WT"), ("hermes-fall", "Start with 10 WT", "Colonization:")],
)
async def test_a_lobby_offers_only_the_privileges_that_apply(table, preset, shown, unused):
    lobby = (await table.play(f"red: /game new preset:{preset}\nred: /game join faction:UN")).text
    compared = (await table.say("red: !Compare factions")).text
    assert all(shown in text and unused not in text for text in (lobby, compared))


async def test_a_pre_game_factory_is_bid_for_by_a_standing_order(table):
    await table.play("""
        ann: /game new preset:futures
        ann: !Change the game=Variants
        ann: !Variants=alternate-start
        bob: /game join
        ann: /game start
    """)
    book = await table.say("bob: /scenario factory-bids limit:6 spectral:M")
    assert "pre-game factory auctions, type M: bid up to 6 WT" in book.text
