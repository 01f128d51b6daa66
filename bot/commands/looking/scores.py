"""`/score`."""

from bot.commands.looking.onlookers import Share, shown
from bot.posts.endings import final_score
from bot.posts.wording import goal_line, lines
from bot.ui import Context, Reply, command, escape
from rules.engine import Result
from rules.solar.hooks import GOALS
from rules.solar.scoring import score


@command("score", "See everyone's points, item by item, and how near the end is")
async def show_score(ctx: Context, share: Share = False) -> Reply:
    match = await ctx.app.games.in_channel(ctx.channel_id)
    view, kind = match.view(), match.kind
    if result := view.game.result:
        text = lines(f"**Final score:** {escape(result.reason)}.", final_score(match, result))
    else:
        so_far = Result("", None, {seat: score(view, seat) for seat in view.game.seats}, kind.ranking(view))
        text = lines(
            f"**The score in {kind.period} {view.game.year}**",
            final_score(match, so_far),
            *map(goal_line, GOALS.ask(view)),
            *kind.score_notes(view),
        )
    return shown(ctx, Reply(text), show_score.call(), share)
