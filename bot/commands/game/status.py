"""Where the channel's game stands."""

from bot.commands.game import game
from bot.commands.game.lobby_post import lobby_post
from bot.games import Status
from bot.posts.prompts import choice_buttons
from bot.posts.status import status_text
from bot.posts.turns import TAKE_TURN
from bot.posts.wording import lines
from bot.ui import Button, Context, Reply, escape


@game.command("status", "See where this game stands and who is awaited")
async def status(ctx: Context) -> Reply:
    match = await ctx.app.games.in_channel(ctx.channel_id)
    if match.status is Status.LOBBY:
        return lobby_post(match)
    text = status_text(match)
    if problem := match.row.post_problem:
        await ctx.app.outbox.retry(match.id)
        text = lines(text, f"⚠️ **This game's posts are held up.** {escape(problem)} I am trying again now.")
    buttons: list[Button] = []
    if match.status is Status.RUNNING and match.seats_of(ctx.user.id):
        seat, view = match.seat_of(ctx.user.id), match.view()
        if asked := view.decisions_for(seat):
            buttons = choice_buttons(asked[0])
        elif seat in view.awaited:
            buttons = [TAKE_TURN]
    return Reply(text, buttons=buttons)
