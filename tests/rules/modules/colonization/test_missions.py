"""Whole moves on the real board: signposts, moon boosts, and steering after a loss (K1, K2, E6)."""

from itertools import pairwise

import pytest

from rules.modules.colonization.ffts import BottleFuel, ffts
from rules.solar.flight.course import plot
from rules.solar.flight.launch import Launch, terrain
from rules.solar.flight.mover import Drive, Flight, Mover
from rules.solar.operations.prospect import Prospect
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks
from rules.solar.stacks.transfer import Transfer
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import CREW, aboard, announced, cards, fly, rolled, stack
from tests.support.expansions import game
from tests.support.game import BOARD

PANELS = "Cascade Photovoltaic"


def ion_rocket(at, *dice, year=1):
    return game("", dice, year=year, red={"rocket": stack(at, "Hall Effect", PANELS, tanks=5)})


def test_k1_a_moon_boost_gives_one_free_burn():
    assert "1 free burn" in ion_rocket("earth-luna-l4").do(fly("3117a", "Hall Effect")).text


def test_k1_flybys_add_up_and_the_preview_agrees_with_the_flight():
    play, path = ion_rocket("3220a", 1), "earth-flyby 3219a 3117b 2813a"
    course = plot(play.view, play.stack(), Launch("hall-effect"), path.split())
    assert course.flight.boosts == {"earth-flyby", "3117b"}
    (flight,) = announced(play.do(fly(path, "Hall Effect")), "flight")
    assert "3 free burns" in play.text
    assert (flight.data["at"], flight.data["steps"]) == (course.end, course.fuel_steps)


@pytest.mark.parametrize(("choice", "end"), [("plan", "3117b"), ("stop", "3219a")])
def test_r41_free_burns_carry_on_a_craft_whose_thruster_died(choice, end):
    play = ion_rocket("3220a", 6).do(fly("earth-flyby 3219a 3117b", "Hall Effect"))
    assert aboard(play) == cards("Hall Effect")
    assert play.answer("red", choice).stack().at == end


def test_h9_a_strong_thruster_is_safe_in_the_belt_and_luna_is_closed():
    play = game("", red={"rocket": stack("earth-heo", "crew", tanks=3)}).do(fly("van-allen-belt", CREW))
    assert rolled(play) == []
    play = game("", red={"rocket": stack("luna-shackleton", "crew")})
    assert "bust" in play.refused(Prospect(CREW, "missile", ("luna-shackleton",))).reason


def test_e6_example_a_dead_rocket_becomes_an_outpost_with_its_fuel_as_ffts():
    play = ion_rocket("geo", 5, 2, year=7).do(EndTurn()).do(EndTurn())
    assert aboard(play) == cards("Hall Effect")
    play.do(max(play.offers(BottleFuel), key=lambda way: way.tanks))
    play.do(Transfer(aboard(play), "outpost"))
    (outpost,) = play.view[Stacks].of("red")
    assert (
        outpost.tank is None
        and len(ffts(play.view, outpost)) == cargo.mass_of(play.view, outpost.cards) - 2 > 0
    )


@pytest.mark.parametrize(
    ("site", "burns"),
    [
        ("ceres", 5.5),
        ("enceladus", 7),
        ("encke", 4),
        ("hertha", 3),
        ("callisto-valhalla", 8),
        ("achilles", 5),
    ],
)
def test_k1_a_signposted_route_costs_its_colonization_burns(site, burns):
    play = ion_rocket("leo")
    drive = Drive(thrust=99, unit=2, burn=2, half_burn=1, fuel=999)
    mover = Mover(BOARD, drive, terrain(play.view, play.stack(), borrowing=False))
    flights = {mover.start}
    for here, there in pairwise(next(sign.path for sign in BOARD.signposts if sign.path[-1] == site)):
        # Each may also stop here for the year, which saves a pivot but loses its free burns.
        flights |= {mover.start._replace(fuel=flight.fuel) for flight in flights if mover.may_stop(flight)}
        links = [link for link in BOARD.exits[here] if link.end.id == there]
        steps = (mover.step(flight, link) for flight in flights for link in links)
        flights = {step for step in steps if isinstance(step, Flight)}
    assert min(flight.fuel for flight in flights) / 2 == burns


def test_k2_example_the_green_route_to_enceladus_takes_eight_belt_rolls():
    route = next(sign.path for sign in BOARD.signposts if sign.path[-1] == "enceladus")
    rolls = []
    for here, there in pairwise(route[:-1]):
        # Each leg is flown afresh at net thrust 2, at which a 6 would ruin the battery.
        play = game(
            "",
            (1,),
            red={
                "wts": 4,
                "rocket": stack(here, "Hall Effect", "Casimir Battery", "Dusty Plasma MHD", tanks=7),
            },
        )
        rolls += play.do(fly(there, "Hall Effect", hazards="pay")).last.rolls
    assert [roll.purpose.split()[0] for roll in rolls] == ["radiation"] * 8


@pytest.mark.parametrize(("die", "end"), [(1, "geo"), (6, "van-allen-belt")])
def test_r103_a_mag_sail_lost_in_a_belt_earns_no_free_burn(die, end):
    play = game("", (die,), year=7, red={"rocket": stack("earth-heo", "Mag Sail", "Dumbo")})
    play.do(fly("van-allen-belt geo", "Mag Sail"))
    assert (play.stack().at, play.game.decisions) == (end, [])
    assert ("photon-kite-sail" in play.game.hands["red"]) == (die == 6)
