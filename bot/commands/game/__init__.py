"""The `/game` commands: setting a game up, and looking after it."""

from bot.games import Match
from bot.ui import Context, Group
from rules.engine import Refusal

game = Group("game", "Set up a game and look after it")


async def own_match(ctx: Context, game_id: int | None = None) -> Match:
    """The channel's game, for someone with a say in it: a player or a server manager."""
    match = await ctx.app.games.in_channel(ctx.channel_id, game_id)
    if not (ctx.is_manager or match.seats_of(ctx.user.id)):
        raise Refusal("Only this game's players and the server's managers can do that.")
    return match
