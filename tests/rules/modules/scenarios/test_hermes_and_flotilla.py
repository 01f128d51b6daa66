"""Hermes' Fall (V2) and Mars Flotilla (V3)."""

import pytest

from rules.computer import choose
from rules.modules.scenarios.flotilla.building import NEW, LaunchFlotilla, Place, ready_ships, ships, status
from rules.modules.scenarios.hermes import Deflect
from rules.orders.timeouts import timeout_action
from rules.solar.factions import privileges
from rules.solar.operations.income import Income
from rules.solar.operations.industrialize import Industrialize
from rules.solar.stacks.scrap import Decommission
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import aboard, fly, stack
from tests.support.expansions import GENERATOR, warned
from tests.support.game import CARDS, card
from tests.support.scenarios import from_set_up, goal_text, scenario

BED = "fluidized-bed"


def hermes(at, *cards, year=1, done=(), **red):
    holdings = {"rocket": stack(at, *cards, tanks=2), **red}
    return scenario("hermes-fall", red=holdings, year=year, state={"hermes": {"deflected": list(done)}})


@pytest.mark.parametrize(
    ("colour", "side", "wts", "cards"),
    [
        ("purple", "legacy", 10, 0),
        ("red", "legacy", 4, 6),
        ("red", "radical", 4, 0),
        ("white", "legacy", 4, 0),
    ],
)
def test_v2_the_un_starts_rich_and_the_prc_with_a_card_from_each_deck(colour, side, wts, cards):
    play = from_set_up("hermes-fall", colour, side=side)
    kinds = {CARDS[held].kind for held in play.game.hands[colour]} - {"crew"}
    assert (play.game.wts[colour], len(kinds)) == (wts, cards)


@pytest.mark.parametrize("preset", ["hermes-fall", "classic-hermes-fall"])
def test_v2_the_uns_wts_take_the_place_of_its_taxes_but_not_its_cycler(preset):
    assert privileges(from_set_up(preset, "purple").view, "purple") == {"cycler"}
    assert privileges(from_set_up(preset, "red", side="radical").view, "red") == {"taxes"}


def test_v2_one_event_ends_every_turn_and_the_23rd_is_the_last():
    play = scenario("hermes-fall", year=20)
    assert [len(play.do(EndTurn()).last.rolls) for _ in range(3)] == [1, 1, 1]
    assert "1 turn left" in goal_text(play) and play.game.result is None
    assert play.do(EndTurn()).game.result.winners == [] and play.game.year == 23


def test_v2_deflecting_spends_the_supports_but_needs_no_claim_or_operation():
    play = hermes("hermes-a", BED, GENERATOR, "CVD Molding", "Qu Tube")
    assert "does not move Hermes" in warned(play, Decommission((BED,)))
    play.do(Income()).do(Deflect(BED))
    assert aboard(play) == ("cvd-molding", "qu-tube") and play.game.result is None
    assert "already" in play.refused(Deflect("cvd-molding")).reason


def test_v2_only_a_supported_refinery_on_hermes_will_do():
    assert "lacks" in hermes("hermes-a", BED).refused(Deflect(BED)).reason
    assert "not on Hermes" in hermes("eros", BED, GENERATOR).refused(Deflect(BED)).reason
    assert "takes a refinery" in hermes("hermes-a", "Mass Driver").refused(Deflect("mass-driver")).reason


def test_v2_the_second_half_wins_even_by_a_factory():
    play = hermes(
        "hermes-b", "CVD Molding", "Flywheel Tractor", GENERATOR, done=["hermes-a"], claims=["hermes-b"]
    )
    assert play.do(Industrialize("hermes-b", "cvd-molding", "flywheel-tractor")).game.result.winners == [
        "red"
    ]


def test_v2_out_of_season_a_rocket_can_still_hop_between_the_halves():
    hermes("hermes-a", "crew", year=5).do(fly("hermes-barycenter hermes-b", "crew-red"))
    assert "blue" in hermes("hermes-barycenter", "crew", year=5).refused(fly("hermes-b", "crew-red")).reason


def flotilla(*names, options=""):
    """All on one ship."""
    decks = {}
    for name in names:
        decks.setdefault(CARDS[card(name)].kind, []).append(name)
    play = scenario("mars-flotilla", options=options, decks=decks)
    for name in names:
        play.do(Place(CARDS[card(name)].kind, "ship-1" if ships(play.view) else NEW))
    return play


READY = ("MET Steamer", "Magnetoshell Plasma Parachute")


@pytest.mark.parametrize(
    ("names", "state"),
    [
        (READY, "ready"),
        (("MET Steamer",), "MET Steamer lacks"),
        (("Mirror Steamer",), "no robonaut with ISRU 3"),
        (("Flywheel Tractor", GENERATOR), "no thruster"),
        (("Flywheel Tractor", GENERATOR, "Photon Heliogyro"), "and it needs 2"),
        (("Rock Splitter", GENERATOR, "Mirror Steamer"), "no robonaut with ISRU 3"),
    ],
)
def test_v3_what_makes_a_valid_prospector(names, state):
    play = flotilla(*names)
    assert state in status(play.view, play.stack("ship-1"))


def test_v3_a_ship_counts_once_however_many_robonauts_it_has():
    assert ready_ships(flotilla(*READY, "Tungsten Resistojet").view) == 1


def test_v3_a_second_robonaut_on_a_ship_is_warned_against():
    play = flotilla(*READY)
    play.game.decks["robonaut"].sort(key="tungsten-resistojet".__ne__)
    assert "could not be won" in warned(play, Place("robonaut", "ship-1"))
    assert not warned(play, Place("robonaut", NEW)) and not warned(play, Place("thruster", "ship-1"))
    assert "cannot be won" in play.do(Place("robonaut")).asked("red").choices[0].label


def test_v3_only_the_harder_game_deals_and_demands_refineries():
    assert "decks that you can draw from" in flotilla().refused(Place("refinery")).reason
    assert ready_ships(flotilla(*READY, options="flotilla-refineries").view) == 0
    assert ready_ships(flotilla(*READY, "CVD Molding", options="flotilla-refineries").view) == 1


def test_v3_a_placed_card_stays_and_nothing_else_is_played():
    play = flotilla(*READY)
    assert play.refused(Decommission(("met-steamer",))).reason == "That action is not part of this game."
    assert "not one of them" in play.refused(Place("thruster", "ship-2")).reason
    play.refused(EndTurn())
    assert timeout_action(play.view, "red") == choose(play.view, "red") == LaunchFlotilla()


def test_v3_a_card_is_drawn_only_once_its_ship_is_chosen():
    play = flotilla(*READY)
    deck = list(play.game.decks["thruster"])
    assert play.do(Place("thruster")).answer("red", "leave").game.decks["thruster"] == deck
    assert aboard(play.do(Place("thruster")).answer("red", NEW), "ship-2") == (deck[0],)
