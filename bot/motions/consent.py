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
    holder = match.seats[seat].user_id if (seat := motion.reseats()) else None
    seats = [match.seats[colour] for colour in players(match)]
    needed = [seat for seat in seats if not seat.computer and seat.user_id != holder]
    # Two people together may take a third's seat at once. One alone must wait for its holder, or for silence.
    if len({seat.user_id for seat in needed}) < 2:
        needed += [seat for seat in seats if seat.user_id == holder]
    # An onlooker needs some player's consent, even if computers stand in for them all.
    if not needed and not ayes:
        return players(match)
    return [seat.colour for seat in needed if seat.colour not in ayes]


def is_agreed(match: Match, motion: Motion, ayes: list[str]) -> bool:
    return bool(ayes) and not awaited(match, motion, ayes)
