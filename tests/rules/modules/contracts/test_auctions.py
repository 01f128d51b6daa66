"""The decks, and auctions bid downward in years (4A5, 4B1, 4B3)."""

import pytest

from rules.components import shipped_sheets
from rules.engine import Chance, Refusal
from rules.modules.colonization.elections import Activism
from rules.modules.contracts import hooks
from rules.modules.contracts.decks import ContractDecks, top_of, upheave
from rules.modules.contracts.tenders import AuctionContract, ReviewContracts, open_decks
from rules.orders import Order, ordered_answer
from rules.positions import start_from
from rules.positions.exporting import write_position
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.turn import EndTurn
from tests.support.contracts import EQUALITY, FREEDOM, HONOR, carrying, change, game, job, with_hooks
from tests.support.expansions import warned
from tests.support.game import card

LIFE = "Search for Life Center"


def three(modules="", **entries):
    seats = {"purple": {}, "red": {"hand": ["Hubris"]}, "green": {}}
    return game(modules, **{"contracts": [LIFE, "Spin Control"], **seats, **entries})


def auctioned(modules="", **entries):
    return three(modules, **entries).do(Income()).do(AuctionContract(EQUALITY))


def test_4a5_three_blue_decks_of_twelve_that_are_not_patent_decks():
    play = game(red={})
    assert [len(pile) for pile in play.view[ContractDecks].piles.values()] == [12, 12, 12]
    assert {top_of(play.view, deck).side for deck in (FREEDOM, HONOR, EQUALITY)} == {"blue"}
    assert play.game.wts["red"] == 4
    assert len(play.game.decks) == 6


def test_4b3g_r170_open_bids_come_down_to_three_years_and_the_auctioneer_wins_the_tie():
    play = auctioned("open-bidding")
    assert play.view.awaited == ["green"]
    play.answer("green", "bid", 9).answer("purple", "bid", 9)
    play.answer("green", "bid", 3).answer("purple", "bid", 3).answer("green", "pass")
    assert (job(play, "purple").due, job(play, "green")) == (4, None)
    assert play.game.wts["purple"] == 4 + 2 + 20
    assert card(LIFE) in play.game.hands["purple"]
    assert top_of(play.view, EQUALITY).name == "Spin Control"


def test_4b3_secret_limits_wait_twice_at_most_and_the_winner_promises_no_more_than_it_must():
    play = auctioned(red={})
    assert play.view.awaited == ["red", "green"]
    play.answer("red", "bid", 2)
    assert play.state.view("green").blocking[0].replies["red"].amount is None
    play.answer("green", "bid", 7)
    assert "Red at 6 years" in play.asked("purple").prompt
    play.answer("purple", "bid", 4)
    assert job(play, "red").due == 1 + 3


def test_4b3_with_no_lower_bid_the_auctioneer_is_bound_at_ten_years():
    play = auctioned().answer("green", "pass")
    assert job(play, "purple").due == 11
    assert "no operation left" in play.refused(Research("thruster")).reason


def test_4b3j_the_finders_fee_is_one_more_operation_that_is_not_income():
    play = auctioned().answer("green", "bid", 5).answer("purple", "sell-to-green")
    assert "finder's fee" in warned(play, EndTurn())
    play.refused(Income())
    play.do(Activism())
    assert play.game.wts["purple"] == 6
    for seat in play.view.awaited:
        play.answer(seat, "pass")
    play.answer("purple", "purple").answer("purple", "stay")
    assert "no operation left" in play.refused(Research("thruster")).reason


def test_4b3_an_auction_follows_income_and_needs_a_free_timepiece():
    assert "take income first" in three().refused(AuctionContract(EQUALITY)).reason
    assert (
        "Hubris is still unfulfilled" in three(turn="red").do(Income()).refused(AuctionContract(HONOR)).reason
    )


@pytest.mark.parametrize(
    ("politics", "decks"),
    [
        ("centrist", [FREEDOM, HONOR, EQUALITY]),
        ("capitalism", [FREEDOM]),
        ("paleoconservatism", [HONOR]),
        ("press-gangs", [EQUALITY]),
        ("anti-nuke", [EQUALITY]),
        ("anarchy-n", []),
    ],
)
def test_4b3c_the_politics_opens_the_decks(politics, decks):
    assert open_decks(three(politics=politics).view, "purple") == decks


def test_4b3c_moving_the_law_opens_another_deck():
    play = three(politics="capitalism").do(Activism())
    play.answer("purple", "bid", 1).answer("red", "pass").answer("green", "pass")
    play.answer("purple", "paleoconservatism")
    assert open_decks(play.view, "purple") == [HONOR]
    assert "Paleoconservatism opens honor-unity" in play.refused(AuctionContract(FREEDOM)).reason


def test_4b3d_one_card_may_be_buried_and_that_chooses_the_deck():
    play = three().do(Income()).do(ReviewContracts(EQUALITY))
    assert play.view[ContractDecks].piles[EQUALITY][-1] == card(LIFE)
    assert play.offers(AuctionContract) == [AuctionContract(EQUALITY)]
    assert "already buried" in play.refused(ReviewContracts(EQUALITY)).reason


def test_4b7c_in_war_and_anarchy_only_a_military_contract_is_auctioned():
    play = three(politics="war-n", contracts=["Hardened Base"]).do(Income())
    assert play.offers(AuctionContract) == [AuctionContract(EQUALITY)]
    assert play.refused(AuctionContract(HONOR)).rule == "4B7"


def test_4b1a_inspiration_cycles_the_contract_decks():
    assert top_of(three().next_year().view, EQUALITY).name == "Spin Control"
    assert top_of(three(dice=[3]).next_year().view, EQUALITY).name == LIFE


def test_4b1b_the_upheaval_turns_the_decks_over_without_cards_that_need_an_absent_module():
    play = change(three().do(Income()).do(ReviewContracts(EQUALITY)), upheave)
    decks = play.view[ContractDecks]
    assert top_of(play.view, EQUALITY).name == "Sunrise Project"
    assert card("Chipjack") not in decks.piles[EQUALITY] + decks.unseen[EQUALITY]
    assert decks.piles["exodus"] == []


def test_4b1c_with_an_isobank_the_exodus_deck_is_open_under_any_law():
    play = with_hooks(three(politics="capitalism"), hooks.PROVIDES.on(lambda view: ["isobank"]))
    change(play, upheave).do(Income())
    assert AuctionContract("exodus") in play.offers(AuctionContract)
    assert len(play.view[ContractDecks].piles["exodus"]) == 5


def test_4g1_a_fixed_term_needs_no_bidding():
    play = with_hooks(three(), hooks.FIXED_TERM.on(lambda view, _: 6)).do(Income())
    assert job(play.do(AuctionContract(EQUALITY)), "purple").due == 7


def test_a_standing_order_bids_down_to_its_limit():
    play = auctioned()
    answer = ordered_answer(play.state.view("green"), "green", [Order("contract-bid", amount=4)])
    assert (answer.choice, answer.amount) == ("bid", 4)


def test_a_position_with_contracts_is_written_and_read_back():
    play = carrying("mars-heo", "New Horizons", enterprises=["Grand Tour"], defaulted="gold")
    again = start_from(write_position(play.view), Chance.from_number(2), shipped_sheets()).state.game
    assert [again.parts[key] for key in ("contracts", "contract-decks")] == [
        play.game.parts[key] for key in ("contracts", "contract-decks")
    ]


@pytest.mark.parametrize(
    ("entries", "problem"),
    [
        ({"red": {"hand": ["Hubris", "Artemis"]}}, "one timepiece"),
        ({"red": {"contract": {"due": 3}}}, "one timepiece"),
        ({"red": {"enterprises": ["Hall Effect"]}}, "not a contract"),
        ({"red": {"hand": ["Hubris"]}, "contracts": ["Hubris"]}, "two places"),
        ({"red": {"hand": ["Hubris"], "contract": {"paid": 16}}}, "paid off"),
        ({"red": {}, "contracts": ["Hubris", "HAVOC"]}, "blue sides or their gold"),
    ],
)
def test_an_impossible_position_is_refused(entries, problem):
    with pytest.raises(Refusal, match=problem):
        game(**entries)


def test_4b3g_in_the_open_the_auctioneer_is_invited_to_go_lower():
    play = auctioned("open-bidding").answer("green", "bid", 9)
    assert play.asked("purple").choices[0].label == "Match or go lower"


@pytest.mark.parametrize(
    ("top", "purple", "warning"),
    [(LIFE, {"defaulted": "blue"}, "default chit. If it"), ("Junket", {}, "Nowhere on the map")],
)
def test_an_auctioneer_is_warned_of_a_contract_that_it_could_not_fulfil(top, purple, warning):
    assert warning in warned(three(contracts=[top], purple=purple).do(Income()), AuctionContract(EQUALITY))
    assert not warned(three().do(Income()), AuctionContract(EQUALITY))
