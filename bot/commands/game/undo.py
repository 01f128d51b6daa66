"""Taking back an action."""

from bot.posts.turns import TAKE_TURN
from bot.posts.wording import lines, told
from bot.ui import Context, Reply, command


@command("undo", "Take back your last action, unless a roll, a card or another player has followed it")
async def undo(ctx: Context) -> Reply:
    match = await ctx.app.games.in_channel(ctx.channel_id)
    match.seat_of(ctx.user.id)
    undone = await ctx.app.games.undo(match.id, match.seats_of(ctx.user.id), key=ctx.key)
    has_the_move = undone.seat in undone.match.view().awaited
    return Reply(lines("**Taken back.**", *told(undone.events)), buttons=[TAKE_TURN] if has_the_move else [])
