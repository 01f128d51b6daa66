"""Auctions by secret limits, open outcry and blind bids, rising and falling (R1, R2)."""

from itertools import product

import pytest

from rules.engine import Answer, Auction, Procedure, open_choices, run
from rules.solar.deals import Goods, Propose
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.turn import Concede
from tests.rules.solar.scenes import announced, scene


def auction(opening=0, *options, green=4, white=4):
    seats = {"red": {}, "green": {"wts": green}, "white": {"wts": white}}
    return scene(options=list(options), decks={"thruster": ["Dumbo"]}, **seats).do(
        Research("thruster", opening)
    )


def sale(play):
    (won,) = announced(play, "auction-won")
    assert "dumbo" in play.game.hands[won.seat]
    return won.seat, won.data["price"]


def bid(play, seat, amount):
    return play.answer(seat, "bid", amount) if amount else play.answer(seat, "pass")


def test_h2_the_best_limit_wins_at_one_over_the_next_and_pays_the_auctioneer():
    play = auction()
    assert play.view.awaited == ["green", "white"]
    play.answer("white", "bid", 4).answer("green", "bid", 2).answer("red", "sell-to-white")
    assert (sale(play), play.game.wts) == (("white", 3), {"red": 7, "green": 4, "white": 1})


@pytest.mark.parametrize(("limit", "result"), [(4, ("red", 3)), (3, ("red", 3)), (2, ("green", 3))])
def test_h2_the_auctioneer_has_the_last_word_and_wins_ties(limit, result):
    assert (
        sale(auction().answer("green", "bid", 3).answer("white", "pass").answer("red", "bid", limit))
        == result
    )


def test_int3_the_auctioneer_picks_between_tied_rivals_and_silence_picks_the_earlier():
    play = auction().answer("white", "bid", 2).answer("green", "bid", 2)
    assert play.asked("red").timeout == "sell-to-white"
    assert sale(play.answer("red", "sell-to-green")) == ("green", 2)


def test_play_waits_at_most_twice_and_nobody_pays_past_a_limit():
    for green, white, red in product((0, 1, 3), (0, 2, 3), (3, 4)):
        play = bid(bid(auction(), "green", green), "white", white)
        if play.game.decisions:
            play.answer("red", "bid", red)
        assert (sale(play), play.game.frames) == (("red", max(green, white)), [])


def test_int1_int2_seats_with_no_real_choice_are_not_asked():
    assert sale(auction(2, green=2, white=0)) == ("red", 2)
    play = auction(4, green=9)
    assert play.view.awaited == ["green"]
    assert sale(play.answer("green", "bid", 9)) == ("green", 5)


@pytest.mark.parametrize(
    ("choice", "amount", "cause"),
    [
        ("bid", 5, "You have 4 WT"),
        ("bid", 1, "at least 2"),
        ("bid", -1, "at least 2"),
        ("bid", None, "needs a number"),
        ("pass", 3, "takes no number"),
        ("steal", None, "not one of the answers"),
    ],
)
def test_r2_a_bid_must_beat_the_auctioneer_and_be_covered(choice, amount, cause):
    play = auction(1)
    assert cause in play.refused(Answer(play.asked("green").id, choice, amount), "green").reason


def test_r2_a_bid_binds_and_the_turn_waits():
    play = auction()
    again = Answer(play.asked("green").id, "bid", 2)
    assert open_choices(play.view, "green", play.asked("green"))[0].most == 4
    assert "binds" in play.do(again, "green").refused(again, "green").reason
    assert "for White" in play.refused(again, "red").reason
    assert "waiting for White" in play.refused(Income()).reason
    assert "settled" in play.answer("white", "pass").refused(again, "green").reason


def test_r2_bid_wts_are_frozen():
    play = auction(3)
    assert play.refused(Propose("green", Goods(wts=2))).figures == {"wts": 1}
    assert play.do(Propose("green", Goods(wts=1))).view.free_wts("red") == 1


def test_r2_a_sealed_limit_shrinks_with_the_bidders_wts():
    play = auction().answer("green", "bid", 4).do(Propose("red", Goods(wts=3)), "green")
    play.answer("red", "accept").answer("white", "pass").answer("red", "bid", 2)
    assert sale(play) == ("red", 1)


def test_a_seat_that_concedes_passes():
    assert sale(auction().answer("green", "pass").do(Concede(), "white")) == ("red", 0)


def test_r1_open_bidding_asks_again_after_each_raise_and_a_pass_lapses():
    play = auction(0, "open-bidding").answer("green", "bid", 1).answer("white", "pass")
    assert play.view.awaited == ["white"]
    play.answer("white", "pass").answer("red", "bid", 2)
    assert play.view.awaited == ["green", "white"]
    play.answer("green", "pass").answer("white", "bid", 3).answer("green", "pass")
    assert sale(play.answer("red", "sell-to-white")) == ("white", 3)


def test_r1_in_open_bidding_the_auctioneer_need_only_match():
    play = auction(0, "open-bidding").answer("green", "bid", 2).answer("white", "bid", 2)
    assert play.view.awaited == ["green", "white"]
    play.answer("green", "pass").answer("white", "pass")
    assert sale(play.answer("red", "bid", 2)) == ("red", 2)


def test_r1_a_rival_whom_the_auctioneer_matches_may_raise():
    play = (
        auction(0, "open-bidding").answer("green", "bid", 2).answer("white", "pass").answer("white", "pass")
    )
    play.answer("red", "bid", 2).answer("green", "bid", 3).answer("white", "pass")
    assert sale(play.answer("red", "sell-to-green")) == ("green", 3)


class Buyer(Procedure, tag="buyer"):
    """Stands beneath an auction that no Basic Game rule calls for, and reports its result."""

    def resumed(self, table, child):
        table.announce("result", child.winner, "Sold.", price=child.price)


def outcome_of(replies, **terms):
    def begin(table):
        table.push(Buyer())
        table.push(Auction(lot="a lot", rule="H2", auctioneer="red", rivals=["green", "white"], **terms))

    outcome = run(scene(red={}, green={}, white={}).state, begin)
    for seat, *reply in replies:
        view = outcome.state.view(seat)
        answer = Answer(view.decisions_for(seat)[0].id, *reply)
        answer.check(view, seat)
        outcome = run(outcome.state, lambda table, answer=answer, seat=seat: answer.perform(table, seat))
    (result,) = [event for event in outcome.events if event.kind == "result"]
    return result.seat, result.data["price"]


@pytest.mark.parametrize(
    ("replies", "result"),
    [
        ([("red", "bid", 1), ("green", "bid", 4), ("white", "pass")], ("green", 4)),
        ([("red", "bid", 2), ("green", "bid", 2), ("white", "bid", 1)], ("red", 2)),
        ([("red", "pass"), ("green", "bid", 2), ("white", "bid", 2), ("red", "sell-to-white")], ("white", 2)),
    ],
)
def test_r155_a_blind_auction_goes_to_the_best_bid_and_the_auctioneer_breaks_ties(replies, result):
    assert outcome_of(replies, style="blind", price=0, end=10) == result


@pytest.mark.parametrize(("floor", "result"), [(3, ("red", 3)), (5, ("white", 4))])
def test_r170_a_falling_auction_goes_to_the_lowest_floor(floor, result):
    replies = [("green", "bid", 7), ("white", "bid", 3), ("red", "bid", floor)]
    assert outcome_of(replies, price=10, direction=-1, unit="years", end=1) == result
