"""`/tutorial` and its buttons."""

from typing import Annotated

from msgspec.structs import replace

from bot.commands import MODULES
from bot.games import Stale
from bot.tutorial.coach import lesson_for
from bot.tutorial.lessons import CHAPTERS, PUPIL, WELCOME
from bot.tutorial.progress import progress
from bot.ui import Context, Option, Reply, command, handler
from bot.ui.registry import load_commands
from rules.engine import Refusal


@command("tutorial", "Learn by flying a private mission to the Moon, a step at a time", dms=True)
async def tutorial(ctx: Context) -> Reply:
    practice = ctx.app.practice
    match = await practice.latest(ctx)
    if match is None or not match.status.is_live:
        return replace(await restart(ctx, 0), replace=False)
    await _refuse_at_a_real_table(ctx)
    if not await practice.here(ctx):
        await practice.bring_here(ctx, match)
    match, _ = await practice.after_rival(match.id)
    return await lesson_for(ctx, match)


@handler("tutorial-restart", dms=True)
async def restart(ctx: Context, chapter: Annotated[int, Option(least=0, most=len(CHAPTERS) - 1)]) -> Reply:
    await _refuse_at_a_real_table(ctx)
    lesson = await lesson_for(ctx, await ctx.app.practice.begin(ctx, chapter))
    return replace(lesson, text=lesson.text if chapter else f"{WELCOME}\n\n{lesson.text}", replace=True)


@handler("tutorial-do", dms=True)
async def do_step(ctx: Context, game_id: int, version: int) -> Reply:
    """The button never carries the command itself, which could later be pressed in a real game."""
    match = await ctx.app.practice.here(ctx)
    is_current = match and (match.id, match.row.version) == (game_id, version)
    lesson = (await ctx.app.pool.run(progress, match.view(PUPIL))).lesson if match and is_current else None
    if match is None or lesson is None:
        raise Stale("That step is behind you. `/tutorial` shows where you are.")
    real = load_commands(MODULES)[lesson.call.name]
    return await ctx.app.coach.run(ctx, match, lambda practising: real(practising, **lesson.call.options))


@handler("tutorial-leave", dms=True)
async def leave(ctx: Context) -> Reply:
    await ctx.app.practice.close(ctx)
    return Reply("You have left the tutorial. `/tutorial` starts it afresh.", replace=True)


async def _refuse_at_a_real_table(ctx: Context) -> None:
    if await ctx.app.practice.has_real_seat(ctx):
        raise Refusal(
            "You have a seat in this channel's game, so your commands here play that. "
            "Use `/tutorial` in another channel, or in a direct message to me."
        )
