"""Boosting cards from the hand into LEO (H4)."""

from collections.abc import Iterator
from typing import Self

from rules.components import LEO, Cards
from rules.engine import Refusal, Table, View, seat_name
from rules.solar import hooks
from rules.solar.factions import Factions
from rules.solar.operations.operation import Operation
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, LEO_STACK, Piece, stack_name


def as_boosted(view: View, seat: str, card: str) -> Piece:
    """A hand card has no face: it goes up white, or as the seat's own crew (R30)."""
    is_crew = view[Cards][card].kind == "crew"
    return Piece(card, view[Factions].sides[seat] if is_crew else view[Cards][card].front.side, seat)


class Boost(Operation, tag="boost", frozen=True):
    """`to` is the LEO stack, or another of the seat's stacks in LEO."""

    cards: tuple[str, ...]
    to: str = LEO_STACK

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        hand = tuple(view.game.hands[seat])
        yield from (cls((card,)) for card in hand)
        if len(hand) > 1:
            yield cls(hand)

    def check_operation(self, view: View, seat: str) -> None:
        cargo.check_in_hand(view, seat, self.cards, "H4")
        if self.to == FREIGHTER:
            raise Refusal("A freighter carries only the card that it was built with.", "E5")
        cargo.check_destination(view, seat, self.to, LEO, self._pieces(view, seat))
        if (cost := self.cost(view, seat)) > (wts := view.game.wts[seat]):
            text = f"Boosting costs 1 WT for each mass point: {self._sum(view, seat)}. You have {wts} WT."
            raise Refusal(text, "H4", cost=cost, wts=wts)

    def cost(self, view: View, seat: str) -> int:
        return cargo.mass_of(view, self._pieces(view, seat))

    def describe(self, view: View, seat: str) -> str:
        return f"Boost {cargo.names_of(view, self._pieces(view, seat))} for {self.cost(view, seat)} WT"

    def operate(self, table: Table, seat: str) -> None:
        cost = self.cost(table, seat)
        table.pay(seat, None, cost)
        for card in self.cards:
            table.game.hands[seat].remove(card)
        cargo.add_cards(table, seat, self.to, LEO, self._pieces(table, seat))
        text = f"{seat_name(seat)} boosts to the {stack_name(self.to)}: {self._sum(table, seat)} WT."
        table.announce("boosted", seat, text, cards=list(self.cards), wts=cost, at=LEO)
        hooks.BOOSTED.fire(table, seat)

    def _pieces(self, view: View, seat: str) -> list[Piece]:
        return [as_boosted(view, seat, card) for card in self.cards]

    def _sum(self, view: View, seat: str) -> str:
        pieces = self._pieces(view, seat)
        terms = [f"{cargo.mass_of(view, [piece])} ({cargo.face_of(view, piece).name})" for piece in pieces]
        return f"{' + '.join(terms)} = {self.cost(view, seat)}"
