"""`/score`."""

from bot.commands.looking.onlookers import Share, shown
from bot.posts.endings import final_score
from bot.posts.wording import goal_line, lines
from bot.ui import Context, Reply, command, escape
from rules.engine import Result, View
from rules.solar.ending import YEAR_LIMIT, Countdown, factories_to_end
from rules.solar.hooks import GOALS
from rules.solar.scoring import ranking, score
from rules.solar.sites.claims import Claims
from rules.solar.wording import count


@command("score", "See everyone's points, item by item, and how near the end is")
async def show_score(ctx: Context, share: Share = False) -> Reply:
    match = await ctx.app.games.in_channel(ctx.channel_id)
    view = match.view()
    if result := view.game.result:
        text = lines(f"**Final score:** {escape(result.reason)}.", final_score(match, result))
    else:
        so_far = Result("", None, {seat: score(view, seat) for seat in view.game.seats}, ranking(view))
        text = lines(
            f"**The score in year {view.game.year}**",
            final_score(match, so_far),
            *map(goal_line, GOALS.ask(view)),
            f"**The end:** {nearness}" if (nearness := _nearness(view)) else None,
            "-# WTs break ties (J2)." if len(view.game.seats) > 1 else None,
        )
    return shown(ctx, Reply(text), show_score.call(), share)


def _nearness(view: View) -> str:
    countdown, limit = view[Countdown].last_year, view.game.settings.get(YEAR_LIMIT)
    built, needed = len(view[Claims].factories()), factories_to_end(view)
    if needed is None:
        return f"this table stops after year {limit}." if limit else ""
    if countdown:
        last = min(countdown, limit or countdown)
        return "this is the last year (J1)." if last <= view.game.year else f"year {last} is the last (J1)."
    text = f"{built} of {needed} factories stand. After {count(needed - built, 'more', 'more')}, "
    text += "that year is finished and one more is played (J1)."
    return f"{text} This table stops after year {limit} in any case." if limit else text
