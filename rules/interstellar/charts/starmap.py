"""The stars, the spaces between them, and what exploring one may find (Y.7A, Y.7B)."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from rules.components.rows import rows
from rules.engine import Component, Refusal
from rules.names import Names

SOL = "sol"
BEYOND = "beyond"
"""Off the map. It lies past every star at the edge, and nothing comes back from it."""

LIVING, HABITABLE, GAS_GIANT, FUEL = PLANETS = ("living", "habitable", "gas-giant", "fuel")
WISP_RANGE = 12


class Star(NamedTuple):
    """`ra` and `dec` are in degrees. A `hazard` is a flare star that can wreck a ship (Y.5D)."""

    id: str
    name: str
    aliases: tuple[str, ...]
    light_years: float
    ra: float
    dec: float
    spectral_class: str
    table: str
    hazard: bool
    edge: bool
    basis: str


class StarMap(Component):
    """A space between stars has an id such as `sol:sirius:3`, the third from the link's first star.

    `links` lists the spaces of each link, with its two stars at the ends.
    """

    key = "interstellar/"

    def __init__(self, files: Mapping[str, str]) -> None:
        self.stars = {
            row.text("id"): Star(
                row.text("id"),
                row.text("name"),
                row.items("aliases"),
                float(row.text("light_years")),
                float(row.text("ra")),
                float(row.text("dec")),
                row.text("class"),
                row.text("table"),
                row.flag("hazard"),
                row.flag("edge"),
                row.text("basis"),
            )
            for row in rows(files, "interstellar/stars.csv")
        }
        self.tables = {
            row.text("table"): {planet: row.whole(planet, 0, 12) for planet in PLANETS}
            for row in rows(files, "interstellar/exploration.csv")
        }
        self.links: list[tuple[str, ...]] = []
        self.clouds: set[str] = set()
        self.neighbours: dict[str, list[str]] = {BEYOND: []}
        for row in rows(files, "interstellar/links.csv"):
            start, end = row.one_of("from", self.stars), row.one_of("to", self.stars)
            link = (start, *(f"{start}:{end}:{n}" for n in range(1, row.whole("spaces", 1, 99))), end)
            self.links.append(link)
            self.clouds.update(link[int(n)] for n in row.items("clouds", None))
            for one, other in pairwise(link):
                self.neighbours.setdefault(one, []).append(other)
                self.neighbours.setdefault(other, []).append(one)
        for star in self.stars.values():
            self.neighbours[star.id] += [BEYOND] * star.edge

    def label(self, space: str) -> str:
        if space in self.stars:
            return self.stars[space].name
        if space == BEYOND:
            return "the void beyond the map"
        start, end, number = space.split(":")
        kind = "cloud" if space in self.clouds else "space"
        return f"{kind} {number} from {self.stars[start].name} to {self.stars[end].name}"

    @cached_property
    def names(self) -> Names[str]:
        return Names("star", {star.id: (star.name, *star.aliases, star.id) for star in self.stars.values()})

    def find(self, typed: str) -> str:
        """A space by its id, or a star by its name."""
        return typed if typed in self.neighbours and typed != BEYOND else self.names.find(typed)

    def need(self, space: str) -> str:
        if space not in self.neighbours or space == BEYOND:
            raise Refusal(f'There is no space "{space}" on the star map.', "Y.7A")
        return space

    def table(self, space: str) -> dict[str, int]:
        """The highest 2d6 that finds each kind of planet. Empty for what cannot be explored."""
        name = self.stars[space].table if space in self.stars else "cloud" if space in self.clouds else ""
        return self.tables.get(name, {})

    def planets(self, space: str, roll: int) -> list[str]:
        return [planet for planet, most in self.table(space).items() if roll <= most]

    def onward(self, space: str, came_from: str | None) -> list[str]:
        return [neighbour for neighbour in self.neighbours[space] if neighbour != came_from]

    def far_end(self, space: str, first: str) -> str:
        """The star reached by leaving `space` through `first`."""
        while first not in self.stars and first != BEYOND:
            space, first = first, self.onward(first, space)[0]
        return first

    def route(self, start: str, came_from: str | None, end: str) -> tuple[str, ...] | None:
        """The fewest spaces to enter, with no U-turn (Y.5B), and then the fewest flare stars."""
        return _routes(self, start, came_from).get(end)

    def distance(self, start: str, end: str) -> int:
        return len(_routes(self, start, None)[end])


@lru_cache(maxsize=64)
def _routes(starmap: StarMap, start: str, came_from: str | None) -> dict[str, tuple[str, ...]]:
    found: dict[str, tuple[str, ...]] = {}
    seen = set()
    waiting: list[tuple[int, int, tuple[str, ...], str | None]] = [(0, 0, (start,), came_from)]
    while waiting:
        length, flares, path, behind = heappop(waiting)
        space = path[-1]
        if (behind, space) in seen:
            continue
        seen.add((behind, space))
        found.setdefault(space, path[1:])
        for ahead in starmap.onward(space, behind):
            flare = ahead in starmap.stars and starmap.stars[ahead].hazard
            heappush(waiting, (length + 1, flares + flare, (*path, ahead), space))
    return found
