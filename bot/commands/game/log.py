"""A game's public history: events and rolls, never the actions, which hold secret limits."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from bot.commands.game import game
from bot.commands.game.seats import seat_names, suggest_seats
from bot.games import Match
from bot.games.history import PublicEntry, public_log
from bot.posts.wording import lines
from bot.ui import Button, Context, Option, Reply, escape, handler
from rules.engine import seat_name
from rules.names import Names

_PAGE_LENGTH = 1600


class Line(NamedTuple):
    year: int
    seat: str | None
    kind: str
    text: str


async def _suggest_kinds(ctx: Context, typed: str) -> list[str]:
    match = await ctx.app.games.in_channel(ctx.channel_id)
    return _kind_names(await _read(ctx, match)).suggest(typed)


@game.command("log", "Read what has happened in this game, with every roll")
async def log(
    ctx: Context,
    seat: Annotated[str | None, Option("Only this colour or player", suggest=suggest_seats)] = None,
    year: Annotated[int | None, Option("Only this year", least=1)] = None,
    kind: Annotated[
        str | None, Option("Only this kind, such as flight or roll", suggest=_suggest_kinds)
    ] = None,
    page: Annotated[int | None, Option("Which page; the latest if left out", least=1)] = None,
) -> Reply:
    match = await ctx.app.games.in_channel(ctx.channel_id)
    return await _show(ctx, match, seat, year, kind, page, replace=False)


@handler("game-log-page")
async def turn_page(
    ctx: Context,
    game_id: int,
    page: int,
    seat: str | None = None,
    year: int | None = None,
    kind: str | None = None,
) -> Reply:
    match = await ctx.app.games.in_channel(ctx.channel_id, game_id)
    return await _show(ctx, match, seat, year, kind, page, replace=True)


async def _show(
    ctx: Context,
    match: Match,
    seat: str | None,
    year: int | None,
    kind: str | None,
    page: int | None,
    *,
    replace: bool,
) -> Reply:
    everything = await _read(ctx, match)
    if not everything:
        return Reply("Nothing has happened in this game yet.")
    seat = seat_names(match).find(seat) if seat else None
    kind = _kind_names(everything).find(kind) if kind else None
    pages = _pages(
        [
            line
            for line in everything
            if seat in (None, line.seat) and year in (None, line.year) and kind in (None, line.kind)
        ],
        match.kind.period,
    )
    filters = (seat and seat_name(seat), f"{match.kind.period} {year}" if year else None, kind)
    title = " · ".join([f"**Log of game {match.id}**", *filter(None, filters)])
    if not pages:
        return Reply(lines(title, "Nothing in the log fits that."))
    page = min(page or len(pages), len(pages))
    turns = {"First": 1, "Earlier": page - 1, "Later": page + 1, "Latest": len(pages)}
    buttons = [
        Button(label, turn_page.call(match.id, to, seat, year, kind))
        for label, to in turns.items()
        if to != page and 1 <= to <= len(pages)
    ]
    return Reply(
        lines(f"{title} · page {page} of {len(pages)}", pages[page - 1]), buttons=buttons, replace=replace
    )


async def _read(ctx: Context, match: Match) -> list[Line]:
    async with ctx.app.database.read() as session:
        entries = await public_log(session, match.id)
    return [line for entry in entries for line in _lines_of(entry)]


def _lines_of(entry: PublicEntry) -> Iterator[Line]:
    year = entry.year
    for roll in entry.rolls:
        source = "loaded" if roll.draw is None else f"draw {roll.draw}"
        yield Line(year, entry.seat, "roll", f"🎲 {roll.value}: {escape(roll.purpose)} ({source})")
    for event in entry.events:
        year = event.data["year"] if event.kind == "year" else year
        text = escape(event.text)
        yield Line(year, event.seat, event.kind, f"~~{text}~~ (taken back)" if entry.undone else text)


def _pages(found: list[Line], period: str) -> list[str]:
    pages: list[str] = []
    year = None
    for line in found:
        if not pages or len(pages[-1]) + len(line.text) > _PAGE_LENGTH:
            pages.append("")
            year = None
        heading = f"**{period.title()} {line.year}**" if line.year != year else None
        pages[-1], year = lines(pages[-1], heading, f"- {line.text}"), line.year
    return pages


def _kind_names(found: list[Line]) -> Names[str]:
    return Names("kind of event", {kind: [kind] for kind in sorted({line.kind for line in found})})
