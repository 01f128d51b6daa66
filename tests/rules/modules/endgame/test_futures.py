import pytest

from rules.modules.colonist.poaching import Assimilate
from rules.modules.colonization.elections import Activism
from rules.modules.endgame.checklist import checklist
from rules.modules.endgame.claiming import AttemptFuture, ClaimFuture, LeaveSol
from rules.modules.endgame.comets import AimComet
from rules.modules.endgame.printed import PRINTED
from rules.solar.turn import EndTurn
from tests.support.futures import CASES, achieved, futures_game, points, time_out
from tests.support.game import CARDS

CALM_AFTER_SIXES = (6, 6, *(2,) * 20)


def pursue(play, future):
    """Do whatever is on offer towards the Future."""
    if future.completion == "election":
        play.do(Activism()).answer("red", "bid", 5)
        return time_out(play)
    if future.completion == "impact" and (ways := play.offers(AimComet)):
        play.do(ways[0])
        while play.game.year < 13:
            time_out(play.do(EndTurn()))
    for _ in range(2):
        for kind in (AttemptFuture, LeaveSol, Assimilate):
            if ways := play.offers(kind):
                play.do(ways[0])
        if future.id == "pan-sapiens":
            play.next_year()
    return play


def dice_for(future):
    return {"impact": (2,) * 20, "at-once": (6, 2, 6, 2)}.get(future.completion, CALM_AFTER_SIXES)


def test_every_future_on_a_card_is_played_and_tested():
    third_edition = [card for card in CARDS.all.values() if card.deck != "spaceborn"]
    on_cards = {face.card: face.future for card in third_edition for face in card.faces.values()}
    assert {future.card: future.name for future in PRINTED.values()} == {
        card: name for card, name in on_cards.items() if name
    }
    assert len(PRINTED) == 25 and CASES.keys() == PRINTED.keys()


@pytest.mark.parametrize("name", CASES)
def test_a_future_is_achieved(name):
    future = PRINTED[name]
    play = pursue(CASES[name].play(dice=dice_for(future)), future)
    assert achieved(play) == [name]
    assert points(play)[f"{future.name} Future"] == 12


@pytest.mark.parametrize("name", CASES)
def test_a_future_is_missed_by_one_condition(name):
    future, case = PRINTED[name], CASES[name]
    play = case.play(missing=True, dice=dice_for(future))
    assert [step.key for step in checklist(play.view, "red", future) if not step.met] == [case.key]
    assert achieved(pursue(play, future)) == []


def test_u1_the_star_wisp_example():
    play = CASES["star-wisp"].play()
    assert "Red achieves the Star Wisp Future, worth 12 VP." in play.text


def test_a_refusal_names_what_is_missing():
    refusal = CASES["neo-mines"].play(missing=True).refused(ClaimFuture("neo-mines"))
    assert (refusal.rule, "(2 of 3)" in refusal.reason) == ("U3", True)
    assert "no Future" in futures_game().refused(ClaimFuture("utopia")).reason
    assert "not completed that way" in futures_game().refused(ClaimFuture("uplift")).reason


def test_a_rivals_factory_or_card_never_counts():
    case = CASES["planet-hunt"]
    play = futures_game(red={"freighter": case.red["freighter"]}, orange={"factories": ["sedna"]})
    assert not achieved(play) and not achieved(play.do(EndTurn()), "orange")


def test_an_unpromoted_card_has_no_future():
    play = futures_game(red={"claims": ["hathor", "apophis", "eros"], "leo": ["Rock Rats"]})
    assert "promote Rock Rats" in play.refused(ClaimFuture("neo-mines")).reason
