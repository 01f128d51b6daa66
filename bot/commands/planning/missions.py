"""`/plan`: the ways to a place, or all that is in reach."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from bot.commands.planning.horizon import horizon_of
from bot.commands.planning.itinerary import LETTERS, way_heading, ways_pictures, year_lines
from bot.commands.planning.trips import Back, Destination, Waypoints, and_back, read_trip, trip_text
from bot.commands.turn import PANEL, Player, Section, Stamp, panel, player_of
from bot.commands.turn.holdings import craft_items, craft_of
from bot.commands.turn.naming import find_stack, suggesting
from bot.posts.wording import lines
from bot.ui import Button, Context, Option, Reply, Select, command, escape, handler
from rules.components import LEO, Board, FuelStrip
from rules.engine import Refusal, View
from rules.engine.wording import count, sentence
from rules.planning import Advice, Plan, Shortfall, Trip, advise
from rules.solar.stacks.fuel import add_fuel, describe_tank, tank_of
from rules.solar.stacks.model import ROCKET, Stack, Stacks

_LEGS_IN_FULL = 12
"""With more than this among them, the ways take turns at being told year by year."""


class Mission(Struct, frozen=True, array_like=True):
    """Which craft, with how many `tanks` supposed beyond those aboard."""

    stamp: Stamp
    craft: str
    tanks: int = 0
    borrowing: bool = False


@command("plan", "Compare the ways to a place year by year, or see all that is in reach")
async def plan(
    ctx: Context,
    to: Destination = None,
    via: Waypoints = None,
    back: Back = False,
    craft: Annotated[str | None, Option("Which of your craft", suggest=suggesting(craft_items))] = None,
    tanks: Annotated[int, Option("Suppose this many more tanks of water aboard", least=0)] = 0,
    borrow: Annotated[bool, "Count on rivals' powersats and factories; each use needs their leave"] = False,
) -> Reply:
    player = await player_of(ctx)
    trip = read_trip(player.view[Board], to, via, back)
    own = [stack.id for stack in craft_of(player)]
    if not own:
        raise Refusal("You have no craft to plan for. `/design` tries out a rocket before you build it.")
    chosen = find_stack(player, craft) if craft else ROCKET if ROCKET in own else own[0]
    if chosen not in own:
        raise Refusal(f"That is not one of your craft, which are: {', '.join(own)}.", "E4")
    return await answer(ctx, Mission(player.stamp, chosen, tanks, borrow), trip)


@PANEL.feature
async def plan_button(player: Player) -> Section:
    return Section(buttons=[Button("Plan…", plan.call())] if craft_of(player) else [])


@handler("plan-answer")
async def answer(ctx: Context, mission: Mission, trip: Trip | None = None) -> Reply:
    player = await player_of(ctx, mission.stamp)
    stack = _stack(player, mission)
    if trip is None:
        return await _in_reach(player, mission, stack)
    if stack.at == trip.to and not trip.via:
        raise Refusal(f"Your {stack.name} is already at {player.view[Board].label(trip.to)}.")
    trip = replace(trip, borrowing=mission.borrowing)
    advice = await ctx.app.pool.run(_advice, player.view, stack, trip)
    if advice.shortfall:
        return _no_way(player, mission, stack, trip, advice.shortfall)
    return await compare(ctx, mission, list(advice.plans))


@handler("plan-to")
async def picked(ctx: Context, mission: Mission, to: str) -> Reply:
    return await answer(ctx, mission, Trip(to))


@handler("plan-compare")
async def compare(ctx: Context, mission: Mission, plans: list[Plan], detailed: int = 0) -> Reply:
    player = await player_of(ctx, mission.stamp)
    first, stack = plans[0], _stack(player, mission)
    if not first.legs:
        raise Refusal(f"Your {stack.name} is already there.")
    text = [
        _heading(player, mission, stack, trip_text(player.view[Board], first.legs[0].before.at, first.trip))
    ]
    saves, others = [], []
    for number, (letter, way) in enumerate(zip(LETTERS, plans, strict=False)):
        text.append(way_heading(letter, way))
        saves.append(Button(f"Save {letter}", save.call(mission.stamp, way), "primary"))
        if number == detailed or sum(len(each.legs) for each in plans) <= _LEGS_IN_FULL:
            text += year_lines(player.view, stack, way)
        else:
            others.append(Button(f"{letter} year by year", compare.call(mission, plans, number)))
    text.append(
        f"-# Year 1 is the game's year {first.first_year}. A saved plan puts its next leg on `/turn`."
    )
    if first.trip.to != LEO:
        others.append(Button("And back to LEO", answer.call(mission, and_back(first.trip))))
    pictures = await ways_pictures(player, plans)
    return Reply(lines(*text), pictures=pictures, buttons=[*saves, *others], replace=True)


@handler("plan-save")
async def save(ctx: Context, stamp: Stamp, plan: Plan) -> Reply:
    player = await player_of(ctx, stamp)
    await ctx.app.plans.save(player.match.id, plan)
    return await panel(player, ["The plan is saved. Nobody else sees it."])


def _stack(player: Player, mission: Mission) -> Stack:
    view = player.view
    if not mission.tanks:
        return view[Stacks].need(player.seat, mission.craft)
    stack, tank = tank_of(view, player.seat, mission.craft)
    if mission.tanks > (room := view[FuelStrip].room(tank.position)):
        raise Refusal(f"Your {stack.name} has room for {count(room, 'more tank')}.", "Maximum Mass")
    add_fuel(view, supposed := replace(tank), mission.tanks, "water")
    return replace(stack, tank=supposed)


def _advice(view: View, stack: Stack, trip: Trip) -> Advice:
    """A craft on a site refuels first only if it cannot go otherwise, since that costs operations."""
    advice = advise(view, stack, trip)
    if advice.shortfall and stack.at in view[Board].sites and not trip.refuel:
        refuelled = advise(view, stack, replace(trip, refuel=True))
        return refuelled if refuelled.plans else advice
    return advice


def _heading(player: Player, mission: Mission, stack: Stack, where: str) -> str:
    supposing = f"Supposing {count(mission.tanks, 'more tank')}: " if mission.tanks else ""
    tank = f"-# {sentence(supposing + describe_tank(player.view, stack.tank))}" if stack.tank else None
    return lines(f"**{sentence(stack.name)}: {escape(where)}**", tank)


async def _in_reach(player: Player, mission: Mission, stack: Stack) -> Reply:
    horizon = await horizon_of(player, stack, borrowing=mission.borrowing)
    heading = _heading(player, mission, stack, f"from {player.view[Board].label(stack.at)}")
    hint = "-# `/plan tanks:` shows how far more fuel would go." if stack.tank else None
    menu = Select("Plan the way to…", picked.partial(mission=mission), "to", horizon.destinations)
    return Reply(
        lines(heading, *horizon.lines, hint),
        pictures=horizon.pictures,
        selects=[menu] if menu.items else [],
        buttons=[
            Button(f"From the {other.name}", answer.call(replace(mission, craft=other.id, tanks=0)))
            for other in craft_of(player)
            if other.id != stack.id
        ],
        replace=True,
    )


def _no_way(player: Player, mission: Mission, stack: Stack, trip: Trip, short: Shortfall) -> Reply:
    heading = _heading(player, mission, stack, trip_text(player.view[Board], stack.at, trip))
    buttons = [Button("What is in reach?", answer.call(mission))]
    if short.kind == "tanks":
        fuller = replace(mission, tanks=mission.tanks + short.amount)
        label = f"Plan with {count(short.amount, 'more tank')}"
        buttons.insert(0, Button(label, answer.call(fuller, trip), "primary"))
    return Reply(lines(heading, f"**No way there.** {escape(short.text)}"), buttons=buttons, replace=True)
