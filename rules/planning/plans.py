"""What is asked of the planner and what it answers, as plain data that can be saved."""

from math import prod
from typing import Literal

from msgspec import Struct

from rules.solar.flight.fly import Fly
from rules.solar.flight.hazards import HAZARD_FEE
from rules.solar.operations.refuel import Refuel

Objective = Literal["fuel", "years", "safety"]
OBJECTIVES: tuple[Objective, ...] = ("fuel", "years", "safety")
MAX_YEARS = 99
MAX_WAYPOINTS = 8


class Trip(Struct, frozen=True, omit_defaults=True):
    """To a space, through each of `via` in order. A waypoint that is a site is landed on.

    `refuel` allows refuelling at the start and at waypoints. `borrowing` allows rivals' factories and
    powersats, though each use needs its owner's leave. Towards `max_hazards`, a belt counts one for each
    face of the die that loses a card.
    """

    to: str
    via: tuple[str, ...] = ()
    refuel: bool = False
    borrowing: bool = False
    max_years: int = MAX_YEARS
    max_hazards: int | None = None


class Standing(Struct, frozen=True):
    """A craft between legs. `cards` holds each card's id and side; `fuel` is in steps."""

    at: str
    cards: tuple[tuple[str, str], ...]
    fuel: int
    wet_mass: str
    grade: str


class Leg(Struct, frozen=True, omit_defaults=True):
    """One action. Year 1 is the owner's present or coming turn, and a refuel may share a year with a move.

    `arithmetic` explains the thrust, or the tanks taken on. `fuel` is the steps spent, with any dump or
    afterburn. `favours` names the seats whose leave is needed; `waypoints` counts those passed by its end.
    `radiation` is the chance of losing a card in the belts. A move that waits for a season is `due` in
    that year of the game.
    """

    year: int
    action: Fly | Refuel
    before: Standing
    after: Standing
    arithmetic: str
    thrust: int = 0
    burns: int = 0
    fuel: int = 0
    tanks: int = 0
    hazards: tuple[str, ...] = ()
    favours: tuple[str, ...] = ()
    waypoints: int = 0
    radiation: float = 0
    due: int = 0


class Plan(Struct, frozen=True):
    """`first_year` is the game's year in the plan's year 1. Unless `proven`, a better plan may exist."""

    owner: str
    craft: str
    trip: Trip
    best_for: tuple[Objective, ...]
    first_year: int
    legs: tuple[Leg, ...]
    proven: bool = True
    hazard_fee: int = HAZARD_FEE

    @property
    def years(self) -> int:
        return self.legs[-1].year if self.legs else 0

    @property
    def fuel(self) -> int:
        return sum(leg.fuel for leg in self.legs)

    @property
    def hazards(self) -> int:
        return sum(len(leg.hazards) for leg in self.legs)

    @property
    def chance(self) -> float:
        """Of arriving unharmed, if every hazard is rolled for."""
        return (5 / 6) ** self.hazards * (1 - self.radiation)

    @property
    def radiation(self) -> float:
        """The chance of losing some card in the belts, which cannot be paid off."""
        return 1 - prod(1 - leg.radiation for leg in self.legs)

    @property
    def hazard_fees(self) -> int:
        """The WTs that pay every hazard off."""
        return self.hazard_fee * self.hazards


class Shortfall(Struct, frozen=True, omit_defaults=True):
    """Why there is no plan. `amount` is the tanks missing, or the thrust, years or hazards needed."""

    kind: Literal[
        "tanks", "fuel", "thrust", "lander", "thruster", "years", "hazards", "route", "effort", "season"
    ]
    text: str
    amount: int = 0


class Advice(Struct, frozen=True):
    """Up to three plans, or else what is short."""

    plans: tuple[Plan, ...]
    shortfall: Shortfall | None = None


class Arrival(Struct, frozen=True):
    """The best way to a space, in figures. `fuel` is the steps spent and `fuel_left` the steps aboard."""

    years: int
    fuel: int
    fuel_left: int
    hazards: int

    @property
    def is_perilous(self) -> bool:
        """Four hazards are survived less than half the time."""
        return self.hazards >= 4
