"""Printing one black card out of others, beside a cube (N1, R119)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.components import Cards
from rules.components.advanced_effects import BeamRider
from rules.engine import Refusal, Table, View, seat_name
from rules.modules.freighter.fleet import big_cube, cube_spaces, is_cube
from rules.solar import hooks
from rules.solar.operations.operation import Operation
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece
from rules.solar.turn import Turn


class DigitalSwap(Operation, tag="digital-swap", frozen=True):
    """`card` comes from the hand, or is one of those that go `out`, rebuilt black side up."""

    specialties: ClassVar[tuple[str, ...]] = ("engineering",)

    out: tuple[str, ...]
    card: str
    heavy: bool = False

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        if not (big := big_cube(view, seat)):
            return
        letter, printers = view[Cards][big[1].card].letter, list(cube_spaces(view, seat))
        hand = [card for card in view.game.hands[seat] if view[Cards][card].letter == letter]
        for stack in {
            id(stack): stack for stack, _ in cargo.in_play(view, seat) if stack.at in printers
        }.values():
            feed = tuple(
                p.card for p in stack.cards if view[Cards][p.card].letter == letter and not is_cube(view, p)
            )
            yield from (cls((old,), new) for old in feed for new in (old, *hand))
            yield from (cls(feed, new) for new in hand if len(feed) > 1)

    def check_operation(self, view: View, seat: str) -> None:
        letter = self._letter(view, seat)
        cargo.check_named_once(self.out, "N1")
        found = [cargo.locate_own(view, seat, card) for card in self.out]
        stack, pieces = found[0][0], [piece for _, piece in found]
        if any(other is not stack for other, _ in found) or stack.at not in cube_spaces(view, seat):
            raise Refusal("The cards must be in one stack, in the same space as one of your cubes.", "N1")
        if self.card not in self.out:
            cargo.check_in_hand(view, seat, [self.card], "N1")
        for card in (*self.out, self.card):
            if view[Cards][card].letter != letter:
                raise Refusal(
                    f"Your freighter prints {letter} cards, and {cargo.card_name(view, card)} is not one.",
                    "N1",
                )
        new = self._piece(seat)
        for piece in (*pieces, new):
            self._check_swappable(view, piece)
        if self.heavy and not view[Cards][self.card].faces["black"].heavy:
            raise Refusal("Only a radiator has a heavy end.", "O4")
        if (gained := cargo.mass_of(view, [new])) > (given := cargo.mass_of(view, pieces)):
            raise Refusal(f"The new card has mass {gained}, and those that make it only {given}.", "N1")
        if not any(cargo.face_of(view, piece).kind == cargo.face_of(view, new).kind for piece in pieces):
            hooks.ACQUIRABLE.check(view, seat, [new])

    def describe(self, view: View, seat: str) -> str:
        return f"Swap {self._exchange(view, seat)}"

    def operate(self, table: Table, seat: str) -> None:
        stack = cargo.locate(table, self.out[0])[0]
        text = f"{seat_name(seat)} digitally swaps {self._exchange(table, seat)}."
        table.announce("digital-swap", seat, text, card=self.card, at=stack.at)
        # The stack must outlast the moment at which it is empty, and be weighed only once.
        stack.flying = True
        cargo.decommission(table, [cargo.locate(table, card)[1] for card in self.out], voluntary=True)
        stack.flying = False
        table.game.hands[seat].remove(self.card)
        table[Turn].rebuilt.append(self.card)
        cargo.add_cards(table, stack.owner, stack.id, stack.at, [self._piece(seat)])

    def _exchange(self, view: View, seat: str) -> str:
        old = cargo.names_of(view, [cargo.locate(view, card)[1] for card in self.out])
        return f"{old} for {cargo.face_of(view, self._piece(seat)).name}"

    def _piece(self, seat: str) -> Piece:
        return Piece(self.card, "black", seat, heavy=self.heavy)

    def _letter(self, view: View, seat: str) -> str:
        big = big_cube(view, seat)
        if big is None:
            raise Refusal("A digital swap needs a built freighter card.", "N1")
        if (face := cargo.face_of(view, big[1])).having(BeamRider):
            raise Refusal(f"{face.name} cannot make digital swaps.", "N1")
        return view[Cards][big[1].card].letter

    def _check_swappable(self, view: View, piece: Piece) -> None:
        name = cargo.face_of(view, piece).name
        if is_cube(view, piece) or cargo.is_human(view, piece) or piece.side == "purple":
            raise Refusal(f"{name} cannot be swapped: no freighter, human or purple card can.", "N1")
        if piece.card in view[Turn].rebuilt:
            raise Refusal(f"{name} has already been swapped this turn.", "M2")
