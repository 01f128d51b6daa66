"""The Alternate Start (V11) and No Politics or Events (V12)."""

import pytest

from rules.computer import choose
from rules.engine import apply
from rules.modules.colonization.politics import Politics, in_power
from rules.orders import Order, ordered_answer
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.sites.claims import Claims
from rules.solar.turn import EndTurn
from tests.support.game import BOARD
from tests.support.scenarios import from_set_up, points, scenario


def pre_game(red=1, green=0, dice=()):
    play = from_set_up("futures", "red", "green", options="alternate-start", dice=dice)
    return bid(play, red, green)


def bid(play, red, green):
    for seat, amount in (("red", red), ("green", green)):
        play.answer(seat, "bid" if amount else "pass", amount or None)
    return play


def choices(play, seat):
    return [choice.id for choice in play.asked(seat).choices]


def take(play, seat, deck="thruster"):
    return play.answer(seat, deck).answer(seat, choices(play, seat)[0])


def prospect(play, seat, site):
    return play.answer(seat, BOARD.sites[site].spectral).answer(seat, site)


def test_v11_everyone_pays_their_bid_from_25_wts_and_the_highest_goes_first():
    play = pre_game(2, 3)
    assert (play.game.wts, play.view.awaited) == ({"red": 23, "green": 22}, ["green"])


def test_v11_a_tie_is_bid_again_and_then_rolled_for():
    assert bid(pre_game(2, 2), 0, 1).view.awaited == ["green"]
    play = bid(pre_game(2, 2, dice=[3, 3, 1, 6]), 1, 1)
    assert (play.game.wts, play.view.awaited) == ({"red": 22, "green": 22}, ["green"])


def test_v11_any_patent_costs_1_until_the_hand_holds_four():
    play = pre_game()
    assert {"colonist", "freighter", "gw-thruster"}.isdisjoint(choices(play, "red"))
    for seat in ("red", "green") * 4:
        take(play, seat, "robonaut")
    assert (len(play.game.hands["red"]), play.game.wts["red"]) == (4, 20)
    assert "robonaut" not in choices(play, "red")


def test_v11_luna_comets_and_far_sites_are_not_on_offer():
    offered = choices(pre_game().answer("red", "S"), "red")
    assert "eros" in offered and {"luna-shackleton", "hermes-a", "quaoar"}.isdisjoint(offered)


def test_v11_luna_is_barred_even_under_the_lunar_treaty():
    play = bid(from_set_up("futures", "red", "green", options="alternate-start ground-start"), 1, 0)
    assert "luna-shackleton" not in choices(play.answer("red", "S"), "red")


def test_v11_a_failed_prospect_busts_the_site_and_ends_the_turn():
    play = prospect(pre_game(dice=[2]), "red", "deimos")
    assert "deimos" in play.view[Claims].busted and play.view.awaited == ["green"]


def test_v11_the_winner_of_a_factory_pays_the_pool():
    play = (
        prospect(pre_game(dice=[1]), "red", "deimos").answer("green", "bid", 5).answer("red", "sell-to-green")
    )
    assert play.view[Claims].factories("green") == ["deimos"] and play.game.wts == {"red": 24, "green": 24}


def test_v11_an_order_for_patents_bids_for_neither_the_first_turn_nor_a_factory():
    def ordered(play, *orders):
        answer = ordered_answer(play.state.view("green"), "green", orders)
        return answer and (answer.choice, answer.amount)

    patents = Order("bid", amount=9)
    assert not ordered(from_set_up("futures", "red", "green", options="alternate-start"), patents)
    play = prospect(pre_game(dice=[1]), "red", "deimos")
    assert not ordered(play, patents, Order("factory-bid", {"spectral": "M"}, amount=6))
    assert (
        ordered(play, Order("factory-bid", {"spectral": BOARD.sites["deimos"].spectral}, amount=6))[0]
        == "bid"
    )


def test_v11_it_ends_at_j1s_count_and_the_next_player_is_first():
    play = take(pre_game(dice=[1] * 4), "red")
    for seat, site in zip(("green", "red") * 2, ("deimos", "eros", "toro", "vesta"), strict=True):
        prospect(play, seat, site)
        play.answer(play.view.awaited[0], "pass")
    assert (play.game.seats, play.game.active, play.game.year, play.game.decisions) == (
        ["green", "red"],
        "green",
        1,
        [],
    )


def test_v11_computers_play_the_pre_game_to_its_end():
    play = from_set_up("futures", "red", "green", options="alternate-start no-politics")
    while play.game.decisions:
        seat = play.view.awaited[0]
        play.state = apply(play.state, seat, choose(play.state.view(seat), seat)).state
    assert len(play.view[Claims].factories()) == 4 and all(
        len(hand) == 3 for hand in play.game.hands.values()
    )


@pytest.mark.parametrize(
    ("other", "spot"), [("capitalism", "capitalism"), ("abstain", "capitalism"), ("anti-nuke", "press-gangs")]
)
def test_v12_the_politics_is_agreed_or_rolled_for_and_nobody_is_in_power(other, spot):
    play = from_set_up("colonization", "red", "orange", options="no-politics", dice=[4])
    play.answer("red", "capitalism").answer("orange", other)
    assert (play.view[Politics].spot, in_power(play.view)) == (spot, None)


def calm(**entries):
    return scenario("colonization", options="no-politics", **entries)


@pytest.mark.parametrize("seat", ["white", "red"])
def test_v12_nationalism_pays_anyone_1(seat):
    assert calm(politics="nationalism", **{seat: {"wts": 0}}).do(Income()).game.wts[seat] == 1


@pytest.mark.parametrize("seat", ["white", "red"])
def test_v12_paleoconservatism_needs_no_lab_and_gives_no_supports(seat):
    play = calm(politics="paleoconservatism", decks={"refinery": ["Fluidized Bed"]}, **{seat: {}})
    play.do(Research("refinery")).answer("orange", "pass")
    assert play.game.hands[seat] == [f"crew-{seat}", "fluidized-bed"]


def test_v12_there_are_no_events_and_no_activism():
    play = calm()
    assert play.next_year().last.rolls == [] and "activism" not in play.view.rules.actions


@pytest.mark.parametrize("preset", ["colonization", "futures"])
@pytest.mark.parametrize(("green", "spot", "vp"), [(2, "anti-nuke", 5), (1, "centrist", 0)])
def test_v12_one_closing_election_gives_5_vp_unless_it_is_tied(preset, green, spot, vp):
    play = scenario(preset, options="no-politics", year_limit=1, red={}, green={})
    bid(play.do(EndTurn()).do(EndTurn()), 1, green)
    assert play.game.result and play.view[Politics].spot == spot
    assert points(play, "green").get("the closing election", 0) == vp
