"""Y.2B, Y.4D, Y.5, Y.7: moving, braking and arriving."""

import pytest

from rules.interstellar.charts.starmap import StarMap
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.ending.colony import FoundColony
from rules.interstellar.ending.quitting import EndVoyage
from rules.interstellar.flight.exits import RetryExit
from rules.interstellar.flight.helm import SetCourse, Throttle
from rules.interstellar.operations.pilot import Brake, StarDive
from rules.interstellar.turn import EndTurn
from tests.support import voyages as v
from tests.support.game import CARDS, card
from tests.support.voyages import BETWEEN, CREW, Voyage, who

SYBONTS, PILOT = who("Blue Goo Sybonts", "pilot"), v.PANTROPHISTS
SAIL = {"stack": ["Antiproton Sail"]}
HOME = {"at": "61 Cygni", "came_from": "Barnard", "claims": {"61 Cygni": 5}}
BEFORE_A_CLOUD = {"at": "sol:sirius:2", "came_from": "Sol", "step": 3}


def test_y7a_the_map_joins_every_star_and_fits_the_books_flight():
    starmap = Voyage().view[StarMap]
    assert all(starmap.route("sol", None, star) is not None for star in starmap.stars)
    assert [starmap.distance("sol", star) for star in ("alpha-centauri", "barnards-star", "61-cygni")] == [
        9,
        12,
        31,
    ]
    assert Voyage().view[Charts].fuel_steps(70, 40) == 3


def test_y5a_a_burn_is_limited_by_thrust_and_rounds_its_fuel_up():
    play = Voyage("crew", dry=20, wet=50, **SAIL).do(SetCourse("sirius")).do(Throttle(3))
    assert (play.end(1).ship.step, play.ship.wet) == (2, 40)
    assert (play.end(1).ship.step, play.ship.wet) == (3, 35)
    assert play.end(1).ship.wet == 35


def test_y5a_an_unsupported_engine_is_ballistic_and_a_beam_rider_never_slows():
    assert Voyage("crew", stack=["Crossfire"], wet=50, step=3, throttle=0, **BETWEEN).end(1).ship.step == 3
    assert Voyage("crew", stack=["Magnetic Mirror"], step=3).rule_against(Throttle(2)) == "Y.4D"


def test_y5b_the_autopilot_stops_exactly_at_the_star():
    play = Voyage(who("Malcolm", age=1), bernals=2, wet=60, course="Alpha Centauri", **SAIL)
    while not (play.ship.stopped and play.ship.trail):
        play.end(1)
    assert (play.ship.at, play.game.year) == ("alpha-centauri", 9)


def test_y5b_no_u_turn_but_from_a_dead_stop():
    moving, stopped = Voyage("crew", step=1, **BETWEEN), Voyage("crew", **BETWEEN)
    assert len(stopped.do(SetCourse("sol")).ship.route) == 6 < len(moving.do(SetCourse("sol")).ship.route)


def test_y5b_a_junction_with_no_course_asks_and_the_edge_ends_the_game():
    play = Voyage("crew", at="Luyten's Star", came_from="Procyon", step=3).end()
    assert play.asked("white").choices[0].label == "Towards DX Cancri"
    assert play.reply("beyond").ship.fate == "lost" and play.game.result.rule == "Y.7D"


def test_y5c_example_a_lying_ship_only_stands_up_whatever_its_new_speed():
    play = Voyage("crew", step=2, wet=50, **SAIL, **BETWEEN).end(1)
    assert (play.ship.at, play.ship.lying) == ("sol:luyten-726-8:7", True)
    assert (play.do(Throttle(4)).end(1).ship.at, play.ship.step, play.ship.lying) == (
        "sol:luyten-726-8:7",
        4,
        False,
    )


def test_y5d_a_flare_star_wrecks_on_a_1_unless_claimed():
    near = {"at": "sol:wolf-359:15", "came_from": "Sol", "step": 3}
    assert Voyage("crew", **near).end(1).ship.fate == "wrecked"
    assert Voyage("crew", claims={"Wolf 359": 7}, **near).end(2, 1).ship.at == "wolf-359"
    assert Voyage("crew", claims={"Wolf 359": 6}, **near).end(1).ship.fate == ""


def test_y2b_a_cloud_demotes_the_stack_or_else_erodes_a_bernal():
    assert Voyage("crew", bernals=2, **BEFORE_A_CLOUD).end(1).ship.bernals == [False, False]
    play = Voyage("crew", bernals=2, demoted=1, dry=30, wet=50, **BEFORE_A_CLOUD).end(1)
    assert (play.ship.bernals, play.ship.dry, play.ship.wet) == ([True], 20, 40)


def test_y3b_losing_a_bernal_forces_the_excess_into_the_vats():
    play = Voyage(who("crew", "scientist"), who("Malcolm", "business"), demoted=1, **BEFORE_A_CLOUD).end()
    assert play.asked("white").timeout == CREW
    assert (play.roll(5).reply(v.MALCOLM)[v.MALCOLM].asleep, play[v.MALCOLM].stress) == (True, 1)


def test_y2b_with_no_bernal_a_cloud_kills_what_is_too_soft_even_in_the_vats():
    tough = who("Islamic Refugees", augmentations=["shields"])
    play = Voyage("crew", "Malcolm", tough, bernals=0, stack=["Marangoni"], **BEFORE_A_CLOUD).end(4, 1)
    assert (play.ship.graveyard, play.hand) == ([v.MALCOLM], [v.MARANGONI])


def test_y8a_a_seed_ship_rolls_radiation_for_each_human():
    play = Voyage("Malcolm", "Islamic Refugees", options=["seed-ship"], bernals=0, **BEFORE_A_CLOUD)
    assert play.end(6, 3, 4, 1).ship.graveyard == [v.REFUGEES]


def test_y4d_example_a_mag_sail_takes_speed_4_down_to_2():
    play = Voyage(SYBONTS, who("Frankenstein", "pilot"), step=11, **BETWEEN).do(Brake(PILOT, "mag-sail"))
    assert (play.ship.step, play.view[Charts].speeds[play.ship.step]) == (7, 2)
    assert "has been used" in play.refused(Brake(v.SECURITY, "mag-sail")).reason


@pytest.mark.parametrize(
    ("ship", "brake", "why"),
    [
        ({"step": 5, "wet": 30}, "mag-sail", "under 30"),
        ({"step": 2}, "mag-sail", "At step 2"),
        ({"step": 2}, "drogue", "gas giant"),
        ({"step": 5}, "surfer", 'no "surfer"'),
    ],
)
def test_y4d_the_limits_on_braking(ship, brake, why):
    assert why in Voyage(SYBONTS, **ship, **BETWEEN).refused(Brake(PILOT, brake)).reason


@pytest.mark.parametrize(("throttle", "step"), [(6, 4), (3, 3)])
def test_y4d_the_throttle_does_not_burn_back_what_a_brake_took_off(throttle, step):
    play = Voyage(SYBONTS, step=6, throttle=throttle, wet=25, **SAIL, **BETWEEN)
    assert play.do(Brake(PILOT, "mag-sail")).end(1).ship.step == step


def test_y4d_a_surfer_brakes_next_to_a_cloud():
    surfer, order = who("Calypso", "pilot"), Brake(card("Calypso"), "surfer")
    assert Voyage(surfer, **BEFORE_A_CLOUD).do(order).ship.step == 2
    assert "cloud" in Voyage(surfer, step=3, **BETWEEN).refused(order).reason


def test_y4d_a_drogue_explores_then_risks_a_crash_and_radiation():
    def skim(*dice):
        return Voyage(SYBONTS, "Malcolm", at="61 Cygni", step=2, dice=dice).do(Brake(PILOT, "drogue"))

    assert skim(4, 4).ship.step == 2
    assert (skim(2, 3, 2, 4).ship.step, skim(2, 3, 2, 4)[v.MALCOLM].stress) == (1, 1)
    assert skim(3, 3, 1).ship.fate == "wrecked"
    crashed = skim(2, 3, 1, 6, 4)
    assert (crashed.ship.fate, [each.card for each in crashed.ship.humans]) == ("colony", [PILOT])


def test_y4d_a_scoop_that_stops_the_ship_gains_s_fuel():
    play = Voyage(who("Rental Body", "pilot"), stack=["Colliding FRC"], step=1, dry=15, dice=[2, 1], **HOME)
    assert (play.do(Brake(card("Rental Body"), "scoop")).ship.step, play.ship.wet) == (0, 25)


@pytest.mark.parametrize(("dice", "fate"), [((2, 1), ""), ((1,), "wrecked")])
def test_y6f_a_beam_core_burns_ten_mass_a_step_and_risks_antimatter(dice, fate):
    play = Voyage(who("Squid Turing", "pilot"), cubes=4, step=6, dry=25, **BETWEEN)
    assert "10 mass" in play.refused(Brake(v.SQUID, "beam-core", fuel=("cube",))).reason
    play.do(Brake(v.SQUID, "beam-core", fuel=("cube",) * 4))
    assert (play.ship.step, play.ship.dry, play.ship.cubes) == (4, 6, 0)
    assert play.end(*dice).ship.fate == fate


def test_y4d_the_fargo_tactic_is_a_felony():
    play = Voyage(who("Squid Turing", "pilot"), "Malcolm", cubes=2, step=6, dry=25)
    assert "felony" in play.refused(Brake(v.SQUID, "beam-core", fuel=("cube", "cube", v.MALCOLM))).reason


def test_y4d_a_beehive_stops_with_protium_and_five_bernals_worth_and_never_restarts():
    order, hive = (
        Brake(CREW, "drogue", fuel=("bernal",) * 4 + ("cube",) * 2),
        {"bernals": 5, "cubes": 2, **HOME},
    )
    assert "Protium" in Voyage(who("crew", "pilot"), preset="beehive", **hive).refused(order).reason
    play = Voyage(who("crew", "pilot"), preset="beehive", breakthroughs=["protium"], **hive)
    assert "five Bernals" in play.refused(Brake(CREW, "drogue", fuel=("bernal",) * 4)).reason
    assert play.do(order).ship.stopped and play.rule_against(SetCourse("sol")) == "Y.4D"


@pytest.mark.parametrize(
    ("preset", "die", "survives"),
    [("interstellar", 5, False), ("interstellar", 6, True), ("beehive", 3, False), ("beehive", 4, True)],
)
def test_y4d_the_star_dive(preset, die, survives):
    play = Voyage(who("crew", "business"), preset=preset, step=1, stack=["Marangoni"], dice=[die], **HOME)
    ship = play.do(StarDive()).ship
    assert (ship.stopped, not ship.fate, not ship.bernals, not ship.stack) == (survives,) * 4


def test_y7a_a_ship_back_at_sol_can_take_an_exit_again():
    assert Voyage("crew", **SAIL).rule_against(RetryExit("jupiter")) == "Y.7A"
    assert Voyage("crew", came_from="Sirius", **SAIL).do(RetryExit("jupiter")).ship.step == 2


@pytest.mark.parametrize(("die", "fate"), [(2, "ghost"), (3, "colony")])
def test_y6g_example_age_5_with_two_badges_dies_bailing_out_on_1_or_2(die, fate):
    assert Voyage(who("crew", "pilot"), dice=[die], **HOME).do(FoundColony()).ship.fate == fate


@pytest.mark.parametrize(("dice", "fate"), [([6], "ghost"), ([1, 2], "ghost"), ([1, 3], "colony")])
def test_y6g_a_sleeper_who_bails_out_first_wakes_with_no_midwife(dice, fate):
    play = Voyage("crew", dice=dice, **HOME).do(FoundColony())
    assert (play.ship.fate, len(play.last.rolls)) == (fate, len(dice))


def test_y6g_bailing_out_explores_and_a_barren_system_kills():
    play = Voyage(who("crew", "spacewalker"), at="Tau Ceti", dice=[6, 3, 3]).do(FoundColony())
    assert (play.ship.fate, play.game.result.total("white")) == ("ghost", 1)


def test_y8b_example_one_mass_3_human_and_two_claims_lose_with_5_vp():
    play = Voyage(SYBONTS, at="61 Cygni", claims={"61 Cygni": 5, "Barnard": 6}, dice=[6]).do(FoundColony())
    result = play.game.result
    assert (result.total("white"), result.winners, result.verdict.grade) == (5, [], "negative growth")


def test_y7e_a_living_planet_doubles_sleepers_promoted_robots_and_the_first_generation():
    aboard = ("Siren Cybernautics", "Rock Rats", who("Utility Fog", "spacewalker"), "Security System")
    play = Voyage(
        *aboard,
        who("crew", "biotech", "domestic"),
        at="Tau Ceti",
        claims={"Tau Ceti": 3},
        graveyard=["Bernal"],
    )
    play.roll(6).do(FoundColony())
    born = [each for each in play.ship.passengers if each.age == 1]
    mass = 9 + sum(CARDS[each.card].front.advanced_mass for each in born)
    assert (len(born), play.game.result.total("white"), play.game.result.winners) == (
        2,
        1 + 2 * mass,
        ["white"],
    )


def test_y7e_claims_alone_win_nothing():
    claims = dict.fromkeys(list(Voyage().view[StarMap].stars)[1:14], 2)
    result = Voyage("crew", claims=claims).do(EndVoyage()).game.result
    assert (result.total("white"), result.winners, result.verdict.grade) == (13, [], "no colony")


def test_y7d_a_colony_needs_a_dead_stop_at_a_habitable_planet():
    assert "dead stop" in Voyage("crew", step=1, **HOME).refused(FoundColony()).reason
    assert "no habitable" in Voyage("crew", at="Sirius", claims={"Sirius": 2}).refused(FoundColony()).reason


def test_y7d_the_game_ends_with_nobody_aboard_no_way_to_move_or_by_choice():
    assert Voyage("crew", step=1, **BETWEEN).end(2, 1).ship.fate == "ghost"
    assert Voyage("crew", **SAIL, **BETWEEN).end(1).ship.fate == "marooned"
    assert Voyage("crew", wet=40, **SAIL, **BETWEEN).end(1).do(EndVoyage()).ship.fate == "abandoned"
    assert Voyage("crew", step=1, table={"year_limit": 1}, **BETWEEN).end(1).game.result.rule is None


def test_ending_the_turn_warns_of_a_course_that_cannot_be_stopped():
    play = Voyage("crew", step=5, course="Tau Ceti", **SAIL, **BETWEEN)
    assert "cannot stop" in EndTurn().warnings(play.view, "white")[0]
