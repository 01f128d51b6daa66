import pytest

from rules.engine import warnings_for
from rules.modules.colonization.policies import Levy
from rules.solar.factions import privileges
from rules.solar.operations.free_market import Sell
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.scoring import score
from rules.solar.turn import EndTurn
from tests.support.classic import classic, difference
from tests.support.game import card


@difference("lean-economy")
def test_income_is_1():
    assert classic().do(Income()).game.wts["red"] == 5


@difference("lean-economy")
def test_a_card_sells_for_3_under_any_government():
    play = classic(politics="Capitalism", red={"hand": ["Dumbo"]})
    assert play.do(Sell("dumbo")).game.wts["red"] == 7


def test_8_6_capitalism_pays_for_each_factory():
    play = classic(politics="Capitalism", red={"factories": ["Ceres", "Vesta"]})
    assert play.do(Income()).game.wts["red"] == 6


@difference("old-policies")
def test_8_6_militarism_shuts_the_market():
    refusal = classic(politics="Militarism", red={"hand": ["Dumbo"]}).refused(Sell("dumbo"))
    assert refusal.rule == "8.6"


@difference("old-policies")
def test_8_6_egalitarian_income_is_1_from_a_richer_player():
    play = classic(politics="Egalitarianism", red={"wts": 2}, green={"wts": 9})
    assert "Green" in play.refused(Income()).reason
    assert play.do(Levy("green")).game.wts == {"red": 3, "green": 8}


def test_8_6_the_richest_egalitarian_draws_on_the_pool():
    play = classic(politics="Egalitarianism", red={"wts": 9}, green={"wts": 9})
    assert play.do(Income()).game.wts == {"red": 10, "green": 9}


@difference("old-policies")
def test_8_6_anti_nuke_empties_hands_of_reactors_and_leaves_those_in_space():
    play = classic(
        politics="Anti-nuke", red={"leo": ["Penning Trap"]}, green={"hand": ["Project Orion", "Dumbo"]}
    )
    assert play.game.hands["green"] == ["crew-green", "dumbo"]
    assert play.game.decks["reactor"][-1] == card("Project Orion")
    assert play.stack("leo").piece(card("Penning Trap"))
    assert "discards it at once" in warnings_for(play.view, "red", Research("reactor"))[0]


@difference("old-policies")
def test_8_6_paleoconservatism_leaves_research_to_white():
    play = classic(politics="Paleoconservatism", red={}, white={})
    assert "only White may start an auction" in play.refused(Research("thruster")).reason
    assert play.do(EndTurn()).do(Research("thruster")).asked("red").kind == "bid"


def test_8_6_nationalism_leaves_income_to_white():
    play = classic(politics="Nationalism", red={}, white={})
    assert play.refused(Income()).rule == "8.6"
    assert play.do(EndTurn()).do(Income()).game.wts["white"] == 5


@difference("keep-privileges")
def test_8_6_war_and_anarchy_suspend_nothing():
    for spot in ("war-n", "anarchy-n"):
        assert privileges(classic(politics=spot, purple={}).view, "purple") == {"taxes", "cycler"}


@difference("spot-vp")
def test_7_1_the_spot_scores_and_says_that_it_is_a_stand_in():
    (line,) = score(classic(purple={}).view, "purple")
    assert (line.label, line.points) == ("Centrist (stand-in VP)", 5)


@pytest.mark.parametrize("spot", ["war-n", "anarchy-n", "capitalism"])
def test_7_1_other_spots_score_nothing(spot):
    assert score(classic(politics=spot, purple={}).view, "purple") == []
