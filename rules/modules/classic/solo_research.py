"""Research in Hermes Fall: its price, and Shimizu's black sides (8.7C)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.components import Cards
from rules.engine import Action, Part, Refusal, Table, View, seat_name
from rules.modules.scenarios.solitaire.research import BlindResearch
from rules.solar.factions import Factions
from rules.solar.operations.research import Research, patents_in_hand
from rules.solar.stacks import cargo
from rules.solar.turn import Turn

TOP_PRICE, ADVANCE_PRICE = 2, 1


class Advances(Part):
    """The hand cards that are `black` side up, and the `year` in which the last was turned."""

    key: ClassVar[str] = "advances"
    in_positions: ClassVar[bool] = True

    black: list[str] = []
    year: int = 0


class AdvanceCard(Action, tag="advance-card", frozen=True):
    """It follows the research, so that the card just bought can be the one turned."""

    card: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(cls, patents_in_hand(view, seat))

    def check(self, view: View, seat: str) -> None:
        if (seat, view[Factions].sides[seat]) != ("orange", "legacy"):
            raise Refusal("Only Shimizu can turn a hand card black.", "8.7C")
        if not {Research.kind(), BlindResearch.kind()} & set(view[Turn].operations):
            raise Refusal("A card is turned black as part of research, so research first.", "8.7C")
        if view[Advances].year == view.game.year:
            raise Refusal("Each research turns only one card black.", "8.7C")
        if self.card not in patents_in_hand(view, seat) or self.card in view[Advances].black:
            raise Refusal(f"{cargo.card_name(view, self.card)} is not a white card in your hand.", "8.7C")
        if (wts := view.wealth(seat)) < ADVANCE_PRICE:
            raise Refusal(f"That costs {ADVANCE_PRICE} WT and you have {wts}.", "8.7C", price=ADVANCE_PRICE)

    def describe(self, view: View, seat: str) -> str:
        faces = view[Cards][self.card].faces
        return f"Advance {faces['white'].name} to {faces['black'].name} for {ADVANCE_PRICE} WT"

    def perform(self, table: Table, seat: str) -> None:
        faces, advances = table[Cards][self.card].faces, table[Advances]
        table.pay(seat, None, ADVANCE_PRICE)
        advances.black.append(self.card)
        advances.year = table.game.year
        text = f"{seat_name(seat)} pays {ADVANCE_PRICE} WT to advance {faces['white'].name}"
        table.announce("advanced", seat, f"{text} to {faces['black'].name}.", card=self.card)


def advanced_side(view: View, side: str, card: str) -> str:
    return "black" if card in view[Advances].black else side


def forget_played_cards(table: Table) -> None:
    """A card that has left the hand comes back to it white, like any other."""
    held = {card for seat in table.game.seats for card in patents_in_hand(table, seat)}
    table[Advances].black = [card for card in table[Advances].black if card in held]
