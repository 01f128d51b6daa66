"""Recruiting: auctioning one of the top three colonists (N4, R114), or any card that a genius picks."""

from collections.abc import Iterator
from itertools import permutations
from typing import ClassVar, Self

from rules.components import Cards
from rules.components.advanced_effects import DeckSearch
from rules.engine import Choice, Decision, Procedure, Refusal, Table, View, seat_name
from rules.engine.wording import listed
from rules.modules.colonist.people import COLONIST
from rules.solar.operations.operation import Operation
from rules.solar.operations.research import Research, fixed_price, price_tag
from rules.solar.stacks import cargo

_SHORTLIST = 3


def colonist_decks(view: View) -> list[str]:
    dealt = {card.deck for card in view[Cards].all.values() if card.kind == COLONIST}
    return [deck for deck in view.game.decks if deck in dealt]


class Recruit(Operation, tag="recruit", frozen=True):
    specialties: ClassVar[tuple[str, ...]] = ("finance",)

    deck: str = COLONIST

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(cls, colonist_decks(view))

    def check_operation(self, view: View, seat: str) -> None:
        if self.deck not in colonist_decks(view):
            raise Refusal(f'There is no "{self.deck}" deck of colonists.', "N4")
        Research(self.deck).check_operation(view, seat)

    def describe(self, view: View, seat: str) -> str:
        auctioned = Research(self.deck).price(view, seat) is None
        whom = "colonists" if self.deck == COLONIST else self.deck
        return f"Recruit: {'auction' if auctioned else 'buy'} one of the top three {whom}"

    def operate(self, table: Table, seat: str) -> None:
        cards = [table.draw(self.deck) for _ in table.game.decks[self.deck][:_SHORTLIST]]
        names = listed(table[Cards][card].front.name for card in cards)
        table.announce(
            "shortlist", seat, f"{seat_name(seat)} recruits, and turns up {names}.", cards=list(cards)
        )
        table.push(Shortlist(seat=seat, cards=cards))


class Shortlist(Procedure, tag="shortlist"):
    seat: str
    cards: list[str]

    def advance(self, table: Table) -> None:
        names = {card: table[Cards][card].front.name for card in self.cards}
        auctioned = fixed_price(table, self.seat, self.cards[0]) is None
        if self.step == "start":
            verb = "goes up for auction" if auctioned else "will you buy"
            kind, prompt = "recruit", f"Which colonist {verb}? The others go under the deck."
            choices = [
                Choice(
                    "+".join(order),
                    names[order[0]]
                    + price_tag(table, self.seat, order[0])
                    + f" ({names[order[-1]]} at the bottom)" * (len(order) > 2),
                )
                for order in permutations(self.cards)
            ]
        elif not auctioned:
            self._put_up(table, 0)
            return
        else:
            kind, prompt = "opening-bid", f"What is the opening bid for {names[self.cards[0]]}?"
            choices = [Choice("nothing", "Open at 0"), Choice("bid", "Open higher", least=1, spends=True)]
        table.ask(
            self,
            Decision(
                kind=kind, seats=[self.seat], prompt=prompt, rule="N4", choices=choices, timeout=choices[0].id
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        if self.step == "start":
            chosen, *rejects = decision.reply.choice.split("+")
            table.game.decks[table[Cards][chosen].deck] += rejects
            self.step, self.cards = "chosen", [chosen]
        else:
            self._put_up(table, decision.reply.amount or 0)

    def _put_up(self, table: Table, bid: int) -> None:
        self.finish()
        card = self.cards.pop()
        Research(table[Cards][card].deck, bid).put_up(table, self.seat, card)

    def cards_held(self) -> list[str]:
        return self.cards


class SearchResearch(Research, tag="search-research", frozen=True, kw_only=True):
    """Research any card of a deck, asking which if none is named. Only a deck's order is secret."""

    card: str | None = None

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(cls, view.game.decks if cargo.effects_of(view, seat, DeckSearch) else ())

    def check_operation(self, view: View, seat: str) -> None:
        if not cargo.effects_of(view, seat, DeckSearch):
            raise Refusal("None of your colonists can search a deck.", "R3")
        super().check_operation(view, seat)
        elsewhere = [card for hand in view.game.hands.values() for card in hand]
        elsewhere += [piece.card for _, piece in cargo.in_play(view)]
        if self.card and (view[Cards][self.card].deck != self.deck or self.card in elsewhere):
            raise Refusal(f"{cargo.card_name(view, self.card)} is not in the {self.deck} deck.", "H2")

    def describe(self, view: View, seat: str) -> str:
        wanted = cargo.card_name(view, self.card) if self.card else "any card"
        return f"Search the {self.deck} deck and research {wanted}"

    def operate(self, table: Table, seat: str) -> None:
        if not self.card:
            table.push(Search(seat=seat, deck=self.deck, bid=self.bid))
            return
        _auction_from_deck(table, seat, Research(self.deck, self.bid), self.card)


class Search(Procedure, tag="deck-search"):
    seat: str
    deck: str
    bid: int

    def advance(self, table: Table) -> None:
        choices = [
            Choice(card, cargo.card_name(table, card) + price_tag(table, self.seat, card))
            for card in sorted(table.game.decks[self.deck])
        ]
        table.ask(
            self,
            Decision(
                kind="deck-search",
                seats=[self.seat],
                prompt=f"Which card of the {self.deck} deck will you research?",
                rule="R3",
                choices=choices,
                timeout=table.game.decks[self.deck][0],
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        self.finish()
        _auction_from_deck(table, self.seat, Research(self.deck, self.bid), decision.reply.choice)

    def frozen_wts(self, seat: str) -> int:
        return self.bid if seat == self.seat and self.step == "start" else 0


def _auction_from_deck(table: Table, seat: str, research: Research, card: str) -> None:
    deck = table.game.decks[research.deck]
    deck.insert(0, deck.pop(deck.index(card)))
    research.operate(table, seat)
