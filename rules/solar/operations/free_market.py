"""Selling a patent from the hand, or a product in LEO (H3)."""

from collections.abc import Iterator
from typing import Self

from rules.components import LEO, Board, Cards
from rules.engine import Refusal, Table, View, seat_name
from rules.solar import hooks
from rules.solar.operations.operation import Operation
from rules.solar.sites.claims import exploitation_value
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks
from rules.solar.stacks.scrap import check_not_starting_card, return_to_deck

_HAND_CARD_PRICE = 5


class Sell(Operation, tag="sell", frozen=True):
    card: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        products = [
            piece.card
            for stack in view[Stacks].at(LEO, seat)
            for piece in stack.cards
            if piece.side == "black"
        ]
        return map(cls, products + view.game.hands[seat])

    def check_operation(self, view: View, seat: str) -> None:
        check_not_starting_card(view, self.card, "sold", "H3")
        if self.card in view.game.hands[seat]:
            return
        if not view[Stacks].holding(self.card):
            cargo.check_in_hand(view, seat, [self.card], "H3")
        stack, piece = cargo.locate_own(view, seat, self.card)
        name = cargo.face_of(view, piece).name
        if piece.side != "black":
            raise Refusal(
                f"{name} is a white card in space. Decommission it, then sell it from your hand.", "H3"
            )
        if stack.at != LEO:
            raise Refusal(
                f"A black card is sold in LEO, and {name} is at {view[Board].label(stack.at)}.", "H3"
            )

    def price(self, view: View, seat: str) -> int:
        if self.card in view.game.hands[seat]:
            return hooks.HAND_CARD_PRICE.of(view, _HAND_CARD_PRICE, seat)
        return exploitation_value(view, view[Cards][self.card].letter)

    def describe(self, view: View, seat: str) -> str:
        return f"Sell {self._name(view, seat)} for {self.price(view, seat)} WT"

    def operate(self, table: Table, seat: str) -> None:
        price, from_hand = self.price(table, seat), self.card in table.game.hands[seat]
        table.pay(None, seat, price)
        what = "the patent for" if from_hand else "the product"
        name, wts = self._name(table, seat), table.game.wts[seat]
        text = f"{seat_name(seat)} sells {what} {name} for {price} WT and has {wts}."
        table.announce("sold", seat, text, card=self.card, wts=price, product=not from_hand)
        if from_hand:
            return_to_deck(table, seat, self.card)
        else:
            cargo.decommission(table, [cargo.locate(table, self.card)[1]], voluntary=True)

    def _name(self, view: View, seat: str) -> str:
        card = view[Cards][self.card]
        return (card.front if self.card in view.game.hands[seat] else card.faces["black"]).name
