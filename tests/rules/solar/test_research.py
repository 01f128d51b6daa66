"""The research operation (H2). The bidding itself is tested with the engine."""

import pytest

from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.stacks.scrap import Discard
from tests.rules.solar.scenes import scene
from tests.support.game import CARDS

FOUR = ["NERVA", "Mass Driver", "Kuck", "Nanobot"]
TOP = {"thruster": ["Dumbo", "Hall Effect"]}


def test_h2_r2_unopposed_the_researcher_pays_the_pool_the_opening_bid():
    play = scene(decks=TOP, red={}, green={}).do(Research("thruster", 2)).answer("green", "pass")
    assert (play.game.wts, play.game.hands["red"][-1]) == ({"red": 2, "green": 4}, "dumbo")
    assert play.refused(Income()).rule == "H"


def test_r15_the_next_card_shows_once_the_auction_opens():
    play = scene(decks=TOP, red={}, green={})
    assert "hall-effect" not in play.view.game.decks["thruster"]
    assert play.do(Research("thruster")).view.game.decks["thruster"][0] == "hall-effect"
    assert play.last.irreversible


def test_r3_four_patents_bar_research_until_one_is_discarded():
    play = scene(red={"hand": FOUR}, green={})
    assert play.refused(Research("thruster")).figures == {"held": 4}
    play.do(Discard("mass-driver")).do(Research("thruster")).answer("green", "pass")
    assert len(play.game.hands["red"]) == 5


def test_r3_a_full_hand_bids_only_with_skunkworks():
    white = {"hand": ["Hall Effect", "Heliogyro", "Cat Fusion", "CVD Molding"]}
    assert scene(red={}, white=white, orange={"hand": FOUR}).do(Research("thruster")).view.awaited == [
        "orange"
    ]


def test_r16_an_empty_deck_cannot_be_researched_until_a_card_returns():
    play = scene(orange={"hand": [card.front.name for card in CARDS.of_kind("refinery")]})
    assert "empty" in play.refused(Research("refinery")).reason
    assert "CVD Molding" in play.do(Discard("cvd-molding")).do(Research("refinery")).text


@pytest.mark.parametrize("research", [Research("crew"), Research("thruster", -1), Research("thruster", 5)])
def test_h2_an_unknown_deck_or_impossible_opening_bid_is_refused(research):
    assert scene().refused(research).rule == "H2"
