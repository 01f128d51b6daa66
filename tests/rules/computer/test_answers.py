import pytest

from rules.computer import choose
from rules.engine import Answer, Choice, Decision, Procedure, Refusal, run
from rules.solar.deals import Goods, Propose
from rules.solar.flight.fly import Fly
from rules.solar.flight.launch import Launch
from rules.solar.operations.refuel import Refuel
from rules.solar.operations.research import Research
from rules.solar.stacks.transfer import Transfer
from tests.support.game import Play, card

KIT = '"Metastable Helium", "Cat Fusion", "CVD Molding"'


def answer(play, seat="red"):
    action = choose(play.state.view(seat), seat)
    play.do(action, seat)
    return action.choice, action.amount


def bid_for_a_refinery(hand, wts=20, options=""):
    position = f"""options = [{options}]
        decks.refinery = ["Electroforming"]
        [seats.green]
        [seats.red]
        wts = {wts}
        hand = [{hand}]"""
    return answer(Play(position).do(Research("refinery")))


def test_it_bids_more_for_a_part_that_it_needs_than_for_one_to_sell_on():
    _, needed = bid_for_a_refinery('"Metastable Helium", "Cat Fusion"')
    _, spare = bid_for_a_refinery(KIT)
    assert spare < 3 < needed <= 10


def test_it_bids_no_more_than_it_has():
    assert bid_for_a_refinery("", wts=2) == ("bid", 2)


def test_in_open_bidding_it_raises_by_one():
    assert bid_for_a_refinery("", options='"open-bidding"') == ("bid", 1)


@pytest.mark.parametrize(("cards", "choice"), [(KIT, "pay"), ('"Metastable Helium"', "roll")])
def test_it_insures_a_factory_but_not_a_lone_thruster(cards, choice):
    play = Play(f'[seats.red]\nwts = 9\nrocket = {{ at = "Van Allen Belt", cards = [{cards}], tanks = 2 }}')
    risky = next(fly for fly in play.offers(Fly) if fly.course(play.view, "red").risks)
    play.do(Fly("rocket", risky.path, Launch(card("Metastable Helium"))))
    assert answer(play)[0] == choice


@pytest.mark.parametrize(
    ("give", "take", "choice"),
    [
        (Goods(wts=1), Goods(), "accept"),
        (Goods(), Goods(wts=1), "refuse"),
        (Goods(sites=("flora",)), Goods(wts=2), "accept"),
        (Goods(sites=("flora",)), Goods(wts=9), "refuse"),
        (Goods(wts=20), Goods(sites=("lutetia",)), "refuse"),
        (Goods(hand=("cvd-molding",)), Goods(hand=("dumbo",)), "accept"),
        (Goods(hand=("rock-splitter",)), Goods(hand=("cat-fusion-z-pinch-torch",)), "refuse"),
    ],
)
def test_it_takes_only_deals_that_pay(give, take, choice):
    play = Play("""[seats.green]
        wts = 20
        claims = ["Flora"]
        hand = ["CVD Molding", "Rock Splitter"]
        [seats.red]
        wts = 10
        factories = ["Lutetia"]
        hand = ["Metastable Helium", "Dumbo", "Cat Fusion"]""")
    play.do(Propose("red", give, take, promise="Eternal friendship"))
    assert answer(play)[0] == choice


def test_it_charges_for_its_factory():
    play = Play(
        '[seats.green]\nrocket = { at = "Lutetia", cards = ["crew"] }\n[seats.red]\nfactories = ["Lutetia"]'
    )
    assert answer(play.do(Refuel("factory"))) == ("price", 3)


def test_it_takes_a_gift_in_leo_and_keeps_its_own_cards():
    position = '[seats.green]\nleo = ["Dumbo"]\n[seats.red]\nleo = ["Hall Effect"]'
    assert answer(Play(position).do(Transfer((card("Dumbo"),), "leo", "red")))[0] == "allow"
    assert answer(Play(position).do(Transfer((card("Hall Effect"),), "leo")))[0] == "refuse"


def test_an_unknown_decision_gets_its_time_out_answer():
    choices = [Choice("aye", "Aye"), Choice("nay", "Nay")]
    vote = Decision(
        kind="plebiscite", seats=["red"], prompt="Well?", rule="K", choices=choices, timeout="nay"
    )
    state = run(Play().state, lambda table: table.ask(Procedure(), vote)).state
    assert choose(state.view("red"), "red") == Answer(vote.id, "nay")


def test_a_seat_that_is_not_awaited_is_refused():
    with pytest.raises(Refusal, match="not waiting for Orange"):
        choose(Play().state.view("orange"), "orange")
