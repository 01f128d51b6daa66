"""The solitaire's own assembly: delegates, the active law, and lobbying (4G3)."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from msgspec import Meta

from rules.engine import Action, Part, Refusal, Table, View, seat_name
from rules.engine.wording import count, listed
from rules.modules.contracts.terms import is_fundraise

Ideology = Literal["individuality", "equality", "authority", "unity"]
MOST_DELEGATES = 7
_LOBBY_FEE = 1


class Law(NamedTuple):
    name: str
    effect: str


LAWS: dict[Ideology, Law] = {
    "individuality": Law("Launch Contracts", "boosting takes no operation"),
    "equality": Law("Subsidized Research", "supports cost 1 WT each"),
    "authority": Law("Regime Change", "a delegate turns an event into Inspiration, or cancels one"),
    "unity": Law("Sol Unification", "free lobbying, and cheaper hazards for a Symposium"),
}
_BY_THE_TURN: tuple[Ideology, ...] = ("individuality", "equality")
"""The other laws bear on event rolls, and are lobbied for as one is made."""


class Assembly(Part):
    """The `spare` delegate starts in the centre. A fundraise `elects` one more, to be seated that turn."""

    key: ClassVar[str] = "assembly"
    in_positions: ClassVar[bool] = True

    delegates: dict[Ideology, Annotated[int, Meta(ge=0, le=MOST_DELEGATES)]] = {}
    law: Ideology | None = None
    spare: bool = True
    elects: bool = False
    lobbied: list[Ideology] = []
    assisted: bool = False

    def check(self, view: View) -> None:
        most = max(self.delegates.values(), default=0)
        if (self.delegates.get(self.law, 0) if self.law else 0) != most or (self.law and not most):
            raise Refusal("The active law must be one of those with the most delegates.", "4G3")

    def tally(self, favoured: Ideology | None) -> None:
        """The `favoured` ideology wins a tie."""
        self.delegates = {ideology: seated for ideology, seated in self.delegates.items() if seated}
        self.law = max(self.delegates, key=lambda it: (self.delegates[it], it == favoured), default=None)


def in_force(view: View, ideology: Ideology) -> bool:
    return ideology in (view[Assembly].law, *view[Assembly].lobbied)


def lobby_fee(view: View, ideology: Ideology) -> int:
    return 0 if view[Assembly].law in (ideology, "unity") else _LOBBY_FEE


def spend_delegate(table: Table, seat: str, ideology: Ideology) -> None:
    assembly, fee = table[Assembly], lobby_fee(table, ideology)
    table.pay(seat, None, fee)
    assembly.delegates[ideology] -= 1
    assembly.tally(assembly.law)
    cost = "a delegate" + f" and {fee} WT" * bool(fee)
    text = f"{seat_name(seat)} spends {cost} on {LAWS[ideology].name}. {standing(table)}"
    table.announce("lobbied", seat, text, ideology=ideology)


def standing(view: View) -> str:
    law = view[Assembly].law
    return f"The law is {LAWS[law].name}: {LAWS[law].effect}." if law else "No law is active."


def benches(view: View) -> str:
    seated = [f"{ideology} {number}" for ideology, number in view[Assembly].delegates.items()]
    return f"Delegates: {listed(seated)}." if seated else ""


def notices(view: View) -> Iterator[str]:
    assembly = view[Assembly]
    yield from (f"{LAWS[ideology].name} holds this turn." for ideology in assembly.lobbied)
    if assembly.assisted:
        yield "International Assistance lasts until the blue sector ends."
    if waiting := assembly.elects + assembly.spare:
        yield f"You have {count(waiting, 'delegate')} to seat."


def note_fundraise(table: Table, seat: str, action: Action) -> None:
    table[Assembly].elects |= is_fundraise(action)


def adjourn(table: Table, seat: str) -> None:
    table[Assembly].elects, table[Assembly].lobbied = False, []


class SeatDelegate(Action, tag="seat-delegate", frozen=True):
    """In a full assembly, the largest other party gives up a seat."""

    ideology: Ideology

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(cls, LAWS)

    def check(self, view: View, seat: str) -> None:
        assembly = view[Assembly]
        if not (assembly.elects or assembly.spare):
            raise Refusal("You have no delegate to seat. Taking income brings one, for that turn.", "4G3")
        if assembly.delegates.get(self.ideology) == MOST_DELEGATES:
            raise Refusal(f"All {MOST_DELEGATES} delegates already sit for {self.ideology}.", "4G3")

    def describe(self, view: View, seat: str) -> str:
        return f"Seat a delegate for {LAWS[self.ideology].name}"

    def perform(self, table: Table, seat: str) -> None:
        assembly = table[Assembly]
        seated = assembly.delegates
        assembly.spare, assembly.elects = assembly.spare and assembly.elects, False
        if sum(seated.values()) >= MOST_DELEGATES:
            seated[max((it for it in seated if it != self.ideology), key=seated.__getitem__)] -= 1
        seated[self.ideology] = seated.get(self.ideology, 0) + 1
        assembly.tally(self.ideology if seated[self.ideology] == max(seated.values()) else assembly.law)
        text = f"{seat_name(seat)} seats a delegate for {self.ideology}. {standing(table)}"
        table.announce("delegate-seated", seat, text, ideology=self.ideology)


class Lobby(Action, tag="lobby", frozen=True):
    """An inactive law holds for the rest of the turn."""

    ideology: Ideology

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(cls, _BY_THE_TURN)

    def check(self, view: View, seat: str) -> None:
        name, fee = LAWS[self.ideology].name, lobby_fee(view, self.ideology)
        if self.ideology not in _BY_THE_TURN:
            raise Refusal(f"{name} bears on events: with a delegate there, you are asked at the roll.", "4G3")
        if in_force(view, self.ideology):
            raise Refusal(f"{name} is already in force.", "4G3")
        if not view[Assembly].delegates.get(self.ideology):
            raise Refusal(f"Lobbying for {name} spends a delegate for {self.ideology}: you have none.", "4G3")
        if fee > view.wealth(seat):
            raise Refusal(f"Lobbying costs {fee} WT and you have none.", "4G3")

    def describe(self, view: View, seat: str) -> str:
        fee = lobby_fee(view, self.ideology)
        return f"Lobby for {LAWS[self.ideology].name}, for a delegate" + f" and {fee} WT" * bool(fee)

    def perform(self, table: Table, seat: str) -> None:
        table[Assembly].lobbied.append(self.ideology)
        spend_delegate(table, seat, self.ideology)
