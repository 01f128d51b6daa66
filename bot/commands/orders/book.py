"""Showing a seat's orders, and cancelling them."""

from msgspec import json

from bot.commands.orders import orders, own_seat
from bot.commands.turn.player import Player
from bot.commands.turn.sections import PANEL, Section
from bot.kinds import kind_of
from bot.orders.books import Book
from bot.posts.wording import lines
from bot.ui import Button, Call, Context, Item, Reply, Select, escape, handler
from rules.engine import View, seat_name
from rules.orders import describe_order


@orders.command("show", "See and cancel your standing orders")
async def show(ctx: Context) -> Reply:
    match, seat, view = await own_seat(ctx)
    return book_reply(match.id, seat, view, await ctx.app.orders.read(match, seat))


@handler("orders-cancel")
async def cancel(ctx: Context, game_id: int, chosen: list[str]) -> Reply:
    _, seat, view = await own_seat(ctx, game_id)
    async with ctx.app.orders.editing(game_id, seat, ctx.key) as book:
        book.orders = [order for order in book.orders if json.encode(order).decode() not in chosen]
    return book_reply(game_id, seat, view, book, replace=True)


@PANEL.feature
async def on_the_panel(player: Player) -> Section:
    book = await player.ctx.app.orders.read(player.match, player.seat)
    waiting = [Button("Queue my next turn", Call("orders queue")), Button("Orders", show.call())]
    return Section(queue_lines(book), [] if player.seat in player.view.awaited else waiting)


def book_reply(game_id: int, seat: str, view: View, book: Book, *, replace: bool = False) -> Reply:
    items = [Item(describe_order(view, order), json.encode(order).decode()) for order in book.orders]
    none_yet = (
        f"You have no standing orders, so I ask you everything. {kind_of(view.game.preset).orders_help}"
    )
    menu = Select("Cancel orders", cancel.partial(game_id=game_id), "chosen", items, most=len(items))
    return Reply(
        lines(
            f"**{seat_name(seat)}'s orders** · nobody else sees them",
            *([f"- {escape(item.label)}" for item in items] or [none_yet]),
            *queue_lines(book),
        ),
        buttons=[Button("Queue my next turn", Call("orders queue"))],
        selects=[menu] if items else [],
        replace=replace,
    )


def queue_lines(book: Book) -> list[str]:
    text = [f"⚠️ {escape(book.stopped)}"] if book.stopped else []
    text += ["**Your next turn**"] if book.queue else []
    for number, step in enumerate(book.queue, 1):
        text += [f"{number}. {escape(step.label)}", *(f"-# {escape(caution)}" for caution in step.cautions)]
    return text
