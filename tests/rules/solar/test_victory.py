"""Turns (D), glories and ventures (I), and the end of the game (J)."""

import pytest

from rules.solar.achievements import Achievements
from rules.solar.deals import Goods, Propose
from rules.solar.ending import Countdown
from rules.solar.factions import COLOURS
from rules.solar.operations.income import Income
from rules.solar.operations.industrialize import Industrialize
from rules.solar.operations.prospect import Prospect
from rules.solar.scoring import total_score
from rules.solar.stacks.scrap import Decommission
from rules.solar.turn import Concede, EndTurn
from tests.rules.solar.scenes import CREW, NINE_SITES, fly, rocket, rolled, scene, stack


def earned(play, seat="red"):
    return set(play.view[Achievements].of(seat))


def test_d_r14_play_goes_clockwise_and_a_turn_may_be_passed():
    play, order = scene(green={}, red={}, white={}), []
    assert "Green's turn" in play.refused(Income(), "red").reason
    for _ in range(4):
        order.append((play.game.year, play.game.active))
        play.do(EndTurn())
    assert order == [(1, "green"), (1, "red"), (1, "white"), (2, "green")]


@pytest.mark.parametrize(
    ("site", "glories"),
    [
        ("mercury-north-pole", {"messenger-of-the-gods"}),
        ("mars-north-pole", {"god-of-war"}),
        ("encke", {"doomsayer-of-the-gods"}),
        ("achilles", {"king-of-the-gods"}),
        ("nereid", {"king-of-the-gods", "father-sky"}),
        ("deimos", set()),
        ("ceres", set()),
    ],
)
def test_i1_r71_a_parade_in_leo_earns_the_glories_of_the_trip(site, glories):
    play = rocket("leo", "crew", visited=[site]).do(Decommission((CREW,)))
    assert earned(play) == glories
    assert total_score(play.view, "red") == 3 * len(glories)


def test_i1_a_busted_site_gives_glory_but_only_on_coming_home():
    play = scene([2], busted=["encke"], red={"rocket": stack("comet-encke-outbursts", "crew")})
    play.do(fly("encke", CREW))
    assert (play.stack().cards[0].visited, earned(play)) == (["encke"], set())
    assert earned(play.do(Decommission((CREW,)))) == set()


def test_i1_a_crew_lost_on_the_way_home_earns_nothing():
    assert (
        earned(rocket("van-allen-belt", "crew", visited=["encke"], dice=[1]).do(fly("3119b", CREW))) == set()
    )


def test_i_a_glory_goes_only_to_the_first():
    red = {"leo": ["crew"], "visited": ["mars-north-pole"]}
    assert earned(scene(red=red, green={"achievements": ["God of War"]}).do(Decommission((CREW,)))) == set()


@pytest.mark.parametrize(("lander", "glories"), [("PRC", {"father-sky"}), ("Kuck", set())])
def test_i1_father_sky_needs_a_human_and_no_return(lander, glories):
    assert earned(rocket("nereid-chaotic-rotation", lander).do(fly("nereid", lander))) == glories


@pytest.mark.parametrize(("before", "glories"), [(["khufu", "eros"], {"heroism"}), (["nyx", "eros"], set())])
def test_r70_heroism_needs_three_zones(before, glories):
    assert earned(rocket("nysa-family-heo", "crew", visited=before).do(fly("hertha", CREW))) == glories


@pytest.mark.parametrize(("die", "points"), [(3, 1), (4, 3)])
def test_r113_the_first_landing_settles_eurekas_science_for_good(die, points):
    play = rocket("eureka-heo", "Kuck", tanks=5, claims=["eureka"], dice=[die]).do(fly("eureka", "Kuck"))
    assert total_score(play.view, "red") == points
    play.next_year().do(fly("eureka-heo", "Kuck")).next_year().do(fly("eureka", "Kuck"))
    assert rolled(play) == []


@pytest.mark.parametrize(
    ("venture", "held", "last"),
    [
        ("space-pharmacy", ["eros", "toro"], "karin-b"),
        ("space-3d-printing", ["psyche", "nysa"], "hertha"),
        ("space-elevator", ["ceres", "phobos", "hygiea"], "deimos"),
        ("space-tourism", ["vesta", "nyx"], "encke"),
    ],
)
def test_i2_r72_a_venture_comes_free_with_the_last_claim(venture, held, last):
    play = rocket(last, "Kuck", claims=held, dice=[1])
    assert earned(play) == set()
    play.do(Prospect("kuck-mosquito", "missile", (last,)))
    assert (earned(play), play.game.wts["red"]) == ({venture}, 4)


def test_r72_traded_claims_count_on_ones_own_turn_and_the_card_is_kept():
    play = scene(red={"claims": ["vesta"]}, green={"claims": ["nyx", "encke"]})
    play.do(Propose("green", Goods(sites=("vesta",)))).answer("green", "accept")
    assert earned(play, "green") == set()
    play.do(EndTurn()).do(Propose("red", Goods(sites=("vesta", "nyx", "encke")))).answer("red", "accept")
    assert (earned(play.do(EndTurn())), earned(play, "green")) == (set(), {"space-tourism"})


@pytest.mark.parametrize(("players", "needed"), [(2, 4), (3, 6), (4, 7), (5, 7)])
def test_j1_r75_everyones_factories_count_and_one_more_year_is_played(players, needed):
    seats = {colour: {} for colour in COLOURS[:players]}
    seats["white"] = {"factories": NINE_SITES[: needed - 1]}
    seats["orange"] = {"claims": ["ceres"], "rocket": stack("ceres", "CVD Molding", "Kuck")}
    play = scene(year=5, turn="orange", **seats)
    assert play.view[Countdown].last_year is None
    play.do(Industrialize("ceres", "cvd-molding", "kuck-mosquito"))
    for _ in range(2 * players - 1):
        assert play.game.result is None
        play.do(EndTurn())
    assert (play.game.result.rule, play.game.year) == ("J1", 6)
    assert "game is over" in play.refused(Income()).reason


def test_j2_example_fifteen_points():
    play = scene(red={"claims": ["vesta", "kollaa"], "factories": ["mercury-north-pole"]})
    assert total_score(play.view, "red") == 15


@pytest.mark.parametrize(
    ("holdings", "points"),
    [
        ({"claims": ["eros"]}, 1),
        ({"claims": ["encke"]}, 3),
        ({"claims": ["pluto"]}, 5),
        ({"factories": ["encke"]}, 12),
        ({"factories": ["eros", "khufu"]}, 16),
        ({"colonies": ["eros"]}, 12),
        ({"freighter": stack("geo", "Ion Drive")}, 1),
        ({"rocket": stack("eros", "crew"), "outposts": [stack("eros", "Dumbo")]}, 0),
    ],
)
def test_j2_r74_r76_what_each_piece_scores(holdings, points):
    assert total_score(scene(red=holdings).view, "red") == points


@pytest.mark.parametrize(
    ("green", "ranking"),
    [
        ({"claims": ["eros"], "wts": 0}, [["green"], ["red"]]),
        ({"wts": 3}, [["red"], ["green"]]),
        ({}, [["red", "green"]]),
    ],
)
def test_j2_r76_points_then_wts_then_a_shared_victory(green, ranking):
    assert scene(last_year=1, red={}, green=green).next_year().game.result.ranking == ranking


def test_a_year_limit_ends_the_game():
    play = scene(year_limit=2).next_year()
    assert play.game.result is None
    assert "limit of 2 years" in play.next_year().game.result.reason


def test_conceding_skips_the_seat_and_leaves_its_pieces():
    play = scene(red={"claims": ["eros"]}, green={}, white={}).do(Concede())
    assert (play.game.active, total_score(play.view, "red")) == ("green", 1)
    assert "left this game" in play.refused(Income(), "red").reason
    assert play.do(EndTurn()).do(EndTurn()).game.active == "green"


def test_conceding_to_the_last_rival_loses_whatever_the_score():
    play = scene(red={}, green={"factories": ["eros"]}).do(Concede(), "green")
    assert play.game.result.ranking == [["red"], ["green"]]
