"""The one mover: a pure step along a link, shared by real moves and by the route search (F4, G, K1)."""

from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from rules.components import ZONES, Board, Link, Site, Space

PIVOT_BURNS = 2
DARK = ZONES["neptune"].rank
"""The rank of the first zone without solar power."""


class Drive(NamedTuple):
    """What is fixed for a whole move (R7). A `thrust` of 0 is a craft with no working thruster.

    Fuel is counted in units, `unit` to the step, so that fractions add exactly and round once (R10).
    With `belt_boost` every radiation belt gives a free burn; without, only the first `belt_burns` do.
    A `solar` drive shuts down on entering the zone ranked `dark`. `oberth` is the free burns that the Solar
    Oberth would give, and `lands` the largest site that it lands on and leaves whatever its thrust.
    Free burns are spent first, unless it would `hoard` them until it cannot pay. It enters no zone ranked
    above its `reach`. It `dives` through some lander burns for no fuel, and on to a site at any thrust.
    With `belt_thrust`, each free burn from a belt also adds 1 to the thrust that it lands with.

    `thrust` is the TMPs; the `torch` part of it is no help on a site or in a belt. After its free `pivots`,
    so many `easy_pivots` cost one burn each. It makes a hazardous pass of the flyby named `skim`.
    """

    thrust: int = 0
    unit: int = 1
    burn: int = 0
    half_burn: int = 0
    fuel: int = 0
    sail: bool = False
    solar: bool = False
    dark: int = DARK
    pivots: int = 0
    oberth: int = 0
    lands: int = 0
    belt_boost: bool = False
    belt_thrust: bool = False
    belt_burns: int = 0
    starship: bool = False
    hoard: bool = False
    reach: int = DARK
    torch: int = 0
    easy_pivots: int = 0
    skim: str = ""
    dives: frozenset[str] = frozenset()

    @classmethod
    def of(
        cls, thrust: int, consumption: Fraction, steps: int, sail: bool = False, solar: bool = False
    ) -> "Drive":
        top, bottom = consumption.as_integer_ratio()
        # A whole consumption is halved and rounded up at once; a fraction is halved exactly (R35).
        half_burn = top + top % 2 if bottom == 1 else top
        return cls(thrust, 2 * bottom, 2 * top, half_burn, 2 * bottom * steps, sail, solar)

    @property
    def lift(self) -> int:
        """The net thrust for everything but TMPs."""
        return self.thrust - self.torch

    def steps(self, units: int) -> int:
        return -(-units // self.unit)


class Terrain(NamedTuple):
    """What the position adds to the board, for one craft in one year.

    `factories` may assist it (G3), and at `own_assists` it assists itself. It may not enter what is `closed`,
    nor, unless it is a starship, what is `out_of_season`. With `slingshots`, flybys give free burns, apart
    from the `idle_flybys`. A `shielded` craft makes no aerobrake rolls, and none makes any in a
    `harmless` space. At the `railways`, an assist passes through lander burns. `skims` pairs each flyby that
    allows a hazardous pass with the thrust that this takes.
    """

    factories: frozenset[str] = frozenset()
    assists_through_landers: bool = False
    own_assists: frozenset[str] = frozenset()
    closed: frozenset[str] = frozenset()
    out_of_season: frozenset[str] = frozenset()
    slingshots: bool = False
    idle_flybys: frozenset[str] = frozenset()
    shielded: bool = False
    harmless: frozenset[str] = frozenset()
    railways: frozenset[str] = frozenset()
    skims: tuple[tuple[str, int], ...] = ()


class Flight(NamedTuple):
    """A move so far: the link last flown (-1 before the first), and the TMPs and fuel units spent.

    `free` burns are in hand, from the flybys in `boosts`; `pivots` counts the free pivots used. `recallable`
    free burns went on burns that could have been paid for: a solar craft pays for those after all, if it
    needs them in the dark. One that has lost power still `coasts` if it did so with a free burn (R41).
    Where there are hazardous passes to be made, `skimmed` is the space of this move's one.
    """

    via: int
    tmps: int
    fuel: int
    powered: bool
    free: int = 0
    boosts: frozenset[str] = frozenset()
    pivots: int = 0
    recallable: int = 0
    coasts: bool = False
    skimmed: str = ""

    def shut_down(self) -> "Flight":
        return self._replace(powered=False, recallable=0, coasts=self.free > 0) if self.powered else self


class Blocked(Enum):
    LANDED = auto()
    U_TURN = auto()
    CLOSED = auto()
    OUT_OF_SEASON = auto()
    NO_THRUSTER = auto()
    NO_SUNLIGHT = auto()
    TMPS = auto()
    FUEL = auto()
    LIFT_OFF = auto()
    LANDING = auto()
    SKIM = auto()


class Risk(NamedTuple):
    """A roll on which a 1 destroys the stack: a crash, aerobrake, flyby, or assisted lift-off or landing."""

    kind: str
    at: str

    @property
    def is_assist(self) -> bool:
        return self.kind in ("lift-off", "landing")


def skim_burns(rating: int) -> int:
    """The free burns from a hazardous pass (R163)."""
    return 2 * rating + 1


class Mover:
    def __init__(self, board: Board, drive: Drive, terrain: Terrain) -> None:
        self.board = board
        self.drive = drive
        self.terrain = terrain
        self.start = Flight(-1, 0, 0, drive.thrust > 0)

    def step(self, flight: Flight, link: Link) -> Flight | Blocked:
        """Fly one of the exits from where `flight` stands."""
        via, tmps, fuel, powered, free, boosts, pivots, recallable, coasts, skimmed = flight
        drive, terrain, start, end = self.drive, self.terrain, link.start, link.end
        turning = 0
        if via >= 0:
            came = self.board.links[via]
            if start.kind == "site":
                return Blocked.LANDED
            if came.back == link.id:
                return Blocked.U_TURN
            if start.kind == "hohmann" and came.onward != link.id:
                eased = pivots < drive.pivots + drive.easy_pivots
                pivots, turning = (
                    (pivots + 1, int(pivots >= drive.pivots)) if eased else (pivots, PIVOT_BURNS)
                )
        if end.id in terrain.closed or (drive.reach < DARK and ZONES[end.zone].rank > drive.reach):
            return Blocked.CLOSED
        if end.id in terrain.out_of_season and not drive.starship:
            return Blocked.OUT_OF_SEASON
        if not (powered or coasts or free):
            if not self._drifts(flight, link):
                return Blocked.NO_THRUSTER
            return flight._replace(via=link.id)
        if isinstance(start, Site) and not self._lifts_off(start) and not self._assisted(start, end):
            return Blocked.LIFT_OFF
        lit = powered and not (drive.solar and ZONES[end.zone].rank >= drive.dark)
        if (
            isinstance(end, Site)
            and not self._lands(flight, link, end, lit)
            and not self._assisted(end, start)
        ):
            return Blocked.LANDING
        skimming = end.id == drive.skim and end.id not in boosts
        if skimming and (skimmed or not self.may_skim(end.id)):
            return Blocked.SKIM
        # Free burns never pay for a lander burn, the Solar Oberth (R40) or a hazardous flyby.
        fixed = skimming or end.is_lander or end.flyby == "oberth"
        burning = int(end.is_burn and not fixed)
        if fixed:
            if not lit:
                return self._unlit(flight)
            tmps += 1
            if end.id not in drive.dives:
                fuel += drive.half_burn if end.kind == "half-lander" else drive.burn
        if turning or burning:
            payable = (turning if powered else 0) + (burning if lit else 0)
            unpayable = turning + burning - payable
            paid = self._paid(payable, free, tmps, fuel)
            free -= payable - paid
            recallable += (payable - paid) * drive.solar
            recalled = max(0, unpayable - free)
            if recalled > recallable:
                return self._unlit(flight)
            free, recallable, paid = free + recalled - unpayable, recallable - recalled, paid + recalled
            tmps, fuel = tmps + paid, fuel + paid * drive.burn
        if tmps > drive.thrust:
            return Blocked.TMPS
        if fuel > drive.fuel:
            return Blocked.FUEL
        if terrain.slingshots and (gain := self._free_burns(end, lit, boosts)) and end.id not in boosts:
            if skimming:
                gain, skimmed = skim_burns(gain), end.id
            elif terrain.skims and end.flyby == "oberth":
                gain, skimmed = (0, skimmed) if skimmed else (gain, end.id)
            free, boosts = free + gain, boosts | {end.id}
        following = Flight(link.id, tmps, fuel, lit, free, boosts, pivots, recallable, not lit, skimmed)
        return following.shut_down() if drive.sail and end.hazard == "aerobrake" else following

    def risks(self, flight: Flight, link: Link) -> list[Risk]:
        """The rolls that a legal step brings, in order."""
        start, end, drive = link.start, link.end, self.drive
        risks = []
        if isinstance(start, Site) and not (flight.powered and self._lifts_off(start)):
            risks.append(Risk("lift-off", start.id))
        shielded = self.terrain.shielded and end.hazard == "aerobrake"
        if end.hazard and not shielded and end.id not in self.terrain.harmless:
            risks.append(Risk(end.hazard, end.id))
        if end.id == drive.skim and end.id not in flight.boosts:
            risks.append(Risk("flyby", end.id))
        if isinstance(end, Site):
            lit = flight.powered and not (drive.solar and ZONES[end.zone].rank >= drive.dark)
            if not self._lands(flight, link, end, lit):
                risks.append(Risk("landing", end.id))
        return risks

    def may_skim(self, space: str) -> bool:
        """Whether the flyby, the season and the thrust allow a hazardous pass."""
        needed = dict(self.terrain.skims).get(space)
        return needed is not None and self.drive.lift >= needed and space not in self.terrain.idle_flybys

    def may_stop(self, flight: Flight) -> bool:
        return flight.via < 0 or not self.board.links[flight.via].end.is_lander

    def _paid(self, burns: int, free: int, tmps: int, fuel: int) -> int:
        """How many of these burns are paid for rather than taken from the free ones."""
        drive = self.drive
        least = max(0, burns - free)
        if not drive.hoard:
            return least
        affordable = min(drive.thrust - tmps, (drive.fuel - fuel) // drive.burn if drive.burn else burns)
        return max(least, min(burns, affordable))

    def _free_burns(self, space: Space, lit: bool, boosts: frozenset[str]) -> int:
        if space.flyby and space.id not in self.terrain.idle_flybys:
            return self.drive.oberth if space.flyby == "oberth" else int(space.flyby)
        if not (lit and space.radiation):
            return 0
        if self.drive.belt_boost or not self.drive.belt_burns:
            return int(self.drive.belt_boost)
        return int(sum(bool(self.board.spaces[used].radiation) for used in boosts) < self.drive.belt_burns)

    def _unlit(self, flight: Flight) -> Blocked:
        in_the_dark = flight.powered or (
            self.drive.solar and ZONES[self.board.links[flight.via].end.zone].rank >= self.drive.dark
        )
        return Blocked.NO_SUNLIGHT if in_the_dark else Blocked.NO_THRUSTER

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
        return self.drive.lift > site.size or self.drive.lands >= site.size or "aerostat" in site.traits

    def _lands(self, flight: Flight, link: Link, site: Site, lit: bool) -> bool:
        drive, thrust = self.drive, self.drive.lift
        if drive.belt_thrust:
            thrust += sum(bool(self.board.spaces[space].radiation) for space in flight.boosts)
        return link.one_way or (
            lit and (thrust > site.size or drive.lands >= site.size or site.id in drive.dives)
        )

    def _assisted(self, site: Site, neighbour: Space) -> bool:
        terrain = self.terrain
        has_help = site.id in terrain.factories or site.id in terrain.own_assists
        passes_landers = terrain.assists_through_landers or site.id in terrain.railways
        return has_help and (passes_landers or not neighbour.is_lander)
