"""What a passenger can do in place of work, and decommissioning (Y.2A, Y.3C, Y.4I)."""

from collections.abc import Iterator
from typing import Self

from rules.engine import Refusal, Table, View
from rules.engine.wording import listed
from rules.interstellar.charts.tracks import ANARCHY
from rules.interstellar.risks.personal import has_midwife, wakes_alone
from rules.interstellar.ship.equipment import check_supported, engine_warnings, is_paced
from rules.interstellar.ship.losses import decommission, tell
from rules.interstellar.ship.model import NEUROLOGY, Passenger, Ship, ship_of
from rules.interstellar.ship.orders import Order, check_command
from rules.interstellar.ship.passengers import (
    card_name,
    check_discs,
    name,
    need_passenger,
    polity,
    put_in_vats,
    rad_hardness,
    suited,
)


def _idle(view: View, ship: Ship, card: str) -> Passenger:
    passenger = need_passenger(view, ship, card)
    check_command(view, ship, card)
    if passenger.duty:
        busy = {"school": "is at school", "work": "has worked", "done": "is finished for"}[passenger.duty]
        raise Refusal(f"{name(view, passenger)} {busy} this turn, and can do only one thing.", "Y.2A")
    return passenger


def needs_desperation(view: View, ship: Ship, victims: list[Passenger]) -> bool:
    return bool(victims) and polity(view, ship) != ANARCHY


class School(Order, tag="school", frozen=True):
    """Add discs, waking the passenger if need be. It can be given twice in a turn, for one disc each."""

    passenger: str
    professions: tuple[str, ...]

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for passenger in ship_of(view, seat).passengers:
            yield from (cls(passenger.card, (profession,)) for profession in suited(view, passenger))

    def check_aboard(self, view: View, ship: Ship) -> None:
        pupil = need_passenger(view, ship, self.passenger)
        check_command(view, ship, self.passenger)
        if pupil.duty != "school" or pupil.used:
            _idle(view, ship, self.passenger)
        check_discs(view, pupil, [] if pupil.asleep else pupil.discs, self.professions)
        if is_paced(view, ship) and (pupil.duty or len(self.professions) > 1):
            raise Refusal("Among other ships, a beehive's passengers learn one disc a turn.", "Y.1G")
        if pupil.asleep and pupil.organic and len(ship.housed) >= ship.berths:
            limit = f"{ship.berths}: one, and two for each Bernal"
            raise Refusal(f"No more humans can be alert. The limit is {limit}.", "Y.3B", berths=ship.berths)
        if pupil.kind == "robonaut":
            check_supported(view, ship, pupil, "Y.2A")

    def cautions(self, view: View, ship: Ship) -> list[str]:
        pupil = need_passenger(view, ship, self.passenger)
        risky = pupil.asleep and not has_midwife(view, ship) and rad_hardness(view, pupil) < 6
        return [f"With no midwife, {name(view, pupil)} dies on over {rad_hardness(view, pupil)}."] * risky

    def label(self, view: View, ship: Ship) -> str:
        verb = "wake" if need_passenger(view, ship, self.passenger).asleep else "train"
        return f"{verb} {card_name(view, ship, self.passenger)} as {listed(self.professions)}"

    def carry_out(self, table: Table, ship: Ship) -> None:
        pupil = need_passenger(table, ship, self.passenger)
        woken = pupil.asleep
        if woken and not has_midwife(table, ship) and not wakes_alone(table, ship, pupil):
            return
        pupil.discs, pupil.duty = [*([] if woken else pupil.discs), *self.professions], "school"
        text = f"{name(table, pupil)} {'wakes and ' * woken}goes to school: {listed(self.professions)}."
        tell(table, ship, "school", text)


class Retire(Order, tag="retire", frozen=True):
    passenger: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        ship = ship_of(view, seat)
        for human in ship.alert_humans:
            yield cls(
                human.card, desperate=needs_desperation(view, ship, cls(human.card).victims(view, ship))
            )

    def check_aboard(self, view: View, ship: Ship) -> None:
        passenger = _idle(view, ship, self.passenger)
        if not passenger.human or passenger.asleep:
            raise Refusal(f"Only an alert human retires, and {name(view, passenger)} is not one.", "Y.4I")

    def victims(self, view: View, ship: Ship) -> list[Passenger]:
        felony = ship.beehive and NEUROLOGY not in ship.breakthroughs
        return [need_passenger(view, ship, self.passenger)] if felony else []

    def label(self, view: View, ship: Ship) -> str:
        return f"retire {card_name(view, ship, self.passenger)} to the vats"

    def carry_out(self, table: Table, ship: Ship) -> None:
        passenger = need_passenger(table, ship, self.passenger)
        put_in_vats(passenger)
        if NEUROLOGY in ship.breakthroughs:
            passenger.stress = 0
        tell(table, ship, "vats", f"{name(table, passenger)} retires to the vats.")


def power_down(table: Table, ship: Ship, robonaut: Passenger, why: str = "") -> None:
    robonaut.discs, robonaut.invented, robonaut.duty, robonaut.assignments = [], "", "done", []
    tell(table, ship, "power-down", f"{name(table, robonaut)} powers down{why}.")


class PowerDown(Order, tag="power-down", frozen=True):
    passenger: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(each.card) for each in ship_of(view, seat).alert if each.kind == "robonaut")

    def check_aboard(self, view: View, ship: Ship) -> None:
        passenger = _idle(view, ship, self.passenger)
        if passenger.kind != "robonaut" or not passenger.discs:
            raise Refusal(f"{name(view, passenger)} is not a running robonaut.", "Y.2A")

    def label(self, view: View, ship: Ship) -> str:
        return f"power down {card_name(view, ship, self.passenger)}"

    def carry_out(self, table: Table, ship: Ship) -> None:
        power_down(table, ship, need_passenger(table, ship, self.passenger))


class Scrap(Order, tag="scrap", frozen=True):
    """Decommission a card aboard. It is free, and for a human a felony."""

    card: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        ship = ship_of(view, seat)
        yield from (cls(gear.card) for gear in ship.stack)
        yield from (cls(passenger.card) for passenger in ship.passengers)

    def check_aboard(self, view: View, ship: Ship) -> None:
        if not ship.gear(self.card):
            need_passenger(view, ship, self.card, "Y.6H")

    def touches(self, view: View, ship: Ship) -> tuple[str, ...]:
        return (self.card,)

    def victims(self, view: View, ship: Ship) -> list[Passenger]:
        return [human for human in ship.humans if human.card == self.card]

    def cautions(self, view: View, ship: Ship) -> list[str]:
        return engine_warnings(view, ship, (self.card,))

    def label(self, view: View, ship: Ship) -> str:
        return f"decommission {card_name(view, ship, self.card)}"

    def carry_out(self, table: Table, ship: Ship) -> None:
        tell(table, ship, "scrapped", f"{card_name(table, ship, self.card)} is decommissioned.")
        decommission(table, ship, self.card)
