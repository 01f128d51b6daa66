"""The saved state of an Interstellar game."""

from typing import Any, ClassVar, Literal

from msgspec import Struct

from rules.engine import Part, Procedure, Refusal, Table, View
from rules.interstellar.charts.starmap import SOL
from rules.interstellar.charts.tracks import CENTRE

VATS = "vats"
BERNAL = "bernal"
"""The five Bernals are alike (Y.1A), so this stands for any of them."""
CUBE = "cube"
OLDEST = 10
BERNAL_MASS = 10
CUBE_MASS = 5
BERNALS = 5

BREAKTHROUGHS = ("mathematics", "protium-fusion", "cancer-cure", "scholastics", "ecology", "neurology")
MATHEMATICS, PROTIUM, CANCER_CURE, SCHOLASTICS, ECOLOGY, NEUROLOGY = BREAKTHROUGHS

Fate = Literal["", "colony", "ghost", "wrecked", "lost", "marooned", "abandoned"]
Fields = dict[str, Any]
"""An action, as `Action.fields` gives it."""


class Passenger(Struct, omit_defaults=True):
    """A card on the age track. `discs` are its professions, or just "vats".

    `duty` is how it is spending this turn, `used` the colours of disc that it has worked, `done` those
    operations, and `fought` the goo that it has attacked. `tired` is the colour that it worked last turn.
    `assignments` carry over, and are tried in order as each turn ends. `goo` is the cubes that it holds as
    hostile goo, and None while it is itself. `parent` is the card that it was born to, if any.
    """

    card: str
    side: str
    kind: Literal["crew", "colonist", "robot", "robonaut"]
    age: int
    discs: list[str] = []
    stress: int = 0
    invented: str = ""
    reactor: bool = True
    augmentations: list[str] = []
    parent: str = ""
    goo: int | None = None
    assignments: list[Fields] = []
    duty: Literal["", "school", "work", "done"] = ""
    used: list[str] = []
    done: list[Fields] = []
    fought: list[str] = []
    tired: str = ""

    @property
    def promoted(self) -> bool:
        return self.side == "purple"

    @property
    def organic(self) -> bool:
        return self.kind in ("crew", "colonist")

    @property
    def human(self) -> bool:
        """A promoted robot counts as one."""
        return self.organic or self.promoted

    @property
    def asleep(self) -> bool:
        return VATS in self.discs

    @property
    def alert(self) -> bool:
        return not self.asleep and self.goo is None


class Gear(Struct, omit_defaults=True):
    """A card in the ship's stack."""

    card: str
    side: str = "black"
    heavy: bool = False


class Preparation(Struct, omit_defaults=True):
    """What only matters before launch. The lists of seats say who has done what.

    `picks` are passengers still to be chosen freely, and `free_searches` the range of each search that a
    Future gives. A `converted` ship came from a rocket, and so has no quick start.
    """

    converted: bool = False
    exit: str = ""
    picks: int = 0
    free_searches: list[int] = []
    inspired: list[str] = []
    buyers: list[str] = []
    passed: list[str] = []
    builders: list[str] = []


class Ship(Struct, omit_defaults=True):
    """`id` is the seat that founded it, and `seats` those who share it, from the captain.

    `bernals` says whether each is promoted. `discarded` cards are out of the game. `step` is the place on the
    speed track; `throttle` is the step to burn towards, or None to let the autopilot stop at `destination`.
    `route` is the spaces still to enter on the way there. `lying` is the half-speed figure on its side.
    `braked` is the kinds of brake used this turn, and `antimatter` the steps lost by beam-core.
    `guests` are colonists brought from outside its decks.
    `placed` says who brought a card aboard this turn (Y.8D). A `late` starshot sits out so many turns (Y.1G).
    """

    id: str
    seats: list[str]
    beehive: bool = False
    preparation: Preparation | None = None
    fate: Fate = ""
    politics: str = CENTRE
    passengers: list[Passenger] = []
    stack: list[Gear] = []
    bernals: list[bool] = []
    bernal_age: int = 1
    cubes: int = 0
    graveyard: list[str] = []
    discarded: list[str] = []
    guests: list[str] = []
    crew_sides: dict[str, str] = {}
    breakthroughs: list[str] = []
    data: dict[str, int] = {}
    futures: list[str] = []
    from_rocket: bool = False
    earth_lost: bool = False
    carried_vp: int = 0
    late: int = 0
    desperate: bool = False
    dry: int = 6
    wet: int = 6
    step: int = 0
    throttle: int | None = None
    at: str = SOL
    trail: list[str] = []
    destination: str | None = None
    route: list[str] = []
    lying: bool = False
    braked: list[str] = []
    antimatter: int = 0
    placed: dict[str, str] = {}

    @property
    def captain(self) -> str:
        return self.seats[0]

    @property
    def stopped(self) -> bool:
        return self.step == 0

    @property
    def came_from(self) -> str | None:
        """The space that the ship may not turn back to. From a dead stop it can leave either way."""
        return self.trail[-1] if self.trail and not self.stopped else None

    @property
    def alert(self) -> list[Passenger]:
        return [passenger for passenger in self.passengers if passenger.alert]

    @property
    def humans(self) -> list[Passenger]:
        return [passenger for passenger in self.passengers if passenger.human]

    @property
    def alert_humans(self) -> list[Passenger]:
        return [passenger for passenger in self.alert if passenger.human]

    @property
    def housed(self) -> list[Passenger]:
        """Those who count against the limit of alert humans (Y.3B)."""
        return [passenger for passenger in self.alert if passenger.organic]

    @property
    def berths(self) -> int:
        return 1 + 2 * len(self.bernals)

    def shift_speed(self, steps: int) -> None:
        """Without a burn. The throttle follows, or its standing order would undo the change."""
        self.step += steps
        if self.throttle is not None and steps:
            self.throttle = (max if steps > 0 else min)(self.throttle, self.step)

    def passenger(self, card: str) -> Passenger | None:
        return next((passenger for passenger in self.passengers if passenger.card == card), None)

    def gear(self, card: str) -> Gear | None:
        return next((gear for gear in self.stack if gear.card == card), None)


class Survey(Struct, omit_defaults=True):
    """An exploration roll. With no `planets` the site is busted; else it is claimed `by` a ship."""

    roll: int
    planets: list[str]
    by: str = ""


class Fleet(Part):
    """`glimpses` are the first dice of Early Exit searches. `colonies` says whose ship settled each star.

    `acted` lists the seats whose operations have begun this turn. While `resolving`, those are over.
    """

    key: ClassVar[str] = "fleet-of-starships"

    ships: dict[str, Ship] = {}
    surveys: dict[str, Survey] = {}
    glimpses: dict[str, int] = {}
    colonies: dict[str, str] = {}
    acted: list[str] = []
    resolving: bool = False

    @property
    def sailing(self) -> list[Ship]:
        return [ship for ship in self.ships.values() if not ship.fate]

    @property
    def under_way(self) -> list[Ship]:
        return [ship for ship in self.sailing if not ship.preparation and not ship.late]

    def planets(self, space: str) -> list[str]:
        return self.surveys[space].planets if space in self.surveys else []


def ship_of(view: View, seat: str) -> Ship:
    ships = view[Fleet].ships
    if not (ship := ships.get(seat) or next((s for s in ships.values() if seat in s.seats), None)):
        raise Refusal("You have no ship in this game.", "Y.1")
    return ship


class ShipProcedure(Procedure):
    """Something that is happening to one ship. It stops short if the ship's voyage ends."""

    ship: str

    def advance(self, table: Table) -> None:
        ship = table[Fleet].ships[self.ship]
        if ship.fate:
            self.finish()
        else:
            self.proceed(table, ship)

    def proceed(self, table: Table, ship: Ship) -> None:
        raise NotImplementedError
