"""What the looking commands share: naming a player, and showing the channel."""

from typing import Annotated

from msgspec.structs import replace

from bot.games import Match
from bot.ui import Button, Call, Context, Item, Reply
from rules.engine import seat_name
from rules.names import Names

Share = Annotated[bool, "Show it to the whole channel"]


def player_names(match: Match) -> Names[str]:
    """Seats, by colour or by the name of whoever holds them."""
    seats = match.seats.values()
    return Names("player", {seat.colour: filter(None, (seat_name(seat.colour), seat.name)) for seat in seats})


def player_items(match: Match, typed: str) -> list[Item]:
    return [
        Item(f"{seat_name(seat)} ({match.seats[seat].name or 'computer'})", seat)
        for seat in player_names(match).suggest(typed)
    ]


def shown(ctx: Context, reply: Reply, again: Call, share: bool) -> Reply:
    """A private look has a button that repeats it in public. A public one has no controls."""
    if share:
        return Reply(reply.text, reply.pictures, public=True)
    if ctx.server_id is None:
        return reply
    sharing = Button("Show the channel", Call(again.name, again.options | {"share": True}))
    return replace(reply, buttons=[*reply.buttons, sharing], replace=True)
