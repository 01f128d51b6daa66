from pathlib import Path

import pytest

from rules.computer import choose
from rules.computer.policies import POLICIES
from rules.computer.policy import Policy, Stage
from rules.simulation import Series, play_out
from rules.solar.turn import EndTurn
from tests.support.game import Play

CROWDED = sorted((Path(__file__).parents[1] / "simulation" / "positions").glob("*.toml"))


def test_two_computers_finish_a_quick_start_game_against_a_random_player():
    report = Series(players=3, options=("quick-start",), random_seats=1, checks=False).play(1)
    assert report.finished and report.computer_won
    assert report.decisions["idea"] >= 4 and report.actions["industrialize"] >= 6


@pytest.mark.parametrize("position", CROWDED, ids=lambda path: path.stem)
def test_it_takes_over_whatever_random_play_has_left(position):
    mess = Series(position=position.read_text(), random_seats=None, max_years=2, checks=False).play(2)
    assert play_out(mess.state, seed=2, max_years=2).actions["end-turn"] >= 4


def test_a_later_module_is_heard_first_within_its_stage(monkeypatch):
    view = Play('options = ["five-glories"]\n[seats.red]').view
    assert choose(view, "red") != EndTurn()
    monkeypatch.setitem(POLICIES, "five-glories", Policy(((Stage.EARN, lambda view, seat: [EndTurn()]),)))
    assert choose(view, "red") == EndTurn()
