"""Service, mentoring, politics, invention and recruiting (Y.4C, Y.7A)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.engine import Refusal, Table, View
from rules.engine.wording import count, listed
from rules.interstellar.charts.tracks import CENTRE, Charts
from rules.interstellar.exploration import is_back_at_sol
from rules.interstellar.operations.operation import Operation, beats_age
from rules.interstellar.ship.decks import ROBOTS, deck_of
from rules.interstellar.ship.equipment import black_cards, check_black
from rules.interstellar.ship.losses import discard, tell
from rules.interstellar.ship.model import BERNAL, Passenger, Ship
from rules.interstellar.ship.passengers import (
    PROFESSIONS,
    card_name,
    card_names,
    check_discs,
    name,
    need_passenger,
    new_passenger,
    put_in_vats,
    suited,
)

INVENTABLE = tuple(each for each in PROFESSIONS if each not in ("business", "domestic"))


class Business(Operation, frozen=True):
    professions: ClassVar[tuple[str, ...]] = ("business",)
    rule: ClassVar[str] = "Y.4C"


class Service(Business, tag="service", frozen=True):
    card: str

    @classmethod
    def options(cls, view: View, ship: Ship, worker: Passenger) -> Iterator[Self]:
        return (cls(worker.card, each.card) for each in ship.passengers)

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        client = need_passenger(view, ship, self.card, self.rule)
        if not (client.stress if client.human else client.kind == "robonaut" and client.age > 1):
            raise Refusal("Service is for a human with stress, or a robonaut older than 1.", self.rule)

    def touches(self, view: View, ship: Ship) -> tuple[str, ...]:
        return (self.card,)

    def job(self, view: View, ship: Ship) -> str:
        return f"service {card_name(view, ship, self.card)}"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        client = need_passenger(table, ship, self.card)
        if client.human:
            client.stress //= 2
        else:
            client.age = (client.age + 1) // 2
        now = f"{client.stress} stress" if client.human else f"age {client.age}"
        tell(table, ship, "service", f"{name(table, worker)} brings {name(table, client)} down to {now}.")


class Mentor(Business, tag="mentor", frozen=True):
    card: str
    profession: str

    @classmethod
    def options(cls, view: View, ship: Ship, worker: Passenger) -> Iterator[Self]:
        for pupil in ship.alert_humans:
            yield from (cls(worker.card, pupil.card, profession) for profession in suited(view, pupil))

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        pupil = need_passenger(view, ship, self.card, self.rule)
        if not (pupil.human and pupil.alert):
            raise Refusal(f"Only an alert human is mentored, and {name(view, pupil)} is not one.", self.rule)
        check_discs(view, pupil, pupil.discs, (self.profession,))

    def touches(self, view: View, ship: Ship) -> tuple[str, ...]:
        return (self.card,)

    def job(self, view: View, ship: Ship) -> str:
        return f"mentor {card_name(view, ship, self.card)} as {self.profession}"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        pupil = need_passenger(table, ship, self.card)
        pupil.discs.append(self.profession)
        tell(table, ship, "school", f"{name(table, worker)} mentors {name(table, pupil)}: {self.profession}.")


def _move_politics(table: Table, ship: Ship, spot: str) -> None:
    ship.politics = spot
    tell(table, ship, "politics", f"The politics is now {table[Charts].government[spot].name}.")


class Activism(Business, tag="ship-activism", frozen=True):
    spot: str

    @classmethod
    def options(cls, view: View, ship: Ship, worker: Passenger) -> Iterator[Self]:
        return (cls(worker.card, spot) for spot in view[Charts].government[ship.politics].adjacent)

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        government = view[Charts].government
        near = [spot for spot in government[ship.politics].adjacent if spot != CENTRE]
        if self.spot not in near:
            spots = listed(government[spot].name for spot in near)
            raise Refusal(f"Activism moves one spot, never into the centre. In reach: {spots}.", self.rule)

    def job(self, view: View, ship: Ship) -> str:
        spot = view[Charts].government.get(self.spot)
        return f"move the politics to {spot.name if spot else 'nowhere'}"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        _move_politics(table, ship, self.spot)


def purple_cards(ship: Ship) -> int:
    sides = [gear.side for gear in ship.stack] + [passenger.side for passenger in ship.passengers]
    return sides.count("purple") + sum(ship.bernals)


class Suffrage(Business, tag="ship-suffrage", frozen=True):
    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        if ship.politics == CENTRE:
            raise Refusal("The politics is in the centre already.", self.rule)

    def job(self, view: View, ship: Ship) -> str:
        return f"call for robot suffrage (needs {purple_cards(ship)} or less)"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        die, purple = table.roll("suffrage"), purple_cards(ship)
        text = f"{name(table, worker)} calls for suffrage, rolling {die} with {count(purple, 'purple card')}."
        tell(table, ship, "attempt", text)
        if die <= purple:
            _move_politics(table, ship, CENTRE)


class Invent(Business, tag="invent", frozen=True):
    """The `robot`, aboard or in the hand, is given up only if the roll succeeds."""

    robot: str
    robonaut: str
    profession: str

    @classmethod
    def options(cls, view: View, ship: Ship, worker: Passenger) -> Iterator[Self]:
        for robot in [card for card in black_cards(view, ship) if deck_of(view, ship, card) == ROBOTS]:
            for robonaut in [each for each in ship.alert if each.kind == "robonaut"]:
                new = [profession for profession in INVENTABLE if profession not in robonaut.discs]
                yield from (cls(worker.card, robot, robonaut.card, profession) for profession in new)

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        check_black(view, ship, self.robot, self.rule)
        if deck_of(view, ship, self.robot) != ROBOTS:
            raise Refusal(f"{card_name(view, ship, self.robot)} is not a robot.", self.rule)
        if need_passenger(view, ship, self.robonaut, self.rule).kind != "robonaut":
            raise Refusal(f"{card_name(view, ship, self.robonaut)} is not a robonaut.", self.rule)
        if self.profession not in INVENTABLE:
            raise Refusal(f"A robonaut can be made {' or '.join(INVENTABLE)}.", self.rule)

    def touches(self, view: View, ship: Ship) -> tuple[str, ...]:
        return (self.robot, self.robonaut)

    def job(self, view: View, ship: Ship) -> str:
        robonaut, robot = card_name(view, ship, self.robonaut), card_name(view, ship, self.robot)
        return f"reinvent {robonaut} as {self.profession}, giving up {robot}"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        if beats_age(table, ship, worker, self.job(table, ship)):
            robonaut = need_passenger(table, ship, self.robonaut)
            robonaut.discs, robonaut.invented = [self.profession], self.profession
            if robonaut.used:
                robonaut.duty = "done"
            discard(table, ship, self.robot)


class Recruit(Business, tag="recruit-at-sol", frozen=True):
    """The replacements come aboard in the vats, so that there is always room."""

    rule: ClassVar[str] = "Y.7A"

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        if not is_back_at_sol(ship):
            raise Refusal("Recruiting needs a ship that has come back to a dead stop at Sol.", self.rule)
        if ship.earth_lost:
            raise Refusal("After Footfall, Earth has nobody to send.", "Y.1D")
        if set(ship.graveyard) <= {BERNAL}:
            raise Refusal("There is no human in the graveyard to replace.", self.rule)

    def job(self, view: View, ship: Ship) -> str:
        return "recruit replacements for the dead"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        dead = [card for card in ship.graveyard if card != BERNAL]
        for card in dead:
            ship.graveyard.remove(card)
            ship.passengers.append(recruit := new_passenger(table, ship, card))
            put_in_vats(recruit)
        tell(table, ship, "recruited", f"{name(table, worker)} recruits {card_names(table, ship, dead)}.")
