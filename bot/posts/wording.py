"""Seats and events as they read in a message."""

from collections.abc import Iterable

from bot.games import Match
from bot.ui import escape, mention
from rules.engine import Event, seat_name
from rules.solar.hooks import Goal

DISCS = {"white": "⚪", "orange": "🟠", "green": "🟢", "red": "🔴", "purple": "🟣"}

# A post's heading and last line say these.
_UNTOLD = ("turn", "turn-ended")


def seat_label(match: Match, colour: str, *, ping: bool = False) -> str:
    """Colour and player, such as "🔴 Red (Ann)". With `ping`, a person's name is a mention."""
    seat = match.seats.get(colour)
    if seat is None:
        return seat_name(colour)
    player = escape(seat.name or ("former player" if seat.person_id else "vacant"))
    if seat.computer:
        player = f"computer, for {player}" if seat.name else "computer"
    elif ping and seat.user_id:
        player = mention(seat.user_id)
    return f"{DISCS.get(colour, '')} {seat_name(colour)} ({player})".lstrip()


def seat_labels(match: Match, colours: Iterable[str], *, ping: bool = False) -> str:
    return ", ".join(seat_label(match, colour, ping=ping) for colour in colours)


def told(events: Iterable[Event]) -> list[str]:
    """A line for each. Events can quote players, as a deal's promise does."""
    return [f"- {escape(event.text)}" for event in events if event.kind not in _UNTOLD]


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def goal_line(goal: Goal) -> str:
    return f"🎯 **{escape(goal.title)}:** {escape(goal.text)} ({goal.rule})"
