"""Queueing the next turn, a step at a time."""

from typing import Annotated

from msgspec import json

from bot.commands.orders import orders, own_seat
from bot.commands.orders.book import queue_lines
from bot.games import Match
from bot.orders.books import Book
from bot.posts.wording import lines
from bot.ui import Button, Context, Item, Option, Reply, Select, escape, handler
from rules.engine import Action, Refusal, Timing, View, check, offers
from rules.names import Names
from rules.orders import plan_turn, supposed_turn
from rules.planning import next_leg
from rules.solar.turn import EndTurn

_LONGEST_SUGGESTION = 100


async def _suggest_steps(ctx: Context, typed: str) -> list[str]:
    match, seat, view = await own_seat(ctx)
    queued = _queued(view, await ctx.app.orders.read(match, seat))
    return _by_label(await _next_steps(ctx, match, seat, queued)).suggest(typed)


@orders.command("queue", "Queue your next turn; it stops and asks if anything relevant changes")
async def queue(
    ctx: Context, step: Annotated[str | None, Option("The step to add", suggest=_suggest_steps)] = None
) -> Reply:
    match, seat, view = await own_seat(ctx)
    book = await ctx.app.orders.read(match, seat)
    if step:
        queued = _queued(view, book)
        steps = await _next_steps(ctx, match, seat, queued)
        book = await _store(ctx, match, seat, book, [*queued, steps[_by_label(steps).find(step)]])
    return await _queue_reply(ctx, match, seat, book)


@handler("orders-queue-add")
async def add(ctx: Context, game_id: int, action: str) -> Reply:
    match, seat, view = await own_seat(ctx, game_id)
    book = await ctx.app.orders.read(match, seat)
    actions = [*_queued(view, book), view.rules.action_from(json.decode(action))]
    return await _queue_reply(ctx, match, seat, await _store(ctx, match, seat, book, actions), replace=True)


@handler("orders-queue-cut")
async def cut(ctx: Context, game_id: int, length: int) -> Reply:
    match, seat, _ = await own_seat(ctx, game_id)
    async with ctx.app.orders.editing(game_id, seat, ctx.key) as book:
        book.queue, book.stopped = book.queue[:length], None
    return await _queue_reply(ctx, match, seat, book, replace=True)


async def _store(ctx: Context, match: Match, seat: str, read: Book, actions: list[Action]) -> Book:
    view = match.view(seat)
    if read.queue and read.is_queued_for(view, seat) and not any(d.kind == "idea" for d in view.blocking):
        raise Refusal("Your queued turn is being played. Queue the next one when it is over.")
    steps = plan_turn(view, seat, actions)
    async with ctx.app.orders.editing(match.id, seat, ctx.key) as book:
        if book.queue != read.queue:
            raise Refusal("Your queued turn has just changed. `/orders queue` shows it as it is now.")
        book.queue, book.queued_in, book.stopped = steps, view.game.turn, None
    return book


async def _queue_reply(ctx: Context, match: Match, seat: str, book: Book, *, replace: bool = False) -> Reply:
    view = match.view(seat)
    queued, text = _queued(view, book), queue_lines(book)
    try:
        steps = await _next_steps(ctx, match, seat, queued)
    except Refusal as refusal:
        steps = {}
        text.append(f"⚠️ {escape(str(refusal))}")
    if not queued:
        text.append("Nothing is queued. Add the steps of your next turn; nobody else sees them.")
    elif steps:
        text.append("-# Unless the last step ends the turn, I play these and then hand over to you.")
    items = [Item(label, json.encode(action).decode()) for label, action in steps.items()]
    cuts = {"Remove the last step": len(queued) - 1, "Clear": 0} if queued else {}
    return Reply(
        lines(*text),
        selects=[Select("Add a step", add.partial(game_id=match.id), "action", items)] if items else [],
        buttons=[Button(label, cut.call(match.id, length)) for label, length in cuts.items()],
        replace=replace,
    )


def _queued(view: View, book: Book) -> list[Action]:
    return [view.rules.action_from(step.action) for step in book.queue]


async def _next_steps(ctx: Context, match: Match, seat: str, queued: list[Action]) -> dict[str, Action]:
    """The next legs of saved flight plans, then all that the rules would offer."""
    view = match.view(seat)
    if view.rules.own(EndTurn()) in queued:
        return {}
    then = supposed_turn(view, seat, queued)
    kinds = [kind for kind in view.rules.actions.values() if kind.timing is Timing.OWN_TURN]
    journeys = await ctx.app.plans.journeys(match.id, view, seat)
    legs = [next_leg(then, plan, progress.done).leg for plan, progress in journeys]
    planned = [leg.action for leg in legs if leg and not check(then, seat, leg.action)]
    steps: dict[str, Action] = {f"Follow the plan: {each.describe(then, seat)}": each for each in planned}
    steps |= {each.describe(then, seat): each for each in offers(then, seat, kinds)}
    return {label[:_LONGEST_SUGGESTION]: action for label, action in steps.items()}


def _by_label(steps: dict[str, Action]) -> Names[str]:
    return Names("step", {label: [label] for label in steps})
