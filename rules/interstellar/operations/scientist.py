"""Promotion, exploration and breakthroughs (Y.4B). Earth can be asked to do any of them by SOS wisp."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.components import Cards
from rules.engine import Refusal, Table, View
from rules.engine.wording import count, listed
from rules.interstellar.charts.starmap import StarMap
from rules.interstellar.exploration import check_unexplored, explore
from rules.interstellar.operations.operation import Operation, beats_age, check_cubes_in_play
from rules.interstellar.ship.equipment import DIPOLE, check_cubes, check_shields, engine
from rules.interstellar.ship.losses import roll, tell
from rules.interstellar.ship.model import (
    BERNAL,
    BREAKTHROUGHS,
    CANCER_CURE,
    CUBE,
    ECOLOGY,
    MATHEMATICS,
    NEUROLOGY,
    OLDEST,
    SCHOLASTICS,
    Passenger,
    Ship,
)
from rules.interstellar.ship.passengers import card_name, name, need_passenger, polity
from rules.interstellar.variants import variant

ENDOWED = {
    "white": CANCER_CURE,
    "red": NEUROLOGY,
    "green": ECOLOGY,
    "purple": MATHEMATICS,
    "orange": SCHOLASTICS,
}


class Science(Operation, frozen=True):
    professions: ClassVar[tuple[str, ...]] = ("scientist",)
    rule: ClassVar[str] = "Y.4B"

    def check_from_earth(self, view: View, ship: Ship, worker: Passenger) -> None:
        self.check_work(view, ship, worker)

    def succeed(self, table: Table, ship: Ship) -> None:
        """What it does once any roll is made."""
        raise NotImplementedError


def check_promotable(view: View, ship: Ship, card: str, rule: str) -> None:
    if card == BERNAL:
        check_shields(view, ship, rule)
        return
    piece = ship.gear(card) or need_passenger(view, ship, card, rule)
    who = name(view, piece)
    if card == DIPOLE:
        raise Refusal("The Levitated Dipole cannot be promoted once the voyage has begun.", rule)
    if piece.side == "purple" or "purple" not in view[Cards][card].faces:
        raise Refusal(f"{who} has no purple side to turn to.", rule)
    if isinstance(piece, Passenger):
        if variant(view).white_colonists:
            raise Refusal("In the mundane challenge, colonists stay on their white side.", "Y.8C")
        if piece.asleep:
            raise Refusal(f"{who} is in the vats, where nobody is promoted.", rule)
        if piece.kind == "robot" and polity(view, ship) != "purple":
            raise Refusal("Robots are promoted only while the politics is in the centre.", rule)


def promote(table: Table, ship: Ship, card: str) -> None:
    if piece := ship.gear(card) or ship.passenger(card):
        was, piece.side = name(table, piece), "purple"
        tell(table, ship, "promoted", f"{was} is promoted to {name(table, piece)}.")
    else:
        ship.bernals[ship.bernals.index(False)] = True
        tell(
            table, ship, "promoted", f"A Bernal is promoted: {sum(ship.bernals)} of {len(ship.bernals)} are."
        )


class Promote(Science, tag="promote-aboard", frozen=True):
    """`card` is a passenger, the engine, or "bernal"."""

    professions: ClassVar[tuple[str, ...]] = ("scientist", "biotech")

    card: str

    @classmethod
    def options(cls, view: View, ship: Ship, worker: Passenger) -> Iterator[Self]:
        cards = [each.card for each in ship.alert] + [gear.card for gear in [engine(view, ship)] if gear]
        return (cls(worker.card, card) for card in (*cards, BERNAL))

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        check_promotable(view, ship, self.card, self.rule)

    def touches(self, view: View, ship: Ship) -> tuple[str, ...]:
        return (self.card,)

    def job(self, view: View, ship: Ship) -> str:
        return f"promote {card_name(view, ship, self.card)}"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        if beats_age(table, ship, worker, self.job(table, ship)):
            self.succeed(table, ship)

    def succeed(self, table: Table, ship: Ship) -> None:
        promote(table, ship, self.card)


class Explore(Science, tag="explore", frozen=True):
    """Where the ship has stopped. Only Earth can look at another `star`."""

    professions: ClassVar[tuple[str, ...]] = ("scientist", "spacewalker")

    star: str = ""

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        if not ship.stopped or self.star not in ("", ship.at):
            raise Refusal("Exploring needs a dead stop on the site. A wisp can look from afar.", self.rule)
        check_unexplored(view, ship.at, self.rule)

    def check_from_earth(self, view: View, ship: Ship, worker: Passenger) -> None:
        check_unexplored(view, self.star or ship.at, "Y.4F", star=True)

    def job(self, view: View, ship: Ship) -> str:
        return f"explore {view[StarMap].label(view[StarMap].need(self.star or ship.at))}"

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        self.succeed(table, ship)

    def succeed(self, table: Table, ship: Ship) -> None:
        explore(table, ship, self.star or ship.at)


def breakthrough_name(breakthrough: str) -> str:
    return breakthrough.replace("-", " ").title()


def check_breakthrough(view: View, ship: Ship, breakthrough: str, rule: str) -> None:
    check_cubes_in_play(view)
    if breakthrough not in BREAKTHROUGHS:
        raise Refusal(f"The breakthroughs are {listed(BREAKTHROUGHS)}.", rule)
    if breakthrough in ship.breakthroughs:
        raise Refusal(f"{breakthrough_name(breakthrough)} has been achieved already.", rule)


def achieve(table: Table, ship: Ship, breakthrough: str) -> None:
    ship.cubes -= 1
    ship.data.pop(breakthrough, None)
    ship.breakthroughs.append(breakthrough)
    tell(table, ship, "breakthrough", f"Breakthrough: {breakthrough_name(breakthrough)}!", which=breakthrough)


class Inquiry(Science, frozen=True):
    """Data discs, then a roll for a breakthrough if there is a cube to claim it with."""

    data_discs: ClassVar[int]
    dice: ClassVar[int]

    def subject(self, view: View, ship: Ship) -> str:
        raise NotImplementedError

    def check_work(self, view: View, ship: Ship, worker: Passenger) -> None:
        check_breakthrough(view, ship, self.subject(view, ship), self.rule)

    def check_from_earth(self, view: View, ship: Ship, worker: Passenger) -> None:
        self.check_work(view, ship, worker)
        check_cubes(ship, 1, "Y.4F")

    def touches(self, view: View, ship: Ship) -> tuple[str, ...]:
        return (CUBE,) * bool(ship.cubes)

    def cautions(self, view: View, ship: Ship) -> list[str]:
        return [] if ship.cubes else ["With no factory cube, this only gathers data."]

    def work(self, table: Table, ship: Ship, worker: Passenger) -> None:
        subject = self.subject(table, ship)
        gained = self.data_discs * (2 if MATHEMATICS in ship.breakthroughs else 1)
        data = ship.data[subject] = ship.data.get(subject, 0) + gained
        text = f"{name(table, worker)} brings {breakthrough_name(subject)} to {count(data, 'data disc')}"
        if not ship.cubes:
            tell(table, ship, "data", f"{text}.")
            return
        unshielded = not ship.bernals or ship.bernal_age == OLDEST
        total = roll(table, self.dice + unshielded, breakthrough_name(subject))
        tell(table, ship, "data", f"{text}, and rolls {total} for under {worker.age} (age) + {data}.")
        if total < worker.age + data:
            self.succeed(table, ship)

    def succeed(self, table: Table, ship: Ship) -> None:
        achieve(table, ship, self.subject(table, ship))


class Eureka(Inquiry, tag="eureka", frozen=True):
    data_discs: ClassVar[int] = 2
    dice: ClassVar[int] = 3

    breakthrough: str

    @classmethod
    def options(cls, view: View, ship: Ship, worker: Passenger) -> Iterator[Self]:
        return (cls(worker.card, breakthrough) for breakthrough in BREAKTHROUGHS)

    def subject(self, view: View, ship: Ship) -> str:
        return self.breakthrough

    def job(self, view: View, ship: Ship) -> str:
        return f"seek a eureka in {breakthrough_name(self.breakthrough)}"


class Endowment(Inquiry, tag="endowment", frozen=True):
    data_discs: ClassVar[int] = 1
    dice: ClassVar[int] = 2

    def subject(self, view: View, ship: Ship) -> str:
        if polity(view, ship) not in ENDOWED:
            raise Refusal("In anarchy there is no government to endow a breakthrough.", self.rule)
        return ENDOWED[polity(view, ship)]

    def job(self, view: View, ship: Ship) -> str:
        return f"seek an endowment for {breakthrough_name(ENDOWED.get(polity(view, ship), 'a breakthrough'))}"
