"""The contracts that need an isobank, with a real one (4B, 4C)."""

import pytest

from rules.modules.colonization.ffts import RefuelFfts
from rules.modules.contracts.abilities.isotopes import SellIsotope
from rules.modules.contracts.progress import Fulfil
from rules.modules.isobank.teller import DepositIsotopes
from rules.modules.isobank.vault import isotopes_of
from tests.rules.solar.scenes import stack
from tests.support.contracts import TUG, fulfilled
from tests.support.exodus import BERTH, DIRTSIDE, founded, put, vault
from tests.support.expansions import promoted
from tests.support.game import BOARD

OUTER_BELT = next(id for id, space in BOARD.spaces.items() if space.radiation and space.zone == "saturn")


def carrying(name, *company, purple=None, **world):
    """Purple has the contract, and Red the isobank."""
    holdings = {"rocket": stack("geo", name, *company), "isotope": "M", **(purple or {})}
    return founded(purple=holdings, turn="purple", **world)


def deliver(play, *stops):
    for at in stops:
        put(play, at, "rocket", "purple")
    return play if fulfilled(play, "purple") else play.do(Fulfil())


def test_refugees_go_to_the_isobank_and_cut_the_isobankers_budget():
    play = carrying("Refugees", red={"hand": ["Ion Drive"]})
    play.refused(Fulfil())
    assert (fulfilled(deliver(play, BERTH), "purple"), play.game.hands["red"]) == (["Refugees"], [])


def test_cyborg_transhumans_spend_an_augmented_colonist_at_the_isobank():
    play = deliver(carrying("Cyborg Transhumans", "Malcolm", worn={"Malcolm": "jars"}), BERTH)
    assert (fulfilled(play, "purple"), play.stack()) == (["Cyborg Transhumans"], None)


def test_the_spaceborn_rally_brings_a_colonist_to_the_isobank():
    play = deliver(
        carrying("Spaceborn Political Rally", "Blue Goo Sybonts", purple={"colonies": ["ceres"]}), BERTH
    )
    assert fulfilled(play, "purple") == ["Spaceborn Political Rally"]
    assert play.asked("purple").rule.startswith("4")


def test_a_sheltering_isobank_is_met_on_its_dirtside():
    play = put(carrying("Refugees", modules="combat", politics="anarchy-n"), BERTH, "rocket", "purple")
    play.refused(Fulfil())
    assert fulfilled(deliver(play, DIRTSIDE), "purple") == ["Refugees"]


@pytest.mark.parametrize(
    ("name", "stops", "banked"),
    [
        ("Atmospheric Iso-Refinery", ["uranus-aerostat"], 3),
        ("Warden Proving Ground", ["teharonhiawako"], 3),
        ("Deep Freeze", ["1999-oy"], 0),
        ("Decanting Network", ["2002-tx"], 0),
        ("TW Evaluation Committee", ["larissa"], 0),
    ],
)
def test_an_exodus_contract_pays_three_isotopes_to_the_bank_or_on_the_spot(name, stops, banked):
    play = deliver(carrying(name), *stops)
    assert (isotopes_of(play.view, "purple"), vault(play).deposits.get("purple", 0)) == (3, banked)
    assert vault(play).monetized


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        ("Iso-Exchange", ["saturn-aerostat"]),
        ("TW Stress Test", ["solar-oberth-flyby", "elatus"]),
        ("Life Support Reconfig Team", ["mars-heo"]),
        ("Radiation Shield Prototype", ["mercury-north-pole", OUTER_BELT]),
    ],
)
def test_a_round_trip_ends_with_three_isotopes_at_the_isobank(name, steps):
    play = carrying(name, purple={"contract": {"due": 9, "steps": steps}})
    assert vault(deliver(play, play.stack("bernal").at)).deposits == {"purple": 3}


@pytest.mark.parametrize(
    ("name", "at", "purple"),
    [
        ("Isotope Fueling Station", "charon", {"factories": ["charon"], "isotope": "C"}),
        ("Life Support Test Protocol", "1203a", {"bernal": promoted("1203a")}),
    ],
)
def test_a_contract_with_conditions_leaves_its_isotopes_there(name, at, purple):
    play = deliver(carrying(name, purple=purple), at)
    assert (isotopes_of(play.view, "purple"), vault(play).deposits) == (3, {})


def test_4c1d_a_reward_to_one_with_no_standard_is_thirty_wt():
    play = carrying("Atmospheric Iso-Refinery", purple={"wts": 0}, builders=["red"])
    assert (deliver(play, "uranus-aerostat").game.wts["purple"], vault(play).deposits) == (30, {})


def test_4b2e_the_rival_isobank_pays_isotopes_and_then_buys_one_for_six():
    """The card is of a later revision than the example: Charon for Titan, and all three isotopes there."""
    purple = {"wts": 0, "factories": ["charon"], "bernal": {"at": "charon"}}
    play = deliver(carrying("Rival Isobank", purple=purple), "charon")
    assert "The isobank is at" in play.refused(DepositIsotopes(1, "outpost-1")).reason
    assert (play.do(SellIsotope()).game.wts["purple"], isotopes_of(play.view, "purple")) == (6, 2)


def test_iso_exchange_mines_any_factory_and_the_isobank_doubles_it():
    red = {"enterprises": ["Iso-Exchange"], "rocket": stack(DIRTSIDE, TUG, "Mini-Mag Orion Z-Pinch Fission")}
    play = founded(red=red).do(RefuelFfts("factory", "isotope"))
    assert isotopes_of(play.view, "red") == 2


def test_the_fueling_stations_byproduct_can_be_banked():
    red = {"enterprises": ["Isotope Fueling Station"], "rocket": stack(DIRTSIDE, TUG)}
    play = founded(red=red, modules="combat", politics="anarchy-n").do(RefuelFfts("factory"))
    assert vault(play.do(DepositIsotopes(1, "outpost-1"))).deposits == {"red": 1}
