"""`/mat` and `/market`."""

from typing import Annotated

from bot.commands.looking.onlookers import Share, player_items, player_names, shown
from bot.posts.wording import lines, seat_label
from bot.ui import Button, Context, Item, Option, Reply, command, escape
from render.cards.figures import kind_name
from render.mat import market_picture
from rules.engine import seat_name
from rules.engine.wording import sentence
from rules.solar.stacks import cargo


async def _suggest_player(ctx: Context, typed: str) -> list[Item]:
    return player_items(await ctx.app.games.in_channel(ctx.channel_id), typed)


@command("mat", "See a player's hand, stacks, fuel and sites")
async def mat(
    ctx: Context,
    player: Annotated[
        str | None, Option("A colour or a name. Yours if left out", suggest=_suggest_player)
    ] = None,
    share: Share = False,
) -> Reply:
    match = await ctx.app.games.in_channel(ctx.channel_id)
    view = match.view()
    if player:
        seat = player_names(match).find(player)
    else:
        seat = match.seat_of(ctx.user.id) if match.seats_of(ctx.user.id) else view.game.active
    reply = Reply(
        " · ".join([seat_label(match, seat), *reversed(match.kind.standing(view, seat))]),
        pictures=[
            await ctx.app.pictures.asked_for(match.kind.mat_picture, view, seat, match.names.get(seat, ""))
        ],
        buttons=[Button(seat_name(other), mat.call(other)) for other in view.game.seats if other != seat],
    )
    return shown(ctx, reply, mat.call(seat), share)


@command(
    "market", "See the deck tops, the exploitation tracks and the open glories and ventures", game="basic"
)
async def market(ctx: Context, share: Share = False) -> Reply:
    view = (await ctx.app.games.in_channel(ctx.channel_id)).view()
    tops = [
        f"- {sentence(kind_name(deck))}: "
        + (f"{escape(cargo.card_name(view, cards[0]))} ({len(cards)} left)" if cards else "sold out")
        for deck, cards in view.game.decks.items()
    ]
    reply = Reply(
        lines(f"**The market in year {view.game.year}**", *tops),
        pictures=[await ctx.app.pictures.asked_for(market_picture, view)],
    )
    return shown(ctx, reply, market.call(), share)
