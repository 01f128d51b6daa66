"""Boosting to a home orbit through the Van Allen belts (Q2, R92), and the Ersatz-Bernal (Q4)."""

from collections.abc import Iterator, Sequence
from typing import Self

from rules.components import LEO, Cards
from rules.engine import Action, Refusal, Table, View
from rules.modules.bernal.stations import ERSATZ, has_station_at_home, home_orbit
from rules.modules.colonization.events import EARTH_HEO
from rules.modules.colonization.radiation import (
    exposed,
    irradiate,
    loss_chance,
    rides_the_cycler,
    take_the_cycler,
)
from rules.solar.operations.boost import Boost
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack

BOOST_THRUST = 3
_INSIDE_THE_BELTS = (LEO, EARTH_HEO)


def boost_through_belts(table: Table, seat: str, pieces: Sequence[Piece]) -> None:
    crossing = [piece for piece in pieces if _holder(table, piece).at not in _INSIDE_THE_BELTS]
    if crossing:
        stack = _holder(table, crossing[0])
        at_risk = exposed(table, stack, crossing, "boost")
        if loss_chance(table, at_risk, BOOST_THRUST) and not take_the_cycler(table, seat):
            irradiate(table, stack, at_risk, BOOST_THRUST, "the Van Allen belts")


def _holder(view: View, piece: Piece) -> Stack:
    return cargo.locate(view, piece.card)[0]


def warn_of_belts(view: View, seat: str, action: Action) -> Iterator[str]:
    if not isinstance(action, Boost) or rides_the_cycler(view, seat):
        return
    if (at := action.destination(view, seat)) not in _INSIDE_THE_BELTS:
        cards = [card for card in action.cards if card not in action.in_leo]
        pieces = [action.piece(view, seat, card) for card in cards]
        if chance := loss_chance(
            view, exposed(view, Stack(seat, action.to, at), pieces, "boost"), BOOST_THRUST
        ):
            yield f"The chance of losing cards in the Van Allen belts is {chance:.0%}."


class BoostErsatz(Boost, tag="boost-ersatz", frozen=True):
    """A replacement Bernal for an empty home orbit. Any `cards` go up with it."""

    cards: tuple[str, ...] = ()
    to: str = ERSATZ

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        yield cls()

    def check_operation(self, view: View, seat: str) -> None:
        if has_station_at_home(view, seat):
            raise Refusal("An Ersatz-Bernal is for a home orbit that has no Bernal in it.", "Q4")
        if self.to != ERSATZ:
            raise Refusal("Cards boosted with an Ersatz-Bernal go into its stack, or stop in LEO.", "Q4")
        if self.cards:
            cargo.check_in_hand(view, seat, self.cards, "H4")
        self.check_cards(view, seat)

    def destination(self, view: View, seat: str) -> str:
        return home_orbit(view, seat)

    def mass(self, view: View, seat: str) -> int:
        return super().mass(view, seat) + view[Cards][f"{ERSATZ}#"].front.advanced_mass

    def describe(self, view: View, seat: str) -> str:
        return f"Boost an Ersatz-Bernal{' with cargo' * bool(self.cards)} for {self.cost(view, seat)} WT"

    def operate(self, table: Table, seat: str) -> None:
        # FFTs in LEO stop being money once the depot moves.
        table.cover(seat, self.cost(table, seat))
        add_ersatz(table, seat)
        super().operate(table, seat)


def add_ersatz(table: Table, seat: str) -> Stack:
    station = cargo.new_token(table, ERSATZ, "purple", seat)
    return cargo.add_cards(table, seat, ERSATZ, home_orbit(table, seat), [station])
