"""FFTs in the home orbit are WTs for all purposes (K6, R110)."""

import pytest

from rules.modules.colonization.elections import Activism
from rules.modules.colonization.ffts import BankFfts, ffts
from rules.solar.deals import Goods, Propose
from rules.solar.operations.boost import Boost
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from tests.rules.solar.scenes import CREW, aboard, cards, fly, rolled, stack
from tests.support.expansions import game, promoted

WATER, ISOTOPE = "water FFT", "isotope FFT"
HOME = "earth-luna-l3"


def hoard(tanks, *others, **holdings):
    return {"wts": 0, "rocket": stack("leo", "crew", *[WATER] * tanks, *others), **holdings}


def left(play, stack_id="rocket", seat=None):
    return [piece.side for piece in ffts(play.view, play.stack(stack_id, seat))]


def test_r110_a_boost_spends_wts_then_water_and_adjusts_the_dry_mass():
    play = game("", red=hoard(2, ISOTOPE, wts=1, hand=["Hall Effect"])).do(Boost(cards("Hall Effect")))
    assert (play.game.wts["red"], left(play), play.stack().tank.dry) == (0, ["water", "isotope"], 3)


@pytest.mark.parametrize(("at", "tank"), [("geo", WATER), ("leo", "dirt FFT")])
def test_k6_distant_or_dirty_ffts_pay_for_nothing(at, tank):
    red = {"wts": 0, "rocket": stack(at, "crew", tank, tank), "hand": ["Hall Effect"]}
    assert game("", red=red).refused(Boost(cards("Hall Effect"))).rule == "H4"


def test_m1_ffts_pay_for_an_extra_operation_and_its_boost_but_not_twice():
    def second_operation(tanks):
        return game("colonist", red=hoard(tanks, "Biomechs", hand=["Dumbo", "Hall Effect"])).do(
            Boost(cards("Dumbo"))
        )

    assert second_operation(2).refused(Boost(cards("Hall Effect"))).rule == "H4"
    play = second_operation(3).do(Boost(cards("Hall Effect")))
    assert (play.game.wts["red"], left(play)) == (0, [])


def test_a_stack_used_up_by_the_fee_forms_again_where_it_was():
    red = {"wts": 0, "rocket": stack(HOME, WATER), "leo": ["Biomechs"], "hand": ["Dumbo", "Nuclear Drill"]}
    play = game("colonist bernal", red=red).do(Boost(cards("Dumbo")))
    assert play.refused(Boost(cards("Nuclear Drill"), "rocket")).rule == "H4"
    play = game("colonist bernal", red={**red, "hand": ["Dumbo", "NERVA"]}).do(Boost(cards("Dumbo")))
    assert play.do(Boost(cards("NERVA"), "rocket")).stack().at == HOME


@pytest.mark.parametrize(("answer", "kept"), [(("pass",), 1), (("bid", 4), 3)])
def test_h2_an_opening_bid_costs_ffts_only_if_it_wins(answer, kept):
    play = game("", red=hoard(3), green={"wts": 4})
    assert play.refused(Research("thruster", 4)).rule == "H2"
    play.do(Research("thruster", 2)).answer("green", *answer)
    if play.game.decisions:
        play.answer("red", "sell-to-green")
    assert len(left(play)) == kept


def test_r2_ffts_behind_a_bid_cannot_be_dealt_away():
    play = game("", red=hoard(2), green={}).do(Research("thruster", 2))
    assert "auction" in play.refused(Propose("green", Goods(cargo=aboard(play)[1:2]))).reason


def test_n6_ffts_buy_votes_unbanked():
    play = game("", red={}, green=hoard(2)).do(Activism()).answer("green", "bid", 1).answer("red", "pass")
    assert (play.asked("green").kind, left(play, seat="green")) == ("move-politics", ["water"])


def test_d3_an_fft_in_a_deal_is_cargo_or_money_but_not_both():
    play = game("", red=hoard(2), green={"wts": 0})
    first = aboard(play)[1:2]
    assert play.refused(Propose("green", Goods(wts=2, cargo=first))).rule == "D3"
    play.do(Propose("green", Goods(wts=1, cargo=first))).answer("green", "accept")
    assert (play.game.wts, left(play)) == ({"red": 0, "green": 2}, [])


def returning():
    return game("", red={"wts": 0, "rocket": stack("van-allen-belt", "crew"), "leo": [ISOTOPE] * 5})


def test_f5_ffts_pay_off_a_hazard():
    play = returning().do(fly("3119b leo", CREW, hazards="pay"))
    assert (rolled(play), left(play, "leo")) == ([], ["isotope"])


@pytest.mark.parametrize("banked", [0, 4])
def test_int30_a_mover_with_only_ffts_is_asked_and_may_bank_them_first(banked):
    play = returning().do(fly("3119b leo", CREW, hazards="ask"))
    if banked:
        play.do(BankFfts(banked, "leo", "isotope"))
    assert (rolled(play.answer("red", "pay")), left(play, "leo")) == ([], ["isotope"])


def test_k6_ffts_that_leave_with_the_craft_do_not_pay_its_way():
    play = game("bernal", red={"wts": 0, "rocket": stack(HOME, "Mirror Steamer", *[WATER] * 4)})
    assert "bank them" in play.refused(fly("3121a", "Mirror Steamer", hazards="pay")).reason
    assert len(rolled(play.do(fly("3121a", "Mirror Steamer", hazards="ask")))) == 1


@pytest.mark.parametrize("hazards", ["pay", "ask"])
def test_r20_a_bernal_pays_with_the_ffts_that_it_leaves_behind(hazards):
    red = {"wts": 0, "bernal": promoted(), "outposts": [stack(HOME, *[WATER] * 5)]}
    play = game("bernal", red=red).do(fly("3121a", "bernal-red", craft="bernal", hazards=hazards))
    if hazards == "ask":
        play.answer("red", "pay")
    assert (rolled(play), play.game.wts["red"], left(play, "outpost-1")) == ([], 0, ["water"])


def test_k6_ffts_stay_as_they_are_while_nothing_is_owed():
    assert left(game("", red=hoard(2)).do(Income())) == ["water"] * 2
