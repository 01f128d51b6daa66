"""Colonists' operations, limits, promotion, recruiting and suffrage (M, N2-N5, R)."""

import pytest

from rules.modules.colonist.people import Emancipation, Suffrage, votes
from rules.modules.colonist.poaching import HostileRecruit
from rules.modules.colonist.recruiting import Recruit
from rules.modules.colonization.labs import Promote
from rules.solar.deals import Goods, Propose
from rules.solar.operations.boost import Boost
from rules.solar.operations.free_market import Sell
from rules.solar.operations.income import Income
from rules.solar.operations.industrialize import Industrialize
from rules.solar.operations.produce import Produce
from rules.solar.operations.research import Research
from rules.solar.sites.colonies import FoundColony
from rules.solar.stacks.scrap import Decommission
from tests.rules.solar.scenes import aboard, announced, cards, claim, stack
from tests.support.expansions import EVERY_MODULE, game, promoted, side
from tests.support.game import card

OBSERVERS, PETS = "Vatican Observers", "Smart Pets"


def test_m_example_four_operations_cost_four_wts():
    crew = ["Biomechs", PETS, "Squid Turing"]
    play = game("colonist", red={"wts": 10, "leo": crew})
    for _ in range(4):
        play.do(Income())
    assert play.game.wts["red"] == 10 + 4 * 2 - 4
    assert "no operation left" in play.refused(Income()).reason


def test_r25_a_colonist_works_on_arrival_but_only_in_its_specialty():
    play = game("colonist", red={"hand": ["Malcolm", "Dumbo"]}).do(Boost(cards("Malcolm")))
    assert play.refused(Boost(cards("Dumbo"))).rule == "M1"
    assert "pays 1 WT" in play.do(Sell(card("Dumbo"))).text


def test_r2_r4_robots_are_produced_and_stand_outside_the_limit():
    play = game("colonist", red={"leo": ["Biomechs"], "hand": ["Malcolm", PETS], "factories": ["laocoon"]})
    assert play.refused(Boost(cards("Malcolm"))).rule == "R4"
    assert play.refused(Boost(cards(PETS))).rule == "H4"
    assert side(play.do(Produce(card(PETS), "laocoon", "outpost")), PETS) == "black"


def test_r96_a_trade_respects_the_limit():
    play = game("colonist", red={"leo": ["Biomechs"]}, green={"leo": ["Malcolm"]})
    assert play.refused(Propose("green", Goods(cargo=cards("Biomechs")))).rule == "R4"


@pytest.mark.parametrize(("site", "labs"), [("huya", 1), ("hiiaka", 1), ("hydra", 0)])
def test_n2_r5_examples_a_tno_factory_promotes_the_refugees(site, labs):
    play = game("colonist", white={"factories": [site], "outposts": [stack(site, "Islamic Refugees")]})
    assert len(play.offers(Promote)) == labs
    if labs:
        assert "Iceworms" in play.do(Promote(card("Islamic Refugees"))).text


def test_n2_a_rivals_lab_takes_leave_or_a_felony():
    seats = {"red": {"outposts": [stack("huya", "Malcolm")]}, "green": {"factories": ["huya"]}}
    assert (
        side(game("colonist", **seats).do(Promote(card("Malcolm"))).answer("green", "refuse"), "Malcolm")
        == "white"
    )
    assert side(game("colonist", **seats).do(Promote(card("Malcolm"), hijack=True)), "Malcolm") == "purple"


def test_r6_a_human_is_scrapped_only_in_leo_or_to_settle_and_goes_under_the_deck():
    play = game("colonist", white={"factories": ["eros"], "outposts": [stack("eros", "Renaissance Man")]})
    assert play.refused(Decommission(cards("Malcolm"))).rule == "D1.6"
    assert play.do(FoundColony("eros")).game.decks["colonist"][-1] == card("Malcolm")


@pytest.mark.parametrize(("reactor", "colony"), [("Rock Rats", True), ("Lyman Alpha Trap", False)])
def test_r3_a_human_spent_as_a_factorys_reactor_founds_its_colony(reactor, colony):
    play = game(
        "colonist",
        white={"claims": ["eros"], "outposts": [stack("eros", reactor, "Kuck Mosquito", "CVD Molding")]},
    )
    play.do(Industrialize("eros", card("CVD Molding"), card("Kuck Mosquito")))
    assert (claim(play, "eros").colony, side(play, reactor)) == (colony, None)


def test_n4_r114_the_recruiter_picks_one_of_three_and_orders_the_rest():
    top = ["Malcolm", "Biomechs", PETS, OBSERVERS]
    play = game("colonist", decks={"colonist": top}, red={"leo": ["Squid Turing"]}).do(Recruit())
    play.answer("red", "+".join(cards("Biomechs", PETS, "Malcolm"))).answer("red", "nothing").answer(
        "orange", "pass"
    )
    deck = play.game.decks["colonist"]
    assert (deck[0], *deck[-2:]) == cards(OBSERVERS, PETS, "Malcolm")
    assert card("Biomechs") in play.game.hands["red"]
    assert play.refused(Research("thruster")).rule == "M1"


def test_n4_a_full_hand_recruits_only_with_skunkworks():
    hand = {"hand": ["Dumbo", "Hall Effect", "Mass Driver", "Qu Tube"]}
    assert game("colonist", red=hand).offers(Recruit) == []
    assert game("colonist", orange=hand).offers(Recruit) == [Recruit()]


def test_n5_example_purple_takes_the_observers_into_its_freighter():
    purple = {
        "wts": 0,
        "freighter": stack("earth-luna-l5", "Fission GCR"),
        "leo": ["Security System"],
        "hand": ["Dumbo"],
    }
    play = game("colonist freighter bernal", purple=purple, white={"bernal": {"cards": [OBSERVERS]}})
    play.do(Sell(card("Dumbo"))).do(HostileRecruit(card(OBSERVERS), "freighter"))
    assert (play.game.wts["purple"], play.stack("freighter").cards[1].owner) == (4, "purple")


@pytest.mark.parametrize(
    ("own", "target", "position", "allowed"),
    [
        ("Dumbo", OBSERVERS, {}, True),
        ("Dumbo", OBSERVERS, {"politics": "anarchy-n"}, True),
        ("Dumbo", OBSERVERS, {"politics": "war-n"}, False),
        ("Malcolm", OBSERVERS, {}, False),
        ("Dumbo", "Malcolm", {}, False),
        ("Dumbo", "Malcolm", {"emancipator": "green"}, True),
        ("Dumbo", "Rock Rats", {"emancipator": "green"}, False),
        ("Dumbo", PETS, {}, False),
        ("Dumbo", PETS, {"emancipator": "green"}, False),
        ("Malcolm", PETS, {"emancipator": "purple"}, True),
        ("Rock Rats", PETS, {}, True),
        ("Alchemist Aviatrices", PETS, {}, False),
    ],
)
def test_n5_r115_who_can_be_hostile_recruited(own, target, position, allowed):
    play = game(
        "colonist", purple={"rocket": stack("geo", own)}, green={"rocket": stack("geo", target)}, **position
    )
    assert len(play.offers(HostileRecruit)) == allowed


def test_r115_a_crew_a_distant_colonist_or_a_factory_loader_will_not_do():
    purple = {"freighter": stack("geo", "Poodle Steam"), "leo": ["Dumbo"]}
    play = game("colonist freighter", purple=purple, green={"rocket": stack("geo", "crew", OBSERVERS)})
    tries = [("crew-green", "freighter"), (card(OBSERVERS), "leo"), (card(OBSERVERS), "freighter")]
    assert [play.refused(HostileRecruit(*attempt)).rule for attempt in tries] == ["N5", "E3", "P4"]


@pytest.mark.parametrize(("die", "emancipator"), [(1, "purple"), (2, None)])
def test_n3_r117_the_roll_must_be_below_everyones_purple_cards(die, emancipator):
    play = game("colonist", [die], purple={"leo": ["Iceworms"]}, green={"leo": ["Creeper Neogen"]})
    assert play.do(Suffrage()).view[Emancipation].by == emancipator


def test_n3_suffrage_needs_power_a_robot_two_real_cards_and_no_emancipator():
    ready = {"leo": ["Iceworms", "Creeper Neogen"]}
    tokens = {
        "leo": [PETS],
        "freighter": stack("geo", "Fission GCR"),
        "cubes": ["geo"],
        "bernal": {"at": "geo"},
        "ersatz": [],
    }
    for play, why in (
        (game("colonist", red=ready), "in power"),
        (game("colonist", purple={"leo": ["Iceworms"]}), "no robot"),
        (game(EVERY_MODULE, purple=tokens), "needs two"),
        (game("colonist", purple=ready, emancipator="purple"), "already"),
    ):
        assert why in play.refused(Suffrage()).reason


def test_r118_an_emancipated_robot_is_a_human():
    white = {"outposts": [stack("geo", PETS, "CVD Molding")]}
    assert side(game("colonist", [3], white=white).next_year(), "CVD Molding") is None
    free = game("colonist", [3], white=white, emancipator="white").next_year()
    assert side(free, "CVD Molding") == "white"
    assert free.refused(Decommission(cards(PETS))).rule == "D1.6"
    assert list(votes(free.view)) == [("white", 1)]


def test_r118_an_emancipated_robot_is_not_sold_at_a_bernal():
    white = {"bernal": promoted("home", PETS)}
    assert side(game("colonist bernal", white=white).do(Sell(card(PETS))), PETS) is None
    assert game("colonist bernal", white=white, emancipator="white").refused(Sell(card(PETS))).rule == "D1.6"


@pytest.mark.parametrize(("politics", "colour"), [("centrist", "orange"), ("war-n", "white")])
def test_r2_humans_vote_by_loyalty_in_peace_and_for_their_employer_in_war(politics, colour):
    play = game("colonist", politics=politics, white={"leo": ["Renaissance Man", PETS]})
    assert list(votes(play.view)) == [(colour, 2)]


def test_m_example_the_crew_is_reassigned_to_the_operation_that_only_it_can_do():
    red = {"wts": 10, "leo": ["Biomechs", PETS, "Squid Turing"], "hand": ["Dumbo", "NERVA", "Qu Tube"]}
    play, fees = game("colonist", red=red), []
    for action in (Boost(cards("Dumbo")), Income(), Boost(cards("NERVA")), Sell(card("Qu Tube"))):
        fees.append(sum(event.data["wts"] for event in announced(play.do(action), "operation-fee")))
    assert fees == [0, 1, 1, 2]


def test_r96_colonists_are_swapped_one_for_one_at_the_limit():
    play = game("colonist", red={"leo": ["Biomechs"]}, green={"leo": ["Malcolm"]})
    play.do(Propose("green", Goods(cargo=cards("Biomechs")), Goods(cargo=cards("Malcolm"))))
    play.answer("green", "accept")
    assert aboard(play, "leo") + aboard(play, "leo", "green") == cards("Malcolm", "Biomechs")
