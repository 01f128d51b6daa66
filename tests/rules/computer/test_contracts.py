"""The computer takes contracts that it can fulfil, and fulfils them."""

from rules.computer import choose
from rules.computer.colonization.economy import make_a_living
from rules.modules.contracts.tenders import AuctionContract
from rules.solar.operations.income import Income
from tests.support.contracts import FREEDOM, HONOR, carrying, fulfilled, game, job, tow

STEAMER = {"hand": ["Mirror Steamer"]}


def play_until(play, done, years=5):
    while not done() and play.game.year <= years:
        seat = play.view.awaited[0]
        play.do(choose(play.state.view(seat), seat), seat)


def test_it_auctions_a_contract_within_its_reach_and_fulfils_it_in_time():
    play = game(dice=[3] * 20, contracts=["Comet Adventure", "Mercury Forge", "Junket"], red=STEAMER)
    play_until(play, lambda: fulfilled(play))
    assert fulfilled(play) == ["Comet Adventure"]


def test_it_bids_only_for_what_it_can_fulfil():
    def answer(deck):
        play = game(contracts=["Hubris", "Plasma Intrusion Laboratory"], red={}, green=STEAMER)
        play.do(Income()).do(AuctionContract(deck))
        return choose(play.state.view("green"), "green")

    assert (answer(FREEDOM).choice, answer(FREEDOM).amount) == ("bid", 1)
    assert answer(HONOR).choice == "pass"


def test_it_pays_off_a_contract_that_it_cannot_fulfil():
    red = {"wts": 20, "hand": ["Hubris"], "contract": {"late": True, "paid": 12}}
    play = game(dice=[3] * 9, red=red)
    play_until(play, lambda: not job(play), years=2)
    assert job(play) is None


def test_it_pays_a_hazard_off_only_for_passengers():
    def answer(name):
        play = carrying("2711a", name).do(tow("eros-rapid-rotation eros", hazards="ask"))
        return choose(play.view, "red").choice

    assert (answer("Artemis"), answer("Hardened Base")) == ("pay", "roll")


def test_a_finders_fee_is_spent_on_something_other_than_income():
    play = game(red={}).do(Income()).do(AuctionContract(HONOR))
    play.answer("orange", "bid", 5).answer("red", "sell-to-orange")
    assert "research" in {action.kind() for action in make_a_living(play.view, "red")}
