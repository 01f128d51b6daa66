"""Another's leave to use the cycler is for one spacecraft or one boost (K2, Q2, INT24)."""

from rules.modules.colonization.radiation import AskCycler
from rules.solar.flight.fly import Fly
from rules.solar.flight.launch import Launch
from rules.solar.operations.boost import Boost
from tests.rules.solar.scenes import cards, fly, rolled, stack
from tests.support.expansions import game

PANELS = "Cascade Photovoltaic"
ION_ROCKET = stack("earth-heo", "Hall Effect", PANELS, tanks=5)
CROSSING = fly("van-allen-belt", "Hall Effect")
SOFT_BOOST = Boost(cards("Bubble Membrane"), "bernal")


def with_leave(**red):
    play = game("bernal", (1,) * 9, red={"hand": ["Bubble Membrane", "Dumbo"], **red}, purple={})
    return play.do(AskCycler("purple")).answer("purple", "allow")


def test_k2_a_move_uses_up_the_leave():
    play = with_leave(rocket=ION_ROCKET)
    assert rolled(play.do(CROSSING)) == []
    assert rolled(play.do(SOFT_BOOST)) == [1]


def test_q2_a_boost_uses_up_the_leave_and_it_can_be_asked_again():
    play = with_leave(rocket=ION_ROCKET)
    assert rolled(play.do(SOFT_BOOST)) == []
    assert play.offers(AskCycler)
    assert rolled(play.do(CROSSING)) == [1]


def test_k2_one_leave_covers_every_belt_of_the_move():
    play = with_leave(rocket={**ION_ROCKET, "at": "geo"})
    assert rolled(play.do(fly("van-allen-belt earth-heo 3019a", "Hall Effect"))) == []


def test_int24_a_crossing_that_no_roll_could_hurt_keeps_the_leave():
    play = with_leave(rocket=ION_ROCKET).do(Boost(cards("Dumbo"), "bernal"))
    assert rolled(play.do(CROSSING)) == []


def test_k2_unused_leave_lapses_with_the_turn():
    assert rolled(with_leave(rocket=ION_ROCKET).next_year().do(CROSSING)) == [1]


def test_q3_a_bernal_is_warned_that_it_leaves_its_own_cycler_behind():
    aboard = ["Optoelectric Nuclear Battery", "Microtube Array"]
    play = game("bernal", (1,) * 9, purple={"bernal": {"promoted": True, "cards": aboard, "tanks": 9}})
    leaving = Fly("bernal", ("van-allen-belt",), Launch("bernal-purple"))
    assert any("radiation" in warning for warning in leaving.warnings(play.view, "purple"))
    assert rolled(play.do(leaving)) == [1]
