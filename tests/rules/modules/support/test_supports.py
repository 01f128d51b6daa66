"""Chains, therms, radiators, and supports in research and industrialization (O1-O5)."""

from fractions import Fraction

import pytest

from rules.modules.bernal.promotion import PromoteBernal
from rules.modules.support.radiators import Lighten, Vent
from rules.solar.hooks import Use
from rules.solar.operations.industrialize import Industrialize
from rules.solar.operations.research import Research
from rules.solar.sites.isru import isru_rating
from rules.solar.stacks import cargo
from tests.rules.solar.scenes import aboard, cards, claim, fly, rolled, stack
from tests.support.expansions import drive, game, side
from tests.support.game import card

LASER = ("Free Electron Laser", "In-Core Thermionic", "Pebble Bed Fission")
VORTEX = ("Vortex Confined Nozzle", "D-T Fusion Tokamak", "Mo/Li Heat Pipe")


def rig(*names, at="leo", tanks=0, **holdings):
    return game("", red={"rocket": stack(at, *names, tanks=tanks), **holdings})


def lacks(*names, at="leo", afterburn=False):
    play = rig(*names, at=at)
    return " ".join(cargo.lacks(play.view, *cargo.locate(play.view, card(names[0])), Use("move", afterburn)))


def test_o5_example_five_cards_run_the_laser():
    whole = (*LASER, "Ti/K Heat Pipe (heavy)", "Bubble Membrane (heavy)")
    assert (lacks(*whole), rig(*whole).stack().tank.dry) == ("", 8)
    assert lacks(*whole[:-1]) == "2 therms of cooling (it needs 4 and has 2)"


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (("Hall Effect",), "generator"),
        (("Cermet NERVA", "Penning Trap"), "reactor"),
        (("Hall Effect", "Rankine Multiphase"), "for Rankine Multiphase"),
        (("Wakefield e-Beam", "Marx Capacitor Bank"), "for Marx Capacitor Bank"),
    ],
)
def test_o1_a_dead_card_says_what_it_lacks(names, words):
    assert words in lacks(*names)


def test_o2_solar_power_fails_in_the_neptune_zone():
    assert lacks("Hall Effect", "Cascade Photovoltaic") == ""
    assert "without sunlight" in lacks("Hall Effect", "Cascade Photovoltaic", at="neptune-flyby")


def test_r28_the_best_chain_modifies_thrust_and_cargo_does_not():
    alone = drive(rig("Cermet NERVA", "Pebble Bed Fission", tanks=3), "rocket", "Cermet NERVA")
    spare = drive(
        rig("Cermet NERVA", "Fast-Neutron Fission", "Pebble Bed Fission", tanks=2), "rocket", "Cermet NERVA"
    )
    plain = drive(rig("Cermet NERVA", "Fusor", tanks=3), "rocket", "Cermet NERVA")
    assert alone.thrust == spare.thrust == plain.thrust + 2


def test_o2_a_support_can_halve_fuel_consumption():
    thrifty = drive(rig("Hall Effect", "O'Meara LSP Paralens"), "rocket", "Hall Effect")
    assert Fraction(thrifty.burn, thrifty.unit) == 1


def test_open_cycle_cooling_example_afterburning_is_the_third_therm():
    assert lacks(*VORTEX) == "1 therm of cooling (it needs 3 and has 2)"
    assert lacks(*VORTEX, afterburn=True) == ""


def test_r82_only_a_missile_robonaut_vents_without_moving():
    assert rig(*VORTEX, tanks=3).refused(Vent(card(VORTEX[0]))).rule == "Open-Cycle Cooling"
    play = rig("Wakefield e-Beam", "Z-Pinch Microfission", tanks=3)
    (vent,) = play.offers(Vent)
    play.do(vent)
    assert not cargo.lacks(play.view, *cargo.locate(play.view, vent.card), Use("operate"))
    assert "one therm a turn" in play.refused(vent).reason


def test_o4_the_refrigerator_needs_a_generator_and_cools_it():
    engine = ("Vortex Confined Nozzle", "Fusor", "Magnetocaloric Refrigerator")
    assert "generator" in lacks(*engine)
    assert lacks(*engine, "Solar Stirling") == ""


def test_o4_a_radiator_turns_light_but_never_back():
    play = rig("Hall Effect", "Qu Tube (heavy)").do(Lighten("qu-tube"))
    assert play.stack().tank.dry == 3
    assert play.refused(Lighten("qu-tube")).rule == "O4"


@pytest.mark.parametrize(
    ("radiator", "heavy"),
    [
        ("Li Heatsink Fountain", False),
        ("Thermochemical Heatsink Fountain", False),
        ("Dielectric X-Ray Window", True),
    ],
)
def test_o4_a_heatsink_is_used_up(radiator, heavy):
    play = rig(*VORTEX[:2], f"{radiator} (heavy)", tanks=4).do(fly("earth-heo", VORTEX[0]))
    assert play.stack().piece(card(radiator)).heavy == heavy


@pytest.mark.parametrize(
    ("generator", "rolls"), [("Granular Rainbow Corral", 0), ("Palmer LSP Aerosol Lens", 1)]
)
def test_a_plasma_parachute_makes_no_aerobrake_roll(generator, rolls):
    play = rig("Hall Effect", generator, at="van-allen-belt", tanks=2)
    assert len(rolled(play.do(fly("3119b", "Hall Effect")))) == rolls


def test_o3_example_the_winner_draws_a_reactor_suitable_or_not():
    play = game(
        "", decks={"thruster": ["Cermet NERVA"], "reactor": ["Penning Trap"]}, red={}, green={"wts": 0}
    )
    assert set(play.do(Research("thruster")).game.hands["red"]) == set(
        cards("crew-red", "Cermet NERVA", "Penning Trap")
    )


def test_r55_industrializing_spends_a_shared_generator_once_and_no_radiator():
    kit = ("Carbo-Chlorination", "Free Electron Laser", "Flywheel Compulsator")
    build = Industrialize("eros", *cards(*kit[:2]))
    assert claim(rig(*kit, at="eros", claims=["eros"]).do(build), "eros").factory
    assert aboard(rig(*kit, "Qu Tube", at="eros", claims=["eros"]).do(build)) == ("qu-tube",)
    play = rig(*kit[:2], at="eros", claims=["eros"])
    assert "generator" in play.refused(build).reason and side(play, kit[0])


@pytest.mark.parametrize(("reactor", "survives"), [("Project Valkyrie", False), ("Project Orion", True)])
def test_project_valkyrie_ruins_soft_cards_when_it_runs(reactor, survives):
    chain = ("Hall Effect", "MHD Open-Cycle", reactor, "Ultracold Neutrons", "Hula-Hoop (heavy)")
    play = rig(*chain, "Cascade Thermoacoustic", "Mo/Li Heat Pipe", tanks=6)
    play.do(fly("earth-heo", "Hall Effect"))
    assert bool(side(play, "Mo/Li Heat Pipe")) == survives and side(play, "Cascade Thermoacoustic")


@pytest.mark.parametrize(
    ("reactor", "at", "rating"),
    [
        ("Mini-Mag RF Paul Trap", "venus-aerostat", 2),
        ("Ultracold Neutrons", "venus-aerostat", 2),
        ("Penning Trap", "venus-aerostat", 4),
        ("Ultracold Neutrons", "eros", 4),
    ],
)
def test_a_paul_trap_improves_isru_at_an_aerostat(reactor, at, rating):
    play = rig("crew", reactor, at=at)
    assert isru_rating(play.view, *cargo.locate(play.view, "crew-red")).value == rating


def test_the_plasma_parachute_shields_a_flight_but_builds_no_factory():
    parachute, kit = "Magnetoshell Plasma Parachute", ("Carbo-Chlorination", "Flywheel Tractor")
    play = rig("crew", parachute, at="van-allen-belt")
    assert rolled(play.do(fly("3119b", "crew-red"))) == []
    build = Industrialize("eros", *cards(*kit))
    assert "generator" in rig(*kit, parachute, at="eros", claims=["eros"]).refused(build).reason
    assert claim(rig(*kit, "Granular Rainbow Corral", at="eros", claims=["eros"]).do(build), "eros").factory


@pytest.mark.parametrize(
    ("generator", "offered"), [("Magnetoshell Plasma Parachute", 0), ("Granular Rainbow Corral", 1)]
)
def test_the_plasma_parachute_powers_no_bernal(generator, offered):
    assert len(game("bernal", red={"bernal": {"cards": [generator]}}).offers(PromoteBernal)) == offered


def test_o1_example_a_robonaut_that_lacks_its_radiator_still_builds_and_three_cards_go():
    kit = ("Carbo-Chlorination", "Solar-Pumped MHD Exciplex Laser", "Cascade Photovoltaic")
    assert "cooling" in lacks(kit[1])
    play = rig(*kit, at="eros", claims=["eros"]).do(Industrialize("eros", *cards(*kit[:2])))
    assert claim(play, "eros").factory and set(cards(*kit)) <= set(play.game.hands["red"])


def test_r10_three_burns_at_a_quarter_cost_one_step():
    play = rig("Ion Drive", "O'Meara LSP Paralens", tanks=1)
    play.do(fly("earth-heo van-allen-belt geo earth-luna-l1 earth-luna-l5 3317a 3315a 3213a", "Ion Drive"))
    assert "after 3 burns, spending 1 step" in play.text
