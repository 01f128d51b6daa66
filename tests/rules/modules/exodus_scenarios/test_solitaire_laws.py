"""The solitaire's assembly and its four laws (4G3)."""

import pytest

from rules.computer.player import choose
from rules.engine import Refusal
from rules.modules.exodus_scenarios.solo.assembly import Assembly, Lobby, SeatDelegate
from rules.solar.flight.hazards import hazard_fee
from rules.solar.operations.boost import Boost
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import announced, cards, scene
from tests.support.expansions import CALM


def solitaire(law=None, dice=CALM, year=1, red=None, **delegates):
    assembly = {"delegates": delegates, **({"law": law, "spare": False} if law else {})}
    return scene(
        dice,
        preset="exodus-solitaire",
        options=["solitaire-laws"],
        year=year,
        decks={"thruster": ["Ion Drive"]},
        state={"assembly": assembly},
        red=red or {"wts": 20, "hand": ["Dumbo", "Cat Fusion"]},
    )


def event(play):
    return [each.data["event"] for each in announced(play, "event")]


def test_a_one_delegate_is_spare_and_each_income_brings_another():
    play = solitaire().do(SeatDelegate("unity"))
    assert play.view[Assembly].law == "unity" and "income" in play.refused(SeatDelegate("unity")).reason
    assert play.do(Income()).do(SeatDelegate("equality")).view[Assembly].law == "equality"
    assert not play.offers(SeatDelegate)


def test_an_incomes_delegate_is_seated_before_the_spare_and_lapses_with_the_turn():
    assert solitaire().do(Income()).do(SeatDelegate("unity")).view[Assembly].spare
    assert not solitaire("unity", unity=1).do(Income()).do(EndTurn()).offers(SeatDelegate)


def test_a_full_assembly_moves_a_delegate_and_the_majority_keeps_the_law():
    play = solitaire("unity", unity=7).do(Income())
    assert "already sit" in play.refused(SeatDelegate("unity")).reason
    assembly = play.do(SeatDelegate("equality")).view[Assembly]
    assert (assembly.law, assembly.delegates) == ("unity", {"unity": 6, "equality": 1})


def test_b_launch_contracts_make_every_boost_free_of_an_operation():
    first, second = Boost(cards("Dumbo")), Boost(cards("Cat Fusion"))
    assert "no operation left" in solitaire().do(Income()).refused(first).reason
    play = solitaire("individuality", individuality=1).do(first).do(Income()).do(second)
    assert len(play.stack("leo").cards) == 2 and play.refused(Research("thruster"))


def test_c_d_lobbying_for_subsidized_research_halves_the_supports_for_a_turn():
    play, research = solitaire("authority", authority=2, equality=1), Research("thruster")
    full = research.price(play.view, "red")
    play.do(Lobby("equality"))
    assert full > 2 and research.price(play.view, "red") == 2 + (full - 2) // 2
    assert (play.game.wts["red"], play.view[Assembly].delegates) == (19, {"authority": 2})
    play.do(EndTurn()).answer("red", "accept")
    assert "you have none" in play.refused(Lobby("equality")).reason and not play.view[Assembly].lobbied


def test_g_lobbying_is_free_under_sol_unification():
    assert solitaire("unity", unity=1, equality=1).do(Lobby("equality")).game.wts["red"] == 20


def test_e_with_no_delegate_nobody_is_asked():
    assert event(solitaire(dice=[3]).do(EndTurn())) == ["glitch"]


@pytest.mark.parametrize(("roll", "events"), [(3, ["inspiration"]), (1, [])])
def test_e_regime_change_brings_or_cancels_an_inspiration(roll, events):
    play = solitaire("authority", [roll], authority=1).do(EndTurn()).answer("red", "authority")
    assert event(play) == events and (play.game.wts["red"], play.view[Assembly].law) == (20, None)


def test_e_one_delegate_both_lobbies_for_regime_change_and_makes_it():
    play = solitaire("equality", [4], equality=1, authority=1).do(EndTurn())
    assert choose(play.view, "red").choice == "authority"
    assert event(play.answer("red", "authority")) == ["inspiration"] and play.game.wts["red"] == 19


def test_f_international_assistance_replaces_the_symposium_until_blue_ends():
    play = solitaire("unity", [5], unity=1)
    usual = hazard_fee(play.view, "red")
    assert event(play.do(EndTurn())) == ["assistance"] and hazard_fee(play.view, "red") == usual - 2
    assert hazard_fee(play.do(EndTurn()).view, "red") == usual


def test_f_4a7g_assistance_is_taken_off_before_monetization_doubles_the_fee():
    state = {"assembly": {"assisted": True}, "isobank": {"monetized": True}}
    play = scene(CALM, preset="exodus-solitaire", options=["solitaire-laws"], state=state, red={})
    assert hazard_fee(play.view, "red") == (4 - 2) * 2


def test_f_it_can_be_lobbied_for_at_the_roll():
    def rolled_five():
        return solitaire("equality", [5], equality=1, unity=1).do(EndTurn())

    assert event(rolled_five().answer("red", "unity")) == ["assistance"]
    assert event(rolled_five().answer("red", "accept")) == ["symposium"]


def test_a_position_whose_law_lacks_the_majority_is_refused():
    with pytest.raises(Refusal, match="most delegates"):
        solitaire("unity", unity=1, equality=2)
