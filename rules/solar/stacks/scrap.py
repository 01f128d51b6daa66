"""Giving things up by choice: decommissioning, discarding, and withdrawing an empty rocket (D1.6-D1.10)."""

from collections.abc import Iterator
from typing import Self

from rules.components import LEO, Board, Cards
from rules.engine import Action, Refusal, Table, View, seat_name
from rules.engine.wording import listed
from rules.solar import hooks
from rules.solar.factions import is_felon
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import ROCKET, Piece, Stacks


def check_may_scrap(view: View, seat: str, piece: Piece, at: str | None) -> None:
    """A human goes home in LEO or joins its own colony (R64). Anything else is a felony."""
    hooks.SCRAPPABLE.check(view, piece)
    if not cargo.is_human(view, piece) or at == LEO or is_felon(view, seat, piece):
        return
    claim = view[Claims].held.get(at or "")
    if not hooks.RETIRES_HUMANS.of(view, bool(claim and claim.colony and claim.owner == seat), seat, at):
        text = "Decommissioning a human is a felony, except in LEO or at your own colony."
        raise Refusal(text, "D1.6")


def check_not_starting_card(view: View, card: str, verb: str, rule: str) -> None:
    if (kind := view[Cards][card].kind) not in view.game.decks:
        what = "a starting card" if kind in ("crew", "bernal") else "not a patent in this game"
        raise Refusal(f"{cargo.card_name(view, card)} is {what} and cannot be {verb}.", rule)


def return_to_deck(table: Table, seat: str, card: str) -> None:
    table.game.hands[seat].remove(card)
    table.game.decks[table[Cards][card].deck].append(card)


class Decommission(Action, tag="decommission", frozen=True):
    cards: tuple[str, ...]

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for stack in view[Stacks].all:
            own = tuple(piece.card for piece in stack.cards if piece.owner == seat)
            yield from (cls((card,)) for card in own)
            if len(own) > 1:
                yield cls(own)

    def check(self, view: View, seat: str) -> None:
        cargo.check_named_once(self.cards, "D1.6")
        for card in self.cards:
            stack, piece = cargo.locate_own(view, seat, card)
            check_may_scrap(view, seat, piece, stack.at)

    def warnings(self, view: View, seat: str) -> list[str]:
        black = [piece for piece in self._pieces(view) if piece.side in ("black", "purple")]
        return [f"Only a factory can build {cargo.names_of(view, black)} again."] if black else []

    def describe(self, view: View, seat: str) -> str:
        return f"Decommission {cargo.names_of(view, self._pieces(view))}"

    def perform(self, table: Table, seat: str) -> None:
        pieces = self._pieces(table)
        places = list(dict.fromkeys(cargo.locate(table, card)[0].at for card in self.cards))
        where = listed(map(table[Board].label, places))
        text = f"{seat_name(seat)} decommissions {cargo.names_of(table, pieces)} at {where}."
        table.announce("decommissioned", seat, text, cards=list(self.cards), at=places[0])
        cargo.decommission(table, pieces, voluntary=True)

    def _pieces(self, view: View) -> list[Piece]:
        return [cargo.locate(view, card)[1] for card in self.cards]


class Discard(Action, tag="discard", frozen=True):
    card: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(cls, view.game.hands[seat])

    def check(self, view: View, seat: str) -> None:
        cargo.check_in_hand(view, seat, [self.card], "D1.7")
        check_not_starting_card(view, self.card, "discarded", "D1.7")

    def describe(self, view: View, seat: str) -> str:
        return f"Discard {view[Cards][self.card].front.name}"

    def perform(self, table: Table, seat: str) -> None:
        return_to_deck(table, seat, self.card)
        text = f"{seat_name(seat)} discards {table[Cards][self.card].front.name}."
        table.announce("discarded", seat, text, card=self.card)


class WithdrawRocket(Action, tag="withdraw-rocket", frozen=True):
    """Other stacks, and a rocket with no fuel, leave the map by themselves once they are empty."""

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        yield cls()

    def check(self, view: View, seat: str) -> None:
        if view[Stacks].need(seat, ROCKET).cards:
            raise Refusal(
                "Only an empty rocket can be withdrawn. Transfer or decommission its cards.", "D1.10"
            )

    def describe(self, view: View, seat: str) -> str:
        return "Withdraw the empty rocket, losing its fuel"

    def perform(self, table: Table, seat: str) -> None:
        rocket = table[Stacks].need(seat, ROCKET)
        table.announce("withdrawn", seat, f"{seat_name(seat)} withdraws the empty rocket.", at=rocket.at)
        cargo.withdraw(table, rocket)
