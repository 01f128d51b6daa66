"""The end of a Futures game: two event thresholds, then a last election (U5, U6, R141)."""

from collections.abc import Iterator
from itertools import count as count_from
from itertools import islice

from rules.engine import Table, View
from rules.engine.wording import count
from rules.modules.colonization.elections import Election
from rules.modules.colonization.sunspots import threshold
from rules.modules.endgame import hooks
from rules.modules.endgame.stars import Stars
from rules.solar.ending import Countdown
from rules.solar.hooks import Ending, Goal

THRESHOLDS = 2


def stars_to_end(view: View) -> int | None:
    return hooks.STARS_TO_END.of(view, max(1, len(view.game.seats) - 1))


def last_year_after(view: View, thresholds: int) -> int:
    """Play stops as the disk crosses the last of them, so that year never begins."""
    events = (ahead for ahead in count_from(1) if threshold(view, ahead) == "event")
    return view.game.year + max(islice(events, thresholds), default=1) - 1


def start_countdown(table: Table, cause: str, thresholds: int = THRESHOLDS) -> None:
    """An earlier end stands."""
    countdown, last_year = table[Countdown], last_year_after(table, thresholds)
    if countdown.last_year is None or last_year < countdown.last_year:
        countdown.last_year = last_year
        table.announce(
            "countdown", None, f"{cause}, so year {last_year} will be the last.", last_year=last_year
        )


def watch_the_stars(table: Table) -> None:
    filled, needed = len(table[Stars].filled), stars_to_end(table)
    if needed and filled >= needed:
        start_countdown(table, f"{count(filled, 'Futures star is', 'Futures stars are')} filled")


def is_last_year(view: View) -> bool:
    return (last_year := view[Countdown].last_year) is not None and view.game.year >= last_year


def ending_now(view: View, ending: Ending | None) -> Ending | None:
    return Ending("the Futures countdown has run out", "U5") if is_last_year(view) else ending


def hold_last_election(table: Table) -> None:
    table.announce("last-election", None, "One last election is held before the scores are counted.")
    table.push(Election())


def star_goal(view: View) -> Iterator[Goal]:
    if needed := stars_to_end(view):
        text = countdown_outlook(view, f"{count(needed, 'star is', 'stars are')} filled, busted or not")
        yield Goal("Stars to end the game", text, "U5", min(needed, len(view[Stars].filled)), needed)


def countdown_outlook(view: View, trigger: str) -> str:
    if last_year := view[Countdown].last_year:
        return f"Year {last_year} is the last, and then comes a last election."
    return f"The game ends two event thresholds after {trigger}."
