"""The parts of the map that have names: planet systems, the belt, and the sheets' families of sites."""

from collections.abc import Callable
from functools import lru_cache

from rules.components import ZONES, Board, Site, Space
from rules.names import Names, plain

BELT = "Asteroid belt"

# Each system, with the moons and groups that the sheets place in it.
_SYSTEMS = {
    "Mercury": "mercury sol",
    "Venus": "venus",
    "Earth": "earth luna",
    "Mars": "mars phobos deimos",
    "Jupiter": "jupiter io europa ganymede callisto himalia",
    "Saturn": "saturn titan rhea dione tethys enceladus mimas iapetus hyperion methone",
    "Uranus": "uranus ariel umbriel titania oberon",
    "Neptune": "neptune triton nereid sao",
    "Pluto": "pluto",
}
_EXPANSES: dict[str, Callable[[Space], bool]] = {
    "Inner system": lambda space: ZONES[space.zone].rank <= ZONES["mars"].rank,
    BELT: lambda space: space.zone == "ceres",
    "Outer system": lambda space: (
        ZONES[space.zone].rank >= ZONES["jupiter"].rank and int(space.square[:2]) < 16
    ),
    "Kuiper belt": lambda space: space.zone == "neptune",
}
_NICKNAMES = {
    BELT: ("belt", "the belt", "main belt"),
    "Inner system": ("inner",),
    "Outer system": ("outer",),
    "Kuiper belt": ("Kuiper",),
    "Mercury": ("Sol", "Sun"),
}


@lru_cache(maxsize=3)
def regions(board: Board) -> dict[str, list[str]]:
    """The spaces of each region, by its name."""
    found = {name: _system(board, bodies.split()) for name, bodies in _SYSTEMS.items()}
    found |= {
        name: [space.id for space in board.spaces.values() if holds(space)]
        for name, holds in _EXPANSES.items()
    }
    for site in board.sites.values():
        if site.group.endswith(("Family", "Camp", "Cluster", "Moonlets", "Group")):
            found.setdefault(site.group, []).append(site.id)
    return {name: spaces for name, spaces in found.items() if spaces}


@lru_cache(maxsize=3)
def region_names(board: Board) -> Names[str]:
    """For reading a region's name as a player types it, and for autocomplete."""
    return Names("region", {name: (name, *_NICKNAMES.get(name, ())) for name in regions(board)})


def spells_region(board: Board, typed: str) -> bool:
    """Exactly, since "Vesta" is a site although it is also part of a region's name."""
    return plain(typed) in {
        plain(word) for name in regions(board) for word in (name, *_NICKNAMES.get(name, ()))
    }


def _system(board: Board, bodies: list[str]) -> list[str]:
    """The sheets give no `near` for a site, so a site belongs with the space next to it."""
    near = {
        space.id
        for space in board.spaces.values()
        if space.near in bodies and not space.id.startswith("exit-")
    }
    return [
        space.id
        for space in board.spaces.values()
        if space.id in near or (isinstance(space, Site) and not near.isdisjoint(board.neighbours[space.id]))
    ]
