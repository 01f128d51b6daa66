"""Each check of the audit, against a fault planted in the rules."""

import pytest

from rules.engine import Refusal
from rules.simulation import Fault, Series, playout
from rules.solar.operations.income import Income
from rules.solar.stacks.fuel import DumpFuel

SERIES = Series(players=2, random_seats=None, max_years=15)


def overdraw(self, table, seat):
    table.pay(seat, None, 99)


def lose_a_card(self, table, seat):
    table.game.decks["thruster"].pop()


def refuse(self, table, seat):
    raise Refusal("Not after all.")


def scribble_and_refuse(self, view, seat):
    view.game.wts[seat] += 1
    raise Refusal("No.")


@pytest.mark.parametrize(
    ("method", "planted", "complaint"),
    [
        ("operate", overdraw, "negative WTs"),
        ("operate", lose_a_card, "is lost"),
        ("operate", refuse, "Not after all"),
        ("check_operation", scribble_and_refuse, "changed it"),
        ("describe", lambda self, view, seat: "", "blank label"),
        ("describe", lambda self, view, seat: {}["label"], "KeyError"),
    ],
)
def test_a_planted_fault_is_reported_with_its_seed_and_year(monkeypatch, method, planted, complaint):
    monkeypatch.setattr(Income, method, planted)
    with pytest.raises(Fault, match=rf"Seed 3, year \d+, .*{complaint}"):
        SERIES.play(3)


def test_a_seat_that_is_offered_nothing_is_a_fault(monkeypatch):
    monkeypatch.setattr("rules.simulation.audit.offers", lambda view, seat: [])
    with pytest.raises(Fault, match="is offered nothing"):
        SERIES.play(3)


def test_a_turn_that_never_ends_is_a_fault(monkeypatch):
    monkeypatch.setattr(DumpFuel, "check", lambda self, view, seat: None)
    monkeypatch.setattr(DumpFuel, "perform", lambda self, table, seat: None)
    monkeypatch.setattr(playout, "choose", lambda view, seat: DumpFuel(1))
    with pytest.raises(Fault, match="turn never ends"):
        Series(players=2, checks=False).play(1)


def test_the_invariants_are_checked_at_every_step_however_seldom_the_menus_are(monkeypatch):
    monkeypatch.setattr(Income, "operate", overdraw)
    with pytest.raises(Fault, match=r"'s Income\(\): \w+ has negative WTs"):
        Series(players=2, random_seats=None, max_years=15, menus_every=1000).play(3)
