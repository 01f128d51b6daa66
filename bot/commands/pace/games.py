"""`/games`: what awaits someone on this server, and the ways back into a game."""

from typing import NamedTuple

from sqlmodel import col, select

from bot.commands.turn.player import Player
from bot.commands.turn.sections import PANEL, Section
from bot.games import Match, Status
from bot.games.match import match_of
from bot.pace import stand_ins
from bot.pace.deadlines import deadlines_of
from bot.pace.reminders import MEND_POSTS, awaited_for, clock_text, come_back_button, game_link
from bot.posts.post import Notice, enqueue
from bot.posts.wording import lines, seat_labels
from bot.storage.tables.games import GameRow, SeatRow
from bot.storage.tables.people import Person
from bot.ui import Button, Context, Reply, command, escape, handler
from rules.engine import Refusal, seat_name


class _Entry(NamedTuple):
    awaits_me: bool
    text: list[str]
    buttons: list[Button]


@command("games", "See what awaits you in all your games on this server")
async def games(ctx: Context) -> Reply:
    mine = select(SeatRow.game_id).join(Person).where(Person.user_id == ctx.user.id)
    live = select(GameRow).where(
        GameRow.server_id == ctx.server_id,
        col(GameRow.live_channel_id).is_not(None),
        col(GameRow.id).in_(mine),
    )
    async with ctx.app.database.read() as session:
        rows = (await session.exec(live.order_by(col(GameRow.id)))).all()
        matches = [await match_of(session, row) for row in rows]
    if not matches:
        return Reply("You are in no game on this server. `/game new` opens one.")
    entries = sorted([await _entry(ctx, match) for match in matches], key=lambda entry: not entry.awaits_me)
    return Reply(
        lines(
            None if entries[0].awaits_me else "Nothing awaits you.",
            *(line for entry in entries for line in entry.text),
        ),
        buttons=[button for entry in entries for button in entry.buttons],
    )


@handler("come-back")
async def come_back(ctx: Context, game_id: int) -> Reply:
    async with ctx.app.games.editing(game_id, key=ctx.key) as (session, match):
        held = match.seats_of(ctx.user.id)
        mine = [each for each in await stand_ins.standing_in(session, game_id) if each.colour in held]
        if not mine or not match.status.is_live:
            raise Refusal("No computer is standing in for you in that game.")
        for stand_in in mine:
            await stand_ins.end(session, match, stand_in)
    return Reply(f"You have your seat back in {game_link(match)}.")


@handler("move-game")
async def move_here(ctx: Context, game_id: int) -> Reply:
    """Only to a channel that never had a game, whose old buttons might otherwise fit this one."""
    async with ctx.app.games.editing(game_id, key=ctx.key) as (session, match):
        seat = match.seat_of(ctx.user.id)
        if not match.status.is_live or match.row.server_id != ctx.server_id:
            raise Refusal("That game cannot be moved here.")
        if (await session.exec(select(GameRow.id).filter_by(channel_id=ctx.channel_id))).first():
            raise Refusal("This channel has had a game. Use `/games` in a new thread and move it there.")
        match.row.channel_id, match.row.status_message_id = ctx.channel_id, None
        enqueue(session, match, Notice(f"{seat_name(seat)} has moved game {game_id} here."))
    return Reply(f"Game {game_id} carries on in this channel.")


@PANEL.feature
async def on_the_panel(player: Player) -> Section:
    async with player.ctx.app.database.read() as session:
        standing_in = await stand_ins.standing_in(session, player.match.id)
    if all(each.colour != player.seat for each in standing_in):
        return Section()
    return Section(
        ["A computer is standing in for you."], [come_back_button(player.match, "Take my seat back")]
    )


async def _entry(ctx: Context, match: Match) -> _Entry:
    held, tasks, buttons = match.seats_of(ctx.user.id), [], []
    async with ctx.app.database.read() as session:
        clocks = [clock for clock in await deadlines_of(session, match.id) if clock.colour in held]
        stood_in = any(each.colour in held for each in await stand_ins.standing_in(session, match.id))
    try:
        standing = _standing(match)
        for clock in clocks if match.status is Status.RUNNING else []:
            left = clock_text(clock, clock.due_at - ctx.app.clock() if clock.due_at else None)
            task = awaited_for(match.view(), clock.colour, clock.offer)
            stopped = (await ctx.app.orders.read(match, clock.colour)).stopped
            tasks.append(f"- {seat_name(clock.colour)}: {task} {left} {escape(stopped or '')}".rstrip())
    except Refusal as refusal:
        standing = escape(str(refusal))
    if stood_in:
        tasks.append("- A computer is standing in for you.")
        buttons.append(come_back_button(match, f"Take my seat back in game {match.id}"))
    if problem := match.row.post_problem:
        tasks.append(f"- ⚠️ Its posts are held up. {escape(problem)} {MEND_POSTS}")
        buttons.append(Button(f"Move game {match.id} here", move_here.call(match.id), once=True))
    return _Entry(bool(tasks), [f"{game_link(match)} · {standing}", *tasks], buttons)


def _standing(match: Match) -> str:
    if match.status is not Status.RUNNING:
        return "paused" if match.status is Status.PAUSED else "not started"
    view = match.view()
    return f"{match.kind.period} {view.game.year}, waiting for {seat_labels(match, view.awaited)}"
