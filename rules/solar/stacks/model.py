"""Stacks as they are saved."""

from typing import ClassVar

from msgspec import Struct

from rules.engine import Part, Refusal, seat_name

ROCKET, FREIGHTER, LEO_STACK, OUTPOST = "rocket", "freighter", "leo", "outpost"
MAX_OUTPOSTS = 2
_PROPER_NAMES = {LEO_STACK: "LEO stack", "bernal": "Bernal", "ersatz": "Ersatz-Bernal"}


class Piece(Struct, omit_defaults=True):
    """A card in play. `moved` and `traded` last a turn; `visited` lists a human's landings (R71).

    A radiator may be on its `heavy` end (O4).
    """

    card: str
    side: str
    owner: str
    moved: bool = False
    traded: bool = False
    visited: list[str] = []
    heavy: bool = False


class Tank(Struct):
    """The two markers on the Fuel Strip: the dry mass, and the fuel figure's position and colour."""

    dry: int
    position: int
    grade: str = "water"


class Stack(Struct, omit_defaults=True):
    """`id` is a kind, numbered if there can be several. While `flying`, mass adjustments wait (D1.5)."""

    owner: str
    id: str
    at: str
    cards: list[Piece] = []
    tank: Tank | None = None
    flying: bool = False

    @property
    def kind(self) -> str:
        return self.id.partition("-")[0]

    @property
    def name(self) -> str:
        return stack_name(self.id)

    @property
    def title(self) -> str:
        return f"{seat_name(self.owner)}'s {self.name}"

    def piece(self, card: str) -> Piece | None:
        return next((piece for piece in self.cards if piece.card == card), None)


class Stacks(Part):
    key: ClassVar[str] = "stacks"

    all: list[Stack] = []
    tokens_made: int = 0

    def of(self, seat: str) -> list[Stack]:
        return [stack for stack in self.all if stack.owner == seat]

    def at(self, space: str, seat: str | None = None) -> list[Stack]:
        return [stack for stack in self.all if stack.at == space and seat in (None, stack.owner)]

    def outposts(self, seat: str) -> list[Stack]:
        return [stack for stack in self.of(seat) if stack.kind == OUTPOST]

    def get(self, seat: str, stack_id: str) -> Stack | None:
        return next((stack for stack in self.all if stack.id == stack_id and stack.owner == seat), None)

    def need(self, seat: str, stack_id: str) -> Stack:
        if stack := self.get(seat, stack_id):
            return stack
        raise Refusal(f"{seat_name(seat)} has no {stack_name(stack_id)}.", "E2")

    def holding(self, card: str) -> Stack | None:
        return next((stack for stack in self.all if stack.piece(card)), None)


def stack_name(stack_id: str) -> str:
    return _PROPER_NAMES.get(stack_id) or stack_id.replace("-", " ")
