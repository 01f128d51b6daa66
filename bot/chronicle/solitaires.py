"""A server's leaderboard for any one-player preset. It is worked out from results, never stored."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.chronicle.people import People
from bot.chronicle.results import GameResult, Placing
from bot.posts.wording import lines
from bot.ui import escape
from rules.engine import Refusal, Verdict

_MOST_LISTED = 20
_WHAT_COUNTS = "Only games played by a person from set-up, with no adjustment or rewind, count."


class Entry(NamedTuple):
    """A person's best game, and how many of their games they won."""

    person_id: int
    best: Placing
    game_id: int
    wins: int
    games: int


def entries(results: Iterable[GameResult]) -> list[Entry]:
    """Best first. Of equal results the earlier stands higher."""
    games: dict[int, list[tuple[Placing, int]]] = {}
    lone = [(result.placings[0], result.game_id) for result in results if len(result.placings) == 1]
    for placing, game_id in sorted(lone, key=lambda game: _merit(game[0]), reverse=True):
        if placing.player and not placing.assisted:
            games.setdefault(placing.player, []).append((placing, game_id))
    return [
        Entry(person, *played[0], wins=sum(placing.won for placing, _ in played), games=len(played))
        for person, played in games.items()
    ]


def solitaire_board(title: str, results: Iterable[GameResult], people: People, reader: int) -> str:
    """The `reader`, a user, is listed however low they stand."""
    rows = [
        f"**#{place}** {people.name(entry.person_id)}: {_outcome(entry.best)} in game {entry.game_id} · "
        f"won {entry.wins} of {entry.games}"
        for place, entry in enumerate(entries(results), 1)
        if place <= _MOST_LISTED or people.user_id(entry.person_id) == reader
    ]
    if not rows:
        raise Refusal(f"Nobody on this server has a result in {title} yet. {_WHAT_COUNTS}")
    return lines(f"**Leaderboard: {title}**", *rows, f"-# {_WHAT_COUNTS}")


def place_earned(game_id: int, results: list[GameResult]) -> str:
    """A line on what a solitaire that has just ended did to its leaderboard."""
    board = entries(results)
    for place, entry in enumerate(board, 1):
        if entry.game_id == game_id:
            return f"🏅 A personal best, and **#{place}** of {len(board)} on `/campaign leaderboard`."
    if entries(result for result in results if result.game_id == game_id):
        return "This game counts on `/campaign leaderboard`, where an earlier one is still the best."
    return f"-# This game is not on the leaderboard. {_WHAT_COUNTS}"


def _merit(placing: Placing) -> tuple[bool, tuple[int, ...], int]:
    return placing.won, (placing.verdict or Verdict()).merit, placing.vp


def _outcome(placing: Placing) -> str:
    return f"**{'won' if placing.won else 'lost'}**{escape((placing.verdict or Verdict()).note)}"
