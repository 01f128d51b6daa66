"""Naming a seat in an option."""

from typing import Annotated

from bot.games import Match
from bot.ui import Context, Option
from rules.names import Names


def seat_names(match: Match) -> Names[str]:
    return Names(
        "seat", {seat.colour: filter(None, (seat.colour, seat.name)) for seat in match.seats.values()}
    )


async def suggest_seats(ctx: Context, typed: str) -> list[str]:
    return seat_names(await ctx.app.games.in_channel(ctx.channel_id)).suggest(typed)


SeatName = Annotated[str, Option("A colour or a player", suggest=suggest_seats)]
MaybeSeat = Annotated[str | None, Option("A colour or a player", suggest=suggest_seats)]
