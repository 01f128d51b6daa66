"""The digital swap (N1, R119)."""

import pytest

from rules.modules.freighter.digital_swap import DigitalSwap
from tests.rules.solar.scenes import CREW, cards, stack
from tests.support.expansions import game, haul, side
from tests.support.game import card

OLD, NEW = "Flux-Pinned Superthermal", "Electrophoretic Sandworm"
SWAP = DigitalSwap(cards(OLD), card(NEW))


def printer(*aboard, hull="Fission GCR", hand=(NEW,), **holdings):
    red = {"freighter": stack("geo", hull, *aboard), "hand": list(hand), **holdings}
    return game("freighter colonist", red=red)


def test_n1_example_a_radiator_becomes_a_sandworm():
    play = printer(OLD)
    assert SWAP in play.offers(DigitalSwap)
    play.do(SWAP)
    assert (side(play, NEW), card(OLD) in play.game.hands["red"]) == ("black", True)


def test_n1_letters_and_mass_must_agree():
    assert "prints S cards" in printer(OLD, hull="Poodle Steam").refused(SWAP).reason
    assert (
        "mass 1"
        in printer("De Laval Nozzle").refused(DigitalSwap(cards("De Laval Nozzle"), card(NEW))).reason
    )
    assert "cannot make digital swaps" in printer(OLD, hull="HIIPER").refused(SWAP).reason


def test_n1_it_needs_a_cube_in_the_space_and_adjusts_the_dry_mass():
    swap, rocket = DigitalSwap(cards("Mass Driver"), card(NEW)), stack("leo", "Mass Driver", tanks=2)
    assert printer(rocket=rocket).refused(swap).rule == "N1"
    assert printer(rocket=rocket, cubes=["leo"]).do(swap).wet_mass() == "3"


def test_r119_a_card_may_replace_itself_once_and_then_move():
    again = DigitalSwap(cards("Mass Driver"), card("Mass Driver"))
    play = printer("Mass Driver", leo=["Biomechs"]).do(again)
    assert side(play, "Mass Driver") == "black"
    assert play.refused(again).rule == "M2"
    assert play.do(haul("earth-luna-l1")).stack("freighter").at == "earth-luna-l1"


def test_n1_neither_the_freighter_nor_an_emancipated_robot_is_swapped():
    assert printer().refused(DigitalSwap(cards("Fission GCR"), card(NEW))).rule == "N1"
    red = {"freighter": stack("geo", "Rotary Dirt Launcher", "Smart Pets"), "hand": ["Kuck Mosquito"]}
    swap = DigitalSwap(cards("Smart Pets"), card("Kuck Mosquito"))
    assert side(game("freighter colonist", red=red).do(swap), "Smart Pets") is None
    assert game("freighter colonist", red=red, emancipator="red").refused(swap).rule == "N1"


@pytest.mark.parametrize("out", [(), (CREW,), cards(OLD, OLD), ("nonsense",)])
def test_n1_odd_swaps_are_refused(out):
    assert printer(OLD, "crew").refused(DigitalSwap(out, card(NEW))).reason
