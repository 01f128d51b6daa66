"""Flying from the panel: a saved plan's next leg as one button, and a way to begin another."""

from msgspec.structs import replace

from bot.commands.flight.briefing import fly_buttons, leg_text
from bot.commands.flight.destinations import craft_chosen, fly
from bot.commands.flight.preview import find_way
from bot.commands.turn import PANEL, Player, Section, Stamp, attempt, panel
from bot.commands.turn.holdings import unmoved_craft
from bot.commands.turn.player import mover_of, player_of
from bot.games import Stale
from bot.plans import Journey
from bot.ui import Button, Context, Reply, escape, handler
from rules.components import Board
from rules.engine.wording import count, listed
from rules.solar.flight.fly import Fly
from rules.solar.flight.voyage import HazardPolicy
from rules.solar.stacks.model import stack_name

_MOST_FLIGHT_BUTTONS = 3


@PANEL.feature
async def flying(player: Player) -> Section:
    ready = [stack.id for stack in unmoved_craft(player)] if player.has_the_move else []
    journeys = await player.ctx.app.plans.journeys(player.match.id, player.view, player.seat)
    text, buttons, reminders = [], [], []
    for journey in journeys:
        plan, craft = journey.plan, stack_name(journey.plan.craft)
        place = player.view[Board].label(plan.trip.to)
        which = f" ({craft})" * (len(journeys) > 1)
        text.append(f"🧭 **The {craft}'s plan for {escape(place)}:** {_outlook(player, journey)}")
        onward = _onward(player, journey, f"Continue to {place}{which}", plan.craft in ready)
        buttons += onward
        if onward and plan.craft in ready:
            reminders.append(f"Your {craft} has not moved towards {place} this turn.")
        buttons.append(Button(f"Drop the plan{which}", drop_plan.call(player.stamp, plan.craft)))
    planned = [journey.plan.craft for journey in journeys]
    flights = [
        Button(
            f"Fly {_with_article(stack_name(craft))}{' elsewhere' * (craft in planned)}…",
            craft_chosen.call(player.stamp, craft),
            "plain" if craft in planned else "primary",
        )
        for craft in ready
    ]
    if len(flights) > _MOST_FLIGHT_BUTTONS:
        flights = [Button(f"Fly one of {len(flights)} craft…", fly.call(), "primary")]
    return Section(text, [*flights, *buttons], reminders=reminders)


@handler("fly-continue")
async def continue_plan(
    ctx: Context, stamp: Stamp, craft: str, to: str, done: int, hazards: HazardPolicy = "ask"
) -> Reply:
    """Takes the leg that the panel showed, or previews a new way if the craft has changed."""
    player = await mover_of(ctx, stamp)
    journeys = await ctx.app.plans.journeys(player.match.id, player.view, player.seat)
    found = [each.progress for each in journeys if (each.plan.craft, each.plan.trip.to) == (craft, to)]
    if not found or found[0].done != done:
        raise Stale("That leg has been taken, or the plan has changed. `/turn` shows what is next.")
    progress = found[0]
    if progress.leg is None:
        return await find_way(player, craft, progress.trip, f"-# Planned afresh. {escape(progress.change)}")
    action = progress.leg.action
    await ctx.app.plans.advance(player.match.id, player.seat, craft, done + 1)
    return await attempt(player, replace(action, hazards=hazards) if isinstance(action, Fly) else action)


@handler("fly-drop-plan")
async def drop_plan(ctx: Context, stamp: Stamp, craft: str) -> Reply:
    player = await player_of(ctx, stamp)
    player.require_turn(stamp)
    await ctx.app.plans.forget(player.match.id, player.seat, craft)
    return await panel(player, ["The plan is dropped."])


def _outlook(player: Player, journey: Journey) -> str:
    plan, progress = journey
    if progress.leg is None:
        return f"it needs a new route. {escape(progress.change)}"
    years = plan.years - progress.leg.year + 1
    if progress.wait:
        waiting = count(progress.wait, "more year")
        return f"it waits {waiting} for its season. Then: {leg_text(player, progress.leg)}."
    risks = f" It faces {escape(listed(progress.leg.hazards))}." if progress.leg.hazards else ""
    return f"{count(years, 'year')} to go. Next: {leg_text(player, progress.leg)}.{risks}"


def _onward(player: Player, journey: Journey, label: str, may_move: bool) -> list[Button]:
    plan, progress = journey
    where = (player.stamp, plan.craft, plan.trip.to, progress.done)
    if progress.leg is None:
        return [Button(label, continue_plan.call(*where), "primary")] if may_move else []
    action = progress.leg.action
    if progress.wait or player.refusal(action):
        return []
    if isinstance(action, Fly):
        return fly_buttons(
            player, action, label, lambda way: continue_plan.call(*where, way.hazards), may_ask=False
        )
    return [Button(f"{label}: refuel", continue_plan.call(*where), "primary", once=True)]


def _with_article(name: str) -> str:
    return name if name[-1].isdigit() else f"the {name}"
