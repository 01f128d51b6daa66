"""Showing a person their rows, and erasing them so that their games play on."""

from msgspec import json
from sqlmodel import col, select

from bot.games import Match, Status
from bot.games.holders import hand_over
from bot.games.rulings import log_ruling
from bot.motions.consent import players
from bot.posts.post import Notice, enqueue
from bot.posts.wording import lines
from bot.storage import Session
from bot.storage.people import forget
from bot.storage.personal import erase_private_rows, rows_about
from bot.storage.tables.games import GameRow, SeatRow
from bot.storage.tables.people import Person
from bot.ui import Button, Context, File, Reply, command, escape, handler
from rules.engine import Event, Refusal, seat_name
from rules.engine.wording import listed

_NOTHING = "I store nothing about you."


@command("privacy", "See what is stored about you, or erase it", dms=True)
async def privacy(ctx: Context) -> Reply:
    async with ctx.app.database.read() as session:
        person = await _person(session, ctx)
        if person is None:
            return Reply(_NOTHING)
        found = await rows_about(session, person.id)
    text = lines(
        f"**Stored about you, on every server:** your Discord id and the name {escape(person.name or '')}.",
        *(f"- {holding.title}: {len(rows)}" for holding, rows in found.items()),
        "Your moves, deals and results are stored under your seats. The file has the rows above.",
    )
    record = {"You": person.model_dump(), **{holding.title: rows for holding, rows in found.items()}}
    return Reply(
        text,
        files=[File("your-data.json", json.format(json.encode(record)))],
        buttons=[Button("Erase my data…", ask_to_erase.call(), "danger")],
    )


@handler("privacy-ask", dms=True)
async def ask_to_erase(_: Context) -> Reply:
    text = lines(
        "**Erase your data, on every server? This cannot be undone.**",
        "- Your id, name, orders, plans, settings and campaign sign-ups go.",
        "- A computer takes your seat in games under way. One with nobody else in it is abandoned.",
        '- Moves and results stay for the other players, as those of a "former player".',
        "- Messages that are already in Discord stay there.",
    )
    return Reply(text, buttons=[Button("Erase for good", erase.call(), "danger", once=True)], replace=True)


@handler("privacy-erase", dms=True)
async def erase(ctx: Context) -> Reply:
    async with ctx.app.database.read() as session:
        person = await _person(session, ctx)
        if person is None:
            return Reply(_NOTHING, replace=True)
        live = select(GameRow.id).join(SeatRow).where(SeatRow.person_id == person.id)
        game_ids = (
            await session.exec(live.where(col(GameRow.live_channel_id).is_not(None)).distinct())
        ).all()
    # The name goes last, so that a second try finds whatever an interrupted one left.
    for game_id in game_ids:
        if (await ctx.app.games.get(game_id)).status is Status.LOBBY:
            await ctx.app.lobby.leave(game_id, ctx.user)
        else:
            async with ctx.app.games.editing(game_id) as (session, match):
                await _withdraw(session, match, ctx.user.id)
    async with ctx.app.database.write() as session:
        await erase_private_rows(session, person.id)
        await forget(session, ctx.user.id)
    return Reply("Erased. If you play again, you start as someone new.", replace=True)


async def _person(session: Session, ctx: Context) -> Person | None:
    return (await session.exec(select(Person).filter_by(user_id=ctx.user.id))).first()


async def _withdraw(session: Session, match: Match, user_id: int) -> None:
    held = match.seats_of(user_id)
    try:
        year = match.state.game.year
    except Refusal:
        year = 1  # A damaged game must not stand in the way.
    for colour in held:
        await hand_over(session, match, colour, None, year)
    text = f"The player of {listed(map(seat_name, held))} has left, and a computer takes over."
    if set(players(match)) <= set(held):
        match.row.status, text = Status.ABANDONED, "The last player has left, so the game is abandoned."
    enqueue(session, match, Notice(text))
    await log_ruling(session, match, [Event("ruling", text)])
