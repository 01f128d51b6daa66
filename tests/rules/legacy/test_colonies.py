"""The legacy game (Y.7D)."""

from rules.interstellar.ending.colony import FoundColony
from rules.interstellar.ending.quitting import EndVoyage
from rules.interstellar.fitting.search import owed_searches
from tests.support.legacy import carried_on, ships_after
from tests.support.voyages import Voyage, who

TAU_CETI = {"at": "Tau Ceti", "claims": {"Tau Ceti": 3}}


def settled(**ship):
    return Voyage(who("crew", "spacewalker"), **TAU_CETI, **ship).do(FoundColony())


def test_a_colony_launches_a_quick_start_with_its_breakthroughs_and_charts():
    voyage = carried_on(settled(breakthroughs=["ecology"], carried_vp=30))
    ship = voyage.ship
    assert (ship.at, ship.breakthroughs, ship.carried_vp) == ("tau-ceti", ["ecology"], 0)
    assert voyage.fleet.surveys["tau-ceti"].roll == 3 and "tau-ceti" in voyage.fleet.colonies
    assert voyage.game.wts["white"] == 16 and owed_searches(voyage.view, ship)


def test_after_a_ghost_ship_its_player_starts_again_from_sol_with_the_charts():
    ghost = Voyage("Smart Pets", breakthroughs=["ecology"], **TAU_CETI).do(EndVoyage())
    assert ghost.ship.fate == "ghost" and ships_after(ghost) == {}
    voyage = carried_on(ghost, seats=["white"])
    assert (voyage.ship.at, voyage.ship.breakthroughs) == ("sol", []) and "tau-ceti" in voyage.fleet.surveys


def test_a_lost_ship_leaves_the_colony_that_built_it():
    first = settled(breakthroughs=["ecology"])
    ship = carried_on(first, carried_on(first).do(EndVoyage())).ship
    assert (ship.at, ship.breakthroughs) == ("tau-ceti", ["ecology"])


def test_the_variant_and_its_options_carry_over():
    voyage = carried_on(settled(preset="beehive", options=["twinning"], step=0))
    assert voyage.game.preset == "beehive" and "twinning" in voyage.game.modules


def test_a_generation_ship_stays_shared_while_there_are_two_to_share_it():
    play = settled(preset="generation-ship", step=0, table={"seats": {"green": {}}})
    voyage = carried_on(play)
    assert (voyage.ship.seats, voyage.ship.at) == (["white", "green"], "tau-ceti")
    alone = carried_on(play, seats=["green"])
    assert (alone.game.preset, alone.fleet.ships["green"].at) == ("interstellar", "tau-ceti")
