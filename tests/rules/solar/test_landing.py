"""Landing and lift-off (G), and the signposted routes."""

import pytest

from rules.solar.flight.fly import Fly
from rules.solar.operations.industrialize import Industrialize
from rules.solar.stacks.transfer import Transfer
from tests.rules.solar.scenes import (
    CREW,
    aboard,
    announced,
    cards,
    claim,
    fly,
    rocket,
    rolled,
    scene,
    stack,
)
from tests.support.game import BOARD, card

TO_NYSA = "nysa-contact-binary nysa"
TO_HELLAS = "3413b mars-dust-storm mars-hellas-glaciers"
SIGNPOSTS = {
    "mars-hellas-glaciers": (3, None),
    "mercury-north-pole": (7, 11),
    "ceres": (5.5, 7),
    "aneas": (6, 3),
    "enceladus": (10, 6),
    "encke": (5, 2),
    "venus-aerostat": (3, None),
    "hertha": (4, 4),
    "callisto-valhalla": (9, 9),
    "achilles": (6, 3),
}


def steps_spent(play):
    return announced(play, "flight")[0].data["steps"]


def legs_to(site):
    """A year for each Hohmann and each burn, so that no pivot is paid for."""
    (path,) = [signpost.path for signpost in BOARD.signposts if signpost.path[-1] == site]
    legs = [[]]
    for space in path[1:]:
        legs[-1].append(space)
        if BOARD.spaces[space].kind in ("hohmann", "burn"):
            legs.append([])
    return legs


@pytest.mark.parametrize("site", SIGNPOSTS)
def test_r108_a_signposted_route_costs_its_printed_burns(site):
    *cruise, landing = legs_to(site)
    play, steps = rocket("leo", "Vortex Confined Nozzle", wet_mass=16, wts=99), 0
    for leg in cruise:
        steps += steps_spent(play.do(fly(" ".join(leg), "Vortex Confined Nozzle", hazards="pay")))
        play.next_year()
    lander = rocket(cruise[-1][-1], "crew", tanks=3, wts=99).do(fly(" ".join(landing), CREW, hazards="pay"))
    assert lander.stack().at == site
    assert steps / 2 + steps_spent(lander) / 8 == SIGNPOSTS[site][0]


@pytest.mark.parametrize("site", [site for site, (_, thrust) in SIGNPOSTS.items() if thrust])
def test_g1_a_signpost_gives_the_thrust_to_land(site):
    *cruise, landing = legs_to(site)
    play = scene(red={"freighter": stack(cruise[-1][-1], "Ion Drive")})
    refusal = play.refused(fly(" ".join(landing), craft="freighter"))
    assert f"landing needs {SIGNPOSTS[site][1]}" in refusal.reason


def test_g1_example_nysa():
    play = rocket("nysa-family-heo", "Hall Effect", "crew", "CVD Molding", tanks=1, dice=[2, 2])
    assert play.refused(fly(TO_NYSA, "Hall Effect")).figures == {"size": 3, "thrust": 3}
    play.do(fly(TO_NYSA, CREW)).next_year()
    assert play.refused(fly("nysa-contact-binary", "Hall Effect")).rule == "G1"
    play.do(Transfer(cards(CREW, "CVD Molding"), "outpost"))
    assert steps_spent(play.do(fly("nysa-contact-binary nysa-family-heo", "Hall Effect"))) == 0


def test_f4_entering_a_site_ends_the_move():
    play = rocket("mars-heo", "crew")
    assert "ends the move" in play.refused(fly("deimos sol-mars-l2", CREW)).reason


def test_g1_r106_an_aerostat_waives_only_the_size_test():
    way_up = fly("venus-acid-clouds 2621c", "Hall Effect", hazards="pay")
    assert rocket("venus-aerostat", "Hall Effect", tanks=1, wts=8).do(way_up).stack().at == "2621c"
    assert rocket("venus-aerostat", "Hall Effect", wts=8).refused(way_up).rule == "F4"


def test_g2_an_aerobrake_lands_with_no_thruster():
    play = rocket("mars-lmo", "CVD Molding", dice=[2, 6]).do(fly(TO_HELLAS))
    assert (play.stack().at, rolled(play)) == ("mars-hellas-glaciers", [2, 6])


def test_sails_example_two_the_sail_burns_up_and_the_rest_lands():
    play = rocket("sol-mars-l2", "Heliogyro", "Rock Splitter", dice=[3, 3])
    play.do(fly(f"mars-heo mars-lmo {TO_HELLAS}", "Heliogyro"))
    assert (play.stack().at, aboard(play)) == ("mars-hellas-glaciers", cards("Rock Splitter"))
    assert rolled(play) == [3, 3]
    assert card("Heliogyro") in play.game.hands["red"]


def test_r102_a_carried_sail_burns_up_even_when_the_hazard_is_paid():
    play = rocket("van-allen-belt", "crew", "Photon Kite Sail")
    move = fly("3119b leo", CREW, hazards="pay")
    assert "burn up" in move.warnings(play.view, "red")[0]
    assert aboard(play.do(move)) == (CREW,)


def test_r102_a_lone_sail_leaves_nothing_behind():
    assert rocket("van-allen-belt", "Heliogyro", tanks=1).do(fly("3119b leo", "Heliogyro")).stack() is None


@pytest.mark.parametrize(("die", "survives"), [(1, False), (2, True)])
def test_g3_a_factory_assists_at_the_risk_of_a_crash(die, survives):
    play = scene([die], red={"factories": ["hertha"], "freighter": stack("nysa-family-heo", "Ion Drive")})
    play.do(fly("hertha", craft="freighter"))
    assert (rolled(play), play.stack("freighter") is not None) == ([die], survives)


def test_g3_enough_thrust_needs_no_assist():
    assert rolled(rocket("nysa-family-heo", "crew", factories=["hertha"]).do(fly("hertha", CREW))) == []


def test_g3_a_bare_claim_does_not_assist():
    play = scene(red={"claims": ["hertha"], "freighter": stack("hertha", "Ion Drive")})
    assert play.refused(fly("nysa-family-heo", craft="freighter")).rule == "G1"


def test_r58_with_no_thruster_an_assist_crosses_exactly_one_link():
    play = rocket("hertha", "CVD Molding", factories=["hertha"], dice=[2])
    assert play.refused(fly("nysa-family-heo 2108b")).rule == "F2"
    assert play.do(fly("nysa-family-heo")).stack().at == "nysa-family-heo"


def test_g3_r57_no_assist_through_a_lander_burn():
    play = scene(red={"factories": ["ceres"], "freighter": stack("ceres", "Ion Drive")})
    assert play.refused(fly("ceres-plume gefion-family-heo", craft="freighter")).rule == "G3"


def test_g4_example_one_ganymede():
    play = rocket("ganymede-lgo", "crew", "Photon Kite Sail", wet_mass=15, dice=[2])
    down = "ganymede-geysers ganymede-uruk"
    assert play.refused(fly(down, "Photon Kite Sail")).rule == "F2"
    assert play.refused(fly(down, CREW)).figures == {"size": 9, "thrust": 9}
    assert play.do(fly(down, CREW, afterburn=True)).stack().at == "ganymede-uruk"


def test_g4_example_two_mercury():
    ship = {"side": "radical", "rocket": stack("leo", "crew", "Photon Kite Sail", "CVD Molding", wet_mass=9)}
    assert scene(orange=ship).refused(fly("earth-heo", "Photon Kite Sail")).figures == {"thrust": 0}
    ship["rocket"]["wet_mass"] = 15
    play = scene(orange=ship).do(fly("earth-heo 3019a", "crew-orange"))
    assert play.wet_mass() == "9"
    for leg in ("sol-venus-l4 sol-mercury-l4 2720b 2620a", "2619b 2619a", "2518c mercury-polar-insert"):
        play.next_year().do(fly(leg, "Photon Kite Sail"))
    down = "sol-mercury-l1 2719a mercury-north-pole"
    assert play.next_year().refused(fly(down, "crew-orange")).rule == "G1"
    play.do(fly(down, "crew-orange", afterburn=True))
    assert (play.stack().at, play.wet_mass()) == ("mercury-north-pole", "4 2/3")


def test_g4_a_move_never_ends_on_a_lander_burn_and_is_never_offered():
    play = rocket("van-allen-belt", "crew", tanks=3)
    assert play.refused(fly("3218a", CREW)).rule == "G4"
    ends = {move.path[-1] for move in play.offers(Fly)}
    assert "luna-shackleton" in ends
    assert not any(BOARD.spaces[end].is_lander for end in ends)


@pytest.mark.parametrize(
    ("thruster", "steps"), [("Timberwind", 2), ("Magnetic Nozzle", 1), ("Cermet NERVA", 2)]
)
def test_g4_r35_a_half_lander_halves_and_rounds_up(thruster, steps):
    play = scene(
        [2],
        options=["lander-assist"],
        red={"factories": ["vesta"], "rocket": stack("vesta-family-heo", thruster, tanks=1)},
    )
    assert steps_spent(play.do(fly("3006b vesta", thruster))) == steps


def test_e6_example_one_a_shuttle_lands_a_factory_in_two_trips():
    ship = stack("nysa-family-heo", "crew", "CVD Molding", "Cat Fusion")
    play = scene(purple={"rocket": ship, "claims": ["hertha"]})
    play.do(Transfer(cards("CVD Molding"), "outpost")).do(fly("hertha", "crew-purple")).next_year()
    play.do(Transfer(cards("Cat Fusion"), "outpost")).do(fly("nysa-family-heo", "crew-purple")).next_year()
    play.do(Transfer(cards("CVD Molding"), "rocket")).do(fly("hertha", "crew-purple"))
    assert claim(play.do(Industrialize("hertha", *cards("CVD Molding", "Cat Fusion"))), "hertha").factory


def test_r107_even_a_tug_lands_on_size_six_by_afterburning():
    play = scene(purple={"rocket": stack("vesta-family-heo", "crew", wet_mass=22)})
    assert play.refused(fly("3006b vesta", "crew-purple")).rule == "G1"
    assert play.do(fly("3006b vesta", "crew-purple", afterburn=True)).stack().at == "vesta"
