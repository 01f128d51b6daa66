"""Exporting and importing a voyage."""

import pytest

from rules.engine import Chance, Refusal
from rules.interstellar.ship.model import Fleet
from rules.overruling.exporting import export_game
from rules.overruling.importing import read_export, start_import
from tests.support.voyages import Voyage, who


def at_a_junction():
    robot = who("Babbage", assignments=[{"kind": "print", "card": "babbage-halbonauts"}])
    return Voyage("crew", robot, at="Sirius", came_from="Sol", step=3, claims={"Sirius": 5}).end()


def test_a_voyage_is_imported_in_mid_move():
    play = at_a_junction()
    state = start_import(read_export(export_game(play.state)), Chance.from_number(2)).state
    assert state.view()[Fleet] == play.fleet and state.game.decisions[0].kind == "junction"


@pytest.mark.parametrize(
    ("text", "edit", "complaint"),
    [
        (b'"at": "sirius"', b'"at": "vega"', "not on the map"),
        (b'"roll": 5', b'"roll": 2', "planets listed"),
        (b'"paleoconservatism"', b'"monarchy"', "off its diagram"),
        (b'"kind": "print"', b'"kind": "warp"', "no action"),
    ],
)
def test_an_edited_voyage_is_refused(text, edit, complaint):
    with pytest.raises(Refusal, match=complaint):
        read_export(export_game(at_a_junction().state).replace(text, edit))
