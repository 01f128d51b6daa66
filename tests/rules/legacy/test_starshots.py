"""A Colonization game's starshot becomes an Interstellar ship (Y.1B, Y.1D, Y.1G)."""

import pytest

from rules.computer import choose
from rules.engine import IDLE_MOVES, check
from rules.interstellar.fitting.launch import Launch
from rules.interstellar.ship.model import Gear
from rules.legacy import next_voyage
from rules.modules.endgame.claiming import LeaveSol
from rules.modules.exploration.starshots import Starshot
from rules.solar.turn import Concede, EndTurn
from tests.rules.solar.scenes import scene, stack
from tests.support.expansions import CALM, promoted
from tests.support.futures import CASES, freighter, futures_game, stars, time_out
from tests.support.game import card
from tests.support.legacy import carried_on, finished, ships_after
from tests.support.voyages import CREW, FRC, MARANGONI

W8 = "endgame-conditions"


def shot(*cards, at="sol-exit-neptune", fuel=None, world=None, **white):
    """White leaves with these cards besides its engine, in a game against Green."""
    rocket = stack(at, "Colliding FRC", *cards, **(fuel or {}))
    play = futures_game(CALM, W8, white={"rocket": rocket, **white}, green={}, **(world or {}))
    return play.do(Starshot("rocket"))


def test_the_stack_boards_on_the_sides_that_the_rule_gives():
    voyage = carried_on(shot("crew", "Blue Goo Sybonts", "Malcolm", "Marangoni (heavy)", "Nanobot"))
    assert voyage.ship.stack[:2] == [Gear(FRC, "purple"), Gear(MARANGONI, "black", heavy=True)]
    assert [(each.card, each.side, each.age) for each in voyage.ship.passengers] == [
        (CREW, "legacy", 5),
        (card("Blue Goo Sybonts"), "purple", 4),
        (card("Malcolm"), "white", 2),
        (card("Nanobot"), "black", 6),
    ]


def test_the_hand_the_bernal_and_other_stacks_come_too():
    held = {"hand": ["Marangoni", "Malcolm"], "outposts": [stack("eros", "Nanobot")]}
    voyage = carried_on(shot(bernal=promoted(), **held))
    assert voyage.ship.gear(MARANGONI) and voyage.ship.bernals == [True]
    assert {each.card for each in voyage.ship.passengers} == {CREW, card("Malcolm"), card("Nanobot")}


def test_refineries_other_thrusters_and_solar_generators_stay_behind():
    voyage = carried_on(shot("CVD Molding", "Hall Effect", hand=["Dusty Plasma", "Cascade Photovoltaic"]))
    assert voyage.ship.stack == [Gear(FRC, "purple")]


@pytest.mark.parametrize(("grade", "decatanks"), [("isotope", 11), ("dirt", 6)])
def test_each_tank_fft_and_wt_buys_a_decatank_and_dirt_buys_none(grade, decatanks):
    voyage = carried_on(shot("water FFT", "dirt FFT", fuel={"tanks": 5, "grade": grade}, wts=5))
    assert voyage.game.wts["white"] == decatanks


@pytest.mark.parametrize(
    ("at", "way"),
    [("sol-exit-neptune", "neptune"), ("sol-exit-oort", "oort"), ("jupiter-sol-jupiter-exit", "jupiter")],
)
def test_the_ship_leaves_by_the_exit_that_it_flew_to(at, way):
    assert [launch.exit for launch in carried_on(shot(at=at)).offers(Launch)] == [way]


def test_futures_give_colonists_a_search_a_breakthrough_and_their_vp():
    won = stars(("white", "planet-hunt"), ("white", "protium-fusion"), ("white", "star-wisp", "busted"))
    play = finished(shot(world={"state": won}))
    ship = carried_on(play).ship
    assert (ship.preparation.picks, len(ship.preparation.free_searches)) == (2, 1)
    assert ship.breakthroughs == ["protium-fusion"] and not ship.earth_lost
    assert ship.carried_vp == play.game.result.total("white") >= 12 + 9 + 3


def test_a_rivals_footfall_loses_the_earth_for_every_ship():
    voyage = carried_on(shot(world={"state": stars(("green", "footfall"))}), seats=["white", "green"])
    assert [ship.earth_lost for ship in voyage.fleet.ships.values()] == [True, True]


def test_a_promoted_freighter_is_an_engine_and_its_mobile_factories_are_cubes():
    white = {**freighter("sol-exit-oort", "Antiproton Sail and Harvester"), "cubes": ["eros", "toro"]}
    ship = carried_on(futures_game(CALM, W8, white=white).do(Starshot("freighter"))).ship
    assert (ship.stack[0].card, ship.cubes) == ("fission-fragment-sail", 2)


@pytest.mark.parametrize(("roll", "ships"), [(2, ["white"]), (1, [])])
def test_a_starship_future_is_a_starshot_unless_the_ship_is_wrecked(roll, ships):
    play = futures_game([roll], white=CASES["enzmann-starship"].red, green={}).do(
        LeaveSol("enzmann-starship")
    )
    assert list(ships_after(play)) == ships
    if ships:
        assert carried_on(play).ship.futures == ["Enzmann Starship"]


def test_a_beehive_is_its_stack_alone():
    white = {"factories": ["encke"], "bernal": promoted("encke", "Solem Medusa"), "hand": ["Malcolm"]}
    ship = carried_on(futures_game(CALM, W8, white=white).do(Starshot("bernal"))).ship
    assert (ship.beehive, ship.bernals, [each.card for each in ship.passengers]) == (True, [True], [CREW])


def test_the_beehive_ark_future_gives_a_beehives_quick_start():
    voyage = carried_on(futures_game(white={}, green={}, state=stars(("white", "beehive-ark"))))
    assert (voyage.ship.beehive, len(voyage.ship.bernals), voyage.game.wts["white"]) == (True, 5, 8)


def test_a_starship_that_is_still_on_the_map_leaves_by_neptune_after_the_game():
    play = futures_game(white={"rocket": stack("ceres", "Colliding FRC", tanks=2), "wts": 1})
    manifest = ships_after(play)["white"]
    assert (manifest.exit, manifest.decatanks) == ("neptune", 3)


@pytest.mark.parametrize("white", [{"rocket": stack("sol-exit-oort", "Spheromak")}, {"hand": ["Spheromak"]}])
def test_an_unpromoted_engine_makes_no_starship(white):
    assert ships_after(futures_game(white=white)) == {}


def test_a_player_who_conceded_has_no_ship():
    play = futures_game(white={"rocket": stack("ceres", "Colliding FRC")}, green={}, red={})
    assert ships_after(play.do(Concede())) == {}


def test_ships_leave_in_the_order_of_their_starshots_and_quick_starts_after_the_game():
    green, white = (
        {"rocket": stack("sol-exit-oort", "Dusty Plasma")},
        {"rocket": stack("ceres", "Colliding FRC"), "claims": ["eros"]},
    )
    play = futures_game(CALM, W8, red={}, white=white, green=green, year=12, turn="green")
    time_out(play.do(Starshot("rocket")).do(EndTurn()))
    voyage = carried_on(play, seats=["red", "white", "green"])
    assert voyage.game.seats == ["green", "white", "red"]
    assert [(ship.late, bool(ship.carried_vp)) for ship in voyage.fleet.ships.values()] == [
        (0, True),
        (1, True),
        (2, False),
    ]
    assert voyage.game.wts["red"] == 16


def test_after_a_basic_game_everyone_has_a_quick_start_on_their_own_side():
    voyage = carried_on(scene(white={"side": "radical"}, red={"side": "radical"}), seats=["white", "red"])
    assert (voyage[CREW].side, voyage.ship.late, voyage.ship.preparation.converted) == ("radical", 0, False)


def time_out_move(view, seat):
    return next(move for move in IDLE_MOVES.ask(view, seat) if not check(view, seat, move))


@pytest.mark.parametrize("player", [choose, time_out_move])
def test_a_ship_that_is_too_heavy_is_lightened_for_an_absent_player(player):
    voyage = carried_on(shot("crew"))
    voyage.game.parts[voyage.fleet.key].ships["white"].cubes = 16
    while voyage.ship.preparation and not voyage.ship.fate:
        voyage.do(player(voyage.view, "white"))
    assert not voyage.ship.fate and 0 < voyage.ship.cubes < 16


def test_a_ship_is_described_in_a_line():
    voyage = next_voyage(finished(shot("crew", wts=4)).view)
    assert voyage.describe("white").startswith("a starship driven by Colliding FRC")
    assert "Neptune exit, with 2 other cards, 4 decatanks and " in voyage.describe("white")
    assert voyage.describe("green") == "a quick start"
