"""The implant operation (4D4)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.components import Board, Cards
from rules.components.contract_effects import ColonyImplants, FreeImplants
from rules.components.contracts import CYBERNETICS
from rules.components.spaceborn_effects import Fertility, Surgeon
from rules.engine import Consent, Refusal, Table, View, seat_name
from rules.engine.wording import listed
from rules.modules.colonist.people import COLONIST, is_robot
from rules.modules.contracts.ledger import abilities, portfolio
from rules.modules.contracts.terms import anchored_bernals
from rules.modules.spaceborn.chits import JARS, LIFE_SUPPORT, Augmentations, augmentations, wearer
from rules.modules.spaceborn.parenthood import conceive
from rules.modules.spaceborn.union import EARTHBORN, Shift, has_colony
from rules.solar.operations.operation import Operation
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece


def spare_chits(view: View, seat: str) -> list[str]:
    """Those in the seat's reserves for which its portfolio has the icon."""
    icons = portfolio(view, seat)
    return [chit for chit in CYBERNETICS if chit in icons and not wearer(view, seat, chit)]


def why_sterile(view: View, piece: Piece) -> str | None:
    if is_robot(view, piece):
        return "a robot"
    if view[Cards][piece.card].deck != EARTHBORN and not cargo.effects_of(view, piece.owner, Fertility):
        return "spaceborn"
    return "in jars" if JARS in augmentations(view, piece.card) else None


def suitable_chits(view: View, piece: Piece) -> list[str]:
    spare = spare_chits(view, piece.owner)
    return [chit for chit in spare if chit != LIFE_SUPPORT or not why_sterile(view, piece)]


def _hosts(view: View, seat: str, at: str) -> list[str]:
    """The seats that could host an implant in this space, the seat's own first."""
    here = cargo.same_space(view, seat, at)
    hosts = [station.owner for station in anchored_bernals(view) if station.at in here]
    if abilities(view, seat, ColonyImplants) and set(here) & set(view[Claims].colonies(seat)):
        hosts.append(seat)
    return sorted(hosts, key=lambda host: host != seat)


class Implant(Operation, tag="implant", frozen=True):
    """`chits` pairs each augmentation with the colonist that takes it."""

    specialties: ClassVar[tuple[str, ...]] = ("science",)

    chits: tuple[tuple[str, str], ...]

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for _, piece in cargo.in_play(view, seat, COLONIST):
            pairs = tuple((chit, piece.card) for chit in suitable_chits(view, piece))
            yield from map(cls, dict.fromkeys([pairs, *zip(pairs)]) if pairs else ())

    def place(self, view: View) -> str:
        return cargo.locate(view, self.chits[0][1])[0].at

    def check(self, view: View, seat: str) -> None:
        (self.check_operation if self._is_free(view, seat) else super().check)(view, seat)

    def fee(self, view: View, seat: str) -> int:
        return 0 if self._is_free(view, seat) else super().fee(view, seat)

    def perform(self, table: Table, seat: str) -> None:
        if self._is_free(table, seat):
            table[Shift].used.append(self.kind())
            self.operate(table, seat)
        else:
            super().perform(table, seat)

    def check_operation(self, view: View, seat: str) -> None:
        if not self.chits or len(dict(self.chits)) < len(self.chits):
            raise Refusal("Name at least one augmentation, and each only once.", "4D4")
        for chit, card in self.chits:
            self._check_chit(view, seat, chit, card)
        if not has_colony(view, seat):
            raise Refusal("Implants need a colony, or a Bernal with a dirtside away from home.", "4D4")
        if not _hosts(view, seat, at := self.place(view)):
            text = "Implants are made at a Bernal that is in its home orbit or has a dirtside"
            raise Refusal(f"{text}, and {view[Board].label(at)} has none.", "4D4")

    def consents(self, view: View, seat: str) -> list[Consent]:
        at = self.place(view)
        host, request = _hosts(view, seat, at)[0], f"to implant at the Bernal at {view[Board].label(at)}"
        return [Consent(host, "implant", request, "4D4")] * (host != seat)

    def describe(self, view: View, seat: str) -> str:
        return f"Implant {self._words(view)}{' (free)' * self._is_free(view, seat)}"

    def operate(self, table: Table, seat: str) -> None:
        text = f"{seat_name(seat)} implants {self._words(table)}."
        table.announce("implanted", seat, text, at=self.place(table), chits=[chit for chit, _ in self.chits])
        for chit, card in self.chits:
            table[Augmentations].worn.setdefault(card, []).append(chit)
            if chit == LIFE_SUPPORT:
                conceive(table, cargo.locate(table, card)[1])

    def _check_chit(self, view: View, seat: str, chit: str, card: str) -> None:
        if chit not in CYBERNETICS:
            raise Refusal(f'There is no "{chit}" augmentation. They are {listed(CYBERNETICS)}.', "4D3")
        stack, piece = cargo.locate_own(view, seat, card)
        name = cargo.face_of(view, piece).name
        if view[Cards][card].kind != COLONIST:
            raise Refusal(f"Only a colonist can be augmented, and {name} is not one.", "4D4")
        if stack.at not in cargo.same_space(view, seat, self.place(view)):
            raise Refusal("The colonists of one implant must all be in one space.", "4D4")
        if other := wearer(view, seat, chit):
            raise Refusal(f"Your one {chit} chit is on {cargo.face_of(view, other).name}.", "4D4")
        if chit not in (icons := portfolio(view, seat)):
            held = f"only {listed(dict.fromkeys(icons))}" if icons else "no icons"
            text = f"No enterprise of yours or of a partner's has the {chit} icon: your portfolio has {held}."
            raise Refusal(text, "4D4")
        if chit == LIFE_SUPPORT and (reason := why_sterile(view, piece)):
            raise Refusal(f"{name} is {reason}, and cannot take life-support.", "4D5")

    def _is_free(self, view: View, seat: str) -> bool:
        first = self.kind() not in view[Shift].used
        return bool(abilities(view, seat, FreeImplants) or (first and cargo.effects_of(view, seat, Surgeon)))

    def _words(self, view: View) -> str:
        return "; ".join(
            f"{listed(chit for chit, taker in self.chits if taker == card)} in "
            + cargo.face_of(view, cargo.locate(view, card)[1]).name
            for card in dict.fromkeys(card for _, card in self.chits)
        )
