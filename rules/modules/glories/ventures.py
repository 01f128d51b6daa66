"""Ventures that are bought, and what they then earn (I2, R72, R73)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.components import Board, Cards, Face
from rules.components.advanced_effects import Elevator, HoldSites, Profit
from rules.components.effects import HoldClaims, Price
from rules.engine import Action, Part, Refusal, Table, View, seat_name
from rules.modules.colonization.politics import ANARCHY, WAR, current_spot
from rules.modules.glories.exploring import traits_for
from rules.solar.achievements import Achievements, award, open_to
from rules.solar.operations.income import Income
from rules.solar.operations.operation import Operation
from rules.solar.operations.produce import Produce
from rules.solar.operations.research import Research
from rules.solar.sites.claims import Claims, spectral_of
from rules.solar.stacks import cargo


class Ledger(Part):
    """A `Profit` source for each thing done this turn that a venture might pay for."""

    key: ClassVar[str] = "ledger"

    entries: list[str] = []


def abilities(view: View, seat: str, kind: type[cargo.E]) -> list[tuple[Face, cargo.E]]:
    """On the glories and ventures that the seat holds."""
    faces = [view[Cards][card].front for card in view[Achievements].of(seat)]
    return [(face, effect) for face in faces for effect in face.having(kind)]


def price(venture: Face) -> int:
    return sum(effect.wts for effect in venture.having(Price))


def has_helium_sites(view: View) -> bool:
    """Whether helium is a spectral type of its own (X6)."""
    return any(site.spectral == "H" for site in view[Board].sites.values())


def claims_towards(view: View, seat: str, venture: Face) -> tuple[int, int, str]:
    """The claims held, the claims needed, and their kind."""
    sites = [view[Board].sites[site] for site in view[Claims].of(seat)]
    by_types = venture.having(HoldClaims)
    if has_helium_sites(view):
        by_types += [
            HoldClaims(goal.count, "H") for goal in venture.having(HoldSites) if goal.trait == "aerostat"
        ]
    for by_type in by_types:
        return (
            sum(spectral_of(view, site) == by_type.spectral for site in sites),
            by_type.count,
            by_type.spectral,
        )
    (goal,) = venture.having(HoldSites)
    return sum(goal.trait in traits_for(view, seat, site) for site in sites), goal.count, goal.trait


class BuyVenture(Action, tag="buy-venture", frozen=True):
    card: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(venture.card) for venture in open_to(view, seat, "venture"))

    def check(self, view: View, seat: str) -> None:
        venture = view[Cards][self.card].front
        if venture.kind != "venture" or not price(venture):
            raise Refusal(f"{venture.name} is not a venture that can be bought.", "I2")
        if holder := view[Achievements].holders.get(self.card):
            raise Refusal(f"{seat_name(holder)} already has {venture.name}.", "I2")
        if venture not in open_to(view, seat, "venture"):
            raise Refusal(f"{venture.name} is kept for the holder of its other side.", "W7")
        held, needed, kind = claims_towards(view, seat, venture)
        if held < needed:
            raise Refusal(f"{venture.name} needs claims on {needed} {kind} sites, and you have {held}.", "I2")
        if (wts := view.wealth(seat)) < price(venture):
            raise Refusal(f"{venture.name} costs {price(venture)} WT, and you have {wts}.", "I2")

    def describe(self, view: View, seat: str) -> str:
        venture = view[Cards][self.card].front
        return f"Buy the venture {venture.name} for {price(venture)} WT ({venture.vp} VP)"

    def perform(self, table: Table, seat: str) -> None:
        venture = table[Cards][self.card].front
        table.pay(seat, None, price(venture))
        table.announce(
            "venture-bought", seat, f"{seat_name(seat)} pays {price(venture)} WT.", wts=price(venture)
        )
        award(table, seat, venture)


def log_operation(table: Table, seat: str, action: Action) -> None:
    entries = table[Ledger].entries
    if isinstance(action, Research) and "research" not in entries:
        entries.append("research")
    if isinstance(action, Produce) or action.kind() == "digital-swap":
        entries.append("production")
    if isinstance(action, Income) or (isinstance(action, Operation) and action.specialties == ("finance",)):
        entries.append("finance")
    if isinstance(action, Produce):
        site = table[Board].sites[action.site]
        if spectral_of(table, site) == "C" and "astrobiology" in traits_for(table, seat, site):
            entries.append("farming")


def pay_profits(table: Table, seat: str) -> None:
    entries, table[Ledger].entries = table[Ledger].entries, []
    entries += ["peace"] * (current_spot(table).policy not in (WAR, ANARCHY))
    for venture, profit in abilities(table, seat, Profit):
        if wts := entries.count(profit.source):
            table.pay(None, seat, wts)
            table.announce(
                "venture-paid", seat, f"{seat_name(seat)} takes {wts} WT from {venture.name}.", wts=wts
            )


def elevators(view: View, seat: str, space: str) -> Iterator[str]:
    for _, elevator in abilities(view, seat, Elevator):
        if space in (ends := (elevator.top, elevator.bottom)):
            yield ends[space == elevator.top]
