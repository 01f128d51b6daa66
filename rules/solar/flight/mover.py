"""The one mover: a pure step along a link, shared by real moves and by the route search (F4, G)."""

from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from rules.components import ZONES, Board, Link, Site, Space

PIVOT_BURNS = 2


class Drive(NamedTuple):
    """What is fixed for a whole move (R7). A `thrust` of 0 is a craft with no working thruster.

    Fuel is counted in units, `unit` to the step, so that fractions add exactly and round once (R10).
    """

    thrust: int = 0
    unit: int = 1
    burn: int = 0
    half_burn: int = 0
    fuel: int = 0
    sail: bool = False
    solar: bool = False

    @classmethod
    def of(
        cls, thrust: int, consumption: Fraction, steps: int, sail: bool = False, solar: bool = False
    ) -> "Drive":
        top, bottom = consumption.as_integer_ratio()
        # A whole consumption is halved and rounded up at once; a fraction is halved exactly (R35).
        half_burn = top + top % 2 if bottom == 1 else top
        return cls(thrust, 2 * bottom, 2 * top, half_burn, 2 * bottom * steps, sail, solar)

    def steps(self, units: int) -> int:
        return -(-units // self.unit)


class Terrain(NamedTuple):
    """What the position adds to the board: the sites whose factories may assist, and how far (G3)."""

    factories: frozenset[str] = frozenset()
    assists_through_landers: bool = False


class Flight(NamedTuple):
    """A move so far: the link last flown (-1 before the first), and the TMPs and fuel units spent."""

    via: int
    tmps: int
    fuel: int
    powered: bool


class Blocked(Enum):
    LANDED = auto()
    U_TURN = auto()
    NO_THRUSTER = auto()
    NO_SUNLIGHT = auto()
    TMPS = auto()
    FUEL = auto()
    LIFT_OFF = auto()
    LANDING = auto()


class Risk(NamedTuple):
    """A roll on which a 1 destroys the stack: a crash, an aerobrake, or an assisted lift-off or landing."""

    kind: str
    at: str

    @property
    def is_assist(self) -> bool:
        return self.kind in ("lift-off", "landing")


class Mover:
    def __init__(self, board: Board, drive: Drive, terrain: Terrain) -> None:
        self.board = board
        self.drive = drive
        self.terrain = terrain
        self.start = Flight(-1, 0, 0, drive.thrust > 0)

    def step(self, flight: Flight, link: Link) -> Flight | Blocked:
        """Fly one of the exits from where `flight` stands."""
        via, tmps, fuel, powered = flight
        drive, start, end = self.drive, link.start, link.end
        if via >= 0:
            came = self.board.links[via]
            if start.kind == "site":
                return Blocked.LANDED
            if came.back == link.id:
                return Blocked.U_TURN
        if not powered:
            return flight._replace(via=link.id) if self._drifts(flight, link) else Blocked.NO_THRUSTER
        if isinstance(start, Site):
            if not self._lifts_off(start) and not self._assisted(start, end):
                return Blocked.LIFT_OFF
        elif via >= 0 and start.kind == "hohmann" and came.onward != link.id:
            if self._in_the_dark(start):
                return Blocked.NO_SUNLIGHT
            tmps += PIVOT_BURNS
            fuel += PIVOT_BURNS * drive.burn
        if isinstance(end, Site):
            if not self._lands(link, end) and not self._assisted(end, start):
                return Blocked.LANDING
        elif end.is_burn:
            if self._in_the_dark(end):
                return Blocked.NO_SUNLIGHT
            tmps += 1
            fuel += drive.half_burn if end.kind == "half-lander" else drive.burn
        if tmps > drive.thrust:
            return Blocked.TMPS
        if fuel > drive.fuel:
            return Blocked.FUEL
        return Flight(link.id, tmps, fuel, not (drive.sail and end.hazard == "aerobrake"))

    def risks(self, flight: Flight, link: Link) -> list[Risk]:
        """The rolls that a legal step brings, in order."""
        start, end = link.start, link.end
        risks = []
        if isinstance(start, Site) and not (flight.powered and self._lifts_off(start)):
            risks.append(Risk("lift-off", start.id))
        if end.hazard:
            risks.append(Risk(end.hazard, end.id))
        if isinstance(end, Site) and not (link.one_way or (flight.powered and self._lands(link, end))):
            risks.append(Risk("landing", end.id))
        return risks

    def may_stop(self, flight: Flight) -> bool:
        return flight.via < 0 or not self.board.links[flight.via].end.is_lander

    def _drifts(self, flight: Flight, link: Link) -> bool:
        """Without a thruster there is only a free descent, or one assisted link (F2, R58)."""
        start, end = link.start, link.end
        if link.id in self.board.glides:
            return (
                flight.via < 0 or self.drive.thrust > 0 or self.board.links[flight.via].start.kind != "site"
            )
        ends = [(site, other) for site, other in ((start, end), (end, start)) if isinstance(site, Site)]
        return flight.via < 0 and bool(ends) and all(self._assisted(site, other) for site, other in ends)

    def _lifts_off(self, site: Site) -> bool:
        return self.drive.thrust > site.size or "aerostat" in site.traits

    def _lands(self, link: Link, site: Site) -> bool:
        return link.one_way or (self.drive.thrust > site.size and not self._in_the_dark(site))

    def _assisted(self, site: Site, neighbour: Space) -> bool:
        terrain = self.terrain
        return site.id in terrain.factories and (terrain.assists_through_landers or not neighbour.is_lander)

    def _in_the_dark(self, space: Space) -> bool:
        return self.drive.solar and not ZONES[space.zone].has_solar_power
