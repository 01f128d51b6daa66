"""Marriage, parenthood and self-promotion (Y.4H)."""

from collections.abc import Iterator
from itertools import combinations
from typing import ClassVar, Self

from rules.engine import Refusal, Table, View
from rules.interstellar.operations.operation import Operation, beats_age
from rules.interstellar.operations.scientist import check_promotable, promote
from rules.interstellar.ship.berths import Birth
from rules.interstellar.ship.decks import HUMANS, top
from rules.interstellar.ship.losses import roll, tell
from rules.interstellar.ship.model import ECOLOGY, Passenger, Ship
from rules.interstellar.ship.passengers import card_names, name, need_passenger, polity


class Domestic(Operation, frozen=True):
    professions: ClassVar[tuple[str, ...]] = ("domestic",)
    rule: ClassVar[str] = "Y.4H"


class Marriage(Domestic, tag="marriage", frozen=True):
    couple: tuple[str, str]

    @classmethod
    def options(cls, view: View, ship: Ship, worker: Passenger) -> Iterator[Self]:
        return (cls(worker.card, (one.card, other.card)) for one, other in combinations(ship.alert_humans, 2))

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        spouses = [need_passenger(view, ship, card, self.rule) for card in self.couple]
        if self.couple[0] == self.couple[1] or not all(each.human and each.alert for each in spouses):
            raise Refusal("A marriage takes two alert humans.", self.rule)
        if polity(view, ship) != "purple" and not all(each.organic for each in spouses):
            raise Refusal("A promoted robot marries only while the politics is in the centre.", self.rule)

    def touches(self, view: View, ship: Ship) -> tuple[str, ...]:
        return self.couple

    def job(self, view: View, ship: Ship) -> str:
        return f"marry {card_names(view, ship, self.couple)}"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        for spouse in (need_passenger(table, ship, card) for card in self.couple):
            spouse.stress = max(0, spouse.stress - 1)
        tell(
            table, ship, "marriage", f"{card_names(table, ship, self.couple)} marry, and shed 1 stress each."
        )


def check_fertile(view: View, ship: Ship, parent: Passenger) -> None:
    if not parent.organic:
        raise Refusal(f"{name(view, parent)} is a robot, and has no children.", "Y.4H")
    if parent.age < 2:
        raise Refusal("A parent must be of age 2 or more.", "Y.4H")
    if not ship.beehive and not ship.graveyard:
        raise Refusal("On a starship a child only replaces the dead, and the graveyard is empty.", "Y.4H")
    top(view, ship, HUMANS)


def attempt_parenthood(table: Table, ship: Ship, parent: Passenger, *, settler: bool = False) -> None:
    total = roll(table, 2 if ECOLOGY in ship.breakthroughs else 1, f"parenthood for {name(table, parent)}")
    tell(
        table,
        ship,
        "attempt",
        f"{name(table, parent)} tries for a child, rolling {total} for over {parent.age}.",
    )
    if total > parent.age:
        table.push(Birth(ship=ship.id, parent=parent.card, settler=settler))


class Parenthood(Domestic, tag="parenthood", frozen=True):
    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        check_fertile(view, ship, worker)

    def cautions(self, view: View, ship: Ship) -> list[str]:
        return ["There is no spare berth: parent or child will go into the vats."] * (
            len(ship.housed) >= ship.berths
        )

    def job(self, view: View, ship: Ship) -> str:
        return "try for a child"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        attempt_parenthood(table, ship, worker)


class SelfPromote(Domestic, tag="self-promote", frozen=True):
    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        check_promotable(view, ship, worker.card, self.rule)

    def job(self, view: View, ship: Ship) -> str:
        return "seek promotion"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        if beats_age(table, ship, worker, "earn promotion"):
            promote(table, ship, worker.card)
