"""Selling a patent from the hand, or a product at a market (H3)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.components import LEO, Board, Cards
from rules.engine import Consent, Refusal, Table, View, seat_name
from rules.solar import hooks
from rules.solar.hooks import Market
from rules.solar.operations.operation import Operation
from rules.solar.sites.claims import exploitation_value
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks
from rules.solar.stacks.scrap import check_not_starting_card, return_to_deck

_HAND_CARD_PRICE = 5


class Sell(Operation, tag="sell", frozen=True):
    specialties: ClassVar[tuple[str, ...]] = ("finance",)

    card: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        products = [piece.card for _, piece in cargo.in_play(view, seat) if piece.side == "black"]
        return map(cls, products + view.game.hands[seat])

    def check_operation(self, view: View, seat: str) -> None:
        check_not_starting_card(view, self.card, "sold", "H3")
        if self.card not in view.game.hands[seat]:
            if not view[Stacks].holding(self.card):
                cargo.check_in_hand(view, seat, [self.card], "H3")
            self._market(view, seat)

    def price(self, view: View, seat: str) -> int:
        if self.card in view.game.hands[seat]:
            price = hooks.HAND_CARD_PRICE.of(view, _HAND_CARD_PRICE, seat)
        else:
            price = hooks.PRODUCT_PRICE.of(
                view, exploitation_value(view, view[Cards][self.card].letter), seat
            )
        return hooks.PROCEEDS.of(view, price, seat)

    def consents(self, view: View, seat: str) -> list[Consent]:
        owner = None if self.card in view.game.hands[seat] else self._market(view, seat).owner
        if owner is None or owner == seat:
            return []
        request = f"to sell {self._name(view, seat)} at {seat_name(owner)}'s market"
        return [Consent(owner, "market", request, "Q9", proceeds=self.price(view, seat))]

    def describe(self, view: View, seat: str) -> str:
        return f"Sell {self._name(view, seat)} for {self.price(view, seat)} WT"

    def operate(self, table: Table, seat: str) -> None:
        price, hand = self.price(table, seat), table.game.hands[seat]
        from_hand = self.card in hand
        table.pay(None, seat, price)
        what = "the patent for" if from_hand else "the product"
        name, wts = self._name(table, seat), table.game.wts[seat]
        text = f"{seat_name(seat)} sells {what} {name} for {price} WT and has {wts}."
        table.announce("sold", seat, text, card=self.card, wts=price, product=not from_hand)
        to_deck = from_hand or self._market(table, seat).to_deck
        if not from_hand:
            cargo.decommission(table, [cargo.locate(table, self.card)[1]], voluntary=True)
        if to_deck and self.card in hand:
            return_to_deck(table, seat, self.card)

    def _market(self, view: View, seat: str) -> Market:
        stack, piece = cargo.locate_own(view, seat, self.card)
        name = cargo.face_of(view, piece).name
        if piece.side != "black":
            text = f"{name} is a {piece.side} card in space. Decommission it, then sell it from your hand."
            raise Refusal(text, "H3")
        in_leo = LEO in cargo.same_space(view, seat, stack.at)
        market = hooks.MARKET.of(view, Market() if in_leo else None, stack, piece)
        if market is None:
            raise Refusal(
                f"A black card is sold in LEO, and {name} is at {view[Board].label(stack.at)}.", "H3"
            )
        return market

    def _name(self, view: View, seat: str) -> str:
        card = view[Cards][self.card]
        return (card.front if self.card in view.game.hands[seat] else card.faces["black"]).name
