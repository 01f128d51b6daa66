"""One passenger working one profession disc (Y.2A, Y.4)."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Self

from rules.engine import Refusal, Table, View
from rules.interstellar.ship.equipment import check_supported, is_paced
from rules.interstellar.ship.losses import tell
from rules.interstellar.ship.model import SCHOLASTICS, Fields, Passenger, Ship, ship_of
from rules.interstellar.ship.orders import Order, check_command
from rules.interstellar.ship.passengers import card_name, colour, name, need_passenger, practises
from rules.interstellar.variants import variant

_PACED_SCHOLASTICS = 3


class Operation(Order, frozen=True):
    """`by` is the worker's card. Any of `professions` can do it."""

    professions: ClassVar[tuple[str, ...]]
    rule: ClassVar[str]

    by: str

    @classmethod
    def options(cls, view: View, ship: Ship, worker: Passenger) -> Iterable[Self]:
        """The ways of doing it that are worth a place on a menu."""
        return [cls(worker.card)]

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        """Raise a refusal if the job itself is impossible, whatever the worker's discs."""

    def job(self, view: View, ship: Ship) -> str:
        raise NotImplementedError

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        raise NotImplementedError

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        ship = ship_of(view, seat)
        for worker in [] if ship.preparation else ship.alert:
            if worker.duty != "done" and cls.spare_discs(view, worker):
                yield from cls.options(view, ship, worker)

    @classmethod
    def colours(cls, view: View, worker: Passenger) -> list[str]:
        return [colour(profession) for profession in cls.professions if practises(view, worker, profession)]

    @classmethod
    def spare_discs(cls, view: View, worker: Passenger) -> list[str]:
        held = [colour(disc) for disc in worker.discs]
        return [disc for disc in cls.colours(view, worker) if held.count(disc) > worker.used.count(disc)]

    def check_qualified(self, view: View, ship: Ship) -> Passenger:
        worker = need_passenger(view, ship, self.by)
        check_command(view, ship, self.by)
        if worker.asleep:
            raise Refusal(f"{name(view, worker)} is in the vats, and must first go to school.", "Y.4I")
        if not self.colours(view, worker):
            needed, held = " or ".join(self.professions), " and ".join(worker.discs) or "none"
            raise Refusal(f"That needs the {needed} disc; {name(view, worker)} has {held}.", self.rule)
        return worker

    def check_aboard(self, view: View, ship: Ship) -> None:
        worker = self.check_qualified(view, ship)
        who = name(view, worker)
        if worker.duty == "done":
            raise Refusal(f"{who} can do nothing more until next turn.", "Y.2A")
        if worker.duty == "school" and (worker.used or SCHOLASTICS not in ship.breakthroughs):
            raise Refusal(f"{who} is at school, where only Scholastics allows one operation.", "Y.2A")
        if not (spare := self.spare_discs(view, worker)):
            raise Refusal(f"{who} has already worked that disc this turn.", "Y.2A")
        if is_paced(view, ship) and (worker.used or (spare == [worker.tired] and not worker.promoted)):
            limit = "one operation a turn, and only the promoted repeat last turn's profession"
            raise Refusal(f"Among other ships, a beehive's passengers make {limit}.", "Y.1G")
        if worker.kind == "robonaut":
            check_supported(view, ship, worker, "Y.2A")
        self.check_work(view, ship, worker)

    def label(self, view: View, ship: Ship) -> str:
        return f"{card_name(view, ship, self.by)}: {self.job(view, ship)}"

    def carry_out(self, table: Table, ship: Ship) -> None:
        worker = need_passenger(table, ship, self.by)
        worker.used.append(min(self.spare_discs(table, worker), key=lambda disc: disc == worker.tired))
        studying, worker.duty = worker.duty == "school", worker.duty or "work"
        if studying and is_paced(table, ship) and table.roll("Scholastics") > _PACED_SCHOLASTICS:
            tell(table, ship, "school", f"{name(table, worker)} finds no time to work at school.")
            return
        # The stress comes first, so that a marriage or a service can relieve it.
        worker.stress += worker.organic
        worker.done.append(self.fields())
        self.work(table, ship, worker)


def operation_from(view: View, fields: Fields, rule: str) -> Operation:
    operation = view.rules.action_from(fields)
    if not isinstance(operation, Operation):
        raise Refusal("That is not a passenger's operation.", rule)
    return operation


def beats_age(table: Table, ship: Ship, worker: Passenger, attempt: str) -> bool:
    """Roll one die for under the worker's age. `attempt` completes "… tries to"."""
    die = table.roll(f"{name(table, worker)} tries to {attempt}")
    result = f"rolling {die} at age {worker.age}: {'success' if die < worker.age else 'failure'}"
    tell(table, ship, "attempt", f"{name(table, worker)} tries to {attempt}, {result}.")
    return die < worker.age


def check_cubes_in_play(view: View) -> None:
    if not variant(view).cubes:
        raise Refusal(
            "With conservation of mass there are no factory cubes, and so no such operation.", "Y.8C"
        )
