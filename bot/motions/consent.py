"""Whose consent a motion needs."""

from contextlib import suppress
from datetime import timedelta

from bot.games import Match
from bot.motions.kinds import Motion
from rules.engine import Refusal

SILENCE = timedelta(days=3)
"""After this, those who have not answered no longer hold a motion up."""
LAPSE = timedelta(days=14)


def players(match: Match) -> list[str]:
    """The seats that people hold and have not conceded. In a game that cannot load, all that people hold."""
    retired: list[str] = []
    with suppress(Refusal):
        retired = match.state.game.retired
    return [seat.colour for seat in match.seats.values() if seat.user_id and seat.colour not in retired]


def voice_of(match: Match, user_id: int) -> list[str]:
    """The seats for which this user may agree or object, even while a computer stands in."""
    return [colour for colour in players(match) if match.seats[colour].user_id == user_id]


def awaited(match: Match, motion: Motion, ayes: list[str]) -> list[str]:
    excused = match.seats[seat].user_id if (seat := motion.excuses()) else None
    seats = [match.seats[colour] for colour in players(match)]
    needed = [seat.colour for seat in seats if not seat.computer and seat.user_id != excused]
    # An onlooker needs some player's consent, even if the only player is the one to be replaced.
    if not needed and not ayes:
        return players(match)
    return [colour for colour in needed if colour not in ayes]


def is_agreed(match: Match, motion: Motion, ayes: list[str]) -> bool:
    return bool(ayes) and not awaited(match, motion, ayes)
