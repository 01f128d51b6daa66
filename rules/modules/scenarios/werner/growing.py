"""Maturing, and the next generation (V1)."""

from collections.abc import Iterator
from typing import Self

from rules.components import Cards
from rules.engine import Refusal, Table, View
from rules.engine.wording import count
from rules.modules.bernal.stations import stations
from rules.modules.colonist.people import COLONIST, colonist_limit, colonists
from rules.modules.colonization.labs import check_promotable, promote
from rules.modules.colonization.operators import CREW, price_of
from rules.modules.scenarios.werner.ageing import Family, is_mortal, mortals, name_of, werner
from rules.solar.operations.operation import Operation
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack


def _grown_human(view: View, seat: str, card: str) -> tuple[Stack, Piece]:
    stack, piece = cargo.locate_own(view, seat, card)
    if not is_mortal(view, piece):
        raise Refusal(f"{name_of(view, piece)} is not a human who ages.", "V1")
    if not view[Family].age(card):
        raise Refusal(f"{name_of(view, piece)} is a child until its first age disc.", "V1")
    return stack, piece


class SelfPromote(Operation, tag="self-promote", frozen=True):
    card: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(piece.card) for piece in colonists(view, seat))

    def performer(self) -> str:
        return self.card

    def check(self, view: View, seat: str) -> None:
        check_promotable(view, *_grown_human(view, seat, self.card))
        if view[Family].age(self.card) < 2:
            raise Refusal("The roll must be below the colonist's age, so it needs two age discs.", "V1")
        super().check(view, seat)

    def describe(self, view: View, seat: str) -> str:
        odds = min(6, view[Family].age(self.card) - 1) / 6
        return f"Self-promote {name_of(view, cargo.locate(view, self.card)[1])} ({odds:.0%})"

    def operate(self, table: Table, seat: str) -> None:
        (stack, piece), age = cargo.locate(table, self.card), table[Family].age(self.card)
        roll = table.roll("self-promotion")
        outcome = "a success" if roll < age else "a failure"
        text = f"{name_of(table, piece)} needs less than {age} to mature: rolled {roll}, {outcome}."
        table.announce("self-promotion", seat, text, card=self.card, roll=roll)
        if roll < age:
            promote(table, stack, piece)


class Parent(Operation, tag="parent", frozen=True):
    card: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(piece.card) for piece in mortals(view))

    def performer(self) -> str:
        return CREW.card if self.card.startswith("crew") else self.card

    def check(self, view: View, seat: str) -> None:
        stack, piece = _grown_human(view, seat, self.card)
        if stack not in stations(view, seat):
            raise Refusal(f"A parent must be in a Bernal, and {name_of(view, piece)} is not.", "V1")
        if view[Family].age(self.card) >= 6:
            raise Refusal("The roll must be above the parent's age, and no roll can be.", "V1")
        if self.card == werner(view) and price_of(view, seat, self) is None:
            raise Refusal("Werner has had his operation this turn.", "M1")
        super().check(view, seat)

    def check_operation(self, view: View, seat: str) -> None:
        humans, limit = len(mortals(view)) - 1, colonist_limit(view, seat)
        if humans >= limit:
            text = f"You can support {count(limit, 'human colonist')} and have {humans}."
            raise Refusal(f"{text} A child needs more dirtside hydration.", "V1", limit=limit)
        if not self._unborn(view, seat):
            raise Refusal("The colonist deck has no human that the Bernal has room for.", "V1")

    def describe(self, view: View, seat: str) -> str:
        odds = (6 - view[Family].age(self.card)) / 6
        return f"Try for a child of {name_of(view, cargo.locate(view, self.card)[1])} ({odds:.0%})"

    def operate(self, table: Table, seat: str) -> None:
        (home, parent), family = cargo.locate(table, self.card), table[Family]
        roll, age = table.roll("parenthood"), family.age(self.card)
        text = f"{name_of(table, parent)} needs more than {age} to become a parent: rolled {roll}"
        if roll <= age:
            table.announce("parenthood", seat, f"{text}, a failure.", roll=roll)
            return
        child = table.chance.shuffled(self._unborn(table, seat))[0]
        table.game.decks[COLONIST].remove(child.card)
        family.ages[child.card], family.parents[child.card] = 0, self.card
        cargo.add_cards(table, seat, home.id, home.at, [child])
        table.announce(
            "parenthood", seat, f"{text}, and {name_of(table, child)} is born.", card=child.card, roll=roll
        )

    def _unborn(self, view: View, seat: str) -> list[Piece]:
        """A deck's order is secret, but not what is in it."""
        home = cargo.locate(view, self.card)[0]
        gone = {*view.game.hands[seat], *view[Family].dead, *(piece.card for piece in colonists(view))}
        humans = [card for card in view[Cards].of_kind(COLONIST) if card.is_human and card.id not in gone]
        children = [Piece(card.id, card.front.side, seat) for card in humans]
        return [child for child in children if _has_room(view, home, child)]


def _has_room(view: View, home: Stack, child: Piece) -> bool:
    try:
        cargo.check_mass(view, home.tank, [*home.cards, child])
    except Refusal:
        return False
    return True


def children_stay_home(view: View, stack: Stack, piece: Piece) -> None:
    if not view[Family].age(piece.card):
        raise Refusal(f"{name_of(view, piece)} stays in the Bernal until its first age disc.", "V1")
