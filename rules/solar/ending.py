"""When the game ends: after enough factories (J1), or at the table's own year limit."""

from typing import ClassVar

from rules.engine import Part, Table, View
from rules.engine.wording import count
from rules.solar.hooks import FACTORIES_TO_END, GOALS, Ending, Goal
from rules.solar.sites.claims import Claims

YEAR_LIMIT = "year_limit"
"""The key in `Game.settings`."""


class Countdown(Part):
    key: ClassVar[str] = "countdown"

    last_year: int | None = None


def factories_to_end(view: View) -> int | None:
    return FACTORIES_TO_END.of(view, basic_factory_count(view))


def basic_factory_count(view: View) -> int:
    return {1: 4, 2: 4, 3: 6}.get(len(view.game.seats), 7)


def no_factory_limit(view: View, factories: int | None) -> None:
    """A `FACTORIES_TO_END` handler, for a game with an ending of its own."""


def goals(view: View, seat: str | None) -> list[Goal]:
    """Everyone's, and the seat's own."""
    return [goal for goal in GOALS.ask(view) if goal.seat in (None, seat)]


def start_countdown(table: Table) -> None:
    """Once started it is never called off (R75)."""
    countdown, built = table[Countdown], len(table[Claims].factories())
    if countdown.last_year is None and (needed := factories_to_end(table)) and built >= needed:
        countdown.last_year = table.game.year + 1
        text = f"There are now {built} factories, so year {countdown.last_year} will be the last."
        table.announce("countdown", None, text, last_year=countdown.last_year)


def ending_now(view: View, ending: Ending | None) -> Ending | None:
    year, last_year, limit = view.game.year, view[Countdown].last_year, view.game.settings.get(YEAR_LIMIT)
    if last_year is not None and year >= last_year and (needed := factories_to_end(view)):
        return Ending(f"{needed} factories were built", "J1")
    if limit and year >= limit:
        return Ending(f"the table's limit of {count(limit, 'year')} is up", None)
    return ending
