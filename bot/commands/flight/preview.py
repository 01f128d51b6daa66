"""The planner's advice as a preview of this year's leg, and flying it."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.commands.flight.briefing import fly_buttons, leg_text, merits, move_lines, planned_route, totals
from bot.commands.flight.pilot import pilot, stopping_early
from bot.commands.turn.acting import carry_out, cautions, remedy_buttons
from bot.commands.turn.controls import back_button
from bot.commands.turn.panel import panel
from bot.commands.turn.player import Player, Stamp, mover_of
from bot.games import Stale
from bot.posts.wording import lines
from bot.ui import Button, Context, Item, Picture, Reply, Select, escape, handler
from bot.ui.dispatcher import Refused
from render import plan_picture, preview_picture
from rules.components import Board
from rules.engine import Refusal
from rules.engine.wording import count, sentence
from rules.planning import Leg, Plan, Shortfall, Trip, advise, next_leg
from rules.solar import hooks
from rules.solar.flight.fly import Fly
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import LoadFuel
from rules.solar.stacks.model import Stack, Stacks, stack_name
from rules.solar.turn import check_unmoved

_LATER_LEGS_SHOWN = 8
_RULES = {"thrust": "G1", "lander": "G3", "thruster": "F2"}


async def find_way(player: Player, craft: str, trip: Trip, lead: str = "") -> Reply:
    view, pool = player.view, player.ctx.app.pool
    stack = view[Stacks].need(player.seat, craft)
    check_unmoved(view, stack)
    if stack.at == trip.to and not trip.via:
        raise Refusal(f"Your {stack.name} is already at {view[Board].label(trip.to)}.")
    advice = await pool.run(advise, view, stack, trip)
    has_pit_stop = any(space in view[Board].sites for space in (stack.at, *trip.via))
    if not advice.plans and has_pit_stop and not trip.refuel:
        refuelled = await pool.run(advise, view, stack, replace(trip, refuel=True))
        advice = refuelled if refuelled.plans else advice
    if advice.shortfall:
        return _no_way(player, stack, trip, advice.shortfall, lead)
    return await _preview(player, advice.plans, lead)


@handler("fly-trip")
async def plan_trip(ctx: Context, stamp: Stamp, craft: str, trip: Trip) -> Reply:
    return await find_way(await mover_of(ctx, stamp), craft, trip)


@handler("fly-load")
async def load_and_plan(ctx: Context, stamp: Stamp, craft: str, trip: Trip, tanks: int) -> Reply:
    player = await mover_of(ctx, stamp)
    loaded = await carry_out(player, LoadFuel(tanks, craft))
    onward = Button(
        f"Fly to {player.view[Board].label(trip.to)}", plan_trip.call(stamp, craft, trip), "primary"
    )
    return replace(loaded, buttons=[onward, *loaded.buttons])


@handler("fly-other-way")
async def other_way(ctx: Context, stamp: Stamp, plans: list[Plan]) -> Reply:
    player = await mover_of(ctx, stamp)
    _require_unchanged(player, plans[0])
    return await _preview(player, plans)


@handler("fly-plan")
async def set_out(ctx: Context, stamp: Stamp, plan: Plan, first: Fly | None = None) -> Reply:
    """`first` is the first leg's move with the player's choice about its hazards."""
    player = await mover_of(ctx, stamp)
    _require_unchanged(player, plan)
    action = first or plan.legs[0].action
    if refusal := player.refusal(action):
        raise refusal
    await ctx.app.plans.save(player.match.id, plan, done=1)
    return await carry_out(player, action)


@handler("fly-later")
async def keep_for_later(ctx: Context, stamp: Stamp, plan: Plan) -> Reply:
    player = await mover_of(ctx, stamp)
    await ctx.app.plans.save(player.match.id, plan)
    return await panel(player, ["The plan is saved. Nobody else sees it."])


def _require_unchanged(player: Player, plan: Plan) -> None:
    progress = next_leg(player.view, plan)
    if progress.done or progress.change:
        why = progress.change or "That leg has been taken."
        raise Stale(f"That preview is out of date. {why} `/fly` makes a new one.")


async def _preview(player: Player, plans: Sequence[Plan], lead: str = "") -> Reply:
    plan, *others = plans
    board, stamp, first = player.view[Board], player.stamp, plan.legs[0]
    heading = f"**{sentence(stack_name(plan.craft))} to {escape(board.label(plan.trip.to))}:** {totals(plan)}"
    is_due = first.year == 1 and not player.refusal(first.action)
    text, buttons, menus = [lead, heading], [], []
    fly = first.action if is_due and isinstance(first.action, Fly) else None
    if fly:
        stops = _stops(player, fly)
        route = [f"{stops.index(n) + 1}. {board.label(fly.path[n])}" for n in stops]
        text += [f"**This year:** {escape(' → '.join(route))}", *move_lines(player, fly)]
        buttons += fly_buttons(player, fly, "Fly", lambda way: set_out.call(stamp, plan, way))
        items = [Item(label, str(n + 1)) for label, n in zip(route[:-1], stops, strict=False)]
        menus += [Select("Stop early at…", stopping_early.partial(stamp=stamp, fly=fly), "after", items)]
    elif is_due:
        text.append(f"**This year:** {leg_text(player, first)} ({escape(first.arithmetic)})")
        buttons.append(Button(player.describe(first.action), set_out.call(stamp, plan), "primary", once=True))
    else:
        text.append("**Nothing can be done for it this turn.**")
        buttons.append(Button("Save the plan", keep_for_later.call(stamp, plan), "primary"))
    text += cautions(player, first.action) if is_due else []
    text += _later_years(player, plan, plan.legs[is_due:])
    if others:
        text.append(f"-# Shown: {merits(plan)}. The buttons have other ways.")
    for place, other in enumerate(others):
        label = f"{sentence(merits(other))}: {totals(other)}"
        in_turn = [other, *(each for each in plans if each is not other)]
        buttons.append(Button(label, other_way.call(stamp, in_turn), new_row=place == 0))
    buttons += remedy_buttons(player, fly) if fly else []
    buttons += _with_help(player, plan.craft, plan.trip)
    buttons += [Button("Steer by hand", pilot.call(stamp, fly))] if fly else []
    return Reply(
        lines(*text),
        pictures=await _pictures(player, plan, fly),
        buttons=[*buttons, back_button(player, "Cancel")],
        selects=[menu for menu in menus if menu.items],
        replace=True,
    )


def _stops(player: Player, fly: Fly) -> list[int]:
    """The places along the path at which the move could end."""
    spaces = player.view[Board].spaces
    return [n for n, space in enumerate(fly.path) if not spaces[space].is_lander]


def _later_years(player: Player, plan: Plan, legs: Sequence[Leg]) -> list[str]:
    rows = [f"- Year {plan.first_year + leg.year - 1}: {leg_text(player, leg)}" for leg in legs]
    if len(rows) > _LATER_LEGS_SHOWN:
        rows[_LATER_LEGS_SHOWN - 1 : -1] = [f"- … {count(len(rows) - _LATER_LEGS_SHOWN, 'more leg')} …"]
    return ["**Then**", *rows] if rows else []


async def _pictures(player: Player, plan: Plan, fly: Fly | None) -> list[Picture]:
    draw, view, at = player.ctx.app.pictures.of, player.view, plan.legs[0].before.at
    pictures = []
    if fly:
        pictures += await draw(
            preview_picture, view, (at, *fly.path), [fly.path[n] for n in _stops(player, fly)]
        )
    if len(plan.legs) > 1:
        pictures += await draw(plan_picture, view, [planned_route(plan, totals(plan))])
    return pictures


def _no_way(player: Player, stack: Stack, trip: Trip, short: Shortfall, lead: str) -> Reply:
    view, rule = player.view, _RULES.get(short.kind, "F4")
    aboard = f" It holds {count(cargo.fuel_steps(view, stack), 'step')}." if short.kind == "tanks" else ""
    text = f"Your {stack.name} cannot reach {view[Board].label(trip.to)}. {short.text}{aboard} ({rule})"
    buttons = []
    if short.kind == "tanks" and not player.refusal(load := LoadFuel(short.amount, stack.id)):
        call = load_and_plan.call(player.stamp, stack.id, trip, short.amount)
        buttons.append(Button(player.describe(load), call, "primary", once=True))
    buttons += [*_with_help(player, stack.id, trip), back_button(player)]
    return Refused(lines(lead, escape(text)), buttons=buttons, rule=rule, public=False)


def _with_help(player: Player, craft: str, trip: Trip) -> list[Button]:
    """Offered only where some rival has a factory to assist, or a beam that could push this craft."""
    view, seat = player.view, player.seat
    faces = [cargo.face_of(view, piece) for piece in view[Stacks].need(seat, craft).cards]
    could_help = any(
        view[Claims].factories(rival) or any(hooks.PUSHES.ask(view, rival, face) for face in faces)
        for rival in view.playing
        if rival != seat
    )
    call = plan_trip.call(player.stamp, craft, replace(trip, borrowing=True))
    return [Button("Try with rivals' help", call)] if could_help and not trip.borrowing else []
