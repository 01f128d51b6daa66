"""The three Futures that count isotopes, with the real isobank (4I j, k, n)."""

import pytest

from rules.modules.endgame.claiming import AttemptFuture
from rules.modules.endgame.stars import Stars
from rules.modules.isobank.vault import Vault
from rules.modules.spaceborn.futures.isotopes import BeamIsotope, isotopes_in_play
from rules.solar.operations.refuel import Refuel
from tests.rules.solar.scenes import stack
from tests.support.exodus import besieged, launch
from tests.support.expansions import promoted
from tests.support.game import card
from tests.support.spaceborn import game


def banked(red, deposits, **state):
    vault = {"monetized": True, "banker": "green", "at": "ceres", "berth": "ceres", "deposits": deposits}
    vault["builders"] = ["red", "green"]
    green = {"bernal": promoted("ceres"), "factories": ["ceres"]}
    return game(dice=[6], modules="isobank", state={"isobank": vault, **state}, red=red, green=green)


@pytest.mark.parametrize(
    ("future", "name", "enough"),
    [("isotope-cartel", "Space Jockeys", 15), ("tw-commander", "The Presence", 8)],
)
def test_4i_deposits_count(future, name, enough):
    red, attempt = {"outposts": [stack("ceres", name)]}, AttemptFuture(card(name), future)
    assert f"({enough - 1} of {enough})" in banked(red, {"red": enough - 1}).refused(attempt).reason
    assert banked(red, {"red": enough}).do(attempt).view[Stars].of("red") == [future]


def test_4in_the_starships_fuel_is_in_play():
    assert isotopes_in_play(besieged({"red": 8}).do(launch()).view, "red") == 8


def test_4ik_an_isotope_goes_from_the_tank_to_the_isobank():
    red = {"rocket": stack("deimos", "crew"), "factories": ["deimos"]}
    play = banked(red, {}, stars={"filled": [{"future": "lic-scan", "seat": "red"}]})
    assert play.do(Refuel("factory", "isotope")).wet_mass() == "2"
    assert play.do(BeamIsotope()).wet_mass() == "1" and play.view[Vault].deposits["red"] == 1
