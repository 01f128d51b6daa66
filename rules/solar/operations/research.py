"""Research: auctioning the top card of a deck (H2, R1-R3)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.components import Cards
from rules.engine import Auction, Procedure, Refusal, Table, View, seat_name
from rules.engine.wording import listed
from rules.solar import hooks
from rules.solar.factions import SKUNKWORKS, has_privilege
from rules.solar.operations.operation import Operation

HAND_LIMIT = 3


def patents_in_hand(view: View, seat: str) -> list[str]:
    return [card for card in view.game.hands[seat] if view[Cards][card].kind in view.game.decks]


def may_bid(view: View, seat: str) -> bool:
    return len(patents_in_hand(view, seat)) <= HAND_LIMIT or has_privilege(view, seat, SKUNKWORKS)


def fixed_price(view: View, seat: str, card: str) -> int | None:
    return hooks.PATENT_PRICE.of(view, None, seat, card)


def price_tag(view: View, seat: str, card: str) -> str:
    """Words to follow a card's name; none if it would be auctioned."""
    price = fixed_price(view, seat, card)
    return "" if price is None else f" for {price} WT"


class Research(Operation, tag="research", frozen=True):
    """`bid` opens the auction, and binds: if nobody beats it, the researcher buys at that price."""

    specialties: ClassVar[tuple[str, ...]] = ("science",)

    deck: str
    bid: int = 0

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(cls, view.game.decks)

    def check_operation(self, view: View, seat: str) -> None:
        self.check_deck(view)
        wts = view.wealth(seat)
        if (price := self.price(view, seat)) is not None:
            if price > wts:
                raise Refusal(f"That research costs {price} WT and you have {wts}.", "V0", price=price)
            return
        if not may_bid(view, seat):
            held = len(patents_in_hand(view, seat))
            text = f"You hold {held} patents, and research needs {HAND_LIMIT} or fewer. Discard some first."
            raise Refusal(text, "H2", held=held)
        if not 0 <= self.bid <= wts:
            raise Refusal(f"Your opening bid can be from 0 to your {wts} WT.", "H2", wts=wts)

    def check_deck(self, view: View) -> None:
        decks = view.game.decks
        if self.deck not in decks:
            raise Refusal(f'There is no "{self.deck}" deck. The decks are {listed(decks)}.', "H2")
        if not decks[self.deck]:
            raise Refusal(f"The {self.deck} deck is empty.", "H2")

    def price(self, view: View, seat: str) -> int | None:
        return fixed_price(view, seat, view.game.decks[self.deck][0])

    def describe(self, view: View, seat: str) -> str:
        top = view.game.decks[self.deck][0]
        return f"Research {view[Cards][top].front.name} ({self.deck}){price_tag(view, seat, top)}"

    def operate(self, table: Table, seat: str) -> None:
        self.put_up(table, seat, table.draw(self.deck))

    def put_up(self, table: Table, seat: str, card: str) -> None:
        if (price := fixed_price(table, seat, card)) is not None:
            _buy(table, seat, card, price)
            return
        text = f"{seat_name(seat)} auctions {table[Cards][card].front.name}, opening at {self.bid} WT."
        table.announce("auction-opened", seat, text, card=card, deck=self.deck, bid=self.bid)
        table.push(PatentSale(seat=seat, card=card, bid=self.bid))


def _buy(table: Table, seat: str, card: str, price: int) -> None:
    """A card chosen after the operation began may turn out to cost more than the buyer has."""
    face = table[Cards][card].front
    if price > table.wealth(seat):
        table.game.decks[table[Cards][card].deck].append(card)
        text = f"{seat_name(seat)} cannot pay {price} WT for {face.name}, which goes under its deck."
        table.announce("unsold", seat, text, card=card)
        return
    table.pay(seat, None, price)
    table.game.hands[seat].append(card)
    table.announce(
        "bought", seat, f"{seat_name(seat)} buys {face.name} for {price} WT.", card=card, price=price
    )
    hooks.CARD_WON.fire(table, seat, card)


class PatentSale(Procedure, tag="patent-sale"):
    seat: str
    card: str
    bid: int

    def advance(self, table: Table) -> None:
        card, seats = table[Cards][self.card], table.game.seats
        after = seats.index(self.seat)
        rivals = [
            seat
            for seat in seats[after + 1 :] + seats[:after]
            if seat in table.playing and may_bid(table, seat)
        ]
        about = {"card": card.id, "deck": card.deck}
        table.push(
            Auction(
                lot=card.front.name,
                rule="H2",
                auctioneer=self.seat,
                rivals=rivals,
                price=self.bid,
                about=about,
            )
        )

    def resumed(self, table: Table, child: Procedure) -> None:
        if not isinstance(child, Auction) or child.winner is None:
            return
        self.finish()
        winner = child.winner
        payee = hooks.AUCTION_PAYEE.of(table, None if winner == self.seat else self.seat)
        table.pay(winner, payee, child.price)
        table.game.hands[winner].append(self.card)
        paid_to = seat_name(payee) if payee else "the pool"
        paying = f"paying {paid_to} {child.price} WT" if child.price else "for nothing"
        text = f"{seat_name(winner)} wins {child.lot}, {paying}."
        table.announce("auction-won", winner, text, card=self.card, price=child.price)
        hooks.CARD_WON.fire(table, winner, self.card)

    def cards_held(self) -> list[str]:
        return [self.card]
