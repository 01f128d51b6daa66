"""The new colonists' abilities that are actions of their own."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import ClassVar, Self

from rules.components import Board, Cards, Face
from rules.components.contract_effects import Insight
from rules.components.spaceborn_effects import Replicator, Squatter, SunSubstitute
from rules.engine import Action, Part, Refusal, Table, View, seat_name
from rules.modules.bernal.stations import BERNAL, dirtsides, is_home
from rules.modules.colonist.people import COLONIST
from rules.modules.contracts.abilities.influence import InsightResearch
from rules.modules.spaceborn.abilities import having
from rules.solar.operations.boost import Boost
from rules.solar.operations.operation import Operation
from rules.solar.operations.research import Research
from rules.solar.sites.claims import Claims
from rules.solar.sites.staking import Staking
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stacks


class RobotInsight(InsightResearch, tag="robot-insight", frozen=True):
    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(cls, view.game.decks if having(view, seat, Insight) else ())

    def check_operation(self, view: View, seat: str) -> None:
        if not having(view, seat, Insight):
            raise Refusal("None of your colonists gives you insight.", "4B2")
        Research.check_operation(self, view, seat)


class Replicate(Boost, tag="replicate", frozen=True):
    """The cards are made at the Bernal, so no belt is crossed and no launch fee is due."""

    to: str = BERNAL

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        hand = view.game.hands[seat] if having(view, seat, Replicator) else []
        patents = tuple(card for card in hand if _is_white_patent(view, card))
        for cards in dict.fromkeys([*zip(patents), patents]) if patents else ():
            yield cls(cards)
            if radiators := tuple(card for card in cards if view[Cards][card].front.heavy):
                yield cls(cards, heavy=radiators)

    def check_operation(self, view: View, seat: str) -> None:
        if not having(view, seat, Replicator):
            raise Refusal("None of your colonists is a replicator.", "4D1")
        station = view[Stacks].need(seat, BERNAL)
        if self.to != BERNAL or self.in_leo or is_home(view, station) or not dirtsides(view, station):
            raise Refusal("Cards are replicated only in your Bernal, with a dirtside away from home.", "4D1")
        cargo.check_in_hand(view, seat, self.cards, "H4")
        for card in self.cards:
            if not _is_white_patent(view, card):
                raise Refusal(f"{cargo.card_name(view, card)} is not a white patent for a machine.", "4D1")
        if (cost := self.cost(view, seat)) > (wts := view.wealth(seat)):
            raise Refusal(f"Replicating that costs {cost} WT, and you have {wts}.", "4D1", cost=cost, wts=wts)
        self.check_cards(view, seat)
        cargo.check_destination(view, seat, BERNAL, station.at, self._pieces(view, seat))

    def cost(self, view: View, seat: str) -> int:
        return super().cost(view, seat) * min(effect.wts for _, _, effect in having(view, seat, Replicator))

    def describe(self, view: View, seat: str) -> str:
        names = cargo.names_of(view, self._pieces(view, seat))
        return f"Replicate {names} in the Bernal for {self.cost(view, seat)} WT"

    def operate(self, table: Table, seat: str) -> None:
        cost, at, pieces = self.cost(table, seat), self.destination(table, seat), self._pieces(table, seat)
        text = f"{seat_name(seat)} replicates {cargo.names_of(table, pieces)} in the Bernal for {cost} WT."
        table.announce("replicated", seat, text, cards=list(self.cards), wts=cost, at=at)
        table.pay(seat, None, cost)
        for card in self.cards:
            table.game.hands[seat].remove(card)
        cargo.add_cards(table, seat, BERNAL, at, pieces)


def _is_white_patent(view: View, card_id: str) -> bool:
    card = view[Cards][card_id]
    return card.front.side == "white" and card.kind in view.game.decks and card.kind != COLONIST


class Squat(Operation, tag="squat", frozen=True):
    specialties: ClassVar[tuple[str, ...]] = ("science",)

    card: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(piece.card) for _, piece, _ in having(view, seat, Squatter))

    def check_operation(self, view: View, seat: str) -> None:
        stack, piece = cargo.locate_own(view, seat, self.card)
        sizes, claims = [effect.size for effect in cargo.abilities_of(view, piece, Squatter)], view[Claims]
        if not sizes:
            raise Refusal(f"{cargo.face_of(view, piece).name} cannot take over a busted site.", "4D1")
        if stack.at not in claims.busted:
            raise Refusal(f"{view[Board].label(stack.at)} is not a busted site.", "4D1")
        site = view[Board].sites[stack.at]
        if site.body == "Luna":
            raise Refusal("The Moon Treaty forbids reviving a mine on Luna.", "L")
        if site.size < min(sizes):
            raise Refusal(
                f"That needs size {min(sizes)} or more, and {site.name} is size {site.size}.", "4D1"
            )
        if not claims.spare_discs(seat) and not claims.withdrawable(seat):
            raise Refusal("You have no claim disc to spare.", "B6")

    def describe(self, view: View, seat: str) -> str:
        stack, piece = cargo.locate(view, self.card)
        return f"Give up {cargo.face_of(view, piece).name} to claim {view[Board].label(stack.at)}"

    def operate(self, table: Table, seat: str) -> None:
        stack, piece = cargo.locate(table, self.card)
        name, site = cargo.face_of(table, piece).name, table[Board].label(stack.at)
        table.announce("mine-revived", seat, f"{seat_name(seat)} gives up {name} for {site}.", at=stack.at)
        table.push(Staking(seat=seat, site=stack.at))
        cargo.decommission(table, [piece], voluntary=True)


class Sunless(Part):
    """The `card` chosen to do without the sun, which it does while with the colonist who `powers` it."""

    key: ClassVar[str] = "sunless"
    in_positions: ClassVar[bool] = True

    card: str = ""
    powers: str = ""


def do_without_sun(view: View, face: Face, piece: Piece) -> Face:
    if not face.solar or (state := view[Sunless]).card != piece.card:
        return face
    one, other = view[Stacks].holding(state.card), view[Stacks].holding(state.powers)
    colonist = other.piece(state.powers) if one and other and one.at == other.at else None
    works = colonist and view[Cards][colonist.card].faces[colonist.side].having(SunSubstitute)
    return _sunless(face) if works else face


@lru_cache(maxsize=256)
def _sunless(face: Face) -> Face:
    return replace(face, solar=False)


class ReplaceSun(Action, tag="replace-sun", frozen=True):
    """With no `card`, the choice is withdrawn, since sunlight near Sol is a help."""

    card: str = ""

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for stack, _, _ in having(view, seat, SunSubstitute):
            yield cls()
            yield from (cls(piece.card) for there in view[Stacks].at(stack.at) for piece in there.cards)

    def check(self, view: View, seat: str) -> None:
        if not (found := having(view, seat, SunSubstitute)):
            raise Refusal("None of your colonists can stand in for the sun.", "4D1")
        if not self.card:
            if not view[Sunless].card:
                raise Refusal("No card has been chosen to do without the sun.", "4D1")
            return
        stack, piece = cargo.locate_own(view, seat, self.card)
        if stack.at != found[0][0].at or not cargo.face_of(view, piece).solar:
            name = cargo.face_of(view, found[0][1]).name
            raise Refusal(f"Choose a solar-powered card in the same space as {name}.", "4D1")

    def describe(self, view: View, seat: str) -> str:
        if not self.card:
            return "Put every card back on solar power"
        return f"Run {cargo.names_of(view, [cargo.locate(view, self.card)[1]])} without the sun"

    def perform(self, table: Table, seat: str) -> None:
        state, colonist = table[Sunless], having(table, seat, SunSubstitute)[0][1]
        state.card, state.powers = self.card, colonist.card
        powered = cargo.names_of(table, [cargo.locate(table, self.card)[1]]) if self.card else "no card"
        table.announce("sun-replaced", seat, f"{cargo.face_of(table, colonist).name} now powers {powered}.")
