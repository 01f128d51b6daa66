"""The desperation starship (4C3c-g)."""

import pytest
from msgspec.structs import replace

from rules.modules.colonization.politics import current_spot, move_politics
from rules.modules.combat.attack import Attack
from rules.modules.combat.forces import muster
from rules.modules.endgame.departures import Departures
from rules.modules.exodus.starshot import Project
from rules.modules.freighter.towing import Hitch, Unhitch
from rules.modules.isobank.launch import JoinStarship, LaunchStarship
from rules.modules.isobank.vault import Starship, isototal
from rules.planning import Trip, best_plan
from rules.solar.flight.fly import Fly
from rules.solar.stacks import cargo
from rules.solar.stacks.scrap import Decommission
from rules.solar.stacks.transfer import Transfer
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import aboard, cards, fly, stack
from tests.support.contracts import change
from tests.support.exodus import (
    BERTH,
    DIRTSIDE,
    FFT,
    RADIATOR,
    TW,
    besieged,
    close,
    launch,
    points,
    put,
    vault,
)
from tests.support.expansions import GENERATOR, drive, promoted
from tests.support.game import card
from tests.support.war import MISSILE, RAYGUN, fire

FREIGHTER = "Fission GCR"


def make_peace(play):
    return change(play, lambda table: move_politics(table, None, "capitalism"))


def lose(play, *names):
    def decommission(table):
        cargo.decommission(table, [cargo.locate(table, each)[1] for each in cards(*names)], voluntary=False)

    return change(play, decommission)


def test_4c3d_ten_isotopes_and_three_stolen_make_a_reckless_thirteen_at_titan():
    world = {"berth": "titan-heo", "site": "titan-kraken", "purple": {}}
    green = {"rocket": stack("titan-kraken", TW, RADIATOR, "Malcolm")}
    red = {"rocket": stack("leo", "Ion Drive")}
    play = besieged({"red": 10, "green": 2, "purple": 1}, red, green=green, **world)
    play.do(launch()).answer("green", "allow")
    assert (play.view[Starship].fuel, play.stack("starship").at) == ({"red": 13}, "titan-heo")
    assert (vault(play).banker, vault(play).deposits, play.last.rolls) == (None, {}, [])
    assert [piece.owner for piece in play.stack("starship").cards] == ["green", "green"]


@pytest.mark.parametrize(
    ("world", "action", "cause"),
    [
        ({"politics": "anarchy-n"}, launch(), "flees only a war"),
        ({"modules": ""}, launch(), "Combat Module"),
        ({"deposits": {"red": 4, "green": 5}}, launch(), "you have 4, a rival 5"),
        ({"deposits": {"red": 7}}, launch(), "takes 8 isotopes, and the isobank has 7"),
        ({}, LaunchStarship(cards(TW)), "needs an augmented colonist"),
        ({}, LaunchStarship(cards("Malcolm")), "needs a TW thruster"),
        ({}, launch("Qu Tube"), "is not a TW thruster"),
        ({"red": {"rocket": stack(BERTH, TW, "Malcolm")}}, launch(), "does not work"),
        ({"red": {"rocket": stack("geo", TW, RADIATOR, "Malcolm")}}, launch(), "at the isobank"),
    ],
)
def test_4c3c_what_a_launch_needs(world, action, cause):
    assert cause in besieged(**world).refused(action).reason


def test_4c3c_it_may_launch_in_the_year_that_the_war_ends_and_no_later():
    play = make_peace(besieged())
    assert play.offers(LaunchStarship) == [launch()]
    assert play.next_year().offers(LaunchStarship) == []


def test_4c3c_on_a_tie_the_isobanker_decides():
    green = {"rocket": stack(DIRTSIDE, TW, RADIATOR, "Malcolm")}
    play = besieged({"red": 4, "green": 4}, {"rocket": stack("leo", "Ion Drive")}, green=green, turn="green")
    assert play.do(launch()).asked("red").timeout == "refuse"
    assert play.answer("red", "allow").view[Starship].commander == "green"


@pytest.mark.parametrize(("choice", "passengers"), [("board", 3), ("stay", 2)])
def test_4c3d_any_augmented_colonist_there_may_board(choice, passengers):
    play = besieged(green={"rocket": stack(DIRTSIDE, "Biomechs")}, worn={"Biomechs": "warden"}).do(launch())
    assert play.asked("green").timeout == "stay"
    assert len(aboard(play.answer("green", choice), "starship")) == passengers


def test_4c3e_it_flies_at_thrust_one_with_three_pivots_and_can_be_pushed():
    plain, pushed = (drive(besieged(red=red).do(launch()), "starship") for red in ({}, {"powersat": True}))
    assert (plain.thrust, plain.pivots, plain.burn, pushed.thrust) == (1, 3, 0, 2)


def test_4c3e_nothing_leaves_or_lands_and_nothing_tows_it():
    play = besieged(red={"freighter": stack(BERTH, FREIGHTER)}).do(launch(FREIGHTER))
    for action in (Transfer(cards(TW), "rocket"), Decommission(cards(TW)), Unhitch(card(FREIGHTER))):
        assert "sealed" in play.refused(action).reason
    assert "locked" in play.refused(Transfer(cards("Qu Tube"), "starship")).reason
    assert "Only a freighter" in play.refused(Hitch("starship", "bernal")).reason
    assert "too heavy" in put(play, "mars-heo").refused(fly("deimos", craft="starship")).reason


def test_4c3e_isotope_may_join_with_the_commanders_leave():
    play = (
        besieged(green={"rocket": stack(BERTH, "Ion Drive", FFT), "isotope": "M"}).do(launch()).do(EndTurn())
    )
    assert "Only isotope and" in play.refused(JoinStarship(cards("Ion Drive"))).reason
    (join,) = play.offers(JoinStarship)
    play.do(join).answer("red", "allow")
    assert play.view[Starship].fuel == {"red": 8, "green": 1}


def test_4c3f_there_is_anarchy_until_it_is_destroyed_with_its_fuel():
    play = make_peace(besieged().do(launch()))
    assert current_spot(play.view).id == "anarchy-n"
    assert lose(play, TW).view[Starship].commander == "red"
    make_peace(lose(play, "Malcolm"))
    assert (play.stack("starship"), isototal(play.view), current_spot(play.view).id) == (
        None,
        0,
        "capitalism",
    )


def test_4c3f_a_bernal_aboard_outlives_the_wreck():
    red = {"bernal": promoted(BERTH)}
    play = put(besieged(red=red).do(launch("bernal-red")), "0509a")
    assert (play.stack("bernal"), aboard(play, "outpost-1")) == (None, cards("crew-red", GENERATOR))
    bernal = lose(play, TW, "Malcolm").stack("bernal")
    assert (bernal.at, bernal.cards[0].side) == ("0509a", "white")


def test_4c3f_only_the_ships_own_gun_fires_and_a_missile_can_sink_it():
    green = {"rocket": stack("geo", MISSILE), "outposts": [stack(DIRTSIDE, RAYGUN)]}
    play = besieged(green=green, worn={"Malcolm": "shield"}, dice=[1, 6, 5]).do(launch())
    put(make_peace(play), "geo").do(EndTurn())
    assert [weapon.source for weapon in muster(play.view, "red", "geo").weapons] == ["starship"]
    assert "only at the starship" in play.refused(Attack(DIRTSIDE, "red")).reason
    fire(fire(play.do(Attack("geo", "red"))))
    assert "Starship Exodus is destroyed" in play.text
    assert play.view[Starship].commander is None


def test_4c3g_from_titan_it_flies_to_the_neptune_exit_and_the_game_ends_that_turn():
    """A powersat pushes it, for the 5 years of the example."""
    world = {"berth": "titan-heo", "site": "titan-kraken", "dice": [2] * 60}
    play = besieged({"red": 9}, {"powersat": True}, **world).do(launch())
    plan = best_plan(play.view, play.stack("starship"), Trip("sol-exit-neptune", max_years=12), "years")
    for leg in plan.legs:
        while play.game.year < leg.year:
            play.next_year()
        play.do(replace(leg.action, hazards="roll"))
    close(play)
    assert (play.game.result.rule, play.game.year, play.game.active) == ("4C3", 5, "red")
    (departure,) = play.view[Departures].all
    assert (departure.tanks, departure.chits) == (9, {card("Malcolm"): ["jars"]})


def test_4c3g_4e3b_only_what_is_aboard_scores():
    green = {"rocket": stack("geo", "Daedalus 3He-D", "Biomechs", *[FFT] * 12)}
    play = put(besieged(green=green, worn={"Biomechs": "warden"}).do(launch()), "sol-exit-oort")
    shot = close(play).view[Project].launched
    assert (shot.kind, shot.exit, shot.fuel) == ("desperation", "sol-exit-oort", {"red": 8})
    assert shot.medals == {"command": "red", "propulsion": "red"}
    assert points(play, "red")["reckless fueling"] == -10
    assert "reckless fueling" not in points(play, "green")


def test_4c3g_by_jupiter_it_waits_two_turns_at_the_solar_oberth():
    play = put(besieged().do(launch()), "jupiter-sol-jupiter-exit")
    assert (play.stack("starship").at, play.last.rolls) == ("solar-oberth-flyby", [])
    assert not any(move.craft == "starship" for move in play.next_year().offers(Fly))
    close(play)
    assert (play.game.year, play.view[Project].launched.exit) == (3, "jupiter-sol-jupiter-exit")


def test_4c3g_one_that_loses_its_thruster_there_does_not_get_away():
    play = lose(put(besieged().do(launch()), "jupiter-sol-jupiter-exit"), TW).next_year().next_year()
    assert "is destroyed" in play.do(EndTurn()).text
    assert play.game.result is None
