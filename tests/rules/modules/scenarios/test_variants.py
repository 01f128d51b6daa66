"""The variants for several players that have a goal of their own (V5, V7-V10)."""

import pytest

from rules.components import Board, Cards
from rules.components.advanced_effects import UnpushedRange
from rules.components.effects import Arcology
from rules.modules.glories.deeds import LIFE
from rules.modules.glories.exploring import SearchForLife, unexplored
from rules.modules.scenarios.quest import AbandonGlory, ClaimHeroism, claimed_glory
from rules.modules.scenarios.quick_two import Downtime
from rules.solar.flight.launch import Launch, ignite
from rules.solar.operations.research import Research
from rules.solar.stacks.scrap import Decommission
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import CREW, aboard, fly, stack
from tests.support.expansions import CALM
from tests.support.game import BOARD, CARDS
from tests.support.scenarios import from_set_up, goal_text, points, scenario

FOUR_FACTORIES = ["eros", "toro", "ivar", "nyx"]
TOUR = ["mercury-north-pole", "hathor", "khufu", "deimos", "vesta", "io-loki", "hyperion", "halley"]


@pytest.mark.parametrize("preset", ["space-race", "grand-tour", "quest-for-glory"])
def test_factories_do_not_end_a_game_that_has_its_own_goal(preset):
    assert scenario(preset, red={"factories": FOUR_FACTORIES}).next_year().next_year().game.result is None


@pytest.mark.parametrize(("landing", "winners"), [("titan-kraken", ["red"]), ("titania", None)])
def test_v5_a_crew_home_from_titan_wins_at_once_whatever_the_score(landing, winners):
    red = {"rocket": stack("earth-heo", "crew", tanks=9), "visited": [landing]}
    play = scenario("space-race", red=red, green={"factories": ["eros"]})
    assert ("has been there" in goal_text(play)) == bool(winners)
    result = play.do(fly("leo", CREW)).game.result
    assert (result and result.ranking) == (winners and [["red"], ["green"]])


def test_v7_each_starts_with_a_thruster_and_research_has_no_auction():
    play = from_set_up("quick-two", "red", "green")
    assert [[CARDS[card].kind for card in hand] for hand in play.game.hands.values()] == [
        ["crew", "thruster"]
    ] * 2
    assert play.do(Research("robonaut")).game.wts["red"] == 2 and not play.game.decisions


def test_v7_downtime_pays_once_and_only_instead_of_moving():
    def start():
        return scenario("quick-two", red={"wts": 0, "rocket": stack("leo", "crew", tanks=9)})

    rested = start().do(Downtime())
    assert rested.game.wts["red"] == 1
    for again in (Downtime(), fly("earth-heo", CREW)):
        rested.refused(again)
    moved = start().do(fly("earth-heo", CREW))
    assert "you have moved" in moved.refused(Downtime()).reason
    assert [play.do(EndTurn()).game.wts["red"] for play in (rested, moved, start())] == [1, 0, 1]


def test_v8a_solar_thrust_is_2_more_and_works_at_neptune():
    def thrust(preset, at, thruster):
        play = scenario(preset, red={"rocket": stack(at, thruster, tanks=1)})
        return ignite(play.view, play.stack(), Launch(aboard(play)[0])).drive.thrust

    assert thrust("red-giant", "leo", "Mirror Steamer") == thrust("colonization", "leo", "Mirror Steamer") + 2
    assert thrust("red-giant", "leo", "crew") == thrust("colonization", "leo", "crew")
    play = scenario("red-giant", red={"rocket": stack("pluto", "Mirror Steamer", tanks=1)})
    assert "- 4 (Neptune zone)" in play.refused(fly("charon", "Mirror Steamer")).reason


def test_v8a_cards_limited_to_a_zone_go_two_further():
    cards = scenario("red-giant").view[Cards]
    assert cards["carbo-chlorination"].faces["black"].having(Arcology)[0].zone == "ceres"
    assert cards["inflatable-solar-heated"].front.having(UnpushedRange)[0].zone == "saturn"


def test_v8b_sites_out_to_saturn_are_one_drier():
    sites = scenario("red-giant").view[Board].sites
    lost = [
        BOARD.sites[s].hydration - sites[s].hydration for s in ("deimos", "titan-kraken", "hermes-a", "ariel")
    ]
    assert lost == [1, 1, 0, 0]


def test_v8c_v8d_only_the_outer_system_and_power_score():
    inner = {"colonies": ["eros"], "achievements": ["God of War", "Space Tourism"]}
    play = scenario("red-giant", red=inner, green={"colonies": ["belinda"]}, purple={})
    assert points(play) == {} and points(play, "purple") == {"in power": 5}
    assert points(play, "green") == {
        "1 outer claim": 1,
        "V factory and its cube on Belinda": 9,
        "colony on Belinda": 3,
    }


def test_v8c_a_glory_earned_from_uranus_outward_scores():
    play = scenario("red-giant", red={"rocket": stack("uranus-nu-dust-ring", "crew", tanks=9)})
    assert points(play.do(fly("belinda", CREW))) == {"Father Sky": 3}


def test_v9_example_a_claim_is_worth_3_on_mercury_and_6_at_uranus():
    play = scenario("grand-tour", red={"claims": ["mercury-north-pole", "belinda"]})
    assert list(points(play).values()) == [3, 6]


def test_v9b_one_claim_a_zone_scores_but_for_science_and_astrobiology_and_no_factory():
    red = {"claims": ["belinda", "cordelia", "ariel", "titan-kraken", "titan-ontario"], "colonies": ["khufu"]}
    play = scenario("grand-tour", options="bernal", red=red)
    assert sorted(points(play).values()) == [1, 2, 3, 5, 5, 6, 6]  # The 3 is a venture.


@pytest.mark.parametrize(
    ("claims", "others", "is_over"),
    [
        (["pluto"], ["green"], True),
        (["triton-tuonela"], ["green"], False),
        (["pluto"], ["green", "white"], False),
    ],
)
def test_v9a_it_ends_with_a_claim_in_every_zone_and_enough_tnos(claims, others, is_over):
    play = scenario(
        "grand-tour",
        red={"claims": TOUR},
        **{seat: {"claims": claims * (seat == "green")} for seat in others},
    )
    assert bool(play.next_year().game.result) == is_over


def test_v9a_a_zone_without_a_claim_keeps_it_going():
    play = scenario("grand-tour", red={"claims": [*TOUR[1:], "pluto"]})
    assert "the Mercury zone" in goal_text(play) and play.next_year().game.result is None


def quest(dice=(1,), **entries):
    return scenario("quest-for-glory", dice, **entries)


def test_v10_a_seat_claims_one_glory_only():
    play = quest(red={"leo": ["crew"], "visited": ["mercury-discovery-rupes", "mars-north-pole"]})
    play.do(Decommission((CREW,)))
    offered = [choice.id for choice in play.asked("red").choices]
    assert offered == ["messenger-of-the-gods", "god-of-war", "doomsayer-of-the-gods", "none"]
    assert list(points(play.answer("red", "god-of-war"))) == ["God of War"] and "Alien Life" in goal_text(
        play
    )
    assert "only one" in play.refused(ClaimHeroism()).reason


def test_v10_only_the_orange_side_of_ones_own_glory_is_open_and_it_wins():
    on_titan = {"outposts": [stack("titan-kraken", "crew")]}
    quest(red={**on_titan, "achievements": ["Father Sky"]}).refused(SearchForLife("titan-kraken"))
    play = quest(red={**on_titan, "achievements": ["God of War"]}).do(SearchForLife("titan-kraken"))
    assert (play.game.result.winners, play.game.result.rule) == (["red"], "V10")


def test_v10_the_holder_wins_when_no_site_is_left_to_search():
    others = [site.id for site in unexplored(quest().view, "red", LIFE) if site.id != "titan-kraken"]
    surveys = [{"quest": LIFE, "site": site, "seat": "red", "found": False} for site in others]
    red = {"outposts": [stack("titan-kraken", "crew")], "achievements": ["God of War"]}
    play = quest([6], red=red, state={"deeds": {"surveys": surveys}})
    assert (
        play.game.result is None
        and "no site is left" in play.do(SearchForLife("titan-kraken")).game.result.reason
    )


def test_v10_heroism_is_had_for_the_asking_and_abandoned_once_all_have_a_glory():
    play = quest(red={"achievements": ["God of War"]}, green={})
    assert "Green has none" in play.refused(AbandonGlory()).reason
    play.do(ClaimHeroism(), "green").do(AbandonGlory())
    assert (claimed_glory(play.view, "red"), claimed_glory(play.view, "green").card) == (None, "heroism")
    assert "not there" in play.refused(ClaimHeroism()).reason


def test_v10_a_landing_offers_father_sky_which_may_be_declined():
    play = quest(red={"rocket": stack("uranus-nu-dust-ring", "crew", tanks=9)}, dice=CALM)
    assert play.do(fly("belinda", CREW)).asked("red").timeout == "father-sky"
    assert claimed_glory(play.answer("red", "none").view, "red") is None
