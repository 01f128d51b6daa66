"""Thrust, fuel, pivots, hazards and jettisons (F)."""

import pytest

from rules.engine import Answer
from rules.solar.flight.course import Drop
from rules.solar.flight.fly import Fly
from rules.solar.operations.income import Income
from rules.solar.stacks.fuel import DumpFuel
from rules.solar.stacks.transfer import Transfer
from tests.rules.solar.scenes import CREW, aboard, announced, cards, fly, rocket, rolled, scene, stack
from tests.support.game import card

TO_GEO = "earth-heo van-allen-belt geo"
HOME = "3119b leo"


def flown(play):
    (flight,) = announced(play, "flight")
    return flight.data["burns"], flight.data["steps"]


def net_thrust(play):
    return int(announced(play, "departed")[0].text.rstrip(".").split()[-1])


def test_f1_consumption_eight_takes_eight_steps_a_burn():
    play = scene(white={"rocket": stack("leo", "crew", tanks=2)}).do(fly("earth-heo", "crew-white"))
    assert flown(play) == (1, 8)


def test_f1_r22_a_thruster_burns_its_own_grade_or_better():
    play = rocket("leo", "Hall Effect", "Mass Driver", tanks=3, grade="dirt")
    assert play.refused(fly("earth-heo", "Hall Effect")).rule == "F1"
    assert flown(rocket("leo", "Mass Driver", tanks=3).do(fly("earth-heo", "Mass Driver"))) == (1, 3)


def test_f2_example_one_step_dumped_turns_thrust_zero_into_one():
    play = rocket("leo", "Heliogyro", "CVD Molding", "Cat Fusion", wet_mass="8 1/2")
    assert play.refused(fly("earth-heo", "Heliogyro")).figures == {"thrust": 0}
    play.do(DumpFuel(1))
    assert play.wet_mass() == "8"
    assert flown(play.do(fly("earth-heo", "Heliogyro"))) == (1, 0)


def test_r5_sails_example_a_thrust_one_sail_still_moves_at_mass_eight():
    play = rocket("leo", "Heliogyro", "CVD Molding", "Carbo-Chlorination")
    assert play.stack().tank.dry == 8
    assert play.do(fly("earth-heo", "Heliogyro")).stack().at == "earth-heo"


@pytest.mark.parametrize(("wet", "thrust"), [("1 6/7", 12), (2, 11), ("4 2/3", 10), ("8 1/2", 9), (17, 8)])
def test_f2_wet_mass_modifies_thrust(wet, thrust):
    play = rocket("earth-heo", "crew", wet_mass=wet).do(fly("leo", CREW))
    assert f"= {thrust}." in play.text or f"thrust {thrust} (" in play.text


@pytest.mark.parametrize(
    ("at", "to", "thrust"),
    [
        ("sol-mercury-l1", "mercury-polar-insert", 6),
        ("3019a", "earth-heo", 5),
        ("leo", "earth-heo", 4),
        ("mars-heo", "mars-lmo", 3),
        ("nysa-family-heo", "2108b", 2),
    ],
)
def test_f2_the_starting_zone_modifies_solar_thrust(at, to, thrust):
    assert net_thrust(rocket(at, "Mirror Steamer", tanks=2).do(fly(to, "Mirror Steamer"))) == thrust


def test_b4_solar_cards_do_not_work_in_the_neptune_zone():
    play = rocket("sao-l1", "Mirror Steamer", tanks=2)
    assert "sunlight" in play.refused(fly("sao-kozai-resonance", "Mirror Steamer")).reason


def test_r33_a_solar_thruster_cannot_enter_a_burn_in_the_dark():
    play = scene(green={"rocket": stack("hylonome-heo", "MagBeam", tanks=2)})
    assert "no solar power" in play.refused(fly("0709a", "MagBeam")).reason


def test_r7_afterburning_is_paid_before_the_class_is_read():
    play = rocket("earth-heo", "crew", wet_mass=9).do(fly("leo", CREW, afterburn=True))
    assert (play.wet_mass(), net_thrust(play)) == ("8", 11)


def test_f2_afterburning_needs_the_icon_and_the_fuel():
    play = rocket("earth-heo", "Hall Effect", "crew", wet_mass="3 1/4")
    assert "cannot afterburn" in play.refused(fly("leo", "Hall Effect", afterburn=True)).reason
    assert play.refused(fly("leo", CREW, afterburn=True)).figures == {"needed": 2, "aboard": 1}


def test_f3_burns_in_a_year_are_limited_by_net_thrust():
    play = rocket("leo", "Heliogyro", "Electroforming")
    assert play.refused(fly(TO_GEO, "Heliogyro")).rule == "F3"


def test_f3_outposts_and_the_leo_stack_cannot_move():
    play = scene(red={"leo": ["crew"], "outposts": [stack("earth-heo", "Heliogyro")]})
    assert play.refused(fly("leo", "Heliogyro", craft="outpost-1")).rule == "F3"
    assert play.refused(fly("earth-heo", CREW, craft="leo")).rule == "F3"


def test_f4_a_burn_needs_its_fuel():
    assert rocket("leo", "crew", tanks=1).refused(fly("earth-heo", CREW)).figures == {
        "needed": 8,
        "aboard": 7,
    }


@pytest.mark.parametrize(
    ("thruster", "at", "path", "cost"),
    [
        ("Ion Drive", "leo", "earth-heo", (1, 1)),
        ("Ion Drive", "leo", TO_GEO, (2, 1)),
        ("Dual-Stage 4-Grid", "2620a", "2619b 2619a 2518c", (3, 1)),
    ],
)
def test_f4_r10_fractions_round_up_once_at_the_end(thruster, at, path, cost):
    assert flown(rocket(at, thruster, tanks=1).do(fly(path, thruster))) == cost


def test_f4_r11_turning_on_a_hohmann_costs_two_burns_and_going_straight_none():
    def after(path):
        return flown(rocket("sol-earth-l2", "Hall Effect", tanks=2).do(fly(path, "Hall Effect")))

    assert after("3321a sol-mars-l5") == (0, 0)
    assert after("3321a 3421a") == (2, 4)


def test_f4_the_first_exit_from_a_hohmann_is_free():
    play = rocket("sol-earth-l2", "Hall Effect").do(fly("3321a", "Hall Effect")).next_year()
    assert flown(play.do(fly("3421a", "Hall Effect"))) == (0, 0)


def test_b4_three_zigzag_corners_are_three_pivots():
    play = rocket("0709c", "Vortex Confined Nozzle", tanks=5)
    assert flown(play.do(fly("0709b 0710a 0809a 0810a", "Vortex Confined Nozzle"))) == (6, 12)


def test_f4_no_u_turn_until_next_year():
    play = rocket("leo", "Hall Effect", tanks=2)
    assert "turn back" in play.refused(fly("earth-heo leo", "Hall Effect")).reason
    play.do(fly("earth-heo", "Hall Effect")).next_year().do(fly("leo", "Hall Effect"))
    assert play.stack().at == "leo"


def test_r12_a_loop_is_legal_and_costs_again():
    play = rocket("leo", "Hall Effect", tanks=2, dice=[2])
    play.do(fly(f"earth-heo van-allen-belt {HOME} earth-heo", "Hall Effect"))
    assert flown(play) == (2, 4)


def test_f6_r9_an_empty_tank_coasts_but_no_thruster_does_not():
    assert rocket("earth-heo", "Hall Effect").do(fly("leo", "Hall Effect")).stack().at == "leo"
    assert rocket("earth-heo", "CVD Molding").refused(fly("leo")).rule == "F2"


def test_r43_radiation_belts_are_plain_spaces():
    assert rolled(rocket("leo", "Ion Drive", tanks=1).do(fly(TO_GEO, "Ion Drive"))) == []


def test_r8_one_move_a_turn_with_the_operation_before_or_after():
    play = rocket("leo", "Hall Effect", tanks=2).do(fly("earth-heo", "Hall Effect")).do(Income())
    assert "already moved" in play.refused(fly("3019a", "Hall Effect")).reason


def test_r19_cargo_that_has_moved_grounds_the_stack_that_takes_it():
    play = scene(red={"freighter": stack("leo", "Ion Drive"), "rocket": stack("earth-heo", "crew")})
    play.do(fly("earth-heo", craft="freighter")).do(Transfer(cards("Ion Drive"), "rocket"))
    assert play.refused(fly("leo", CREW)).rule == "G"
    assert play.next_year().do(fly("leo", CREW)).stack().at == "leo"


def test_d_rocket_and_freighter_both_move_in_a_turn():
    play = scene(red={"freighter": stack("leo", "Ion Drive"), "rocket": stack("earth-heo", "crew")})
    play.do(fly("leo", CREW)).do(fly("earth-heo", craft="freighter"))
    assert (play.stack().at, play.stack("freighter").at) == ("leo", "earth-heo")


def test_e5_r60_a_freighter_makes_one_burn_and_takes_no_powersat():
    play = scene(green={"freighter": stack("leo", "Ion Drive")})
    assert play.refused(fly(TO_GEO, craft="freighter")).rule == "F3"
    assert (
        play.do(fly("earth-heo van-allen-belt", craft="freighter")).stack("freighter").at == "van-allen-belt"
    )


def test_f5_r38_a_one_destroys_the_stack_and_its_fuel():
    play = rocket("van-allen-belt", "crew", "Hall Effect", tanks=3, dice=[1]).do(fly(HOME, CREW))
    assert play.stack() is None
    assert set(play.game.hands["red"]) == set(cards(CREW, "Hall Effect"))
    assert (play.game.wts["red"], play.last.irreversible) == (4, True)


def test_f5_r13_four_wt_pays_off_one_roll():
    play = rocket("van-allen-belt", "crew", dice=[1]).do(fly(HOME, CREW, hazards="pay"))
    assert (play.stack().at, play.game.wts["red"], rolled(play)) == ("leo", 0, [])


def test_r13_tank_fuel_cannot_pay_a_hazard():
    play = rocket("van-allen-belt", "crew", tanks=9, wts=3)
    assert play.refused(fly(HOME, CREW, hazards="pay")).figures == {"cost": 4, "wts": 3}


def test_int30_each_hazard_is_asked_about_and_the_mover_may_stop_short():
    play = rocket("mars-lmo", "crew", wts=8)
    play.do(fly("3413b mars-dust-storm mars-hellas-glaciers", CREW, hazards="ask")).answer("red", "pay")
    assert play.asked("red").timeout == "stop"
    play.answer("red", "stop")
    assert (play.stack().at, play.game.wts["red"]) == ("3413b", 4)


def test_r34_there_is_no_stopping_short_inside_a_lander_burn():
    play = rocket("sol-venus-l1", "crew", tanks=3, wts=12)
    play.do(fly("2721a venus-acid-clouds 2621c venus-aerostat", CREW, hazards="ask"))
    play.answer("red", "pay").answer("red", "pay")
    assert play.refused(Answer(play.asked("red").id, "stop")).rule == "F5"


def test_r36_staying_in_or_leaving_an_aerobrake_rolls_nothing():
    play = rocket("van-allen-belt", "crew", dice=[2, 1]).do(fly("3119b", CREW)).next_year()
    assert rolled(play.do(fly("leo", CREW))) == []


def test_d1_5_r44_a_jettison_burns_on_the_old_strip_and_adjusts_at_the_end():
    play = rocket("leo", "Hall Effect", "CVD Molding", wet_mass=8)
    play.do(fly(TO_GEO, "Hall Effect", drops=[Drop(1, cards("CVD Molding"))]))
    assert (play.stack().tank.dry, play.wet_mass()) == (2, "3")
    assert (play.stack("outpost-1").at, aboard(play, "outpost-1")) == ("earth-heo", cards("CVD Molding"))


def test_d1_5_jettisoned_cargo_may_be_decommissioned_instead():
    play = rocket("leo", "Hall Effect", "CVD Molding", wet_mass=8)
    play.do(fly(TO_GEO, "Hall Effect", drops=[Drop(1, cards("CVD Molding"), outpost=False)]))
    assert card("CVD Molding") in play.game.hands["red"]


def test_d1_5_jettisoning_the_thruster_ends_powered_flight():
    play = rocket("leo", "Hall Effect", "CVD Molding", wet_mass=8)
    assert play.refused(fly(TO_GEO, "Hall Effect", drops=[Drop(1, cards("Hall Effect"))])).rule == "F2"


def test_r44_no_outpost_is_left_in_a_lander_burn():
    play = rocket("van-allen-belt", "crew", "Kuck Mosquito", tanks=2)
    assert play.refused(fly("3218a luna-shackleton", CREW, drops=[Drop(1, cards("Kuck"))])).rule == "G4"


def test_b4_buggy_roads_and_arrows_are_not_for_flying():
    assert "buggy road" in rocket("mars-north-pole", "crew").refused(fly("mars-arsia-caves", CREW)).reason
    assert "arrow" in rocket("leo", "crew").refused(fly("3119b", CREW)).reason


@pytest.mark.parametrize(
    "move",
    [
        fly("", CREW),
        fly("nowhere", CREW),
        fly("ceres", CREW),
        fly("earth-heo", CREW, craft="yacht"),
        fly("earth-heo", "crew-blue"),
        fly("earth-heo", "CVD Molding"),
        fly("earth-heo", CREW, dump=-1),
        fly("earth-heo", CREW, dump=99),
        fly("earth-heo", "Hall Effect", push="blue"),
        fly("earth-heo", "Hall Effect", push="orange"),
        fly("earth-heo", afterburn=True),
        fly("earth-heo 3019a", CREW, drops=[Drop(-1, cards("Hall Effect"))]),
        fly("earth-heo 3019a", CREW, drops=[Drop(1, ("anvil",))]),
        fly("earth-heo 3019a", CREW, drops=[Drop(1, ())]),
        Fly("rocket", ("earth-heo", "leo") * 500),
    ],
)
def test_a_senseless_move_is_refused_with_its_section(move):
    assert rocket("leo", "crew", "Hall Effect", "CVD Molding", tanks=9).refused(move).rule
