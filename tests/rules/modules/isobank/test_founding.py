"""Founding the isobank, losing it and robbing it (4C2, 4C3a, 4C3b)."""

import pytest

from rules.engine import Refusal
from rules.modules.colonization.ffts import PourFfts, RefuelFfts, ffts
from rules.modules.colonization.politics import move_politics
from rules.modules.combat.attack import Attack
from rules.modules.contracts.decks import ContractDecks, on_offer
from rules.modules.isobank.founding import FoundIsobank
from rules.modules.isobank.teller import DepositIsotopes, SellIsotopes, WithdrawIsotopes
from rules.modules.isobank.vault import isotopes_of
from rules.positions.exporting import write_position
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import stack
from tests.support.contracts import TUG, change
from tests.support.exodus import BERTH, DIRTSIDE, FFT, TW, founded, game, points, put, vault
from tests.support.game import Play
from tests.support.war import BUGGY, MISSILE, fire

HYGIEA, TROJANS = "hygiea-family-heo", "dione-trojans-l4"


def sail(play, seat, to):
    return put(play, to, "bernal", seat)


def test_4c2g_banked_isotope_moves_to_the_isobank_and_an_outposts_does_not():
    """Badenia is a C site on this board."""
    green = {"bernal": {"at": HYGIEA}, "factories": ["badenia"], "isotope": "C"}
    green["outposts"] = [stack("badenia", FFT)]
    play = game({"deposits": {"red": 3}}, green=green, red={"wts": 0, "isotope": "M"}).do(FoundIsobank())
    assert (vault(play).banker, vault(play).at, vault(play).deposits) == ("green", HYGIEA, {"red": 3})
    assert len(ffts(play.view, play.stack("outpost-1"), "isotope")) == 1
    play.do(EndTurn()).do(SellIsotopes(1))
    assert (play.game.wts["red"], vault(play).deposits) == (10, {"red": 2})
    assert "must go there" in play.refused(WithdrawIsotopes(1, "bernal")).reason


def test_4c2h_a_rival_must_go_to_helenes_bernal_to_fuel():
    red = {"bernal": {"at": TROJANS}, "factories": ["helene"], "rocket": stack("leo", "Salt-Water Zubrin")}
    play = game({"builders": [], "deposits": {"green": 2}}, red=red, green={"rocket": stack(TROJANS, TW)})
    play.do(FoundIsobank()).do(EndTurn()).do(WithdrawIsotopes(2, "rocket")).do(PourFfts(2, "isotope"))
    assert (play.stack().tank.grade, isotopes_of(play.view, "green")) == ("isotope", 2)


@pytest.mark.parametrize(
    ("red", "builders", "cause"),
    [
        ({"bernal": {"at": "home"}}, ["red"], "away from home"),
        ({"factories": []}, ["red"], "beside anyone's factory"),
        ({}, [], "needs an iso-standard"),
        ({"isotope": "M"}, ["red"], "is M, and the factories beside your Bernal are S"),
    ],
)
def test_4c2a_what_founding_needs(red, builders, cause):
    holdings = {"bernal": {"at": TROJANS}, "factories": ["helene"], "isotope": "S", **red}
    assert cause in game({"builders": builders}, red=holdings, green={}).refused(FoundIsobank()).reason


def test_4c2ac_a_rivals_dirtside_will_do_and_the_exodus_deck_opens():
    play = game(red={"bernal": {"at": TROJANS}, "isotope": "S"}, green={"factories": ["helene"]})
    assert "exodus" not in on_offer(play.view)
    play.do(FoundIsobank())
    assert (play.view[ContractDecks].side, len(play.view[ContractDecks].piles["exodus"])) == ("gold", 6)
    assert points(play, "red")["isobanker"] == 5
    assert "only one isobank" in play.refused(FoundIsobank()).reason


def test_4c2d_isotope_at_home_must_be_carried_to_the_isobank():
    play = founded(green={"bernal": {"cards": [FFT]}, "isotope": "M"}, turn="green")
    assert "The isobank is at Neptune-Nereid" in play.refused(DepositIsotopes(1, "bernal")).reason
    assert vault(sail(play, "green", BERTH).do(DepositIsotopes(1, "bernal"))).deposits == {"green": 1}


def test_4c2e_the_isobanker_sells_only_through_a_broker_who_may_take_a_fee():
    play = founded({"red": 2}, {"wts": 0}, green={"wts": 0})
    assert play.view.wealth("red") == 0
    assert "ask another player" in play.refused(SellIsotopes(1)).reason
    play.do(SellIsotopes(1, "green")).answer("green", "price", 3).answer("red", "pay")
    assert (play.game.wts, vault(play).deposits) == ({"red": 7, "green": 3}, {"red": 1})


@pytest.mark.parametrize(("site", "tanks"), [(DIRTSIDE, 2), ("helene", 1)])
def test_4c2f_a_dirtside_of_the_isobank_gives_double(site, tanks):
    play = founded(red={"factories": [DIRTSIDE, "helene"], "outposts": [stack(site, TUG)]})
    play.do(RefuelFfts("factory", "isotope", craft="outpost-1"))
    assert isotopes_of(play.view, "red") == tanks


def test_4c2g_the_isobanker_chooses_a_dirtside_when_the_bernal_leaves():
    play = sail(founded({"green": 1}, {"factories": ["helene", "dione"]}, TROJANS), "red", "geo")
    assert play.asked("red").timeout == "dione"
    play.answer("red", "helene")
    assert (vault(play).banker, vault(play).at, vault(play).berth) == ("red", "helene", None)


def test_4c2g_a_bernal_at_a_stranded_isobank_takes_it_over_without_the_standard():
    play = sail(founded({"red": 2}, green={"isotope": "M"}, turn="green"), "green", BERTH)
    play.refused(FoundIsobank())
    sail(play, "red", "geo").do(FoundIsobank())
    assert (vault(play).banker, vault(play).at, vault(play).deposits) == ("green", BERTH, {"red": 2})


def test_4c2g_a_stranded_isobank_goes_to_the_next_to_qualify_elsewhere():
    green = {"bernal": {"at": TROJANS}, "factories": ["helene"], "isotope": "S"}
    play = sail(founded({"red": 2}, green=green, turn="green"), "red", "geo").do(FoundIsobank())
    assert (vault(play).at, play.view.wealth("red") - play.game.wts["red"]) == (TROJANS, 20)


def test_4c2h_a_new_standard_changes_nothing():
    play = founded({"red": 2}, {"rocket": stack("leo", TW)})
    assert (vault(play).berth, vault(play).deposits) == (BERTH, {"red": 2})


@pytest.mark.parametrize("spot", ["war-n", "anarchy-n"])
def test_4c3a_the_isobank_shelters_on_a_dirtside_until_the_peace(spot):
    play = founded(modules="combat", politics=spot)
    assert vault(play).at == DIRTSIDE
    assert vault(change(play, lambda table: move_politics(table, None, "capitalism"))).at == BERTH


def test_4c3a_it_stays_there_though_the_bernal_is_lost():
    green = {"bernal": {"at": BERTH}}
    play = sail(founded(modules="combat", politics="war-n", green=green, turn="green"), "red", "geo")
    assert "stays where it is" in play.refused(FoundIsobank()).reason


@pytest.mark.parametrize("weapon", [BUGGY, MISSILE])
def test_4c3b_capturing_or_destroying_its_factory_is_a_heist(weapon):
    green = {"outposts": [stack("hertha", weapon)], "isotope": "M"}
    world = {"modules": "combat", "politics": "war-n", "green": green, "turn": "green", "dice": [5] * 3}
    play = founded({"red": 5, "green": 1}, None, "nysa-family-heo", "hertha", **world)
    play.do(Attack("hertha", "red"))
    while play.view.blocking:
        fire(play)
    assert (vault(play).at, vault(play).deposits, isotopes_of(play.view, "green")) == (None, {}, 6)
    assert "isobanker" not in points(play, "red")


def test_a_position_keeps_the_isobank_and_refuses_an_impossible_one():
    play = founded({"green": 3})
    assert vault(Play(write_position(play.view))) == vault(play)
    with pytest.raises(Refusal, match="both a banker and a space"):
        game({"banker": "red"}, red={}, green={})
