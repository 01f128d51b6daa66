"""Deals and transfers between players (D3, R68, R69)."""

import pytest

from rules.engine import Answer
from rules.solar.deals import MAX_OPEN_OFFERS, Goods, Propose, Retract
from rules.solar.operations.free_market import Sell
from rules.solar.stacks.fuel import LoadFuel
from rules.solar.stacks.scrap import Decommission
from rules.solar.stacks.transfer import Transfer
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import CREW, NINE_SITES, aboard, claim, fly, scene, stack

GIFT = Propose("green", Goods(wts=1))


def accept(play, seat="green"):
    return Answer(play.asked(seat).id, "accept")


def test_r68_a_deal_settles_on_acceptance_even_between_two_seats_off_turn():
    play = scene(white={}, red={"hand": ["Dumbo"]}, green={"hand": ["Kuck"]})
    play.do(Propose("green", Goods(2, ("dumbo",)), Goods(hand=("kuck-mosquito",))), "red")
    assert (play.game.wts["red"], play.view.awaited) == (4, ["white"])
    play.answer("green", "accept")
    assert (play.game.wts["red"], play.game.wts["green"], play.last.irreversible) == (2, 6, True)
    assert (play.game.hands["red"], play.game.hands["green"][1:]) == ([CREW, "kuck-mosquito"], ["dumbo"])


def test_d3_an_open_offer_holds_nobody_up_and_can_be_refused():
    play = scene(red={}, green={}).do(GIFT).do(EndTurn()).answer("green", "refuse")
    assert (play.game.wts, play.game.decisions) == ({"red": 4, "green": 4}, [])


def test_d3_only_the_proposer_retracts_and_a_counter_replaces_the_offer():
    play = scene(red={}, green={}).do(GIFT)
    offer = play.asked("green").id
    assert play.refused(Retract(offer), "green").rule == "D3"
    play.do(Propose("red", take=Goods(wts=2), counters=offer), "green")
    assert play.view.decision(offer) is None
    assert play.do(Retract(play.asked("red").id), "green").game.decisions == []


def test_r68_a_promise_is_recorded_and_not_enforced():
    play = scene(red={}, green={}).do(Propose("green", promise="a push next year")).answer("green", "accept")
    assert 'not binding: "a push next year"' in play.text


def test_d3_a_traded_card_changes_owner_and_stays_put_until_the_next_turn():
    play = scene(red={"leo": ["Dumbo"]}, green={"leo": ["Ion Drive"]})
    play.do(Propose("green", take=Goods(cargo=("hall-effect",)))).answer("green", "accept")
    assert play.stack("leo").piece("hall-effect").owner == "red"
    assert play.refused(Transfer(("hall-effect",), "rocket")).rule == "D3"
    assert aboard(play.next_year().do(Transfer(("hall-effect",), "rocket"))) == ("hall-effect",)


def test_r126_r61_a_site_changes_hands_whole_and_untaxed():
    play = scene(red={"colonies": ["eros"]}, green={}, purple={})
    site = claim(play.do(Propose("green", Goods(sites=("eros",)))).answer("green", "accept"), "eros")
    assert (site.owner, site.factory, site.colony, play.game.wts["purple"]) == ("green", True, True, 4)


def test_r68_the_receiver_needs_a_spare_disc_unless_sites_are_swapped():
    play, ceres = scene(red={"claims": ["ceres"]}, green={"claims": NINE_SITES}), Goods(sites=("ceres",))
    assert play.refused(Propose("green", ceres)).rule == "B6"
    play.do(Propose("green", ceres, Goods(sites=("eros",)))).answer("green", "accept")
    assert claim(play, "eros").owner == "red"


@pytest.mark.parametrize(
    ("give", "take", "meanwhile"),
    [
        (Goods(wts=4), Goods(), LoadFuel(1)),
        (Goods(hand=("dumbo",)), Goods(hand=("kuck-mosquito",)), Sell("dumbo")),
        (Goods(cargo=("hall-effect",)), Goods(), Decommission(("hall-effect",))),
        (Goods(cargo=("hall-effect",)), Goods(), fly("earth-heo", "Hall Effect")),
    ],
)
def test_r68_terms_are_checked_again_on_acceptance(give, take, meanwhile):
    red = {"hand": ["Dumbo"], "rocket": stack("leo", "Hall Effect", tanks=1)}
    play = scene(red=red, green={"hand": ["Kuck"]}).do(Propose("green", give, take)).do(meanwhile)
    assert play.refused(accept(play), "green").rule


def test_r68_no_deal_settles_between_a_commitment_and_its_roll():
    play = scene([2], red={"rocket": stack("van-allen-belt", "crew")}, green={}).do(GIFT)
    play.do(fly("3119b leo", CREW, hazards="ask"))
    assert "middle of a move" in play.refused(accept(play), "green").reason
    assert play.answer("red", "roll").answer("green", "accept").game.wts["green"] == 5


def test_r69_r38_a_rescued_crew_keeps_its_owner_and_goes_to_that_hand_in_a_crash():
    green = {"outposts": [stack("van-allen-belt", "crew")]}
    play = scene([1], red={"rocket": stack("van-allen-belt", "crew")}, green=green)
    play.do(Transfer(("crew-green",), "rocket")).answer("green", "allow")
    assert play.stack().piece("crew-green").owner == "green"
    assert "belongs to Green" in play.refused(Decommission(("crew-green",))).reason
    assert play.do(fly("3119b leo", CREW)).game.hands == {"red": [CREW], "green": ["crew-green"]}


def test_int18_a_rivals_cargo_is_not_taken_without_leave():
    play = scene(red={}, green={"leo": ["Dumbo"]}).do(Transfer(("dumbo",), "leo")).answer("green", "refuse")
    assert aboard(play, "leo", "green") == ("dumbo",)


def test_d3_open_offers_are_limited():
    play = scene(red={}, green={})
    for _ in range(MAX_OPEN_OFFERS):
        play.do(GIFT)
    assert "Withdraw one" in play.refused(GIFT).reason


@pytest.mark.parametrize(
    "offer",
    [
        Propose("green"),
        Propose("red", Goods(wts=1)),
        Propose("blue", Goods(wts=1)),
        Propose("green", take=Goods(wts=5)),
        Propose("green", Goods(hand=("dumbo",)), Goods(wts=1)),
        Propose("green", Goods(hand=("dumbo",)), Goods(hand=("crew-green",))),
        Propose("green", Goods(cargo=(CREW,))),
        Propose("green", Goods(cargo=("hall-effect",))),
        Propose("green", Goods(cargo=("anvil",))),
        Propose("green", Goods(sites=("ceres",))),
        Propose("green", Goods(sites=("eros", "eros"))),
        Propose("green", Goods(wts=1), counters=999),
        Propose("green", promise="x" * 301),
    ],
)
def test_d3_a_deal_that_breaks_the_rules_is_refused(offer):
    red = {"hand": ["Dumbo"], "leo": ["crew"], "claims": ["eros"], "rocket": stack("eros", "Hall Effect")}
    assert scene(red=red, green={}).refused(offer).rule


@pytest.mark.parametrize(("answer", "end"), [("allow", "earth-luna-l1"), ("refuse", "geo")])
def test_r69_a_rescued_crews_thruster_fires_only_with_its_owners_leave(answer, end):
    play = scene(red={"rocket": stack("geo", "Flywheel Tractor")}, green={"outposts": [stack("geo", "crew")]})
    play.do(Transfer(("crew-green",), "rocket")).answer("green", "allow")
    assert play.do(fly("earth-luna-l1", "crew-green")).answer("green", answer).stack().at == end
