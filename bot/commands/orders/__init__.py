"""The `/orders` commands. Every reply is private."""

from bot.games import Match
from bot.ui import Context, Group, Item
from bot.ui.options import Suggest
from rules.engine import View
from rules.names import Names
from rules.orders.topics import Words

orders = Group("orders", "Private standing orders, so that nobody waits for you")


async def own_seat(ctx: Context, game_id: int | None = None) -> tuple[Match, str, View]:
    match = await ctx.app.games.in_channel(ctx.channel_id, game_id)
    seat = match.seat_of(ctx.user.id)
    return match, seat, match.view(seat)


def suggesting(words: Words) -> Suggest:
    async def suggest(ctx: Context, typed: str) -> list[Item]:
        vocabulary = words((await own_seat(ctx))[2])
        return [
            Item(vocabulary[found][0], vocabulary[found][0]) for found in Names("", vocabulary).suggest(typed)
        ]

    return suggest
