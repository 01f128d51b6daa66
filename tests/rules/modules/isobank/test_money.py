"""Isotope as money (4C1)."""

import pytest

from rules.modules.colonization.ffts import BankFfts, RefuelFfts, ffts
from rules.modules.isobank.teller import BuyIsotopes, DepositIsotopes, SellIsotopes, WithdrawIsotopes
from rules.modules.isobank.vault import iso_standard
from rules.orders import Order
from rules.orders.standing import ordered_answer
from rules.solar.flight.hazards import hazard_fee
from rules.solar.operations.produce import Produce
from rules.solar.stacks.fuel import CashFuel
from rules.solar.stacks.transfer import Transfer
from tests.rules.solar.scenes import fly, stack
from tests.support.contracts import TUG, refit
from tests.support.exodus import FFT, game, vault
from tests.support.expansions import warned
from tests.support.game import card

ORION = "Mini-Mag Orion Z-Pinch Fission"
MINE = RefuelFfts("factory", "isotope", craft="outpost-1")


def test_4c1_r173_building_sets_the_standard_and_mining_monetizes():
    red = {"hand": [ORION], "factories": ["hertha"]}
    play = game({"builders": []}, red=red, green={}).do(Produce(card(ORION), "hertha", "outpost"))
    assert (iso_standard(play.view, "red"), hazard_fee(play.view, "green")) == ("M", 4)
    assert "until somebody has mined" in play.refused(BuyIsotopes(1)).reason
    assert "Isotope is now money" in play.next_year().do(MINE).text
    assert hazard_fee(play.view, "green") == 8


def test_4c1b_one_isotope_pays_for_a_hazard_with_two_in_change():
    red = {"wts": 0, "rocket": stack("sol-venus-l1", TUG), "bernal": {"cards": [FFT]}, "isotope": "M"}
    play = refit(game(red=red, green={}))
    hazard = fly("2721a", TUG, hazards="pay")
    assert "costs 8 WT and you have 0" in play.refused(hazard).reason
    play.do(DepositIsotopes(1, "bernal")).do(hazard)
    assert (play.game.wts["red"], vault(play).deposits) == (2, {})


def test_4c1b_the_rate_is_ten_either_way():
    play = game({"monetized": True}, red={"wts": 25}, green={})
    assert "afford 2 isotopes" in play.refused(BuyIsotopes(3)).reason
    assert (play.do(BuyIsotopes(2)).game.wts["red"], vault(play).deposits) == (5, {"red": 2})
    assert "afford 0 isotopes" in play.refused(BuyIsotopes(1)).reason
    assert "has 2 isotopes" in play.refused(SellIsotopes(3)).reason
    assert (play.do(SellIsotopes(1)).game.wts["red"], play.view.wealth("red")) == (15, 25)


@pytest.mark.parametrize("action", [BuyIsotopes(0), SellIsotopes(-1), WithdrawIsotopes(-2)])
def test_a_number_below_one_is_refused(action):
    assert "1 or more" in game({"deposits": {"red": 1}}, red={}, green={}).refused(action).reason


def test_4c1_isotope_is_not_given_away_at_one_wt():
    rocket = stack("leo", TUG, tanks=2, grade="isotope")
    red = {"wts": 0, "bernal": {"cards": [FFT, "water FFT"]}, "rocket": rocket, "isotope": "M"}
    play = game(red=red, green={})
    assert play.view.wealth("red") == 1
    assert "worth 10 WT" in play.refused(BankFfts(1, "bernal", "isotope")).reason
    assert "worth 10" in warned(play, CashFuel(1))


def test_4c1c_isotope_bought_from_a_rival_is_drawn_as_the_buyers_type():
    play = game({"deposits": {"green": 2}}, red={"wts": 7, "isotope": "M"}, green={"wts": 0, "isotope": "S"})
    play.do(BuyIsotopes(1, "green")).answer("green", "price", 7).answer("red", "pay")
    play.do(WithdrawIsotopes(1, "bernal"))
    assert (play.game.wts, vault(play).deposits) == ({"red": 0, "green": 7}, {"green": 1})
    assert len(ffts(play.view, play.stack("bernal"), "isotope")) == 1


def test_4c1d_with_no_standard_isotope_is_ten_wt_at_the_bank_and_water_elsewhere():
    red = {"outposts": [stack("ceres", FFT)], "leo": [FFT], "isotope": "M"}
    green = {"wts": 0, "outposts": [stack("ceres", TUG)], "hand": ["crew"], "bernal": {"at": "ceres"}}
    play = game({"builders": ["red"]}, red=red, green=green)
    for source, target in (("outpost-1", "outpost-1"), ("leo", "leo")):
        play.do(Transfer((play.stack(source).cards[0].card,), target, "green")).answer("green", "allow")
    assert play.game.wts["green"] == 10
    assert [piece.side for piece in ffts(play.view, play.stack("outpost-1", "green"))] == ["water"]


def test_4c1d_with_no_standard_isotope_is_neither_mined_nor_bought():
    red = {"wts": 20, "factories": ["hertha"], "outposts": [stack("hertha", TUG)]}
    play = game({"builders": [], "monetized": True}, red=red, green={})
    assert all("built a GW thruster" in play.refused(action).reason for action in (MINE, BuyIsotopes(1)))


def test_4c1f_there_is_no_exchange_out_of_turn():
    play = game({"deposits": {"green": 1}}, red={}, green={})
    assert "Red's turn" in play.refused(SellIsotopes(1), "green").reason


@pytest.mark.parametrize(("when", "answered"), [({}, False), ({"favour": "isotopes"}, True)])
def test_only_an_order_that_names_it_gives_isotope_away(when, answered):
    play = game({"deposits": {"green": 5}}, red={}, green={}).do(BuyIsotopes(5, "green"))
    answer = ordered_answer(play.state.view("green"), "green", [Order("favour", when, ("allow",))])
    assert (answer is not None) == answered
