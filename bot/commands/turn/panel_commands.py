"""`/turn` and `/end`, and what the panel's own controls do."""

from bot.commands.turn.acting import ask_which, attempt, carry_out, is_for_one_turn, settle, show_result
from bot.commands.turn.controls import unpacked
from bot.commands.turn.news import news
from bot.commands.turn.panel import panel
from bot.commands.turn.player import Stamp, mover_of, player_of
from bot.commands.turn.sections import PANEL
from bot.posts.wording import told
from bot.ui import Context, Reply, command, handler
from rules.engine import Refusal, seat_name
from rules.engine.wording import sentence


@command("turn", "Open your private panel: what has happened, and all that you can do now")
async def turn(ctx: Context) -> Reply:
    player = await player_of(ctx)
    return await panel(player, await news(player))


@command("end", "End your turn")
async def end(ctx: Context) -> Reply:
    player = await player_of(ctx)
    return await attempt(player, player.ending)


@handler("turn-end")
async def end_from_post(ctx: Context, stamp: Stamp) -> Reply:
    if stamp.seat not in (await ctx.app.games.in_channel(ctx.channel_id, stamp.game_id)).seats_of(
        ctx.user.id
    ):
        raise Refusal(f"That button is for {seat_name(stamp.seat)}. `/turn` opens your own panel.")
    player = await mover_of(ctx, stamp)
    return await attempt(player, player.ending)


@handler("turn-panel")
async def back_to_panel(ctx: Context, stamp: Stamp) -> Reply:
    player = await player_of(ctx, stamp)
    return await panel(player, await news(player) if stamp != player.stamp else ())


@handler("turn-act")
async def act(ctx: Context, stamp: Stamp, actions: str, sure: bool = False) -> Reply:
    player = await player_of(ctx, stamp)
    steps = unpacked(player, actions)
    if is_for_one_turn(steps):
        player.require_turn(stamp)
    return await carry_out(player, *steps) if sure or len(steps) > 1 else await attempt(player, steps[0])


@handler("turn-pick")
async def picked(ctx: Context, stamp: Stamp, pick: str) -> Reply:
    """`pick` is an action, or a kind of action whose ways are still to be shown."""
    player = await player_of(ctx, stamp)
    kind = player.view.rules.actions.get(pick)
    if kind is None:
        return await act(ctx, stamp, pick)
    if pick in PANEL.screens:
        return await PANEL.screens[pick][1](await mover_of(ctx, stamp))
    question, attempts = f"{sentence(pick.replace('-', ' '))}: which way?", player.candidates(kind)
    ways = player.legal(attempts)
    return ask_which(player, question, ways) if ways else await settle(player, question, attempts)


@handler("turn-undo")
async def undo(ctx: Context, stamp: Stamp) -> Reply:
    player = await player_of(ctx, stamp)
    player.require_turn(stamp)
    undone = await ctx.app.games.undo(player.match.id, [player.seat], key=ctx.key)
    return await show_result(player, undone, ["**Taken back.**", *told(undone.events)])
