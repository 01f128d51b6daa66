import pytest

from rules.catalogue import Setup, new_game
from rules.components import Engine, shipped_sheets
from rules.engine import Chance
from rules.modules.classic.pods import LaunchPod
from rules.solar.flight.launch import terrain
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.stacks import cargo
from rules.solar.stacks.scrap import Decommission
from tests.rules.solar.scenes import aboard, fly, scene, stack
from tests.support.classic import CREW

OUT = "earth-heo van-allen-belt 3218a luna-shackleton"
BY_AEROBRAKE = "3218a van-allen-belt 3119b leo"
BY_HEO = "3218a van-allen-belt earth-heo leo"


def moon(at="leo", tanks=4, dice=(2,), visited=(), **entries):
    red = {"rocket": stack(at, "crew", tanks=tanks), "visited": list(visited)}
    return scene(dice, preset="return-to-the-moon", red=red, **entries)


def test_8_7_orion_2_starts_in_leo_with_empty_tanks():
    setup = Setup("return-to-the-moon", factions={"green": "radical"})
    view = new_game(setup, Chance.from_number(1), shipped_sheets()).state.view()
    ((rocket, crew),) = cargo.in_play(view)
    face = cargo.face_of(view, crew)
    assert (rocket.at, cargo.fuel_steps(view, rocket)) == ("leo", 0)
    assert (face.engine, face.mass, face.isru) == (Engine(9, 6, 1, "water"), 1, 5)


def test_8_7_income_of_2_is_the_only_operation():
    play = moon()
    assert play.refused(Research("thruster")).rule == play.refused(Decommission((CREW,))).rule == "8.7"
    assert play.do(Income()).game.wts["red"] == 6


def land(tanks, **entries):
    play = moon(tanks=tanks, **entries).do(fly("earth-heo van-allen-belt", CREW)).next_year()
    return play.do(fly("3218a luna-shackleton", CREW)).next_year()


def test_8_7_four_tanks_come_home_by_aerobrake_and_three_do_not():
    play = land(4).do(fly(BY_AEROBRAKE, CREW))
    assert play.game.result.winners == ["red"] and "after 3 turns away" in play.text
    assert "steps of fuel" in land(3).refused(fly(BY_AEROBRAKE, CREW)).reason


def test_8_7_a_wreck_loses():
    result = land(4, dice=[1]).do(fly(BY_AEROBRAKE, CREW)).game.result
    assert (result.winners, result.reason) == ([], "Orion 2 was lost")


@pytest.mark.parametrize(("waits", "winners"), [(4, ["red"]), (5, [])])
def test_8_7_the_crew_lasts_seven_turns(waits, winners):
    play = land(4)
    for _ in range(waits):
        play.next_year()
    if winners:
        play.do(fly(BY_AEROBRAKE, CREW))
    assert (play.game.result.winners, play.game.year) == (winners, 7)


def test_coming_back_without_a_landing_only_resets_the_clock():
    play = moon("earth-heo", year=7, state={"moon-mission": {"left": 1}}).do(fly("leo", CREW))
    assert not play.next_year().game.result


def test_8_7_a_pod_brings_the_crew_home_with_no_fuel():
    play = moon("van-allen-belt", tanks=0, visited=["Shackleton"]).do(LaunchPod())
    assert aboard(play, "freighter") == (CREW,) and "already" in play.refused(LaunchPod()).reason
    assert play.do(fly("earth-heo leo", craft="freighter")).game.result.winners == ["red"]


def test_a_crew_does_not_move_twice_by_changing_to_its_pod():
    play = moon().do(fly("earth-heo", CREW)).do(LaunchPod())
    assert "already moved" in play.refused(fly("leo", craft="freighter")).reason


def test_8_7_the_harder_form_has_slingshots_and_no_pod():
    play = moon("van-allen-belt", options=["no-lifeboat"])
    assert "not part of this game" in play.refused(LaunchPod()).reason
    assert terrain(play.view, play.stack(), borrowing=False).slingshots


def test_8_7_six_tanks_come_home_with_no_hazard():
    play = moon(tanks=6, options=["no-lifeboat"]).do(fly(OUT, CREW, afterburn=True)).next_year()
    assert play.do(fly(BY_HEO, CREW)).game.result.winners == ["red"]
