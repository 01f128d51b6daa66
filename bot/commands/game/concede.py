"""Leaving a game that has begun."""

from bot.games import Match
from bot.games.service import require_in_play
from bot.posts.wording import lines, told
from bot.ui import Button, Context, Reply, handler
from rules.engine import Refusal, check, seat_name, warnings_for
from rules.solar.turn import Concede


def ask_to_concede(ctx: Context, match: Match) -> Reply:
    seat = match.seat_of(ctx.user.id)
    require_in_play(match, even_if_paused=True)
    conceding = match.state.rules.own(Concede())
    if refusal := check(match.view(seat), seat, conceding):
        raise refusal
    text = lines(
        f"**Concede as {seat_name(seat)}?**",
        *warnings_for(match.view(seat), seat, conceding),
        "To hand your seat to another person or a computer instead, use `/game replace`.",
    )
    return Reply(
        text, buttons=[Button("Concede", concede.call(match.id, seat), "danger", once=True)], public=False
    )


@handler("concede")
async def concede(ctx: Context, game_id: int, seat: str) -> Reply:
    match = await ctx.app.games.in_channel(ctx.channel_id, game_id)
    if seat not in match.seats_of(ctx.user.id):
        raise Refusal(f"You no longer hold {seat_name(seat)}'s seat.")
    conceding = match.state.rules.own(Concede())
    played = await ctx.app.games.submit(game_id, seat, conceding, key=ctx.key, even_if_paused=True)
    return Reply(lines(*told(played.events)), replace=True)
