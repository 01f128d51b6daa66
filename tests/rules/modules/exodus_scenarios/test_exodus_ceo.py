"""Exodus with a board of directors (4G2)."""

import pytest

from rules.modules.contracts import hooks
from rules.modules.contracts.ledger import Ledger
from rules.modules.endgame.stars import Stars
from rules.modules.exodus_scenarios.solo.ceo import Report
from rules.modules.isobank.hooks import FOUNDED
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import scene
from tests.support.contracts import change, face
from tests.support.exodus_scenarios import ENGINE, achieved, silence
from tests.support.expansions import CALM
from tests.support.scenarios import goal_text

RICH = ["eros", "deimos", "vesta", "psyche", "ceres", "hygiea", "toro"]
FUTURE = {"filled": [{"future": "uplift", "seat": "red"}]}


def ceo(year=24, red=None, state=None, **report):
    state = {"board": {"meetings": (year - 1) // 12}, "board-report": report, **(state or {})}
    return scene(CALM, preset="exodus-ceo", year=year, red=red or {}, state=state)


def outcome(play):
    return silence(play.do(EndTurn())).game.result


def fulfil(table):
    hooks.FULFILLED.fire(table, "red", face("Hubris"), "eros")


def found(table):
    FOUNDED.fire(table, "red")


def test_the_first_meeting_asks_nothing_and_holds_the_report_over():
    play = ceo(12, defaults=["Hubris"])
    assert outcome(play) is None and play.view[Report] == Report(defaults=["Hubris"])


def test_with_neither_vp_nor_an_achievement_the_programme_closes():
    assert "closed the space programme" in outcome(ceo()).reason


@pytest.mark.parametrize("deed", [fulfil, found, None])
def test_a_a_major_achievement_satisfies_one_meeting(deed):
    play = change(ceo(), deed) if deed else achieved(ceo(), "red", "uplift")
    assert "Achieved:" in goal_text(play)
    assert outcome(play) is None and not play.view[Report].achievements and not play.view[Report].convinced


def test_a_the_isobank_counts_only_once():
    assert change(change(ceo(), found), found).view[Report].achievements == ["the isobank"]


def test_b_a_default_takes_no_chit_but_cancels_one_success():
    red = {"factories": ["eros"], "hand": ["Hubris"], "contract": {"due": 20, "late": True}}
    play = ceo(red=red).answer("red", "refuse")
    assert play.view[Ledger].defaulter is None and play.view[Report].defaults == ["Hubris"]
    assert outcome(ceo(red={"factories": ["eros"]}, defaults=["Hubris"])).winners == []
    assert outcome(ceo(red={"factories": ["eros"]}, defaults=["Hubris"], achievements=["x"])) is None


def test_d_a_demand_for_vp_must_be_met_before_the_last_meeting():
    play = ceo(red={"factories": ["eros"]})
    assert outcome(play) is None and play.view[Report].convinced
    assert outcome(ceo(60, achievements=["x"])).reason == "no demand for VP was ever met"
    assert outcome(ceo(60, achievements=["x"], convinced=True)) is None


@pytest.mark.parametrize(
    ("factories", "stars", "defaults", "words"),
    [
        ([], {}, [], "the board wanted a Future or a Columbus starshot"),
        (RICH, {}, [], "applauds a Columbus starshot"),
        ([], FUTURE, [], "applauds a Future"),
        ([], FUTURE, ["Hubris"], "a default has spoilt"),
    ],
)
def test_a_e_the_last_meeting_needs_a_future_or_a_columbus_starshot(factories, stars, defaults, words):
    state = {"isobank": {"deposits": {"red": 4}}, Stars.key: stars}
    red = {"outposts": [ENGINE], "factories": factories}
    result = outcome(ceo(72, red, state, convinced=True, achievements=["x"], defaults=defaults))
    assert words in result.reason and bool(result.winners) == ("applauds" in words)


def test_e_a_win_is_graded_as_in_v4():
    verdict = outcome(ceo(72, {"factories": RICH}, {Stars.key: FUTURE}, convinced=True)).verdict
    assert verdict.grade == "Excellent" and "less 50" in verdict.detail
