"""What each policy allows and forbids (K4), and the prices that go with it (K5)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.components import Board, Cards, Face
from rules.engine import Action, Consent, Part, Refusal, Table, View, seat_name
from rules.modules.colonization import hooks
from rules.modules.colonization.politics import binds, current_spot
from rules.solar.hooks import Market
from rules.solar.operations.boost import Boost
from rules.solar.operations.free_market import Sell
from rules.solar.operations.income import Income
from rules.solar.operations.operation import Operation
from rules.solar.operations.prospect import ReviveMine
from rules.solar.operations.research import Research
from rules.solar.scoring import wealth
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack
from rules.solar.turn import Turn

_LEVY = 2
_AUCTIONS = ("research", "search-research", "insight-research", "robot-insight", "recruit")


class LabLeave(Part):
    """Whether the active seat has leave to research in another's Lab this turn."""

    key: ClassVar[str] = "lab-leave"

    granted: bool = False


def capitalist_income(view: View, wts: int, seat: str) -> int:
    if current_spot(view).policy != "capitalism":
        return wts
    factories = len(view[Claims].factories(seat))
    return factories if binds(view, seat, "capitalism") else max(wts, factories)


def hand_card_price(view: View, wts: int, seat: str) -> int:
    return current_spot(view).price


def sell_the_licence(view: View, market: Market | None, stack: Stack, piece: Piece) -> Market | None:
    """A product sold in LEO goes under its deck (R46)."""
    return market._replace(to_deck=True) if market else None


def enforce(view: View, seat: str, action: Action) -> None:
    ruler = current_spot(view).in_power
    if isinstance(action, Income) and seat != ruler and binds(view, seat, "nationalism"):
        raise Refusal(f"Under Nationalism only {seat_name(ruler)} may take income.", "K4")
    if action.kind() in _AUCTIONS and set(view[Turn].operations) & set(_AUCTIONS):
        raise Refusal("You may start only one card auction a turn.", "M1")
    if isinstance(action, ReviveMine) and view[Board].sites[action.site].body == "Luna":
        raise Refusal("The Moon Treaty forbids reviving a mine on Luna.", "L")
    if isinstance(action, Research) and _needs_a_lab(view, seat) and not _lab_owners(view):
        raise Refusal(f"Under Paleoconservatism all but {seat_name(ruler)} need a Lab to research.", "K4")
    if isinstance(action, Boost | Sell) and binds(view, seat, "anti-nuke"):
        for face in _faces_at_stake(view, seat, action):
            if any(support.kind == "reactor" for support in face.provides):
                raise Refusal(f"Under Anti-nuke, {face.name} can be neither boosted nor sold.", "K4")


def borrow_a_lab(view: View, seat: str, action: Action) -> Iterator[Consent]:
    """Owning a Lab is enough, with nobody in it (R86). Without `AskLab`, the first owner is asked."""
    if isinstance(action, Research) and _must_borrow(view, seat):
        yield from AskLab(_lab_owners(view)[0]).consents(view, seat)


def end_lab_leave(table: Table, seat: str) -> None:
    table[LabLeave].granted = False


def _must_borrow(view: View, seat: str) -> bool:
    return _needs_a_lab(view, seat) and seat not in _lab_owners(view) and not view[LabLeave].granted


def _needs_a_lab(view: View, seat: str) -> bool:
    return seat != current_spot(view).in_power and binds(view, seat, "paleoconservatism")


def _lab_owners(view: View) -> list[str]:
    return [lab.owner for lab in hooks.LABS.ask(view) if lab.owner in view.playing]


def _faces_at_stake(view: View, seat: str, action: Boost | Sell) -> list[Face]:
    if isinstance(action, Sell) and action.card not in view.game.hands[seat]:
        return [cargo.face_of(view, cargo.locate(view, action.card)[1])]
    return [
        view[Cards][card].front for card in (action.cards if isinstance(action, Boost) else [action.card])
    ]


class AskLab(Action, tag="ask-lab", frozen=True):
    """Choose whose Lab to research in under Paleoconservatism."""

    owner: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(cls, dict.fromkeys(_lab_owners(view)) if _must_borrow(view, seat) else ())

    def check(self, view: View, seat: str) -> None:
        if not _must_borrow(view, seat):
            raise Refusal("You need nobody's Lab to research this turn.", "K4")
        if self.owner not in _lab_owners(view):
            raise Refusal(f"{seat_name(self.owner)} has no Lab.", "K4")

    def consents(self, view: View, seat: str) -> list[Consent]:
        return [Consent(self.owner, "lab", "to research in the Lab", "K4")]

    def describe(self, view: View, seat: str) -> str:
        return f"Ask {seat_name(self.owner)} for a Lab to research in"

    def perform(self, table: Table, seat: str) -> None:
        table[LabLeave].granted = True
        text = f"{seat_name(seat)} may research in {seat_name(self.owner)}'s Lab this turn."
        table.announce("lab-lent", seat, text)


class Levy(Operation, tag="levy", frozen=True):
    """Egalitarianism's income, taken from a richer player (R85)."""

    victim: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(cls, view.playing if current_spot(view).policy == "egalitarianism" else ())

    def check_operation(self, view: View, seat: str) -> None:
        if current_spot(view).policy != "egalitarianism":
            raise Refusal("Income can be taken from a player only under Egalitarianism.", "K4")
        if self.victim not in view.playing or wealth(view, self.victim) <= wealth(view, seat):
            raise Refusal(f"{seat_name(self.victim)} is not a player with more WTs than you.", "K4")
        if self.victim == seat or not binds(view, self.victim, "egalitarianism"):
            raise Refusal(f"{seat_name(self.victim)} cannot be levied.", "Q7")

    def describe(self, view: View, seat: str) -> str:
        return f"Take {self._wts(view)} WT of income from {seat_name(self.victim)}"

    def operate(self, table: Table, seat: str) -> None:
        wts = self._wts(table)
        table.pay(self.victim, seat, wts)
        text = f"{seat_name(seat)} takes {wts} WT of income from {seat_name(self.victim)}."
        table.announce("levied", seat, text, wts=wts, victim=self.victim)

    def _wts(self, view: View) -> int:
        return min(hooks.LEVY.of(view, _LEVY), wealth(view, self.victim))
