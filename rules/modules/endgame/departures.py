"""Stacks that have left the solar system (U4, Y.1C)."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from rules.components import Board, Cards, FuelStrip
from rules.engine import Part, Refusal, Table, View
from rules.modules.colonist.people import COLONIST
from rules.modules.endgame.hooks import CHITS
from rules.modules.glories.deeds import check_seated
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack


class Departure(Struct):
    """What left, as it was: `tanks` is the whole tanks of fuel. `at` is an exit, or an ark's comet.

    `chits` lists, by card, whatever another module had put on it.
    """

    seat: str
    at: str
    year: int
    cards: list[Piece]
    tanks: int = 0
    grade: str = "water"
    chits: dict[str, list[str]] = {}


class Departures(Part):
    key: ClassVar[str] = "departures"
    in_positions: ClassVar[bool] = True

    all: list[Departure] = []

    def check(self, view: View) -> None:
        for departure in self.all:
            check_seated(view, departure.seat)
            view[Board].space(departure.at)
            if any(piece.side not in view[Cards][piece.card].faces for piece in departure.cards):
                raise Refusal("A card that has left shows a side that it lacks.", "Y.1")

    def of(self, seat: str) -> list[Departure]:
        return [departure for departure in self.all if departure.seat == seat]


def is_at_exit(view: View, stack: Stack) -> bool:
    return view[Board].spaces[stack.at].special == "exit"


def record_departure(table: Table, stack: Stack) -> None:
    departure = Departure(stack.owner, stack.at, table.game.year, [replace(piece) for piece in stack.cards])
    departure.chits = {piece.card: chits for piece in stack.cards if (chits := CHITS.ask(table, piece.card))}
    if tank := stack.tank:
        departure.tanks, departure.grade = table[FuelStrip].whole_tanks(tank.position, tank.dry), tank.grade
    table[Departures].all.append(departure)


def take_off_the_map(table: Table, stack: Stack) -> None:
    """It is no felony, and the colonists return to the hand rather than to the deck."""
    if stack.tank:
        stack.tank.position = table[FuelStrip].position(stack.tank.dry)
    colonists = [piece.card for piece in stack.cards if table[Cards][piece.card].kind == COLONIST]
    owners = {piece.card: piece.owner for piece in stack.cards}
    cargo.decommission(table, list(stack.cards), voluntary=True)
    for card in colonists:
        if card in (deck := table.game.decks[table[Cards][card].deck]):
            deck.remove(card)
            table.game.hands[owners[card]].append(card)
