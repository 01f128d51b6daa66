"""Carrying a finished game on to the stars in its own channel."""

from typing import Annotated

from bot.campaigns.onward import campaign_carries_on, travellers, voyage_after
from bot.commands.campaign import group
from bot.ui import Context, Reply, handler
from rules.engine import Refusal


@group.command("onward", "Carry this channel's finished game on to the stars", public=True)
async def onward(
    ctx: Context, everyone: Annotated[bool, "Players with no ship or colony sail too, by quick start"] = False
) -> Reply:
    return await onward_pressed(ctx, None, everyone)


@handler("campaign-onward", public=True)
async def onward_pressed(ctx: Context, game_id: int | None, everyone: bool) -> Reply:
    earlier = await ctx.app.games.in_channel(ctx.channel_id, game_id)
    voyage = voyage_after(earlier)
    if not voyage.ships:
        raise Refusal(
            "That game left no starship and no colony. `/game new preset:interstellar` is a quick start.",
            "Y.1",
        )
    seats = travellers(earlier, voyage, everyone=everyone)
    if not set(earlier.seats_of(ctx.user.id)) & set(seats):
        raise Refusal(
            "Only a player who will sail can start the voyage. `everyone` takes those with no ship along.",
            "Y.1G",
        )
    async with ctx.app.database.write() as session:
        if await campaign_carries_on(session, earlier):
            raise Refusal("That voyage is this campaign's next round, which `/campaign next` starts.")
        row = await ctx.app.lobby.create(session, ctx.server_id, ctx.channel_id, ctx.user, "", ctx.key)
        match = await ctx.app.launchpad.set_out(session, row, earlier, voyage, seats)
    return Reply(f"Game {earlier.id} carries on as game {match.id}.")
