"""Fuel spent in a fight, by a stack at rest or one that was caught in mid-move."""

from rules.components import FuelStrip
from rules.components.faces import GRADES
from rules.engine import Table, View
from rules.solar.flight.voyage import voyage_of
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack


def cooling_steps(view: View, stack: Stack, piece: Piece) -> int:
    """What it costs to cool a card by afterburning it (T1), or 0 if that cannot be done."""
    engine, tank = cargo.face_of(view, piece).engine, stack.tank
    if not (engine and engine.afterburn and tank and piece.owner == stack.owner):
        return 0
    burnable = GRADES.index(tank.grade) >= GRADES.index(engine.grade)
    return engine.afterburn if burnable and engine.afterburn <= spare_steps(view, stack) else 0


def spare_steps(view: View, stack: Stack) -> int:
    """A moving stack's fuel figure lags behind its burns until it stops."""
    if not stack.flying:
        return cargo.fuel_steps(view, stack)
    voyage = voyage_of(view, stack)
    return (voyage.drive.fuel - voyage.flight.fuel) // voyage.drive.unit


def spend(table: Table, stack: Stack, steps: int) -> None:
    assert stack.tank is not None
    if stack.flying:
        voyage = voyage_of(table, stack)
        voyage.flight = voyage.flight._replace(fuel=voyage.flight.fuel + steps * voyage.drive.unit)
    else:
        stack.tank.position = table[FuelStrip].burn(stack.tank.position, steps)
