"""Gigawatt and terawatt thrusters, and their isotope fuel (S)."""

import pytest

from rules.modules.colonization.ffts import BottleFuel, RefuelFfts, ffts
from rules.modules.colonization.labs import Promote
from rules.modules.gigawatt.isotopes import Isotopes
from rules.solar.deals import Goods, Propose
from rules.solar.flight.fly import Fly
from rules.solar.operations.boost import Boost
from rules.solar.operations.produce import Produce
from rules.solar.operations.refuel import Refuel
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import LoadFuel
from rules.solar.stacks.model import Stacks
from rules.solar.stacks.scrap import Decommission
from rules.solar.stacks.transfer import Transfer
from tests.rules.solar.scenes import NINE_SITES, aboard, cards, fly, stack
from tests.support.expansions import GENERATOR, drive, game, haul, promoted, side, warned
from tests.support.game import card

FOCUS, SPHEROMAK, ZUBRIN = "Dense Plasma Focus", "Spheromak", "Salt-Water Zubrin"
AMAT, MAGNETIC = "Amat-Catalyzed Fission-Fusion", "H-B magnetic-inertial"
COOLING = ["Buckytube Filament", "ANDR/In Dream Pipe"]
ISOTOPE = Refuel("factory", "isotope")


def torch(at, *aboard, tanks=0, year=1, **holdings):
    rocket = stack(at, *aboard, tanks=tanks, grade="isotope")
    return game("gw-thruster colonist", year=year, red={"rocket": rocket, **holdings})


def grades(play, stack_id="rocket", seat="red"):
    return [piece.side for piece in ffts(play.view, play.stack(stack_id, seat))]


def test_s1_one_is_produced_at_a_time_and_none_is_boosted():
    play = torch("eros", FOCUS, factories=["eros"], hand=[ZUBRIN])
    assert play.refused(Produce(card(ZUBRIN), "eros", "rocket")).rule == "S1"
    assert play.do(Decommission(cards(FOCUS))).refused(Boost(cards(ZUBRIN))).rule == "H4"
    assert side(play.do(Produce(card(ZUBRIN), "eros", "rocket")), ZUBRIN) == "black"


def test_s2_r51_example_isru_on_hydra_outdoes_the_factory():
    def hydra():
        return torch("hydra", FOCUS, GENERATOR, "Blue Goo Sybonts", "Smart Pets", factories=["hydra"], wts=1)

    dig = Refuel("isru", "isotope", card("Blue Goo Sybonts"))
    assert hydra().do(ISOTOPE).wet_mass() == "6"
    play = hydra().do(dig).do(dig)
    assert (play.wet_mass(), play.game.wts["red"], play.stack().tank.grade) == ("13", 0, "isotope")


def test_s2_only_the_thrusters_own_isotope_is_mined():
    assert "burns D isotope" in torch("eros", FOCUS, factories=["eros"]).refused(ISOTOPE).reason


def test_s2_example_a_tug_cannot_lift_off_ganymede():
    aboard = [SPHEROMAK, GENERATOR, *COOLING, "CVD Molding", "H2-O2 Fuel Cell"]
    play = torch("ganymede-memphis", *aboard, tanks=7, factories=["ganymede-memphis"])
    assert (play.stack().tank.dry, drive(play, "rocket", SPHEROMAK, afterburn=True).thrust) == (12, 9)
    assert play.refused(fly("1113a", SPHEROMAK, afterburn=True)).rule == "G3"


def test_e4_r21_water_in_the_tank_spoils_it_for_a_gw_thruster():
    red = {"rocket": stack("laocoon", FOCUS, GENERATOR, tanks=1), "factories": ["laocoon"]}
    play = game("gw-thruster", red=red).do(ISOTOPE)
    assert "tank holds water" in play.refused(fly("trojan-camp-l5-antenor", FOCUS)).reason
    assert torch("leo", FOCUS, tanks=1).do(LoadFuel(1)).stack().tank.grade == "water"


def test_s3_example_the_afterburn_adds_five_for_one_step():
    play = torch("geo", SPHEROMAK, GENERATOR, *COOLING, tanks=6)
    plain, hot = (drive(play, "rocket", SPHEROMAK, afterburn=burn) for burn in (False, True))
    assert (plain.thrust, plain.steps(5 * plain.burn), hot.thrust, hot.steps(10 * hot.burn)) == (5, 1, 10, 1)
    assert "spending 2 steps" in play.do(fly("van-allen-belt earth-heo", SPHEROMAK, afterburn=True)).text


def test_s3_the_afterburn_gives_one_therm():
    play = torch("geo", "Levitated Dipole 6Li-H Fusion", tanks=2)
    assert play.refused(fly("earth-luna-l1", "Levitated Dipole 6Li-H Fusion")).rule == "O1"
    assert (
        play.do(fly("earth-luna-l1", "Levitated Dipole 6Li-H Fusion", afterburn=True)).stack().at
        == "earth-luna-l1"
    )


def test_s4_example_eight_burns_for_nothing_or_thirteen_for_a_step():
    play = torch("geo", MAGNETIC, GENERATOR, COOLING[0], tanks=4)
    plain, hot = (drive(play, "rocket", MAGNETIC, afterburn=burn) for burn in (False, True))
    assert (plain.thrust, plain.burn, hot.thrust, plain.steps(plain.fuel - hot.fuel)) == (8, 0, 13, 1)


def test_r130_of_its_supports_only_sunlight_changes_the_thrust():
    def thrust(at, generator):
        return drive(torch(at, FOCUS, generator, "Dumbo", tanks=1), "rocket", FOCUS).thrust

    assert thrust("geo", "Microbial Fuel Cell") == thrust("mars-lmo", GENERATOR) == 3
    assert thrust("mars-lmo", "Microbial Fuel Cell") == 2


def test_s4_the_colliding_frc_needs_two_reactors():
    for reactors, works in ((["Pebble Bed Fission"], False), (["Pebble Bed Fission", "Penning Trap"], True)):
        play = torch("geo", "Colliding FRC", GENERATOR, *COOLING, *reactors)
        assert (not cargo.lacks(play.view, play.stack(), play.stack().cards[0])) == works


@pytest.mark.parametrize(("thruster", "enters"), [("Crossfire H-B Focus Fusion", True), (FOCUS, False)])
def test_s4_a_starship_enters_a_comet_out_of_season(thruster, enters):
    play = torch("hermes-barycenter", thruster, GENERATOR, year=3)
    assert any(move.path == ("hermes-a",) for move in play.offers(Fly)) == enters


def test_s4_r131_promotion_to_another_isotope_spoils_the_fuel_after_a_warning():
    play = torch("huya", AMAT, "isotope FFT", tanks=2, factories=["huya"])
    assert "M isotope will count as water" in warned(play, Promote(card(AMAT)))
    play.do(Promote(card(AMAT)))
    assert (play.stack().tank.dry, play.stack().tank.grade, grades(play)) == (2, "water", ["water"])


def test_r131_losing_the_thruster_keeps_the_type_and_takes_a_disc():
    play = torch("eros", FOCUS, "isotope FFT", factories=["eros"], hand=[ZUBRIN]).do(
        Decommission(cards(FOCUS))
    )
    assert (grades(play), play.view[Claims].spare_discs("red")) == (["isotope"], 7)
    play.do(Produce(card(ZUBRIN), "eros", "rocket"))
    assert (grades(play), play.view[Claims].spare_discs("red")) == (["water"], 8)


def test_s2_with_no_thruster_mining_needs_a_spare_disc():
    play = torch("eros", "Dumbo", factories=["eros"], claims=NINE_SITES)
    assert play.refused(RefuelFfts("factory", "isotope")).rule == "S2"


def test_s2_mining_a_second_type_turns_the_first_to_water():
    play = torch("eros", "isotope FFT", factories=["eros"], isotope="D")
    assert "D isotope will count as water" in warned(play, RefuelFfts("factory", "isotope"))
    play.do(RefuelFfts("factory", "isotope"))
    assert (grades(play), play.view[Isotopes].types["red"]) == (["water", "isotope"], "S")


@pytest.mark.parametrize(
    ("kept", "arrives"), [({"isotope": "S"}, "water"), ({"isotope": "D"}, "isotope"), ({}, "isotope")]
)
def test_r131_traded_isotope_keeps_its_type(kept, arrives):
    red = {"rocket": stack("geo", FOCUS, tanks=1, grade="isotope")}
    play = game("gw-thruster", red=red, green={"rocket": stack("geo", "Dumbo"), **kept}).do(BottleFuel(1))
    play.do(Propose("green", Goods(cargo=aboard(play)[1:]))).answer("green", "accept")
    assert (grades(play, seat="green"), play.view[Isotopes].types["green"]) == (
        [arrives],
        kept.get("isotope", "D"),
    )


def test_r131_a_thruster_traded_with_its_fuel_spoils_only_the_old_stock():
    green = {"rocket": stack("geo", "isotope FFT"), "isotope": "S"}
    play = game("gw-thruster", red={"rocket": stack("geo", FOCUS, "isotope FFT")}, green=green)
    play.do(Propose("green", Goods(cargo=aboard(play)))).answer("green", "accept")
    assert grades(play, seat="green") == ["water", "isotope"]


def test_r95_a_promoted_bernal_gives_a_tank_for_each_matching_dirtside():
    factories, rocket = ["flora", "gaspra"], stack("flora-family-heo", ZUBRIN)
    red = {"rocket": rocket, "factories": factories, "bernal": promoted("flora-family-heo")}
    assert game("gw-thruster bernal", red=red).do(ISOTOPE).wet_mass() == "3"
    red["bernal"] = {"at": "flora-family-heo"}
    play = game("gw-thruster bernal", red=red, white={"bernal": promoted("flora-family-heo")})
    assert "once it is promoted" in play.refused(ISOTOPE).reason


def test_r112_isotope_comes_up_an_elevator():
    play = torch("phobos", "Martian Assembly", factories=["mars-arsia-caves"])
    assert "takes on 1 tank" in play.do(ISOTOPE).text


def test_m2_example_a_freighters_robonaut_fuels_a_rocket_that_leaves_with_a_new_generator():
    red = {
        "freighter": stack("trojan-camp-l5-antenor", "Poodle Steam", "Nanobot"),
        "rocket": stack("laocoon", FOCUS, "Smart Pets"),
        "factories": ["laocoon"],
        "hand": ["Diamonoid Electrodynamic Tether"],
    }
    play = game("freighter gw-thruster colonist", red=red).do(haul("laocoon"))
    play.do(Refuel("isru", "isotope", card("Nanobot")))
    play.do(Produce(card("Diamonoid Electrodynamic Tether"), "laocoon", "rocket"))
    lift_off = fly("trojan-camp-l5-antenor", FOCUS)
    assert "already moved" in play.do(Transfer(cards("Nanobot"), "rocket")).refused(lift_off).reason
    assert (
        play.do(Transfer(cards("Nanobot"), "freighter")).do(lift_off).stack().at == "trojan-camp-l5-antenor"
    )


def test_s1_thrusters_are_swapped_one_for_one_but_a_second_is_not_taken():
    play = game("gw-thruster", red={"rocket": stack("geo", FOCUS)}, green={"rocket": stack("geo", ZUBRIN)})
    assert play.refused(Propose("green", Goods(cargo=cards(FOCUS)))).rule == "S1"
    play.do(Propose("green", Goods(cargo=cards(FOCUS)), Goods(cargo=cards(ZUBRIN)))).answer("green", "accept")
    assert [play.view[Stacks].holding(card(name)).owner for name in (FOCUS, ZUBRIN)] == ["green", "red"]
