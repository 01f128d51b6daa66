"""X6 and X7."""

import pytest

from rules.components import Board, Cards
from rules.solar.operations.produce import Produce
from rules.solar.operations.refuel import Refuel
from rules.solar.scoring import score
from rules.solar.sites.claims import exploitation_value
from tests.rules.solar.scenes import stack
from tests.support.expansions import game
from tests.support.game import card


def test_x6_turns_four_sites_and_six_cards_to_helium():
    view = game("helium-scarcity", red={}).view
    assert len([site for site in view[Board].sites.values() if site.spectral == "H"]) == 4
    assert len([each for each in view[Cards].all.values() if each.letter == "H"]) == 6
    assert view[Board].spectral_types[-1] == "H"
    assert "H" not in game("", red={}).view[Board].spectral_types


def test_x6_helium_has_its_own_track():
    play = game("helium-scarcity", red={"factories": ["Saturn Aerostat"]})
    assert [exploitation_value(play.view, letter) for letter in "HS"] == [8, 10]
    assert "H factory on Saturn Aerostat" in str(score(play.view, "red"))


def test_x6_a_fusion_card_is_made_only_at_a_helium_factory():
    red = {"factories": ["Saturn Aerostat", "Eros"], "hand": ["Penning Trap"]}
    at_eros, at_saturn = (
        Produce(card("Penning Trap"), site, "outpost") for site in ("eros", "saturn-aerostat")
    )
    game("", red=red).do(at_eros)
    play = game("helium-scarcity", red=red)
    assert "H factories" in play.refused(at_eros).reason
    play.do(at_saturn)


@pytest.mark.parametrize(("site", "allowed"), [("Uranus Aerostat", True), ("Eros", False)])
def test_x6_a_fusion_thruster_burns_helium(site, allowed):
    rocket = stack(site, "Spheromak 3He-D Magnetic Fusion")
    play = game("gw-thruster helium-scarcity", red={"factories": [site], "rocket": rocket})
    assert (Refuel("factory", "isotope") in play.offers(Refuel)) == allowed


@pytest.mark.parametrize(
    ("module", "site", "grade", "tanks"),
    [
        ("", "Ceres", "water", 8),
        ("ocean-factories", "Ceres", "water", 10),
        ("ocean-factories", "enceladus", "water", 10),
        ("ocean-factories", "europa-ocean", "water", 10),
        ("ocean-factories", "Eros", "water", 8),
        ("ocean-factories", "Ceres", "isotope", 3),
        ("ocean-factories", "Ceres", "dirt", 20),
    ],
)
def test_x7_wet_factories_give_two_more(module, site, grade, tanks):
    rocket = stack(site, "Mass Driver", "Superconducting Adductor")
    play = game(f"gw-thruster {module}", red={"factories": [site], "rocket": rocket})
    assert Refuel("factory", grade).tanks(play.view, "red") == tanks
