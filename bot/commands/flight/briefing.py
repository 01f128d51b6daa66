"""A move before it is flown: its arithmetic, its risks, and the buttons that fly it."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.commands.turn.player import Player
from bot.ui import Button, Call, escape
from render import PlannedRoute
from rules.components import Board
from rules.engine import seat_name
from rules.engine.wording import count, listed, sentence
from rules.planning import Leg, Plan
from rules.solar.flight.fly import Fly
from rules.solar.flight.hazards import describe_risk, hazard_fee
from rules.solar.flight.voyage import HazardPolicy
from rules.solar.hooks import MOVE_NOTES
from rules.solar.stacks import cargo

_MERITS = {"fuel": "least fuel", "years": "fastest", "safety": "safest"}


def move_lines(player: Player, fly: Fly) -> list[str]:
    """The move may be unfinished."""
    view = player.view
    course = fly.course(view, player.seat)
    drive = course.mover.drive
    spent = f"{count(course.flight.tmps, 'burn')} of the {drive.thrust} allowed"
    if course.stack.tank:
        left = drive.steps(drive.fuel) - course.fuel_steps
        ground = drive.steps(drive.fuel - course.ignition.drive.fuel)
        aboard = cargo.fuel_steps(view, course.stack) + ground
        left = left if drive.thrust else aboard - fly.launch.dump
        dumped = f" ({fly.launch.dump} dumped first)" if fly.launch.dump else ""
        spent += f"; {count(aboard - left, 'step')} of fuel{dumped}, leaving {left}"
    text = [f"- {escape(sentence(str(course.ignition.thrust)))}", f"- {spent}"]
    if drive.torch:
        text.append(f"- Thrust counts as {drive.lift} for lift-off, landing and radiation (X3)")
    if course.flight.free:
        text.append(f"- {count(course.flight.free, 'free burn')} unspent; they lapse when the move ends")
    if course.risks:
        risks = escape(listed(describe_risk(view, risk) for risk in course.risks))
        fee = hazard_fee(view, player.seat)
        text.append(
            f"- 🎲 Risks: {risks}. A roll of 1 destroys the {course.stack.name}: **{course.survival:.0%}** "
            f"to come through, or pay {fee} WT{' each' * (len(course.risks) > 1)} to be safe."
        )
    return text + [f"- {escape(note)}" for note in MOVE_NOTES.ask(view, course.stack, fly.path)]


def fly_buttons(
    player: Player, fly: Fly, verb: str, call_for: Callable[[Fly], Call], *, may_ask: bool = True
) -> list[Button]:
    """One for each way of meeting the hazards that the seat can afford."""
    risks = len(fly.course(player.view, player.seat).risks)
    fees = risks * hazard_fee(player.view, player.seat)
    labels: dict[HazardPolicy, str] = {"ask": verb}
    if risks:
        labels = {"pay": f"{verb}, paying {fees} WT", "roll": f"{verb}, rolling"}
        can_pay_one = player.view.game.wts[player.seat] >= fees // risks
        if may_ask and can_pay_one:
            labels["ask"] = f"{verb}, asking at each hazard"
    ways = {label: replace(fly, hazards=policy) for policy, label in labels.items()}
    return [
        Button(label, call_for(way), "primary", once=True)
        for label, way in ways.items()
        if not player.refusal(way)
    ]


def merits(plan: Plan) -> str:
    return listed(_MERITS[merit] for merit in plan.best_for)


def totals(plan: Plan) -> str:
    risk = f"{count(plan.hazards, 'hazard')} ({plan.chance:.0%} to arrive)" if plan.hazards else "no hazards"
    risk += f", {plan.radiation:.0%} to lose cards in the belts" if plan.radiation else ""
    return f"{count(plan.years, 'year')}, {count(plan.fuel, 'step')} of fuel, {risk}"


def planned_route(plan: Plan, summary: str) -> PlannedRoute:
    moves = {leg.year: leg.action.path for leg in plan.legs if isinstance(leg.action, Fly)}
    years, at = [], plan.legs[0].before.at
    for year in range(1, plan.years + 1):
        years.append((at, *moves.get(year, ())))
        at = years[-1][-1]
    return PlannedRoute(summary, years)


def leg_text(player: Player, leg: Leg) -> str:
    place = escape(player.view[Board].label(leg.after.at))
    if not isinstance(leg.action, Fly):
        return f"refuel at {place}, {count(leg.tanks, 'tank')}"
    costs = [count(leg.burns, "burn")]
    costs += [f"{count(leg.fuel, 'step')} of fuel"] if leg.fuel else []
    costs += [count(len(leg.hazards), "hazard")] if leg.hazards else []
    costs += [f"{leg.radiation:.0%} radiation risk"] if leg.radiation else []
    costs += [f"in season from year {leg.due}"] if leg.due else []
    costs += [f"leave from {listed(map(seat_name, leg.favours))}"] if leg.favours else []
    return f"to {place} ({', '.join(costs)})"
