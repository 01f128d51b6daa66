"""`/fly`, and choosing where to."""

from typing import Annotated

from bot.commands.flight.pilot import take_controls
from bot.commands.flight.preview import find_way
from bot.commands.turn.controls import back_button
from bot.commands.turn.holdings import craft_items, craft_of, unmoved_craft
from bot.commands.turn.naming import Supports, find_stack, find_supports, split_names, suggesting
from bot.commands.turn.player import Player, Stamp, mover_of, player_of
from bot.ui import Button, Context, Field, Form, Item, Option, Reply, Select, command, escape, handler
from rules.components import LEO, Board
from rules.engine import Refusal, View
from rules.engine.wording import count, sentence
from rules.planning import Arrival, Trip, advise, opportunities, reach
from rules.solar.flight.fly import Fly
from rules.solar.flight.launch import Launch, ignite
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import tank_of
from rules.solar.stacks.model import ROCKET, Stack, Stacks
from rules.solar.turn import check_unmoved

_MOST_DESTINATIONS = 25


def _own_places(view: View, seat: str) -> list[str]:
    return list(dict.fromkeys([LEO, *view[Claims].of(seat), *(s.at for s in view[Stacks].of(seat))]))


async def suggest_space(ctx: Context, typed: str) -> list[Item]:
    player = await player_of(ctx)
    board = player.view[Board]
    familiar = [] if typed.strip() else _own_places(player.view, player.seat)
    spaces = dict.fromkeys([*familiar, *board.names.suggest(typed)])
    return [Item(board.label(space), board.spaces[space].name or space) for space in spaces]


async def suggest_waypoints(ctx: Context, typed: str) -> list[str]:
    *named, last = (name.strip() for name in typed.split(","))
    return [", ".join([*named, item.value]) for item in await suggest_space(ctx, last)]


@command("fly", "Find the way to a place, preview this year's leg and fly it")
async def fly(
    ctx: Context,
    to: Annotated[
        str | None, Option("A site or a space. Leave it out to browse or steer", suggest=suggest_space)
    ] = None,
    craft: Annotated[str | None, Option("Which of your craft", suggest=suggesting(craft_items))] = None,
    via: Annotated[
        str | None, Option("Waypoints in order, with commas between", suggest=suggest_waypoints)
    ] = None,
    borrow: Annotated[bool, "Count on rivals' powersats and factories; each use needs their leave"] = False,
    supports: Supports = None,
) -> Reply:
    player = await mover_of(ctx)
    trip = _trip(player, to, via, borrow) if to else None
    if via and not to:
        raise Refusal("Waypoints need a destination: give `to` as well.")
    ready = [find_stack(player, craft)] if craft else [stack.id for stack in unmoved_craft(player)]
    if chain := find_supports(player, supports):
        return await _on_supports(
            player, ready[0] if craft else cargo.locate(player.view, chain[0])[0].id, chain, trip
        )
    if trip and not craft:
        ready = [each for each in ready if _stack(player, each).at != trip.to or trip.via] or ready
    if len(ready) > 1:
        buttons = [
            Button(item.label, craft_chosen.call(player.stamp, item.value, trip))
            for item in craft_items(player)
            if item.value in ready
        ]
        return Reply("Which craft?", buttons=[*buttons, back_button(player)], replace=True)
    likeliest = [
        *ready,
        *sorted((stack.id for stack in craft_of(player)), key=lambda each: each != ROCKET),
        ROCKET,
    ][0]
    return await craft_chosen(ctx, player.stamp, likeliest, trip)


@handler("fly-craft")
async def craft_chosen(ctx: Context, stamp: Stamp, craft: str, trip: Trip | None = None) -> Reply:
    player = await mover_of(ctx, stamp)
    stack = _stack(player, craft)
    if trip:
        return await find_way(player, craft, trip)
    items = await ctx.app.pool.run(_worthwhile, player.view, stack)
    hint = "Pick a place in reach, name" if items else "No site is in reach with the fuel aboard. Name"
    place = escape(player.view[Board].label(stack.at))
    return Reply(
        f"**Where to, from {place}?** {hint} any place on the map, or steer space by space.",
        selects=[Select("In reach", named.partial(stamp=stamp, craft=craft), "to", items)] if items else [],
        buttons=[
            Button("Name a place…", ask_place.call(stamp, craft), "primary"),
            Button("Steer by hand", steer.call(stamp, craft)),
            back_button(player),
        ],
        replace=True,
    )


@handler("fly-ask", form=True)
async def ask_place(_: Context, stamp: Stamp, craft: str) -> Reply:
    fields = [
        Field("to", "A site or a space", placeholder="Ceres"),
        Field("via", "Waypoints, with commas between", required=False),
    ]
    return Reply(form=Form("Where to?", named.partial(stamp=stamp, craft=craft), fields))


@handler("fly-named")
async def named(ctx: Context, stamp: Stamp, craft: str, to: str, via: str | None = None) -> Reply:
    player = await mover_of(ctx, stamp)
    return await find_way(player, craft, _trip(player, to, via, borrow=False))


@handler("fly-steer")
async def steer(ctx: Context, stamp: Stamp, craft: str) -> Reply:
    return await take_controls(await mover_of(ctx, stamp), craft)


async def _on_supports(player: Player, craft: str, supports: tuple[str, ...], trip: Trip | None) -> Reply:
    """The planner always takes the best chain, so a chosen one flies the planned path by hand."""
    stack = _stack(player, craft)
    if trip is None:
        return await take_controls(player, craft, supports)
    plans = (await player.ctx.app.pool.run(advise, player.view, stack, trip)).plans
    first = plans[0].legs[0].action if plans else None
    if not isinstance(first, Fly):
        return await find_way(player, craft, trip)
    return await take_controls(player, craft, supports, first)


def _trip(player: Player, to: str, via: str | None, borrow: bool) -> Trip:
    board = player.view[Board]
    return Trip(board.find(to), tuple(map(board.find, split_names(via or ""))), borrowing=borrow)


def _stack(player: Player, craft: str) -> Stack:
    """Refuses one that cannot move now."""
    view, seat = player.view, player.seat
    stack = tank_of(view, seat)[0] if craft == ROCKET else view[Stacks].need(seat, craft)
    check_unmoved(view, stack)
    ignite(view, stack, Launch())
    return stack


def _worthwhile(view: View, stack: Stack) -> list[Item]:
    """Of the places in reach: the seat's own, then where it could prospect, then the other sites."""
    board, arrivals = view[Board], reach(view, stack)
    notes = dict.fromkeys((space for space in _own_places(view, stack.owner) if space in arrivals), "")
    for found in opportunities(view, stack, arrivals):
        notes.setdefault(found.at, f"; {found.chance:.0%} to claim {board.label(found.site)}")
    spaces = dict.fromkeys([*notes, *(space for space in arrivals if space in board.sites)])
    return [
        Item(sentence(board.label(space)), space, _cost(arrivals[space]) + notes.get(space, ""))
        for space in spaces
        if space != stack.at
    ][:_MOST_DESTINATIONS]


def _cost(arrival: Arrival) -> str:
    hazards = f", {count(arrival.hazards, 'hazard')}" if arrival.hazards else ""
    return f"{count(arrival.years, 'year')}, {count(arrival.fuel, 'step')}{hazards}"
