"""Solitaire and cooperative Exodus (4G1, 4G4)."""

import pytest

from rules.engine import REFEREE, SCORE, ScoreLine
from rules.modules.contracts.tenders import AuctionContract
from rules.modules.endgame.stars import futures
from rules.overruling.actions import FinishEarly
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.scoring import total_score
from rules.solar.turn import Concede, EndTurn
from tests.rules.solar.scenes import scene
from tests.support.contracts import FREEDOM, job, with_hooks
from tests.support.exodus_scenarios import ENGINE, silence
from tests.support.expansions import CALM

PRESETS = ["exodus-solitaire", "exodus-coop", "exodus-ceo"]


def last_year(preset="exodus-solitaire", isotopes=4, year=72, **entries):
    state = {"isobank": {"deposits": {"red": isotopes}}}
    return scene(CALM, preset=preset, year=year, state=state, red={"outposts": [ENGINE]}, **entries)


def finished(play, vp=None):
    """With `vp`, the seats come to that total together."""
    if vp is not None:
        extra = vp - sum(total_score(play.view, seat) for seat in play.game.seats)
        with_hooks(play, SCORE.on(lambda view, seat: [ScoreLine("the rest", extra * (seat == "red"))]))
    while not play.game.result:
        silence(play.do(EndTurn()))
    return play.game.result


@pytest.mark.parametrize("preset", PRESETS)
def test_4g1_4g2c_a_contract_is_taken_for_six_years_with_no_auction(preset):
    play = scene(CALM, preset=preset, year=3).do(Income()).do(AuctionContract(FREEDOM))
    assert job(play).due == 9 and not play.game.decisions


@pytest.mark.parametrize("preset", PRESETS)
def test_the_hand_limit_holds(preset):
    hand = ["Dumbo", "Ion Drive", "Cat Fusion", "CVD Molding"]
    play = scene(CALM, preset=preset, red={"hand": hand, "wts": 20})
    assert "You hold 4 patents" in play.refused(Research("thruster")).reason
    assert scene(CALM, preset=preset, red={"hand": hand[1:], "wts": 20}).offers(Research)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_casus_belli_starts_a_war_only_at_a_table(preset):
    warlike = any(future.declares_war for future in futures(scene(preset=preset).view).values())
    assert warlike == (preset == "exodus-coop")


@pytest.mark.parametrize(
    ("vp", "level"), [(71, "Viking"), (72, "Columbus"), (80, "Columbus"), (81, "Polynesian")]
)
def test_4g4_a_starshot_wins_and_the_score_sets_its_level(vp, level):
    result = finished(last_year(), vp)
    assert (result.winners, result.verdict.grade, result.verdict.merit) == (["red"], level, (vp - 72,))


def test_4g4_the_levels_follow_the_length_of_the_game():
    assert finished(last_year(year=48, options=["four-cycles"]), 52).verdict.grade == "Columbus"


def test_4g4_no_score_wins_without_a_starshot():
    result = finished(last_year(isotopes=3), 200)
    assert result.winners == [] and "no starshot" in result.verdict.detail


@pytest.mark.parametrize(
    ("isotopes", "vp", "winners", "level"),
    [(8, 143, ["red", "green"], "Viking"), (8, 144, ["red", "green"], "Columbus"), (7, 144, [], "")],
)
def test_a_team_wins_or_loses_together_on_its_total(isotopes, vp, winners, level):
    result = finished(last_year("exodus-coop", isotopes, green={}), vp)
    assert (result.winners, result.verdict.grade) == (winners, level)


def test_a_team_that_gives_up_early_has_no_winner():
    assert scene(preset="exodus-coop").do(FinishEarly(), REFEREE).game.result.winners == []


def test_the_last_of_a_team_plays_on():
    play = last_year("exodus-coop", 8, green={}).do(Concede(), "green")
    assert not play.game.result and finished(play).winners == ["red"]
