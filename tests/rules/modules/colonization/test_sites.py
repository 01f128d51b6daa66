"""Sites with rules of their own: the Kreutz Sungrazer and push factories (Glossary, R60, R105)."""

import pytest

from rules.modules.colonization.sunspots import SUNGRAZER
from rules.solar.sites.claims import Claim
from tests.rules.solar.scenes import announced, claim, fly, scene, stack
from tests.support.expansions import GENERATOR, drive, game, side

ION_ROCKET = stack("geo", "Hall Effect", GENERATOR, tanks=3)


@pytest.mark.parametrize(("year", "grazed"), [(2, False), (5, False), (6, True)])
def test_the_sungrazer_loses_its_cards_and_cubes_as_the_yellow_sector_ends(year, grazed):
    red = {"factories": [SUNGRAZER], "outposts": [stack(SUNGRAZER, "Qu Tube (heavy)")]}
    play = game("", year=year, red=red).next_year()
    assert (side(play, "Qu Tube") is None) == grazed
    assert claim(play, SUNGRAZER) == Claim("red", factory=not grazed)


def thrust(rocket=ION_ROCKET, thruster="Hall Effect", **holdings):
    return drive(game("", red={"rocket": rocket, **holdings}), "rocket", thruster).thrust


@pytest.mark.parametrize(
    ("holdings", "gain"),
    [
        ({"factories": ["io-loki"]}, 2),
        ({"factories": ["mercury-north-pole", "venus-aerostat"]}, 2),
        ({"factories": ["io-loki"], "powersat": True}, 2),
        ({"factories": ["eros"]}, 0),
        ({"claims": ["io-loki"]}, 0),
    ],
)
def test_r60_a_push_factory_adds_two_and_pushes_do_not_add_up(holdings, gain):
    assert thrust(**holdings) == thrust() + gain


def test_r60_a_push_factory_needs_the_icon_and_colonization():
    crewed = stack("geo", "crew", tanks=3)
    assert thrust(crewed, "PRC", factories=["io-loki"]) == thrust(crewed, "PRC")
    steamer = stack("geo", "Mirror Steamer", tanks=3)
    basic = scene(red={"rocket": steamer, "factories": ["io-loki"]})
    assert drive(basic, "rocket", "Mirror Steamer").thrust == thrust(steamer, "Mirror Steamer")


def test_r60_a_push_factory_reaches_the_freighter_that_has_no_card():
    play = game("", red={"freighter": stack("geo", "Ion Drive"), "factories": ["io-loki"]})
    assert drive(play).thrust == 3


@pytest.mark.parametrize(("answer", "flights"), [("allow", 1), ("refuse", 0)])
def test_int22_a_rivals_push_factory_takes_leave(answer, flights):
    play = game("", red={"rocket": ION_ROCKET}, orange={"factories": ["io-loki"]})
    play.do(fly("earth-luna-l1", "Hall Effect", push="orange")).answer("orange", answer)
    assert len(announced(play, "flight")) == flights == play.text.count("2 (push factory)")
