"""Rocket-propelled Bernals (Q8), with the book's missions flown on the real board."""

import pytest

from rules.modules.freighter.towing import Hitch
from rules.solar.operations.refuel import Refuel
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import LoadFuel
from tests.rules.solar.scenes import CREW, aboard, fly, stack
from tests.support.expansions import GENERATOR, drive, game, promoted, side, warned
from tests.support.game import STRIP

NUCLEAR = ["In-Core Thermionic", "Fast Neutron Fission", "Microtube Array (heavy)"]


def sail(path, **choices):
    return fly(path, "Military Bernal", craft="bernal", **choices)


def wet(play):
    return STRIP.labels[play.stack("bernal").tank.position]


def test_q8_example_wts_load_as_water():
    play = game("bernal", white={"wts": 8, "bernal": promoted("home", "CVD Molding")}).do(
        LoadFuel(8, "bernal")
    )
    assert (play.stack("bernal").tank.dry, wet(play), play.stack("bernal").tank.grade) == (15, "23", "water")


def test_q8_mission_to_mars():
    play = game("bernal", red={"bernal": promoted("home", "CVD Molding", wet_mass=32, grade="dirt")})
    assert drive(play, "bernal", "Military Bernal").thrust == 1
    play.do(sail("3122a")).next_year()
    assert wet(play.do(sail("sol-earth-l2 earth-luna-l5 3317a 3315a 3213a 3111a"))) == "26"
    assert wet(play.next_year().do(sail("sol-mars-l2 mars-heo mars-lmo"))) == "22"


def test_q8_mission_to_callisto():
    play = game("bernal", [1] * 30, year=4, red={"bernal": {"promoted": True, "cards": NUCLEAR}})
    assert (wet(play), drive(play, "bernal", "Military Bernal").thrust) == ("15", 3)
    play.do(sail("3122a 2923a 2824a 2524a 2423a 2321a 2320a 2319b 2319a")).next_year()
    play.do(sail("2218a sol-earth-l3 2116a mjolnir-heo mjolnir"))
    play.do(Refuel("isru", "dirt", most=8, craft="bernal")).next_year()
    assert (wet(play), drive(play, "bernal", "Military Bernal").thrust) == ("23", 2)
    for leg in (
        "mjolnir-heo 2116a sol-earth-l3 2315a 2414a 2413a 2612a 2711b",
        "2912a",
        "2911b sol-mars-l4 2611a",
        "2310a 2111a 1912a 1813a flora-family-heo gaspra",
    ):
        play.do(sail(leg)).next_year()
    assert wet(play) == "20"
    play.do(Refuel("isru", "dirt", most=3, craft="bernal")).do(
        sail("flora-family-heo 1810a 1909a 2007a")
    ).next_year()
    to_callisto = (
        "1311a 1411a 1411b sol-jupiter-lagrange-l1 1412a 1412b jupiter-callisto-lagrange callisto-lco"
    )
    play.do(sail(f"1808a 1708a 1410a 1310c jupiter-flyby jupiter-lightning {to_callisto}"))
    while play.game.decisions:
        play.answer("red", "plan")
    station = play.stack("bernal")
    assert (station.at, wet(play)) == ("callisto-lco", "10")
    assert [(piece.card, piece.side) for piece in station.cards] == [("bernal-red", "white")]


def test_k1_r33_a_solar_bernal_pays_for_two_burns_and_saves_the_free_ones_for_the_dark():
    solar = {"at": "2621a", "promoted": True, "cards": ["Cascade Photovoltaic"], "wet_mass": 20}
    green_route = "3317a 3315a 3213a 3111a 3010a 3009a 2909a 2808a 2708a 2507a 2207a 2007a 1808a 1708a"
    move = sail(
        f"venus-flyby 2822a 2922a 3122a sol-earth-l2 earth-luna-l5 {green_route} 1410a 1310c jupiter-flyby"
    )
    no_flyby = game("bernal", red={"bernal": {**solar, "at": "2708a", "wet_mass": 16}})
    assert "no solar power" in no_flyby.refused(sail("2507a 2207a 2007a 1808a")).reason
    play = game("bernal", red={"bernal": solar}).do(move)
    assert "demoted" in play.text
    play.answer("red", "plan")
    assert "Jupiter Flyby leaves it with 4 free burns" in play.text
    assert "after 2 burns, spending 6 steps" in play.text


def test_f2_a_bernal_at_net_thrust_zero_stays_put():
    red = {"bernal": {"promoted": True, "cards": ["Radioisotope Stirling"]}}
    assert game("bernal", red=red).refused(sail("3122a")).rule == "F2"


def test_e4_dry_22_wet_31_is_five_steps():
    play = game(
        "bernal",
        red={"bernal": promoted("home", "Project Orion", "Flywheel Tractor", "H2-O2 Fuel Cell", wet_mass=31)},
    )
    assert (play.stack("bernal").tank.dry, cargo.fuel_steps(play.view, play.stack("bernal"))) == (22, 5)


def test_q8_an_unpromoted_bernal_flies_only_by_a_thruster_aboard():
    play = game("bernal", red={})
    assert play.refused(sail("3122a")).rule == "F1"
    assert play.do(fly("3122a", CREW, craft="bernal")).stack("bernal").at == "3122a"


@pytest.mark.parametrize(
    ("at", "path"), [("earth-luna-l1", "3218a"), ("kreutz-outbursts", "kreutz-sungrazer")]
)
def test_q8_no_lander_burns_and_no_sungrazer(at, path):
    assert game("bernal", year=3, red={"bernal": promoted(at, tanks=3)}).refused(sail(path)).rule == "Q8"


def test_q8_oranges_bernal_alone_burns_no_dirt():
    station = {"promoted": True, "cards": ["Pebble Bed Fission"], "tanks": 2, "grade": "dirt"}
    assert (
        game("bernal", orange={"bernal": station})
        .refused(fly("3317a", "Marketplace Bernal", craft="bernal"))
        .rule
        == "F1"
    )


def test_r93_a_belt_spares_the_cargo_of_a_promoted_bernal():
    for is_promoted, survivor in ((True, "white"), (False, None)):
        station = {
            "at": "geo",
            "promoted": is_promoted,
            "cards": [GENERATOR, "Hall Effect", "Metastable Helium"],
        }
        play = game("bernal", [6], red={"bernal": station}).do(
            fly("van-allen-belt", "Hall Effect", craft="bernal")
        )
        assert side(play, "Metastable Helium") == survivor


def test_r38_a_wreck_takes_a_towed_cube_and_its_heir_steps_in():
    red = {"bernal": promoted(tanks=3), "freighter": stack("earth-luna-l3", "Fission GCR"), "cubes": ["geo"]}
    play = game("bernal freighter", [1], red=red).do(Hitch("freighter", "bernal")).do(sail("3121a"))
    assert (aboard(play, "bernal"), wet(play), play.stack("freighter").at) == (("bernal-red",), "10", "geo")


def test_q6_a_demotion_in_mid_move_is_warned_of_though_the_move_ends_in_sunlight():
    solar = {"at": "2621a", "promoted": True, "cards": ["Cascade Photovoltaic"], "tanks": 9}
    play = game("bernal", red={"bernal": solar})
    sunlit = "venus-flyby 2622a 2422a 2321a 2220b 2119a 2017b 2017a 2015a 2013a 2111a 2209a 2308a"
    through_the_dark = sail(
        f"{sunlit} 2507a karin-cluster-yarkovsky-swarm ida-rapid-rotation koronis-family-heo 2908a"
    )
    assert "demoted" not in warned(play, sail(sunlit))
    assert "demoted at" in warned(play, through_the_dark)
    assert "is demoted" in play.do(through_the_dark).text
