"""Shields, radiators and fuel (Y.4E). Exploring is with the scientist's operations."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Self

from msgspec.structs import replace

from rules.components import Cards
from rules.engine import Consent, Refusal, Table, View, seat_name
from rules.interstellar.charts.starmap import FUEL, GAS_GIANT
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.exploration import PLANET_NAMES, is_back_at_sol
from rules.interstellar.operations.operation import Operation
from rules.interstellar.ship import equipment
from rules.interstellar.ship.decks import bury, hand
from rules.interstellar.ship.losses import take_out, tell
from rules.interstellar.ship.model import BERNAL, Fleet, Gear, Passenger, Ship, ship_of
from rules.interstellar.ship.passengers import card_name, face, name

_BEST_ISRU = 5


def alongside(view: View, ship: Ship) -> list[Ship]:
    """Other ships at a dead stop in the same space as this one, itself stopped (Y.1G)."""
    others = [other for other in view[Fleet].under_way if other.id != ship.id]
    return [other for other in others if other.at == ship.at and other.stopped and ship.stopped]


class Spacewalk(Operation, frozen=True, kw_only=True):
    """`aboard` names another ship to do it for."""

    professions: ClassVar[tuple[str, ...]] = ("spacewalker",)
    rule: ClassVar[str] = "Y.4E"

    aboard: str = ""

    @classmethod
    def jobs(cls, view: View, host: Ship, worker: Passenger) -> Iterable[Self]:
        return [cls(worker.card)]

    @classmethod
    def options(cls, view: View, ship: Ship, worker: Passenger) -> Iterator[Self]:
        yield from cls.jobs(view, ship, worker)
        for other in alongside(view, ship):
            yield from (replace(job, aboard=other.id) for job in cls.jobs(view, other, worker))

    def host(self, view: View, ship: Ship) -> Ship:
        host = next((other for other in alongside(view, ship) if other.id == self.aboard), None)
        if self.aboard and host is None:
            raise Refusal("To work on another ship, both must be at a dead stop in one space.", "Y.1G")
        return host or ship

    def consents(self, view: View, seat: str) -> list[Consent]:
        if not self.aboard:
            return super().consents(view, seat)
        return [Consent(self.aboard, "spacewalk", f"to {self.job(view, ship_of(view, seat))}", "Y.1G")]

    def _where(self) -> str:
        return f" on {seat_name(self.aboard)}'s ship" if self.aboard else ""


class RepairShields(Spacewalk, tag="repair-shields", frozen=True):
    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        equipment.check_shields(view, self.host(view, ship), self.rule)

    def touches(self, view: View, ship: Ship) -> tuple[str, ...]:
        return (BERNAL,)

    def job(self, view: View, ship: Ship) -> str:
        return f"repair the EM shields{self._where()}"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        host = self.host(table, ship)
        host.bernals = [True] * len(host.bernals)
        tell(table, host, "promoted", f"{name(table, worker)} repairs the shields: the Bernals are promoted.")


class PatchRadiator(Spacewalk, tag="patch-radiator", frozen=True):
    """Giving up a `spare` black card puts the radiator on its heavy side."""

    radiator: str
    spare: str = ""

    @classmethod
    def jobs(cls, view: View, host: Ship, worker: Passenger) -> Iterator[Self]:
        for card in hand(view, host):
            if view[Cards][card].kind == "radiator":
                yield from (
                    cls(worker.card, card, spare) for spare in ("", *equipment.black_cards(view, host))
                )

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        host = self.host(view, ship)
        if view[Cards][self.radiator].kind != "radiator" or self.radiator not in hand(view, host):
            raise Refusal(f"{card_name(view, host, self.radiator)} is not a radiator in the hand.", self.rule)
        if self.spare == self.radiator:
            raise Refusal("The heavy side takes another card, not the radiator itself.", self.rule)
        if self.spare:
            equipment.check_black(view, host, self.spare, self.rule)

    def touches(self, view: View, ship: Ship) -> tuple[str, ...]:
        return (self.spare,) * bool(self.spare)

    def job(self, view: View, ship: Ship) -> str:
        heavy = f", heavy, giving up {card_name(view, ship, self.spare)}" if self.spare else ""
        return f"patch {card_name(view, ship, self.radiator)}{self._where()}{heavy}"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        host, radiator = self.host(table, ship), Gear(self.radiator, heavy=bool(self.spare))
        take_out(table, host, self.radiator)
        host.stack.append(radiator)
        host.placed[self.radiator] = table.game.active
        tell(table, host, "patched", f"{name(table, worker)} patches {name(table, radiator)}.")
        if self.spare:
            take_out(table, host, self.spare)
            bury(table, host, self.spare)


class Refuel(Spacewalk, tag="refuel-starship", frozen=True):
    def filled(self, view: View, host: Ship, worker: Passenger) -> int:
        isru = face(view, worker).isru
        return view[Charts].spot(host.wet + 10 * (0 if isru is None else _BEST_ISRU - isru))

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        host = self.host(view, ship)
        source = GAS_GIANT if equipment.needs_gas_giant(view, host) else FUEL
        if host.beehive:
            raise Refusal("A beehive carries no fuel.", "Y.1B")
        if not is_back_at_sol(host) and not (host.stopped and source in view[Fleet].planets(host.at)):
            raise Refusal(f"This engine refuels at a dead stop at {PLANET_NAMES[source]}.", self.rule)
        if self.filled(view, host, worker) == host.wet:
            raise Refusal(f"{name(view, worker)} can add nothing to a wet mass of {host.wet}.", self.rule)

    def job(self, view: View, ship: Ship) -> str:
        return f"refuel{self._where()}"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        host = self.host(table, ship)
        host.wet = self.filled(table, host, worker)
        tell(table, host, "refuelled", f"{name(table, worker)} refuels the ship to wet mass {host.wet}.")
