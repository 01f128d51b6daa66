"""ET production: building a card's black side at a factory (H8, E5)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.components import Board, Card, Cards, Site
from rules.engine import Refusal, Table, View, seat_name
from rules.solar import hooks
from rules.solar.flight.course import plot
from rules.solar.flight.launch import Launch
from rules.solar.operations.operation import Operation
from rules.solar.sites.claims import Claims, own_factory, spare_cubes, spectral_of
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, OUTPOST, ROCKET, Piece, Stack, Stacks, stack_name
from rules.solar.stacks.scrap import check_not_starting_card


def freighter_can_leave(view: View, seat: str, site: Site, pieces: list[Piece] | None = None) -> bool:
    """Behind a lander burn it cannot, since a factory's assist stops short of one (R57)."""
    return bool(plot(view, Stack(seat, FREIGHTER, site.id, pieces or []), Launch(), ()).onward())


def can_produce(view: View, seat: str, card: Card, site: Site) -> bool:
    return "black" in card.faces and hooks.PRODUCIBLE.of(
        view, card.letter == spectral_of(view, site), seat, card, site
    )


def delivery_points(view: View, seat: str, site: Site) -> list[str]:
    return [*cargo.same_space(view, seat, site.id), *hooks.DELIVERY_POINTS.ask(view, seat, site)]


class Produce(Operation, tag="produce", frozen=True):
    """`to` is "freighter" for a new freighter, "outpost" for a new outpost, or a stack at the factory.

    A new stack is formed on the site, or `at` another space that the factory delivers to.
    """

    specialties: ClassVar[tuple[str, ...]] = ("engineering",)

    card: str
    site: str
    to: str = FREIGHTER
    heavy: bool = False
    at: str | None = None

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for site in map(view[Board].site, view[Claims].factories(seat)):
            points = delivery_points(view, seat, site)
            there = [stack.id for stack in view[Stacks].of(seat) if stack.at in points]
            new_outpost = [] if any(stack.startswith(OUTPOST) for stack in there) else [OUTPOST]
            for card in map(view[Cards].__getitem__, view.game.hands[seat]):
                if not can_produce(view, seat, card, site):
                    continue
                for to in dict.fromkeys([FREIGHTER, ROCKET, *there, *new_outpost]):
                    yield cls(card.id, site.id, to)
                    if card.faces["black"].heavy:
                        yield cls(card.id, site.id, to, heavy=True)
                if FREIGHTER not in there:
                    yield from (cls(card.id, site.id, at=point) for point in points[1:])

    def check_operation(self, view: View, seat: str) -> None:
        site, card = view[Board].site(self.site), view[Cards][self.card]
        own_factory(view, seat, site, "H8")
        cargo.check_in_hand(view, seat, [card.id], "H8")
        check_not_starting_card(view, card.id, "produced", "H8")
        if "black" not in card.faces:
            raise Refusal(f"{card.front.name} has no black side, so no factory makes it.", "H8")
        name = card.faces["black"].name
        if not can_produce(view, seat, card, site):
            needs = (
                f"{card.letter} factories, and {site.name} is {spectral_of(view, site)}"
                if card.letter
                else "push factories"
            )
            raise Refusal(
                f"{name} is made at {needs}.", "H8", letter=card.letter, spectral=spectral_of(view, site)
            )
        if self.heavy and not card.faces["black"].heavy:
            raise Refusal(f"{name} is not a radiator, so it has no heavy end.", "O4")
        if self.at is not None and self.at not in delivery_points(view, seat, site):
            raise Refusal(f"The factory on {site.name} cannot deliver there.", "H8")
        hooks.ACQUIRABLE.check(view, seat, [self._piece(seat)])
        if not self._builds_freighter(view):
            cargo.check_destination(view, seat, self.to, self._space(view, seat), [self._piece(seat)])
        elif self.to != FREIGHTER:
            raise Refusal(f"{name} is a freighter, and forms the freighter stack.", "P3")
        elif freighter := view[Stacks].get(seat, FREIGHTER):
            text = f"Your one freighter is at {view[Board].label(freighter.at)}. Unload or scrap it first."
            raise Refusal(text, "E5")
        elif not spare_cubes(view, seat):
            raise Refusal("Your big cube is serving as a factory, so you cannot build a freighter.", "B6")

    def warnings(self, view: View, seat: str) -> list[str]:
        site = view[Board].sites[self.site]
        on_site = self._builds_freighter(view) and self._space(view, seat) == site.id
        if on_site and not freighter_can_leave(view, seat, site, [self._piece(seat)]):
            return [f"A freighter can never lift off from {site.name}: the way out is a lander burn (G3)."]
        return []

    def describe(self, view: View, seat: str) -> str:
        board, name = view[Board], cargo.face_of(view, self._piece(seat)).name
        place = f" at {board.label(self.at)}" if self.at else ""
        return f"Produce {name} on {board.label(self.site)}, into {stack_name(self.to)}{place}"

    def operate(self, table: Table, seat: str) -> None:
        table.game.hands[seat].remove(self.card)
        piece = self._piece(seat)
        stack = cargo.add_cards(table, seat, self.to, self._space(table, seat), [piece])
        name = cargo.face_of(table, piece).name
        made = f"{seat_name(seat)} produces {name} on {table[Board].label(self.site)}"
        table.announce("produced", seat, f"{made}, into {stack.title}.", card=self.card, at=self.site)

    def _piece(self, seat: str) -> Piece:
        return Piece(self.card, "black", seat, heavy=self.heavy)

    def _builds_freighter(self, view: View) -> bool:
        return hooks.BUILDS_FREIGHTER.of(view, self.to == FREIGHTER, view[Cards][self.card], self.to)

    def _space(self, view: View, seat: str) -> str:
        stack = view[Stacks].get(seat, self.to)
        if stack and stack.at in delivery_points(view, seat, view[Board].sites[self.site]):
            return stack.at
        return self.at or self.site
