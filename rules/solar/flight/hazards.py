"""Crash and aerobrake rolls, and paying to skip them (F5, R13)."""

from rules.components import Board
from rules.engine import Table, View, seat_name
from rules.engine.wording import sentence
from rules.solar import hooks
from rules.solar.flight.mover import Risk

HAZARD_FEE = 4


def hazard_fee(view: View, seat: str) -> int:
    return hooks.HAZARD_FEE.of(view, HAZARD_FEE, seat)


def describe_risk(view: View, risk: Risk) -> str:
    label = view[Board].label(risk.at)
    if risk.is_assist:
        return f"the assisted {risk.kind} at {label}"
    if risk.kind == "flyby":
        return f"the hazardous pass of {label}"
    if risk.kind == "crash":
        return f"the crash hazard at {label}"
    return f"the aerobrake at {label}" if view[Board].spaces[risk.at].name else f"the {label}"


def survives(table: Table, seat: str, risk: Risk, *, pays: bool) -> bool:
    name = describe_risk(table, risk)
    if pays:
        fee = hazard_fee(table, seat)
        table.pay(seat, None, fee)
        text = f"{seat_name(seat)} pays {fee} WT to be safe from {name}."
        table.announce("hazard-paid", seat, text, at=risk.at, wts=fee)
        hooks.HAZARD_PAID.fire(table, seat)
        return True
    roll = table.roll(name)
    if roll == 1 and hooks.REROLLS_HAZARD.of(table, False, seat, risk):
        table.announce("hazard-rerolled", seat, f"{sentence(name)}: rolled 1, and rolls again.", at=risk.at)
        roll = table.roll(name)
    text = f"{sentence(name)}: rolled {roll}, {'disaster' if roll == 1 else 'safe'}."
    table.announce("hazard-rolled", seat, text, at=risk.at, roll=roll)
    hooks.HAZARD_ROLLED.fire(table, seat)
    return roll != 1
