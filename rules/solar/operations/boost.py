"""Boosting cards from the hand into orbit (H4)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from msgspec.structs import replace

from rules.components import LEO, Board, Cards
from rules.engine import Refusal, Table, View, seat_name
from rules.solar import hooks
from rules.solar.operations.operation import Operation
from rules.solar.stacks import cargo
from rules.solar.stacks.model import LEO_STACK, OUTPOST, ROCKET, Piece, Stacks, stack_name


def as_boosted(view: View, seat: str, card: str, heavy: bool = False) -> Piece:
    """A hand card has no face: it goes up white, or as the seat's own crew (R30)."""
    return Piece(card, hooks.SIDE_UP.of(view, view[Cards][card].front.side, card), seat, heavy=heavy)


class Boost(Operation, tag="boost", frozen=True):
    """`cards` go to the stack `to`, apart from those that stop `in_leo`. Radiators named `heavy` go up so.

    A new stack is formed in LEO, or `at` another space that the seat can boost to.
    """

    specialties: ClassVar[tuple[str, ...]] = ("engineering",)

    cards: tuple[str, ...]
    to: str = LEO_STACK
    heavy: tuple[str, ...] = ()
    in_leo: tuple[str, ...] = ()
    at: str = LEO

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        hand = tuple(card for card in view.game.hands[seat] if view[Cards][card].front.side != "black")
        above = [stack for at in hooks.BOOST_POINTS.ask(view, seat) for stack in view[Stacks].at(at, seat)]
        pads = [cls((), stack.id) for stack in above if stack.id != ROCKET][:1]
        if hooks.BOOSTS_TO_LEO.of(view, True, seat):
            pads.append(cls(()))
        else:
            pads += [cls((), to, at=cargo.depot(view, seat)) for to in (OUTPOST, ROCKET)[len(pads) :]]
        for pad in pads:
            for card in hand:
                yield replace(pad, cards=(card,))
                if view[Cards][card].front.heavy:
                    yield replace(pad, cards=(card,), heavy=(card,))
            if len(hand) > 1:
                yield replace(pad, cards=hand)

    def check_operation(self, view: View, seat: str) -> None:
        cargo.check_in_hand(view, seat, self.cards, "H4")
        self.check_cards(view, seat)
        at = self.destination(view, seat)
        if at != LEO and at not in hooks.BOOST_POINTS.ask(view, seat):
            raise Refusal(f"You cannot boost to {view[Board].label(view[Board].space(at).id)}.", "H4")
        if (at == LEO or self.in_leo) and not hooks.BOOSTS_TO_LEO.of(view, True, seat):
            raise Refusal(f"You boost to {view[Board].label(cargo.depot(view, seat))}, never to LEO.", "H4")
        cargo.check_destination(view, seat, self.to, at, self._pieces(view, seat, in_leo=False))

    def check_cards(self, view: View, seat: str) -> None:
        if not {*self.heavy, *self.in_leo} <= set(self.cards):
            raise Refusal("Only cards that are being boosted can be heavy or stop in LEO.", "H4")
        for card in map(view[Cards].__getitem__, self.cards):
            if card.front.side == "black":
                raise Refusal(f"{card.front.name} has no white side: only a factory can build it.", "H4")
            if card.id in self.heavy and not card.front.heavy:
                raise Refusal(f"{card.front.name} is not a radiator, so it has no heavy end.", "O4")
        hooks.ACQUIRABLE.check(view, seat, self._pieces(view, seat))
        if (cost := self.cost(view, seat)) > (wts := view.wealth(seat)):
            text = f"Boosting costs 1 WT for each mass point: {self._sum(view, seat)}. You have {wts} WT."
            raise Refusal(text, "H4", cost=cost, wts=wts)

    def destination(self, view: View, seat: str) -> str:
        stack = view[Stacks].get(seat, self.to)
        return stack.at if stack else LEO if self.to == LEO_STACK else self.at

    def piece(self, view: View, seat: str, card: str) -> Piece:
        return as_boosted(view, seat, card, card in self.heavy)

    def mass(self, view: View, seat: str) -> int:
        return cargo.mass_of(view, self._pieces(view, seat))

    def cost(self, view: View, seat: str) -> int:
        return hooks.BOOST_COST.of(view, self.mass(view, seat), seat)

    def describe(self, view: View, seat: str) -> str:
        target = "" if self.to == LEO_STACK else f" to the {stack_name(self.to)}"
        return (
            f"Boost {cargo.names_of(view, self._pieces(view, seat))}{target} for {self.cost(view, seat)} WT"
        )

    def perform(self, table: Table, seat: str) -> None:
        # Paying may use up all that the stack held, and it must form again in the same space.
        Operation.perform(replace(self, at=self.destination(table, seat)), table, seat)

    def operate(self, table: Table, seat: str) -> None:
        cost, at = self.cost(table, seat), self.destination(table, seat)
        text = f"{seat_name(seat)} boosts to the {stack_name(self.to)}: {self._sum(table, seat)} WT."
        table.announce("boosted", seat, text, cards=list(self.cards), wts=cost, at=at)
        table.pay(seat, None, cost)
        lifted = []
        for to, space, in_leo in ((self.to, at, False), (LEO_STACK, LEO, True)):
            if pieces := self._pieces(table, seat, in_leo):
                cargo.add_cards(table, seat, to, space, pieces)
                lifted += pieces
        for card in self.cards:
            table.game.hands[seat].remove(card)
        hooks.BOOSTED.fire(table, seat, lifted)

    def _pieces(self, view: View, seat: str, in_leo: bool | None = None) -> list[Piece]:
        cards = [card for card in self.cards if in_leo in (None, card in self.in_leo)]
        return [self.piece(view, seat, card) for card in cards]

    def _sum(self, view: View, seat: str) -> str:
        pieces, mass, cost = self._pieces(view, seat), self.mass(view, seat), self.cost(view, seat)
        terms = [f"{cargo.mass_of(view, [piece])} ({cargo.face_of(view, piece).name})" for piece in pieces]
        if rest := mass - cargo.mass_of(view, pieces):
            terms.append(f"{rest} ({stack_name(self.to)})")
        return f"{' + '.join(terms)} = {mass}" + (f", raised by a rival to {cost}" if cost != mass else "")
