"""Research with nobody to bid against: fixed prices, and the blind buy from the bottom (V0b, R148)."""

from collections.abc import Iterator
from typing import Self

from rules.components import Cards
from rules.engine import PERMIT, Action, Module, Refusal, Table, View, seat_name
from rules.modules.colonist.recruiting import Recruit
from rules.modules.colonization.operators import Roster
from rules.modules.support.module import free_supports
from rules.solar import hooks
from rules.solar.operations.research import Research
from rules.solar.turn import Turn

TOP_PRICE, SUPPORT_PRICE, BOTTOM_PRICE = 2, 2, 1


class BlindResearch(Research, tag="blind-research", frozen=True):
    """The bottom card of a deck, unseen and without supports."""

    def price(self, view: View, seat: str) -> int:
        return BOTTOM_PRICE

    def describe(self, view: View, seat: str) -> str:
        return f"Buy the bottom {self.deck} unseen for {BOTTOM_PRICE} WT"

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(cls, view.game.decks)

    def operate(self, table: Table, seat: str) -> None:
        table.irreversible = True
        card = table.game.decks[self.deck].pop()
        table.pay(seat, None, BOTTOM_PRICE)
        table.game.hands[seat].append(card)
        name = table[Cards][card].front.name
        text = f"{seat_name(seat)} pays {BOTTOM_PRICE} WT for the bottom {self.deck}, and it is {name}."
        table.announce("bought", seat, text, card=card, price=BOTTOM_PRICE)


def _list_price(view: View, price: int | None, seat: str, card: str) -> int:
    return TOP_PRICE + SUPPORT_PRICE * len(free_supports(view, seat, card))


def _one_purchase_a_turn(view: View, seat: str, action: Action) -> None:
    """Colonists give extra operations, but a purchase stands for the turn's one auction."""
    if Roster.key in view.game.parts and isinstance(action, Research | Recruit):
        done = (view.rules.actions[kind] for kind in view[Turn].operations)
        if any(issubclass(kind, Research | Recruit) for kind in done):
            raise Refusal("You may research or recruit only once a turn.", "M1")


FLAT_RESEARCH = Module(
    name="flat-research",
    title="Fixed-price research",
    summary="No auctions: a top card costs 2 WT plus 2 for each support, and an unseen bottom card 1 WT.",
    sections=("V0",),
    needs=("basic",),
    actions=(BlindResearch,),
    hooks=(hooks.PATENT_PRICE.on(_list_price), PERMIT.on(_one_purchase_a_turn)),
)
