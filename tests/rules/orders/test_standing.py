import pytest

from rules.engine import Answer, Choice, Decision, Procedure, Refusal, run
from rules.orders import DEFAULT, TOPICS, Order, describe_order, ordered_answer, timeout_action, with_orders
from rules.orders.standing import MOST_ORDERS
from rules.solar.deals import Goods, Propose
from rules.solar.flight.fly import Fly
from rules.solar.operations.research import Research
from rules.solar.stacks.model import Stacks
from rules.solar.stacks.transfer import Transfer
from tests.support.game import Play

SEATS = "[seats.red]\nwts = 9\n[seats.green]\nwts = 6\n[seats.white]\nwts = 6\n"


def reply(play, seat, *orders):
    answer = ordered_answer(play.state.view(seat), seat, orders)
    return answer and (answer.choice, answer.amount)


def obey(play, **orders):
    while found := [
        (answer, seat)
        for seat, own in orders.items()
        if (answer := ordered_answer(play.state.view(seat), seat, own))
    ]:
        play.do(*found[0])
    return play


def asking(kind, choices, **about):
    """A module's decision, put to Red. Silence gives the last choice."""
    play = Play(SEATS)
    decision = Decision(
        kind=kind, seats=["red"], prompt="?", rule="N6", choices=choices, timeout=choices[-1].id, about=about
    )
    decision.secret = True
    play.state = run(play.state, lambda table: table.ask(Procedure(), decision)).state
    return play


def test_a_card_order_beats_a_deck_order_which_beats_a_general_one():
    play = Play(SEATS)
    top = play.game.decks["thruster"][0]
    play.do(Research("thruster"))
    anything, deck = Order("bid", amount=0), Order("bid", {"deck": "thruster"}, amount=2)
    card, other = Order("bid", {"card": top}, amount=5), Order("bid", {"deck": "refinery"}, amount=4)
    assert reply(play, "green", card, deck, anything) == ("bid", 5)
    assert reply(play, "green", anything, deck, other) == ("bid", 2)
    assert reply(play, "green", anything, other) == ("pass", None)
    assert reply(play, "green", other) is None


@pytest.mark.parametrize(("keep", "expected"), [(0, ("bid", 6)), (4, ("bid", 2)), (6, ("pass", None))])
def test_a_limit_is_cut_to_what_can_be_spared(keep, expected):
    play = Play(SEATS).do(Research("thruster"))
    assert reply(play, "green", Order("bid", amount=50, keep=keep)) == expected


OPEN = 'options = ["open-bidding"]\n'


def test_in_the_open_an_order_bids_the_least_that_will_do():
    play = Play(OPEN + SEATS).do(Research("thruster", 2))
    assert reply(play, "green", Order("bid", amount=5)) == ("bid", 3)
    assert reply(play, "green", Order("bid", amount=2)) == ("pass", None)


@pytest.mark.parametrize("options", ["", OPEN])
@pytest.mark.parametrize(("keeps", "winner", "price"), [(3, "green", 4), (8, "red", 5)])
def test_orders_finish_an_auction_at_the_least_price(options, keeps, winner, price):
    play = Play(options + SEATS).do(Research("thruster"))
    obey(
        play,
        red=[Order("last-word", amount=keeps)],
        green=[Order("bid", amount=5)],
        white=[Order("bid", amount=0)],
    )
    won = next(event for event in play.last.events if event.kind == "auction-won")
    assert (won.seat, won.data["price"]) == (winner, price)


@pytest.mark.parametrize(("keep", "expected"), [(0, ("pay", None)), (5, ("pay", None)), (6, None)])
def test_a_hazard_is_paid_for_humans_unless_that_breaks_the_reserve(keep, expected):
    play = Play('[seats.red]\nwts = 9\nrocket = { at = "van-allen-belt", cards = ["crew"], tanks = 4 }')
    crew = play.offers(Fly)[0].launch
    play.do(Fly("rocket", ("3119b", "leo"), crew))
    orders = Order("hazard", choices=("roll",)), Order("hazard", {"humans": "yes"}, ("pay",), keep=keep)
    assert play.asked("red").kind == "hazard"
    assert reply(play, "red", *orders) == expected


def test_favours_are_priced_by_player_and_paid_up_to_a_ceiling():
    play = Play('[seats.red]\nwts = 9\nleo = ["Hall Effect"]\n[seats.green]\n[seats.white]')
    play.do(Transfer(("hall-effect",), "leo", "green"))
    never, white = Order("favour", choices=("refuse",)), Order("favour", {"asker": "white"}, ("allow",))
    red = Order("favour", {"asker": "red", "favour": "transfer"}, ("price",), 3)
    assert reply(play, "green", never, white) == ("refuse", None)
    obey(play, green=[red, never, white])
    assert reply(play, "red", Order("favour-price", amount=2)) is None
    assert obey(play, red=[Order("favour-price", amount=3)]).game.wts["red"] == 6


def test_only_a_pure_gift_is_accepted():
    gifts = Order("deal", {"gift": "yes"}, ("accept",))
    assert reply(Play(SEATS).do(Propose("green", Goods(wts=1))), "green", gifts) == ("accept", None)
    assert reply(Play(SEATS).do(Propose("green", Goods(wts=1), Goods(wts=2))), "green", gifts) is None


def test_an_election_takes_its_own_order_and_never_a_patents():
    choices = [Choice("bid", "Bid", least=0, spends=True), Choice("pass", "Pass")]
    play = asking("bid", choices, election="yes", spot="centrist")
    assert reply(play, "red", Order("bid", amount=9)) is None
    by_spot = Order("election", {"spot": "centrist"}, amount=4)
    assert reply(play, "red", Order("election", amount=1), by_spot) == ("bid", 4)


def test_a_ranked_list_finds_choices_by_id_or_name_and_otherwise_asks():
    play = asking("lose-card", [Choice("1", "Lose Hall Effect"), Choice("neutral-beam", "That one")])
    assert reply(play, "red", Order("lose-card", choices=("x", "hall-effect"))) == ("1", None)
    assert reply(play, "red", Order("lose-card", choices=("neutral-beam",))) == ("neutral-beam", None)
    assert reply(play, "red", Order("lose-card", choices=("x",))) is None
    assert reply(play, "red", Order("lose-card", choices=("x", DEFAULT))) == ("neutral-beam", None)


@pytest.mark.parametrize("topic", TOPICS.values(), ids=TOPICS)
def test_every_topic_can_be_described(topic):
    view = Play(SEATS).view
    order = Order(topic.id, choices=(DEFAULT, *list(topic.words(view))[:1]))
    assert describe_order(view, order).startswith(f"{topic.title}: the default answer")


def test_orders_replace_their_like_and_are_limited():
    assert with_orders([Order("bid", amount=1)], Order("bid", amount=2)) == [Order("bid", amount=2)]
    with pytest.raises(Refusal, match="at most"):
        with_orders([Order("bid", {"card": str(n)}) for n in range(MOST_ORDERS)], Order("bid"))


def test_a_timed_out_turn_takes_income_and_scraps_the_lightest_uncrewed_outpost():
    play = Play("""
        [seats.red]
        wts = 0
        outposts = [
            { at = "Flora", cards = ["crew"] },
            { at = "Ceres", cards = ["Neutral Beam", "Hall Effect"] },
        ]
    """).do(Transfer(("hall-effect",), "outpost"))
    while play.game.active == "red":
        play.do(timeout_action(play.view, "red"))
    left = {piece.card for stack in play.view[Stacks].outposts("red") for piece in stack.cards}
    assert len(left) == 2 and "neutral-beam" in left and "hall-effect" not in left
    assert play.game.wts["red"] == 2


def test_a_time_out_passes_in_an_auction_and_does_nothing_for_a_bystander():
    play = Play(SEATS).do(Research("thruster"))
    assert timeout_action(play.state.view("green"), "green") == Answer(play.asked("green").id, "pass")
    assert timeout_action(play.view, "red") is None
