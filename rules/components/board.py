"""The map: spaces, sites and the routes between them (B4)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, get_args

from rules.components.effects import ZoneId
from rules.components.rows import Row, rows
from rules.engine import Component, Refusal
from rules.names import Names

LEO = "leo"
FLUX = "board/flux.csv"
SPECTRAL_TYPES = ("C", "S", "M", "V", "D", "H")
"""No printed site or card is H; a module may make some so."""


class Zone(NamedTuple):
    name: str
    rank: int
    solar_modifier: int
    has_solar_power: bool


ZONES = {
    name: Zone(name.capitalize(), rank, 2 - rank, name != "neptune")
    for rank, name in enumerate(get_args(ZoneId))
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Space:
    """`kind` is hohmann, lagrange, burn, lander, half-lander or site; `hazard` is crash or aerobrake."""

    id: str
    name: str
    kind: str
    zone: str
    square: str
    near: str = ""
    hazard: str = ""
    radiation: str = ""
    flyby: str = ""
    special: str = ""

    @property
    def is_lander(self) -> bool:
        return self.kind in ("lander", "half-lander")

    @property
    def is_burn(self) -> bool:
        return self.kind in ("burn", "lander", "half-lander")


@dataclass(frozen=True, slots=True, kw_only=True)
class Site(Space):
    """`science` is science, tno or empty; `roads` are the sites that a buggy can reach from here."""

    body: str
    group: str
    size: int
    spectral: str
    hydration: int
    science: str
    synodic: str
    traits: tuple[str, ...]
    roads: tuple[str, ...]


class Route(NamedTuple):
    """One printed line. `one_way[n]` tells whether it runs only from space n to space n + 1."""

    spaces: tuple[str, ...]
    one_way: tuple[bool, ...]


class Link(NamedTuple):
    """One direction of travel between neighbours on a route. Two spaces may be joined by two routes.

    `back` is the same stretch flown the other way, and `onward` the line's next stretch; -1 is none.
    """

    id: int
    start: Space
    end: Space
    route: int
    back: int
    onward: int

    @property
    def one_way(self) -> bool:
        return self.back < 0


class Signpost(NamedTuple):
    colour: str
    burns: float
    landing_thrust: int | None
    path: tuple[str, ...]


class Board(Component):
    """`zones` are the printed `ZONES`, apart from any that a `FLUX` sheet gives other sunlight."""

    key = "board/"

    def __init__(self, files: Mapping[str, str]) -> None:
        self.sites = {row.text("id"): _site(row) for row in rows(files, "board/sites.csv")}
        self.spaces = {row.text("id"): _space(row) for row in rows(files, "board/spaces.csv")} | self.sites
        self.zones = ZONES | dict(map(_zone, rows(files, FLUX) if FLUX in files else ()))
        self.routes = tuple(_routes(files["board/routes.txt"]))
        self.links = tuple(_links(self.routes, self.spaces))
        self.signposts = tuple(_signpost(row) for row in rows(files, "board/signposts.csv"))
        self.exits: dict[str, list[Link]] = {space: [] for space in self.spaces}
        self.neighbours: dict[str, dict[str, None]] = {space: {} for space in self.spaces}
        for link in self.links:
            self.exits[link.start.id].append(link)
            self.neighbours[link.start.id][link.end.id] = None
            self.neighbours[link.end.id][link.start.id] = None

    def space(self, space_id: str) -> Space:
        if space_id not in self.spaces:
            raise Refusal(f'There is no space "{space_id}" on the map.', "B4")
        return self.spaces[space_id]

    def site(self, space_id: str) -> Site:
        space = self.space(space_id)
        if not isinstance(space, Site):
            raise Refusal(f"{self.label(space_id)} is not a site.", "B4")
        return space

    def label(self, space_id: str) -> str:
        """The printed name, or a description such as "Hohmann between Earth HEO and Sol-Mars L2"."""
        space = self.spaces[space_id]
        if space.name:
            return space.name
        kind = _KIND_NAMES["aerobrake" if space.hazard == "aerobrake" else space.kind]
        first, second = self._nearest_named(space_id)
        return f"{kind} between {first} and {second}"

    def adjacent(self, space_id: str) -> list[str]:
        """The next spaces, looking past crash hazards and lander burns but never along a buggy road (R49)."""
        origin = self.spaces[space_id]
        seen = {space_id, *(origin.roads if isinstance(origin, Site) else ())}
        found: list[str] = []
        frontier = [space_id]
        while frontier:
            for neighbour in self.neighbours[frontier.pop()]:
                if neighbour not in seen:
                    seen.add(neighbour)
                    space = self.spaces[neighbour]
                    (frontier if space.hazard == "crash" or space.is_lander else found).append(neighbour)
        return found

    def find(self, typed: str) -> str:
        """The space that a player means. "Luna" is one of its sites rather than one of its orbits."""
        spaces = self.names.matches(typed)
        prefers_site = len(spaces) > 1 and any(space in self.sites for space in spaces)
        return (self.site_names if prefers_site else self.names).find(typed)

    @cached_property
    def names(self) -> Names[str]:
        """Sites first, then other named spaces. The rest answer only to their ids."""
        ordered = sorted(self.spaces.values(), key=lambda space: (space.kind != "site", not space.name))
        return Names("space", {space.id: (space.name or space.id, space.id) for space in ordered})

    @cached_property
    def site_names(self) -> Names[str]:
        return Names("site", {site.id: (site.name, site.id) for site in self.sites.values()})

    @cached_property
    def spectral_types(self) -> tuple[str, ...]:
        found = {site.spectral for site in self.sites.values()}
        return tuple(letter for letter in SPECTRAL_TYPES if letter in found)

    @cached_property
    def dark(self) -> int:
        """The rank of the first zone without solar power."""
        return min(
            (zone.rank for zone in self.zones.values() if not zone.has_solar_power), default=len(ZONES)
        )

    @cached_property
    def landers(self) -> frozenset[str]:
        return frozenset(space.id for space in self.spaces.values() if space.is_lander)

    @cached_property
    def flybys(self) -> tuple[str, ...]:
        return tuple(space.id for space in self.spaces.values() if space.flyby)

    @cached_property
    def specials(self) -> tuple[Space, ...]:
        return tuple(space for space in self.spaces.values() if space.special)

    @cached_property
    def glides(self) -> frozenset[int]:
        """The aerobrake links that lead down to a site or LEO with no burn, and so need no thruster (G2)."""

        def descends(link: Link) -> bool:
            if not link.one_way or link.end.is_burn:
                return False
            return (
                link.end.kind == "site" or link.end.id == LEO or any(map(descends, self.exits[link.end.id]))
            )

        return frozenset(link.id for link in self.links if descends(link))

    def _nearest_named(self, space_id: str) -> list[str]:
        queue = [space_id]
        names: list[str] = []
        for current in queue:
            if name := self.spaces[current].name:
                names.append(name)
                if len(names) == 2:
                    break
            queue += [neighbour for neighbour in self.neighbours[current] if neighbour not in queue]
        return names


_KIND_NAMES = {
    "hohmann": "Hohmann",
    "lagrange": "Lagrange point",
    "burn": "burn",
    "lander": "lander burn",
    "half-lander": "half lander burn",
    "aerobrake": "aerobrake",
}


def _zone(row: Row) -> tuple[str, Zone]:
    name, modifier = row.one_of("zone", ZONES), row.whole("solar_modifier", -20, 20)
    return name, ZONES[name]._replace(solar_modifier=modifier, has_solar_power=row.flag("solar_power"))


def _space(row: Row) -> Space:
    columns = ("id", "name", "kind", "zone", "square", "near", "hazard", "radiation", "flyby", "special")
    return Space(**{column: row.text(column) for column in columns})


def _site(row: Row) -> Site:
    return Site(
        id=row.text("id"),
        name=row.text("name"),
        kind="site",
        zone=row.one_of("zone", ZONES),
        square=row.text("square"),
        body=row.text("body"),
        group=row.text("group"),
        size=row.whole("size", 1, 20),
        spectral=row.one_of("spectral", SPECTRAL_TYPES),
        hydration=row.whole("hydration", 0, 4),
        science=row.one_of("science", ("science", "tno", "")),
        synodic=row.one_of("synodic", ("red", "yellow", "blue", "")),
        traits=row.items("traits", None),
        roads=row.items("roads", None),
    )


def _signpost(row: Row) -> Signpost:
    burns, thrust = float(row.text("burns_basic")), row.optional_whole("landing_thrust", 1, 20)
    return Signpost(row.text("colour"), burns, thrust, row.items("path", None))


def _routes(text: str) -> Iterator[Route]:
    for line in text.splitlines():
        if words := line.partition("#")[0].split():
            yield Route(tuple(words[::2]), tuple(joint == ">" for joint in words[1::2]))


def _links(routes: tuple[Route, ...], spaces: Mapping[str, Space]) -> Iterator[Link]:
    ids: dict[tuple[int, int, int], int] = {}
    for number, route in enumerate(routes):
        for place, one_way in enumerate(route.one_way):
            ids[number, place, place + 1] = len(ids)
            if not one_way:
                ids[number, place + 1, place] = len(ids)
    for (number, start, end), link_id in ids.items():
        stops = routes[number].spaces
        back, onward = ids.get((number, end, start), -1), ids.get((number, end, 2 * end - start), -1)
        yield Link(link_id, spaces[stops[start]], spaces[stops[end]], number, back, onward)
