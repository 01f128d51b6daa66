"""Plans side by side and year by year, in words and on the map."""

from collections.abc import Sequence

from bot.commands.flight.briefing import merits, planned_route, totals
from bot.commands.turn import Player
from bot.ui import Picture, escape
from render import plan_picture
from rules.components import Board, Cards
from rules.engine import View, seat_name
from rules.planning import Leg, Plan
from rules.solar.flight.fly import Fly
from rules.solar.flight.hazards import hazard_fee
from rules.solar.wording import count, listed, sentence

LETTERS = "ABC"


def way_heading(player: Player, letter: str, plan: Plan) -> str:
    fees = plan.hazards * hazard_fee(player.view, player.seat)
    paying = f", or {fees} WT to pay {'it' if plan.hazards == 1 else 'them'} off" if plan.hazards else ""
    doubt = "" if plan.proven else " (the best found; the search was cut short)"
    return f"**{letter}. {sentence(merits(plan))}:** {totals(plan)}{paying}{doubt}"


def year_lines(view: View, plan: Plan) -> list[str]:
    """Years count from 1, as on the picture."""
    return [f"- **Year {leg.year}** {escape(' · '.join(_leg_parts(view, leg)))}" for leg in plan.legs]


async def ways_pictures(player: Player, plans: Sequence[Plan]) -> list[Picture]:
    routes = [planned_route(plan, f"{sentence(merits(plan))}: {totals(plan)}") for plan in plans]
    return await player.ctx.app.pictures.of(plan_picture, player.view, routes)


def _leg_parts(view: View, leg: Leg) -> list[str]:
    place, action = view[Board].label(leg.after.at), leg.action
    favours = [f"needs leave from {listed(map(seat_name, leg.favours))}"] if leg.favours else []
    if not isinstance(action, Fly):
        aboard = f"{count(leg.after.fuel, 'step')} aboard"
        return [f"refuel at {place}", f"{count(leg.tanks, 'tank')}, as your operation", aboard, *favours]
    launch, parts = action.launch, [f"to {place}"]
    parts += [f"dump {count(launch.dump, 'step')}"] if launch.dump else []
    if launch.thruster:
        thruster = view[Cards][launch.thruster].faces[dict(leg.before.cards)[launch.thruster]].name
        parts.append(f"{thruster}{' with afterburn' * launch.afterburn}, thrust {leg.thrust}")
    elif leg.thrust:
        parts.append(f"thrust {leg.thrust}")
    parts.append(count(leg.burns, "burn") if leg.burns else "coasting")
    parts += [f"{count(leg.after.fuel, 'step')} left"] if leg.before.fuel else []
    parts += [f"🎲 {listed(leg.hazards)}"] if leg.hazards else []
    return [*parts, *favours]
