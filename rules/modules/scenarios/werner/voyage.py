"""Werner's Interstellar victory: his child settles another star (V1)."""

from collections.abc import Iterator

from rules.engine import WARNINGS, Action, Module, Verdict, View
from rules.engine.wording import count, listed
from rules.interstellar.ending.colony import FoundColony
from rules.interstellar.ending.scoring import VERDICT
from rules.interstellar.fitting.ideas import Stow
from rules.interstellar.fitting.table import crew_card
from rules.interstellar.module import INTERSTELLAR
from rules.interstellar.ship.model import Fleet, Passenger, Ship
from rules.interstellar.ship.passengers import name
from rules.modules.shelves import Preset, Shelf, names
from rules.solar.hooks import GOALS, Goal


def _ship(view: View) -> Ship:
    return view[Fleet].ships[view.game.seats[0]]


def children(ship: Ship) -> list[Passenger]:
    return [each for each in ship.humans if each.parent == crew_card(ship.id)]


def _judge(view: View, usual: Verdict, ship: Ship) -> Verdict:
    """A ship that was built in the solar system outranks any quick start."""
    turns = view.game.year
    detail = f"in {count(turns, 'turn')} from {'low orbit' if ship.from_rocket else 'a quick start'}"
    if ship.fate != "colony" or not children(ship):
        return Verdict((), "no child of Werner's has reached a new world", detail, usual.merit)
    merit = (int(ship.from_rocket), -turns, *usual.merit)
    return Verdict((ship.id,), "Werner's child has reached a new world", detail, merit)


def goal(view: View) -> Iterator[Goal]:
    ship = _ship(view)
    if aboard := children(ship):
        state = f"His children aboard: {listed(name(view, each) for each in aboard)}."
    elif ship.passenger(crew_card(ship.id)):
        state = "He has none yet: that takes his domestic disc and the Parenthood operation."
    else:
        state = "Neither he nor a child of his is aboard, so this cannot be won."
    text = f"Found a colony with a child of Werner, your crew, among the settlers. {state}"
    yield Goal("Interstellar victory", text, "V1")


def _warn(view: View, seat: str, action: Action) -> Iterator[str]:
    ship = _ship(view)
    if isinstance(action, FoundColony) and not children(ship):
        yield "Werner has no child aboard, so the game is lost unless he has one on landing."
    family = [crew_card(seat), *(child.card for child in children(ship))]
    if isinstance(action, Stow) and action.card in family:
        yield "The victory needs Werner's child, or Werner to have one on the way."


WERNERS_VOYAGE = Module(
    name="werners-voyage",
    title="Werner's Voyage",
    summary="Solitaire, after Werner's Star or by itself: take Werner's child to a habitable planet.",
    sections=("V1",),
    needs=(INTERSTELLAR.name,),
    hooks=(VERDICT.on(_judge), GOALS.on(goal), WARNINGS.on(_warn)),
)

WERNERS_VOYAGE_SHELF = Shelf(
    "Interstellar variants",
    fixed=(WERNERS_VOYAGE,),
    presets=(
        Preset(
            WERNERS_VOYAGE.name,
            WERNERS_VOYAGE.title,
            WERNERS_VOYAGE.summary,
            names(INTERSTELLAR, WERNERS_VOYAGE),
            options=(),
            least_players=1,
            most_players=1,
            usual_players=1,
        ),
    ),
)
