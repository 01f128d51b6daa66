"""Bioengineering and the wet nano lab (Y.4G). Promotion is with the scientist's operations."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.engine import Refusal, Table, View
from rules.interstellar.operations.engineer import Engineering
from rules.interstellar.operations.operation import Operation, operation_from
from rules.interstellar.operations.scientist import Science
from rules.interstellar.ship.berths import Birth, use_grave
from rules.interstellar.ship.decks import HUMANS, top
from rules.interstellar.ship.equipment import mass_of
from rules.interstellar.ship.losses import tell
from rules.interstellar.ship.model import BERNAL, Fields, Passenger, Ship
from rules.interstellar.ship.passengers import card_name, name


class Biotech(Operation, frozen=True):
    professions: ClassVar[tuple[str, ...]] = ("biotech",)
    rule: ClassVar[str] = "Y.4G"


class Bioengineer(Biotech, tag="bioengineer", frozen=True):
    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        if not ship.beehive:
            raise Refusal("On a starship, biotechs make new humans only as the colony is founded.", self.rule)
        top(view, ship, HUMANS)

    def cautions(self, view: View, ship: Ship) -> list[str]:
        return ["A colonist who dislikes the politics will mutiny at being put in the vats."]

    def job(self, view: View, ship: Ship) -> str:
        return "bioengineer a colonist"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        table.push(Birth(ship=ship.id))


class WetNano(Biotech, tag="wet-nano", frozen=True):
    """Spend the `grave`, a card in the graveyard, on a scientist's or an engineer's `operation`."""

    grave: str
    operation: Fields

    @classmethod
    def options(cls, view: View, ship: Ship, worker: Passenger) -> Iterator[Self]:
        grave = min(ship.graveyard, key=lambda card: mass_of(view, ship, card), default=None)
        for kind in view.rules.actions.values():
            if grave and issubclass(kind, Science | Engineering):
                for each in kind.options(view, ship, worker):
                    yield cls(worker.card, grave, each.fields(), desperate=each.desperate)

    def borrowed(self, view: View) -> Operation:
        operation = operation_from(view, {**self.operation, "by": self.by}, self.rule)
        if not isinstance(operation, Science | Engineering):
            raise Refusal("The wet nano lab does only a scientist's or an engineer's operations.", self.rule)
        return operation

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        if self.grave not in ship.graveyard:
            raise Refusal(f"The graveyard does not hold {card_name(view, ship, self.grave)}.", self.rule)
        self.borrowed(view).check_work(view, ship, worker)
        if self.operation.get("rebuild") and self.grave == BERNAL and ship.graveyard.count(BERNAL) < 2:
            raise Refusal("The Bernal that is rebuilt cannot also feed the lab.", self.rule)

    def touches(self, view: View, ship: Ship) -> tuple[str, ...]:
        return self.borrowed(view).touches(view, ship)

    def victims(self, view: View, ship: Ship) -> list[Passenger]:
        return self.borrowed(view).victims(view, ship)

    def cautions(self, view: View, ship: Ship) -> list[str]:
        return self.borrowed(view).cautions(view, ship)

    def job(self, view: View, ship: Ship) -> str:
        return (
            f"use the remains of {card_name(view, ship, self.grave)} to {self.borrowed(view).job(view, ship)}"
        )

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        use_grave(ship, self.grave)
        text = f"{name(table, worker)} feeds {card_name(table, ship, self.grave)} to the wet nano lab."
        tell(table, ship, "wet-nano", text)
        self.borrowed(table).work(table, ship, worker)
