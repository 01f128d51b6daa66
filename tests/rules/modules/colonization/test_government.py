"""Policies, prices, elections, anti-trust and Labs (K3-K5, N2, N6, N7)."""

import pytest

from rules.engine import Answer
from rules.modules.colonization.anti_trust import AntiTrust
from rules.modules.colonization.elections import Activism
from rules.modules.colonization.policies import AskLab, Levy
from rules.modules.colonization.politics import current_spot, in_power
from rules.solar.factions import is_felon, privileges
from rules.solar.operations.boost import Boost
from rules.solar.operations.free_market import Sell
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import cards, scene, stack
from tests.support.expansions import game
from tests.support.game import card


def under(politics, **seats):
    return game("", politics=politics, **(seats or {"red": {}}))


def test_r83_an_absent_colour_is_not_in_power():
    assert in_power(under("centrist", purple={}).view) == "purple"
    assert in_power(under("centrist").view) is None


def test_k2_k4_the_cycler_and_war_declaration_are_not_in_the_basic_game():
    basic, advanced = scene(red={}, purple={}).view, under("centrist", red={}, purple={}).view
    assert (privileges(basic, "red"), privileges(basic, "purple")) == ({"felonies"}, {"taxes"})
    assert privileges(advanced, "purple") == {"taxes", "cycler"}


@pytest.mark.parametrize(("politics", "lawless"), [("anarchy-n", True), ("war-n", True), ("centrist", False)])
def test_k4_war_and_anarchy_trade_privileges_for_felonies(politics, lawless):
    view = under(politics, purple={}).view
    assert is_felon(view, "purple", None) == lawless
    assert bool(privileges(view, "purple")) != lawless


def test_k4_red_may_declare_war_from_anarchy():
    play = under("anarchy-n", green={}, red={}).do(EndTurn()).answer("red", "war-n")
    assert current_spot(play.view).policy == "war"


@pytest.mark.parametrize("factories", [[], ["eros", "toro", "nyx"]])
def test_r85_capitalism_pays_a_wt_a_factory(factories):
    play = under("capitalism", red={"wts": 0, "factories": factories}).do(Income())
    assert play.game.wts["red"] == len(factories)


def test_k4_nationalism_keeps_income_for_white():
    assert under("nationalism").refused(Income()).rule == "K4"
    assert under("nationalism", white={"wts": 0}).do(Income()).game.wts["white"] == 2


def test_r85_a_levy_takes_up_to_two_from_a_richer_player():
    play = under("egalitarianism", red={"wts": 0}, green={"wts": 1}, white={"wts": 0})
    assert play.refused(Levy("white")).rule == "K4"
    assert play.do(Levy("green")).game.wts == {"red": 1, "green": 0, "white": 0}


def test_k4_ffts_in_the_home_orbit_cannot_be_hidden_from_a_levy():
    hoard = stack("leo", "crew", *["water FFT"] * 3)
    play = under("egalitarianism", red={"wts": 0}, green={"wts": 0, "rocket": hoard}).do(Levy("green"))
    assert play.game.wts == {"red": 2, "green": 0}
    assert len(play.stack("rocket", "green").cards) == 2


def test_r87_anti_nuke_stops_only_boosts_and_sales_of_reactors():
    play = under("anti-nuke", red={"hand": ["Pebble Bed Fission", "Hall Effect"]})
    assert play.refused(Boost(cards("Pebble Bed Fission"))).rule == "K4"
    assert play.refused(Sell(card("Pebble Bed Fission"))).rule == "K4"
    assert play.do(Boost(cards("Hall Effect"))).game.wts["red"] == 2


def test_r86_paleoconservatism_needs_a_lab_except_for_white():
    assert under("paleoconservatism").refused(Research("thruster")).rule == "K4"
    for seats in ({"white": {}}, {"red": {"factories": ["halley"]}}):
        assert "auctions" in under("paleoconservatism", **seats).do(Research("thruster")).text


def test_r86_the_researcher_chooses_whose_lab_to_ask():
    play = under("paleoconservatism", red={}, green={"factories": ["halley"]}, orange={"factories": ["huya"]})
    play.do(AskLab("orange"))
    play.answer("orange", play.asked("orange").choices[0].id)
    assert "auctions" in play.do(Research("thruster")).text


@pytest.mark.parametrize(("politics", "price"), [("centrist", 5), ("capitalism", 6), ("press-gangs", 2)])
def test_k5_the_politics_prices_a_hand_card(politics, price):
    play = under(politics, red={"wts": 0, "hand": ["Hall Effect"]}).do(Sell("hall-effect"))
    assert play.game.wts["red"] == price


def test_r46_a_product_sold_in_leo_goes_under_its_deck():
    play = under("centrist", red={"wts": 0, "leo": ["Ion Drive"]}).do(Sell("hall-effect"))
    assert (play.game.wts["red"], play.game.decks["thruster"][-1]) == (10, "hall-effect")


def test_n6_activism_is_for_the_blue_sector():
    assert game("", year=3, red={}).refused(Activism()).rule == "N6"


def test_n6_bids_are_secret_capped_and_all_paid():
    play = under("centrist", red={"wts": 12}, green={"wts": 4}).do(Activism())
    play.refused(Answer(play.asked("red").id, "bid", 11))
    play.answer("red", "bid", 7)
    assert all(reply.amount is None for reply in play.asked("green").replies.values())
    play.answer("green", "bid", 3)
    play.refused(Answer(play.asked("red").id, "war-n"))
    play.answer("red", "press-gangs")
    assert (play.game.wts, in_power(play.view)) == ({"red": 5, "green": 1}, "red")


def test_r84_the_player_in_power_breaks_a_tie_even_at_zero():
    play = under("centrist", red={}, purple={}).do(Activism()).answer("red", "pass").answer("purple", "pass")
    assert play.answer("purple", "red").asked("red").kind == "move-politics"


def test_n6_a_tie_with_nobody_in_power_changes_nothing():
    play = (
        under("centrist", red={}, green={}).do(Activism()).answer("red", "bid", 1).answer("green", "bid", 1)
    )
    assert (play.game.decisions, play.game.wts) == ([], {"red": 3, "green": 3})


def test_n7_example_the_victim_picks_a_radiator():
    hand = ["Bubble Membrane", "Qu Tube", "Hall Effect"]
    assert under("centrist", white={}, red={"hand": hand}).refused(AntiTrust("red")).rule == "N7"
    play = under("nationalism", white={}, red={"hand": hand}).do(AntiTrust("red"))
    assert {choice.id for choice in play.asked("red").choices} == set(cards(*hand[:2]))
    assert "qu-tube" in play.answer("red", "qu-tube").game.hands["white"]


@pytest.mark.parametrize(("third", "decided_by"), [({"green": {}}, None), ({"purple": {}}, "purple")])
def test_n6_example_a_loyal_colonist_in_a_rivals_stack_ties_the_vote(third, decided_by):
    play = game("colonist", orange={"leo": ["Juiced Cosmonauts"]}, red={}, **third).do(Activism())
    play.answer("orange", "bid", 1).answer("red", "pass").answer(*third, "pass")
    assert "Orange 1, Red 1" in play.text and play.game.wts["orange"] == 3
    assert [decision.seats for decision in play.game.decisions] == [[decided_by]] * bool(decided_by)


def test_r84_colonists_outvote_a_bid_and_those_of_an_absent_colour_are_dropped():
    play = game("colonist", red={"leo": ["Soldier Caste"]}, green={"leo": ["Islamic Refugees"]})
    play.do(Activism()).answer("red", "pass").answer("green", "bid", 1)
    assert "Red 2, Green 1" in play.text and play.asked("red").kind == "move-politics"
