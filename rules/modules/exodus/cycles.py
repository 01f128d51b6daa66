"""Games that last so many sunspot cycles (4A1, 4E1)."""

from collections.abc import Iterator

from rules.components import SunspotDial
from rules.engine import SETTLE, Module, Table, View
from rules.modules.endgame.hooks import FOOTFALL_THRESHOLDS, STARS_TO_END
from rules.modules.exodus.hooks import CYCLES
from rules.solar import hooks
from rules.solar.ending import Countdown, no_factory_limit
from rules.solar.hooks import Ending, Goal

USUAL_CYCLES = 6
RIVAL_ENDINGS = ("endgame-conditions",)
_OTHER_LENGTHS = {"four-cycles": 4, "five-cycles": 5, "seven-cycles": 7}


def cycles(view: View) -> int | None:
    return CYCLES.of(view, USUAL_CYCLES)


def cycle_years(view: View) -> int:
    return len(view[SunspotDial].sectors)


def last_year(view: View) -> int | None:
    return length * cycle_years(view) if (length := cycles(view)) else None


def _post_last_year(table: Table) -> None:
    """Whatever warns of the end, or plans for it, reads the countdown."""
    if year := last_year(table):
        table[Countdown].last_year = year


def _ending_now(view: View, ending: Ending | None) -> Ending | None:
    if (year := last_year(view)) and view.game.year >= year:
        return Ending(f"its {cycles(view)} sunspot cycles have run", "4E1")
    return ending


def _cycle_goal(view: View) -> Iterator[Goal]:
    if length := cycles(view):
        text = f"Year {last_year(view)} is the last."
        yield Goal("Sunspot cycles", text, "4E1", (view.game.year - 1) // cycle_years(view), length)


def _ends_nothing(view: View, number: int | None) -> None:
    """Stars and Footfall start no countdown."""


CALENDAR = (
    hooks.FACTORIES_TO_END.on(no_factory_limit),
    STARS_TO_END.on(_ends_nothing),
    FOOTFALL_THRESHOLDS.on(_ends_nothing),
    SETTLE.on(_post_last_year),
    hooks.ENDING.on(_ending_now),
    hooks.GOALS.on(_cycle_goal),
)


def _length(name: str, length: int) -> Module:
    return Module(
        name=name,
        title=name.replace("-", " ").capitalize(),
        summary=f"The game lasts {length} sunspot cycles, whatever is built.",
        sections=("4E",),
        needs=("contracts",),
        clashes=(*RIVAL_ENDINGS, *(other for other in _OTHER_LENGTHS if other != name)),
        hooks=(*CALENDAR, CYCLES.on(lambda view, usual: length)),
    )


LENGTHS = tuple(_length(name, length) for name, length in _OTHER_LENGTHS.items())
