"""Hazardous duty wages, and the cards that they pay for (V1, R148)."""

from collections.abc import Iterator
from typing import Self

from rules.engine import Action, Refusal, View
from rules.modules.colonist.people import COLONIST, colonists
from rules.modules.colonist.recruiting import Recruit
from rules.modules.colonization.hooks import Operator
from rules.modules.colonization.operators import CREW, Roster, cheapest
from rules.modules.scenarios.werner.ageing import Family, is_mortal
from rules.modules.scenarios.werner.growing import Parent, SelfPromote
from rules.solar.operations.research import Research
from rules.solar.stacks import cargo
from rules.solar.turn import Turn


def _adults(view: View, seat: str) -> list[str]:
    return [p.card for p in colonists(view, seat) if is_mortal(view, p) and view[Family].age(p.card)]


def _check_adult(view: View, seat: str, card: str) -> None:
    if card not in _adults(view, seat):
        raise Refusal("Wages go to a grown human colonist of yours in space.", "V1")


def _name(view: View, card: str) -> str:
    return cargo.names_of(view, [cargo.locate(view, card)[1]])


class WageResearch(Research, tag="wage-research", frozen=True, kw_only=True):
    colonist: str = ""

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(deck, colonist=card) for card in _adults(view, seat) for deck in view.game.decks)

    def performer(self) -> str:
        return self.colonist

    def check(self, view: View, seat: str) -> None:
        _check_adult(view, seat, self.colonist)
        super().check(view, seat)

    def price(self, view: View, seat: str) -> int:
        return 0

    def describe(self, view: View, seat: str) -> str:
        top = cargo.card_name(view, view.game.decks[self.deck][0])
        return f"Research {top} ({self.deck}) for only the wage of {_name(view, self.colonist)}"


class WageRecruit(Recruit, tag="wage-recruit", frozen=True):
    colonist: str = ""

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(colonist=card) for card in _adults(view, seat))

    def performer(self) -> str:
        return self.colonist

    def check(self, view: View, seat: str) -> None:
        _check_adult(view, seat, self.colonist)
        super().check(view, seat)

    def check_operation(self, view: View, seat: str) -> None:
        Research(COLONIST).check_deck(view)

    def describe(self, view: View, seat: str) -> str:
        return f"Recruit one of the top three colonists for only the wage of {_name(view, self.colonist)}"


def covered_by_wages(view: View, price: int | None, seat: str, card: str) -> int | None:
    """A turn has only one purchase, so this is the one that the wage was paid for."""
    return 0 if {WageResearch.kind(), WageRecruit.kind()} & set(view[Turn].operations) else price


def set_wages(view: View, able: list[Operator], seat: str, action: Action) -> list[Operator]:
    family, adults = view[Family], _adults(view, seat)
    children = [piece.card for piece in colonists(view, seat) if not family.age(piece.card)]
    if isinstance(action, SelfPromote | Parent):
        # These take no specialty.
        able = [CREW, *(Operator(card, "personal") for card in adults if card not in view[Roster].rested)]
    by_age = [] if isinstance(action, SelfPromote) else adults
    able = [
        one if one == CREW else one._replace(wage=family.age(one.card) if one.card in by_age else 1)
        for one in able
        if one.card not in children
    ]
    if type(action) not in (Research, Recruit):
        return able
    # A human would be paid the wage on top of the price.
    unwaged, shifts = [one for one in able if one.card not in adults], view[Roster].shifts
    if cheapest([*shifts, able]) and not cheapest([*shifts, unwaged]):
        text = "Only a human colonist is free, whose wage covers the card: choose that from `/turn` or `/do`."
        raise Refusal(text, "V1")
    return unwaged
