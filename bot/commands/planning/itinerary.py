"""Plans side by side and year by year, in words and on the map."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.commands.flight.briefing import merits, planned_route, totals
from bot.commands.turn import Player
from bot.ui import Picture, escape
from render import plan_picture
from rules.components import Board, Cards, FuelStrip
from rules.engine import View, seat_name
from rules.engine.wording import count, listed, sentence
from rules.modules.colonization.module import COLONIZATION
from rules.modules.colonization.sunspots import sector, spot
from rules.planning import Leg, Plan
from rules.planning.craft import imagine
from rules.solar.flight.fly import Fly
from rules.solar.flight.mover import Flight
from rules.solar.hooks import MOVE_NOTES
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack, Tank

LETTERS = "ABC"
_SECTORS = {"red": "🟥 red:", "yellow": "🟨 yellow:", "blue": "🟦 blue:"}


def way_heading(letter: str, plan: Plan) -> str:
    fees = plan.hazard_fees
    paying = f", or {fees} WT to pay {'it' if plan.hazards == 1 else 'them'} off" if plan.hazards else ""
    doubt = "" if plan.proven else " (only the best found: the search was cut short)"
    return f"**{letter}. {sentence(merits(plan))}:** {totals(plan)}{paying}{doubt}"


def year_lines(view: View, stack: Stack, plan: Plan) -> list[str]:
    """Years count from 1, as on the picture."""
    text, last = [], 0
    seasons = COLONIZATION.name in view.game.modules
    foreseen = seasons and spot(view, 1) != spot(view)
    for leg in plan.legs:
        then = view.supposing(year=plan.first_year + leg.year - 1)
        if leg.due and leg.year > last + 1:
            years = f"Years {last + 1}–{leg.year - 1}" if leg.year > last + 2 else f"Year {last + 1}"
            place = escape(view[Board].label(leg.before.at))
            text.append(f"- **{years}** ⏳ wait at {place} for the {sector(then)} sector")
        season = f" {_SECTORS[sector(then)]}" if foreseen else ""
        text.append(f"- **Year {leg.year}**{season} {escape(' · '.join(_leg_parts(then, stack, leg)))}")
        last = leg.year
    if seasons and not foreseen:
        text.append(f"-# This supposes that the sector stays {sector(view)}. Event rolls move it on.")
    return text


async def ways_pictures(player: Player, plans: Sequence[Plan]) -> list[Picture]:
    routes = [planned_route(plan, f"{sentence(merits(plan))}: {totals(plan)}") for plan in plans]
    return await player.ctx.app.pictures.of(plan_picture, player.view, routes)


def _leg_parts(view: View, stack: Stack, leg: Leg) -> list[str]:
    place, action = view[Board].label(leg.after.at), leg.action
    favours = [f"needs leave from {listed(map(seat_name, leg.favours))}"] if leg.favours else []
    if not isinstance(action, Fly):
        aboard = f"{count(leg.after.fuel, 'step')} aboard"
        return [f"refuel at {place}", f"{count(leg.tanks, 'tank')}, as your operation", aboard, *favours]
    launch, parts = action.launch, [f"to {place}"]
    parts += [f"dump {count(launch.dump, 'step')}"] if launch.dump else []
    if launch.thruster:
        thruster = view[Cards][launch.thruster].faces[dict(leg.before.cards)[launch.thruster]].name
        extras = " and ".join(["afterburn"] * launch.afterburn + ["open cycle"] * launch.open_cycle)
        parts.append(f"{thruster}{f' with {extras}' * bool(extras)}, thrust {leg.thrust}")
    elif leg.thrust:
        parts.append(f"thrust {leg.thrust}")
    parts.append(count(leg.burns, "burn") if leg.burns else "coasting")
    parts += _flybys(view, stack, leg, action) if COLONIZATION.name in view.game.modules else []
    parts += [f"{count(leg.after.fuel, 'step')} left"] if leg.before.fuel else []
    parts += [f"🎲 {listed(leg.hazards)}"] if leg.hazards else []
    parts += [f"☢️ {leg.radiation:.0%} to lose a card"] if leg.radiation else []
    return [*parts, *MOVE_NOTES.ask(view, stack, action.path), *favours]


def _flybys(view: View, stack: Stack, leg: Leg, fly: Fly) -> list[str]:
    """A flyby gives what the mover would not have had, were that space already used."""
    course = fly.course(imagine(view, _as_before(view, stack, leg)), stack.owner)
    flight, gains = course.mover.start, []
    for link in course.links:
        used = course.mover.step(flight._replace(boosts=flight.boosts | {link.end.id}), link)
        following = course.mover.step(flight, link)
        assert isinstance(used, Flight) and isinstance(following, Flight)
        if gain := following.free - used.free:
            gains.append(f"{count(gain, 'free burn')} from {view[Board].label(link.end.id)}")
        flight = following
    return gains


def _as_before(view: View, stack: Stack, leg: Leg) -> Stack:
    standing = leg.before
    cards = [stack.piece(card) or Piece(card, side, stack.owner) for card, side in standing.cards]
    tank = stack.tank and Tank(
        cargo.dry_mass(view, cards), view[FuelStrip].labels.index(standing.wet_mass), standing.grade
    )
    return replace(stack, at=standing.at, cards=cards, tank=tank)
