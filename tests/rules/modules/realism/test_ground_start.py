"""X1."""

import pytest

from rules.engine import run
from rules.modules.bernal.boosting import BoostErsatz
from rules.modules.colonization.epic import lay_waste
from rules.modules.colonization.events import Event
from rules.modules.colonization.hooks import ABOVE_POLICY
from rules.positions.exporting import write_position
from rules.solar.factions import privileges
from rules.solar.operations.boost import Boost
from rules.solar.operations.produce import Produce
from rules.solar.operations.refuel import Refuel
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from tests.rules.solar.scenes import aboard, fly, stack
from tests.support.expansions import game, promoted, warned
from tests.support.game import Play, card

X1 = "bernal colonist ground-start"
NERVA = ["Cermet NERVA", "Pebble Bed Fission"]
LUNA = "luna-shackleton"


def test_the_bernal_is_boosted_for_10_and_switches_the_privilege_on():
    assert game("bernal", red={}).stack("bernal")
    play = game(X1, red={"wts": 11})
    assert play.stack("bernal") is None
    assert not privileges(play.view, "red")
    play.do(Boost(("bernal-red", "crew-red")))
    assert (play.stack("bernal").at, play.game.wts["red"]) == ("leo", 0)
    assert (aboard(play, "bernal"), aboard(play, "leo")) == (("bernal-red",), ("crew-red",))
    assert "felonies" in privileges(play.view, "red")


def test_human_colonists_wait_for_the_bernal():
    play = game(X1, red={"wts": 20, "hand": ["Malcolm"]})
    assert play.refused(Boost((card("Malcolm"),))).rule == "X1"
    play.do(Boost((card("Malcolm"), "bernal-red")))


def test_a_colonist_in_a_bernal_in_leo_is_safe_from_pad_explosions():
    play = game(X1, red={"bernal": stack("leo", "Malcolm", "Hall Effect"), "hand": ["crew"]})
    victims = Event(event="pad", roll=4).victims(play.view, "red")
    assert [piece.card for piece in victims] == [card("Hall Effect")]


def test_the_depot_moves_when_the_bernal_gets_home():
    play = game(X1, purple={"bernal": stack("leo", *NERVA, tanks=12)}, red={})
    assert cargo.depot(play.view, "purple") == "leo"
    play.do(fly("earth-heo", "Cermet NERVA", craft="bernal"))
    assert cargo.depot(play.view, "purple") == "earth-heo"
    assert "reached its home orbit" in play.text


@pytest.mark.parametrize(("at", "immune"), [("home", True), ("leo", False)])
def test_the_bernal_privilege_waits_for_the_home_orbit(at, immune):
    play = game(X1, purple={"bernal": promoted(at)}, red={})
    assert play.stack("bernal").cards[0].side == "purple"
    assert ABOVE_POLICY.of(play.view, False, "purple") == immune


def test_a_hazard_destroys_an_unpromoted_bernal_but_not_the_privilege():
    play = game(X1, dice=(1,), red={"bernal": stack("2121b", *NERVA, tanks=12)})
    play.do(fly("itokawa-rubble-pile", "Cermet NERVA", craft="bernal"))
    assert play.stack("bernal") is None
    assert "bernal-red" in play.game.hands["red"]
    assert "felonies" in privileges(play.view, "red")


@pytest.mark.parametrize(
    ("modules", "station", "survives"), [(X1, {}, False), (X1, promoted(), True), ("bernal", {}, True)]
)
def test_an_epic_failure_destroys_only_an_unpromoted_bernal(modules, station, survives):
    play = game(modules, purple={"bernal": station}, red={})
    after = run(play.state, lambda table: lay_waste(table, "earth-heo")).state
    assert ("bernal-purple" not in after.game.hands["purple"]) == survives


def test_an_ersatz_waits_for_a_dirtside():
    assert game(X1, red={"wts": 20, "bernal": {"at": "leo"}}).refused(BoostErsatz()).rule == "X1"
    game(X1, red={"wts": 20, "bernal": {"at": "nysa-contact-binary"}, "factories": ["nysa"]}).do(
        BoostErsatz()
    )


def test_luna_is_open_and_charges_for_all_but_isru_refuelling():
    assert LUNA in game("bernal", red={}).view[Claims].busted
    red = {"factories": [LUNA], "rocket": stack(LUNA, "Neutral Beam", "Superconducting Adductor")}
    poor = game(X1, red={**red, "wts": 4})
    assert "charges 5 WT" in poor.refused(Refuel("factory")).reason
    assert poor.do(Refuel("isru", card=card("Neutral Beam"))).game.wts["red"] == 4
    play = game(X1, red={**red, "wts": 6})
    assert "5 WT" in warned(play, Refuel("factory"))
    assert play.do(Refuel("factory")).game.wts["red"] == 1


def test_no_reactor_is_built_on_luna():
    play = game(X1, red={"factories": [LUNA], "wts": 9, "hand": ["Pebble Bed Fission", "Dumbo"]})
    assert play.refused(Produce(card("Pebble Bed Fission"), LUNA, "outpost")).rule == "X1"
    play.do(Produce(card("Dumbo"), LUNA, "outpost"))


def test_a_position_keeps_a_bernal_on_the_ground_or_in_space():
    play = game(X1, red={"bernal": {"at": "leo"}}, green={})
    again = Play(write_position(play.view))
    assert (again.stack("bernal").at, again.stack("bernal", "green")) == ("leo", None)
