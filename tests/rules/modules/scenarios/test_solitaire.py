"""The rules common to every solitaire (V0), and how a one-player game ends."""

import pytest

from rules.computer import choose
from rules.engine import Refusal, Verdict, apply
from rules.modules.colonist.people import Emancipation, Suffrage
from rules.modules.colonist.recruiting import Recruit, SearchResearch
from rules.modules.colonization.politics import in_power
from rules.modules.scenarios.solitaire.research import BlindResearch
from rules.solar.operations.free_market import Sell
from rules.solar.operations.research import Research
from rules.solar.turn import Concede, EndTurn
from tests.rules.solar.scenes import stack
from tests.support.game import card
from tests.support.scenarios import from_set_up, points, scenario

FOUR_PATENTS = ["Dumbo", "Hall Effect", "Mass Driver", "Mirror Steamer"]


def test_a_solitaire_seats_only_one():
    with pytest.raises(Refusal, match="1 player"):
        from_set_up("ceo", "red", "green")


def test_v0a_operations_against_rivals_are_not_in_the_game():
    assert {"activism", "anti-trust", "hostile-recruit"}.isdisjoint(scenario("ceo").view.rules.actions)


@pytest.mark.parametrize(("refinery", "price", "cards"), [("CVD Molding", 2, 1), ("Fluidized Bed", 4, 2)])
def test_v0b_the_top_card_costs_2_and_2_for_each_support_whatever_the_hand(refinery, price, cards):
    play = scenario("ceo", red={"wts": 9, "hand": FOUR_PATENTS}, decks={"refinery": [refinery]})
    play.do(Research("refinery"))
    assert (play.game.wts["red"], len(play.game.hands["red"])) == (9 - price, 4 + cards)


def test_v0b_supports_cannot_be_declined():
    play = scenario("ceo", red={"wts": 3}, decks={"refinery": ["Fluidized Bed"]})
    assert "costs 4 WT and you have 3" in play.refused(Research("refinery")).reason


def test_v0b_the_bottom_card_costs_1_and_comes_alone():
    play = scenario("ceo", red={"wts": 1})
    bottom = play.game.decks["robonaut"][-1]
    play.do(BlindResearch("robonaut"))
    assert (play.game.hands["red"], play.game.wts["red"], play.last.irreversible) == ([bottom], 0, True)


def test_m1_a_colonist_gives_no_second_purchase():
    play = scenario("ceo", red={"bernal": {"cards": ["Svalbard Caretakers"]}}).do(BlindResearch("thruster"))
    assert "only once a turn" in play.refused(Research("thruster")).reason


def test_r148_a_recruit_costs_the_same_once_one_of_three_is_chosen():
    play = scenario("ceo", red={"wts": 3}).do(Recruit())
    play.answer("red", play.asked("red").timeout)
    assert (play.game.wts["red"], len(play.game.hands["red"]), play.game.decisions) == (1, 1, [])


def test_a_card_searched_for_that_proves_too_dear_goes_under_its_deck():
    play = scenario("ceo", red={"wts": 3, "leo": ["Renaissance Man"]}, decks={"refinery": ["CVD Molding"]})
    play.do(SearchResearch("refinery")).answer("red", "fluidized-bed")
    assert (play.game.wts["red"], play.game.decks["refinery"][-1]) == (3, "fluidized-bed")


def test_v0c_the_symposium_turns_over_three_different_decks():
    play = scenario("ceo", dice=[5])
    before = {deck: cards[0] for deck, cards in play.game.decks.items()}
    play.do(EndTurn()).answer("red", "thruster")
    assert "thruster" not in [choice.id for choice in play.asked("red").choices]
    play.answer("red", "reactor").answer("red", "colonist")
    turned = {deck for deck, cards in play.game.decks.items() if cards[-1] == before[deck]}
    assert turned == {"thruster", "reactor", "colonist"} and not play.game.decisions


def test_v0d_not_even_the_un_is_in_power_and_cards_sell_for_5():
    play = scenario("ceo", purple={"wts": 0, "hand": ["Dumbo"]}).do(Sell(card("Dumbo")))
    assert (in_power(play.view), points(play, "purple"), play.game.wts["purple"]) == (None, {}, 5)


def lobby(*cards, wts=12, dice=(1,)):
    return scenario("ceo", dice, red={"wts": wts, "outposts": [stack("eros", "Iceworms", *cards)]})


@pytest.mark.parametrize(("roll", "emancipator"), [(1, "red"), (2, None)])
def test_v0e_suffrage_costs_10_win_or_lose(roll, emancipator):
    play = lobby("Creeper Neogen", dice=[roll]).do(Suffrage())
    assert (play.game.wts["red"], play.view[Emancipation].by) == (2, emancipator)


def test_v0e_suffrage_needs_a_promoted_robot_and_the_money():
    assert "promoted robot" in lobby("Smart Pets").refused(Suffrage()).reason
    assert "costs 10 WT and you have 9" in lobby("Creeper Neogen", wts=9).refused(Suffrage()).reason


def test_v4g_the_vatican_halves_the_price_of_suffrage():
    assert lobby("Creeper Neogen", "Vatican Observers").do(Suffrage()).game.wts["red"] == 7


def test_factories_do_not_end_a_solitaire():
    play = scenario("hermes-fall", red={"factories": ["eros", "toro", "ivar", "nyx"]})
    assert play.next_year().next_year().game.result is None


def test_a_lone_player_who_concedes_or_runs_out_of_years_has_lost():
    for play in (scenario("ceo").do(Concede()), scenario("ceo", year_limit=1).do(EndTurn())):
        assert play.game.result.verdict == Verdict() and "Red loses" in play.text


@pytest.mark.parametrize(
    ("state", "cause"),
    [
        ({"werner": {}}, 'no state called "werner"'),
        ({"board": {"chair": 1}}, 'no field "chair"'),
        ({"board": {"meetings": -1}}, "cannot be read"),
    ],
)
def test_a_position_with_bad_state_is_refused(state, cause):
    with pytest.raises(Refusal, match=cause):
        scenario("ceo", state=state)


@pytest.mark.parametrize("preset", ["hermes-fall", "classic-hermes-fall"])
def test_a_computer_can_stand_in_with_no_rival_to_weigh(preset):
    play = from_set_up(preset, "white")
    while play.game.year == 1:
        play.state = apply(play.state, "white", choose(play.state.view("white"), "white")).state
    assert play.game.result is None
