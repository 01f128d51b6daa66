"""`/help`: the few commands that matter where the player stands."""

from bot.games import Match, Status
from bot.posts.turns import TAKE_TURN
from bot.posts.wording import lines, seat_labels
from bot.ui import Button, Call, Context, Reply, command, escape

_ANYWHERE = "-# Anywhere: `/rule` answers questions in your own words. `/card` and `/site` look things up."
_TUTORIAL = Button("Fly the tutorial", Call("tutorial", {}), "primary")

Advice = tuple[str, list[Button]]


@command("help", "See what you can do from here", dms=True)
async def help_(ctx: Context) -> Reply:
    text, buttons = await _advice(ctx)
    match = await ctx.app.games.find(ctx.channel_id)
    rule = match.kind.rule if match and match.status.is_live else "A"
    overview = Button("How the game works", Call("rule", {"query": rule}))
    return Reply(lines(text, _ANYWHERE), buttons=[*buttons, overview])


async def _advice(ctx: Context) -> Advice:
    if await ctx.app.practice.here(ctx):
        text = "**You are in the tutorial.** `/tutorial` shows your next step, and `/undo` takes one back."
        return text, [Button("Show the tutorial's step", _TUTORIAL.call, "primary")]
    match = await ctx.app.games.find(ctx.channel_id)
    if match is None or not match.status.is_live:
        where = "here" if ctx.server_id else "in a server's channel"
        return lines(
            "**I referee High Frontier:** build rockets, claim sites and industrialize the solar system.",
            "- `/tutorial` teaches it with a private mission to the Moon.",
            f"- `/game new` opens a game {where}, for friends or computer players.",
        ), [_TUTORIAL]
    seats = match.seats_of(ctx.user.id)
    if match.status is Status.LOBBY:
        if not seats:
            return "**A game is gathering here.** `/game join` takes a seat.", [_TUTORIAL]
        return lines(
            "**You are seated, and the game has not begun.**",
            "- `/game add-computer` fills a seat, and `/game join` changes your faction.",
            "- `/game start` begins.",
        ), []
    if match.status is Status.PAUSED:
        return "**This game is paused.** `/game resume` continues it.", []
    if not seats:
        return "**You are watching this game.** `/game status` and `/map` show how it stands.", [_TUTORIAL]
    return _in_play(match, seats)


def _in_play(match: Match, seats: list[str]) -> Advice:
    view = match.view(seats[0])
    if asked := [decision for seat in seats for decision in view.decisions_for(seat)]:
        return lines(
            f"**The game awaits your answer.** {escape(asked[0].prompt)}",
            "- `/answer` shows your choices. In an auction, `/bid` or `/pass`.",
        ), [Button("Answer", Call("answer", {}), "primary")]
    if set(seats) & set(view.awaited):
        return lines(
            f"**It is your turn.** {match.kind.turn_help}",
            "- `/undo` takes a step back, and `/end` ends the turn.",
        ), [TAKE_TURN]
    return lines(
        f"**Waiting for {seat_labels(match, view.awaited)}.** You will be pinged when you are needed.",
        match.kind.waiting_help,
        "- `/orders` answers for you in advance, and `/notify` sets how you are told.",
    ), []
