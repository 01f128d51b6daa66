"""Deadlines, late fees, default, war, and contracts between seats (4B2h, 4B5-4B8, 4E2)."""

from rules.modules.colonization.politics import IN_POWER_VP, move_politics
from rules.modules.contracts.debts import AbandonContract, DeclareLate
from rules.modules.contracts.decks import ContractDecks
from rules.modules.contracts.ledger import Ledger, portfolio
from rules.modules.contracts.partners import Partner, PassContract
from rules.orders import Order, ordered_answer, timeout_action
from rules.solar.operations.boost import Boost
from rules.solar.operations.income import Income
from rules.solar.scoring import total_score
from rules.solar.stacks.scrap import Decommission
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import stack
from tests.support.contracts import (
    HONOR,
    TUG_SHEETS,
    altered,
    carrying,
    change,
    fulfilled,
    game,
    job,
    refit,
    tow,
)
from tests.support.expansions import warned
from tests.support.game import card

FORGE = "Mercury Forge"
"""Unmanned, with an advance of 13 and a late fee of 5."""


def overdue(name=FORGE, at="eros", politics="press-gangs", wts=40, **contract):
    """Red is asked for the first late fee."""
    return carrying(at, name, wts=wts, contract={"late": True, **contract}, world={"politics": politics})


def fees_paid(play):
    fees = []
    while job(play):
        before = play.game.wts["red"]
        play.answer("red", "pay")
        fees.append(before - play.game.wts["red"])
        play.next_year()
    return fees


def test_4b5_it_is_late_once_the_year_of_its_deadline_is_over():
    play = carrying("eros", FORGE, contract={"due": 2}, world={"politics": "press-gangs"}).next_year()
    assert not job(play).late
    assert "is due this year" in warned(play, EndTurn())
    assert job(play.next_year()).late
    assert play.asked("red").kind == "late-fee"


def test_4b5_fees_run_until_the_advance_is_repaid_and_the_card_is_discarded():
    play = overdue()
    assert fees_paid(play) == [5, 5, 3]
    assert card(FORGE) in play.view[ContractDecks].piles[HONOR]
    assert play.view[Ledger].defaulter is None


def test_4b5_the_books_own_figures_an_advance_of_13_and_a_fee_of_4():
    sheets = altered(TUG_SHEETS, "cards/contracts.csv", "Closest Planet", advance="13", late_fee="4")
    play = carrying("eros", "Closest Planet", wts=20, contract={"due": 1}, world={"politics": "press-gangs"})
    assert fees_paid(refit(play, sheets).next_year()) == [4, 4, 4, 1]


def test_r172_the_debt_doubles_if_it_was_never_boosted_and_it_cannot_be_boosted_now():
    play = game(politics="press-gangs", red={"wts": 40, "hand": [FORGE]}).do(DeclareLate())
    assert "cannot be boosted" in play.refused(Boost((card(FORGE),))).reason
    assert sum(fees_paid(play.next_year())) == 26


def test_r172_part_of_the_fee_defaults_but_counts():
    play = overdue().answer("red", "part", 3)
    assert (job(play).paid, play.view[Ledger].defaulter) == (3, "red")
    assert card(FORGE) in play.game.hands["red"]
    assert total_score(play.view, "red") == IN_POWER_VP - 10 - 3


def test_4b5_silence_pays_and_a_seat_with_nothing_defaults_unasked():
    play = overdue()
    assert job(play.do(timeout_action(play.view, "red"))).paid == 5
    assert overdue(wts=0).view[Ledger].defaulter == "red"


def test_4b5c_under_centrist_mishap_insurance_pays_its_mass():
    assert job(carrying("eros", FORGE).do(DeclareLate())).paid == 3
    assert job(carrying("eros", FORGE, world={"politics": "anti-nuke"}).do(DeclareLate())).paid == 0


def test_4b5cd_a_late_contract_may_be_decommissioned_or_still_fulfilled():
    play = overdue().answer("red", "pay").do(Decommission((card(FORGE),)))
    assert (job(play).late, job(play).paid, play.view[Ledger].defaulter) == (True, 5, None)
    assert fulfilled(overdue("Hubris", "mars-heo").answer("red", "pay").do(tow("deimos"))) == ["Hubris"]


def test_4b6_r171_lost_tourists_default_and_cannot_be_reboosted_until_the_chit_moves_on():
    orange = {"wts": 0, "hand": ["HAVOC"], "contract": {"due": 9}}
    play = carrying("2711a", "New Horizons", dice=[1], world={"orange": orange, "year": 8}, wts=9)
    play.do(tow("eros-rapid-rotation eros"))
    assert (play.view[Ledger].defaulter, play.view[Ledger].default_vp) == ("red", 3)
    reboost = Boost((card("New Horizons"),))
    assert "default chit" in play.refused(reboost).reason
    play.do(EndTurn()).do(DeclareLate()).do(EndTurn()).next_year()
    assert (play.view[Ledger].defaulter, play.view[Ledger].default_vp) == ("orange", 6)
    play.do(reboost)


def test_4b6_an_unmanned_contract_that_is_lost_starts_again_with_no_default():
    play = carrying("2711a", "Green Magnetosphere", dice=[1], contract={"steps": ["mars-north-pole"]})
    play.do(tow("eros-rapid-rotation eros"))
    assert (job(play).reached, play.view[Ledger].defaulter) == ([], None)


def test_4b7d_war_and_anarchy_suspend_all_but_military_fees():
    assert not overdue(politics="war-n").view.blocking
    assert overdue("Hardened Base", politics="war-n").asked("red").kind == "late-fee"


def test_4b7e_in_anarchy_a_trillionaire_is_left_at_a_bernal_with_no_penalty():
    def at(space, name="Chiron Quest", politics="anarchy-sw"):
        return game("bernal", politics=politics, green={"rocket": stack(space, name)})

    play = at("earth-luna-l2").do(AbandonContract())
    assert (job(play, "green"), play.view[Ledger].defaulter) == (None, None)
    assert "anchored Bernal" in at("eros").refused(AbandonContract()).reason
    assert "military" in at("leo", "Hardened Base").refused(AbandonContract()).reason
    assert "only in war" in at("leo", politics="centrist").refused(AbandonContract()).reason


def test_4b2h_a_contract_is_passed_on_with_its_deadline_and_payments():
    play = overdue(at="leo", due=1).answer("red", "pay").do(PassContract("red", "orange"))
    play.answer("orange", "price", 2).answer("red", "pay")
    assert (job(play), job(play, "orange").paid, job(play, "orange").late) == (None, 5, True)
    assert play.stack("leo", "orange").piece(card(FORGE))
    assert "no stack at Eros" in carrying("eros", FORGE).refused(PassContract("red", "orange")).reason
    busy = game(red={"hand": [FORGE]}, orange={"hand": ["Hubris"]})
    assert "timepiece is in use" in busy.refused(PassContract("orange", "red")).reason


def test_4b8_a_partner_adds_the_icon_that_is_missing_until_war_breaks_out():
    play = game(
        red={"enterprises": ["Trojan Listening Posts", "Mosquito"]}, orange={"enterprises": ["Hubris"]}
    )
    partner = Partner(card("Hubris"))
    assert "take income first" in play.refused(partner).reason
    play.do(Income()).do(partner).answer("orange", "allow")
    assert sorted(portfolio(play.view, "red")) == ["battery", "jars", "shield", "warden"]
    change(play, lambda table: move_politics(table, None, "war-n"))
    assert "jars" not in portfolio(play.view, "red")
    assert "at war" in play.refused(partner).reason


def test_4e2c_what_is_unpaid_is_lost_as_vp():
    red = {"leo": ["Mars Polar Walk"]}
    orange = {"rocket": stack("leo", "HAVOC"), "contract": {"paid": 10}}
    view = game(red=red, orange=orange).view
    assert (total_score(view, "red"), total_score(view, "orange")) == (-17, -10)


def test_4b2h_an_order_to_allow_favours_does_not_accept_a_rivals_debt():
    view = game(red={"hand": [FORGE]}).do(PassContract("red", "orange")).state.view("orange")
    assert ordered_answer(view, "orange", [Order("favour", {}, ("allow",))]) is None
    by_name = Order("favour", {"favour": "contract"}, ("allow",))
    assert ordered_answer(view, "orange", [by_name]).choice == "allow"


def test_4b2h_what_must_be_done_in_one_turn_lapses_though_the_contract_changed_hands():
    world = {"orange": {"outposts": [stack("sol-mercury-l1", "Hall Effect")]}}
    play = carrying("mercury-polar-insert", "Sun-fired Laser", world=world).do(tow("sol-mercury-l1"))
    assert job(play.do(PassContract("red", "orange")).answer("orange", "allow"), "orange").reached
    assert not job(play.do(EndTurn()), "orange").reached
