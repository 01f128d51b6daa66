"""Each step on a computer player's way to a Future, from a position."""

import pytest

from rules.components import Board
from rules.computer import choose
from rules.computer.futures.agenda import agenda_for
from rules.computer.futures.wishes import Wishes
from rules.computer.missions.departure import project_to_launch
from rules.computer.missions.kit import kit_of
from rules.computer.missions.outlook import outlook_for
from rules.computer.patents import Portfolio
from rules.modules.colonist.people import Emancipation
from rules.modules.colonization.hooks import LABS, Lab
from rules.modules.endgame.stars import Stars
from rules.solar.operations.boost import as_boosted
from rules.solar.operations.research import Research
from rules.solar.sites.claims import Claims
from tests.rules.solar.scenes import scene, stack
from tests.support.computer import kinds, run
from tests.support.expansions import CALM, promoted, side
from tests.support.game import card

COMET = "wild-2"
KIT = ["Cermet NERVA", "Flywheel Tractor", "CVD Molding", "Pebble Bed", "Cascade Photovoltaic"]
NUCLEAR = ["AMTEC Thermoelectric", "Pebble Bed", "Qu Tube"]
FOUR_TYPES = [COMET, "hygiea", "hertha", "vesta"]
PROTIUM = ["Crossfire H-B Focus Fusion", "Neumann Matter", "Frankenstein Navigator"]


def game(red, dice=CALM, rival="green", theirs=None, **table):
    return scene(dice, **{"preset": "futures", "year": 11, "red": red, rival: theirs or {}, **table})


def at_the_lab(*aboard, **red):
    return {"wts": 9, "factories": [COMET], "bernal": promoted(COMET, *aboard), "ersatz": ["crew"], **red}


def stars(play):
    return play.view[Stars].of("red")


def worth(play, site):
    return outlook_for(play.view, "red").factory_worth(play.view[Board].sites[site])


def test_its_first_aim_is_a_factory_on_a_science_site():
    play = game({"wts": 40, "hand": KIT})
    assert play.view[Board].sites[project_to_launch(play.view, "red").lead.goal.space].science


def test_it_keeps_its_cubes_for_the_factories_that_a_future_needs():
    play = game(at_the_lab("Blue Goo Sybonts", factories=[COMET, "hygiea"]))
    assert worth(play, "patroclus") > worth(play, "hertha") > worth(play, "ceres") == 0


def test_it_recruits_the_passenger_whose_future_is_cheap_and_puts_her_aboard():
    deck = {"colonist": ["Biomechs", "Malcolm", "Microgravity Pantrophists"]}
    play = game({"wts": 9, "factories": [COMET], "bernal": promoted()}, decks=deck)
    assert kinds(run(play, 2))[0] == "recruit"
    assert play.stack("bernal").piece(card("Microgravity Pantrophists"))


def test_it_passes_over_the_cult_leader_whose_votes_would_go_to_a_rival():
    red = {"factories": [COMET], "bernal": promoted()}
    assert card("Siren Cybernautics") in agenda_for(game(red).view, "red").seeks
    assert card("Siren Cybernautics") not in agenda_for(game(red, rival="white").view, "red").seeks


def test_it_looks_for_power_that_will_last_beyond_mars():
    hand = ["Cascade Photovoltaic", "AMTEC Thermoelectric", "Qu Tube"]
    play = game({"wts": 9, "factories": [COMET], "hand": hand})
    wishes = Wishes(play.view, "red")
    assert "reactor" in wishes.decks and card("Cascade Photovoltaic") not in wishes.reserved
    assert wishes.covets(card("Pebble Bed")) and not wishes.covets(card("Project Orion"))


def test_it_fits_the_bernal_out_flies_it_to_the_factory_and_replaces_it_at_home():
    play = game({"wts": 45, "factories": [COMET], "hand": [*NUCLEAR, "Microgravity Pantrophists"]})
    run(play, 9)
    assert LABS.ask(play.view) == [Lab(COMET, "red")] and side(play, "Blue Goo Sybonts") == "purple"
    assert play.stack("ersatz") and not play.stack("bernal").piece("crew-red")


@pytest.mark.parametrize(("year", "leaves"), [(7, False), (11, True)])
def test_a_bernal_with_a_radiator_waits_for_the_flares_to_pass(year, leaves):
    bernal = {"promoted": True, "cards": [*NUCLEAR, "Microgravity Pantrophists"]}
    play = game({"wts": 30, "factories": [COMET], "bernal": bernal}, year=year)
    run(play)
    assert (play.stack("bernal").at != "earth-luna-l3") == leaves


def test_the_next_rocket_does_not_count_on_cards_that_left_with_the_bernal():
    assert not Portfolio(game(at_the_lab(*KIT[:4])).view, "red").pieces[1:]


def test_it_does_not_count_on_a_generator_that_works_only_in_flight():
    view = game({}).view
    pieces = [as_boosted(view, "red", card(name)) for name in ("Flywheel Tractor", "Magnetoshell Plasma")]
    assert not kit_of(view, "red", pieces).kinds


def test_it_settles_no_colonist_from_its_lab():
    play = game(at_the_lab("Microgravity Pantrophists"))
    assert "promote" in kinds(run(play))
    assert not play.view[Claims].colonies("red")


def test_it_builds_the_last_factory_for_seti():
    rocket = stack("hektor", "Flywheel Tractor", "CVD Molding", "Cascade Photovoltaic")
    red = at_the_lab("Blue Goo Sybonts", factories=[COMET, "patroclus"], claims=["hektor"], rocket=rocket)
    play = game(red)
    run(play)
    assert stars(play) == ["seti"]


def test_the_cult_leader_boosts_a_loyal_voter_and_buys_an_election():
    play = game(at_the_lab("Josephson Implants", wts=14, hand=["Juiced Cosmonauts"]))
    run(play, 2)
    assert stars(play) == ["supreme-cult-leader"]


def test_at_the_lab_it_turns_the_deck_over_for_the_thruster_that_it_can_make():
    play = game(at_the_lab(*PROTIUM[1:]), decks={"gw-thruster": ["Salt-Water Zubrin"]})
    assert Research("gw-thruster") in run(play)


def test_it_makes_and_promotes_the_cards_for_protium_fusion_and_rolls():
    hand = ["Dense Plasma H-B Focus Fusion", "Squid Turing", "Security System"]
    play = game(at_the_lab(wts=20, hand=hand, factories=FOUR_TYPES), rival="purple")
    run(play, 6)
    assert "protium-fusion" in stars(play)


def test_it_makes_a_pulsed_generator_if_the_bernal_has_none():
    bernal = {"at": COMET, "promoted": True, "cards": ["Dusty Plasma MHD", *PROTIUM]}
    play = game(at_the_lab(bernal=bernal, hand=["Catalyzed Fission Scintillator"]))
    run(play)
    assert side(play, "Catalyzed Fission Scintillator") == "black"


@pytest.mark.parametrize(
    ("factories", "table", "rivals_factories", "rolls"),
    [
        (FOUR_TYPES, {}, [], True),
        (FOUR_TYPES[:3], {}, [], False),
        (FOUR_TYPES, {"last_year": 12}, [], False),
        ([COMET], {"last_year": 11}, ["ceres", "lutetia", "flora"], True),
    ],
    ids=["prepared", "unprepared", "already winning", "last hope"],
)
def test_when_it_risks_an_epic_hazard(factories, table, rivals_factories, rolls):
    play = game(at_the_lab(*PROTIUM, factories=factories), theirs={"factories": rivals_factories}, **table)
    assert (choose(play.view, "red").kind() == "attempt-future") == rolls


def test_it_takes_power_to_emancipate_its_robots_for_von_neumann():
    theirs = {"outposts": [stack("ceres", "Dense Plasma H-B Focus Fusion")]}
    play = game(at_the_lab(*PROTIUM[1:], wts=20, factories=FOUR_TYPES), theirs=theirs)
    run(play, 3)
    assert play.view[Emancipation].by == "red" and stars(play) == ["von-neumann"]


def test_it_takes_a_future_that_it_never_pursued():
    play = game(at_the_lab("Rock Rats", claims=["apophis", "deimos", "phobos"]))
    run(play)
    assert stars(play) == ["neo-mines"]


def test_it_sends_no_lone_robonaut_to_ask_a_rival_overseers_leave():
    rocket = stack("hygiea", "Flywheel Tractor", "Cascade Photovoltaic")
    play = game({"rocket": rocket}, theirs={"bernal": promoted("home", "Josephson Implants")})
    assert "prospect" not in kinds(run(play))


def test_it_plays_on_with_its_bernal_on_the_ground_and_the_last_plain_h_site_claimed():
    options = ["ground-start", "helium-scarcity"]
    play = game({"wts": 9, "hand": KIT}, theirs={"claims": ["luna-aristarchus"]}, options=options)
    assert agenda_for(play.view, "red") is None and worth(play, "uranus-aerostat") > 0
    assert kinds(run(play))[-1] == "end-turn"
