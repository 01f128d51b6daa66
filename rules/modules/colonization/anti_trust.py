"""Anti-trust: the faction in power takes a card from a player who holds two of a kind (N7, R116)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.components import Cards
from rules.engine import Choice, Decision, Procedure, Refusal, Table, View, seat_name
from rules.modules.colonization.politics import in_power
from rules.solar.operations.operation import Operation
from rules.solar.operations.research import patents_in_hand


def _doubled(view: View, seat: str) -> list[str]:
    kinds = {card: view[Cards][card].kind for card in patents_in_hand(view, seat)}
    return [card for card, kind in kinds.items() if list(kinds.values()).count(kind) > 1]


class AntiTrust(Operation, tag="anti-trust", frozen=True):
    specialties: ClassVar[tuple[str, ...]] = ("finance",)

    victim: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(cls, view.playing if in_power(view) == seat else ())

    def check_operation(self, view: View, seat: str) -> None:
        if in_power(view) != seat:
            raise Refusal("Only the faction in power can bring an anti-trust case.", "N7")
        if self.victim == seat or self.victim not in view.playing:
            raise Refusal("Name another player in the game.", "N7")
        if not _doubled(view, self.victim):
            raise Refusal(f"{seat_name(self.victim)} does not hold two cards of one category.", "N7")

    def describe(self, view: View, seat: str) -> str:
        return f"Bring an anti-trust case against {seat_name(self.victim)}"

    def operate(self, table: Table, seat: str) -> None:
        table.push(Surrender(taker=seat, victim=self.victim))


class Surrender(Procedure, tag="surrender"):
    committed: ClassVar[bool] = True

    taker: str
    victim: str

    def advance(self, table: Table) -> None:
        cards = _doubled(table, self.victim)
        table.ask(
            self,
            Decision(
                kind="anti-trust",
                seats=[self.victim],
                prompt=f"Anti-trust: {seat_name(self.victim)} must give {seat_name(self.taker)} a card.",
                rule="N7",
                choices=[Choice(card, table[Cards][card].front.name) for card in cards],
                timeout=min(cards),
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        self.finish()
        card = decision.reply.choice
        table.game.hands[self.victim].remove(card)
        table.game.hands[self.taker].append(card)
        name = table[Cards][card].front.name
        text = f"Anti-trust: {seat_name(self.victim)} hands {name} to {seat_name(self.taker)}."
        table.announce("anti-trust", self.taker, text, card=card, victim=self.victim)
