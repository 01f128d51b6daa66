"""The exploration roll (Y.7B, Y.7C)."""

from rules.engine import Refusal, Table, View
from rules.engine.wording import listed, sentence
from rules.interstellar.charts.starmap import HABITABLE, SOL, StarMap
from rules.interstellar.ship.losses import tell
from rules.interstellar.ship.model import Fleet, Ship, Survey

PLANET_NAMES = {
    "living": "a living planet",
    "habitable": "a habitable planet",
    "gas-giant": "a gas giant",
    "fuel": "a fuel planet",
}


def is_unexplored(view: View, space: str) -> bool:
    return bool(view[StarMap].table(space)) and space not in view[Fleet].surveys


def check_unexplored(view: View, space: str, rule: str, *, star: bool = False) -> None:
    starmap = view[StarMap]
    place = sentence(starmap.label(starmap.need(space)))
    if not starmap.table(space) or (star and space not in starmap.stars):
        raise Refusal(f"{place} is not a star site{'' if star else ' or a cloud'} to explore.", rule)
    if space in view[Fleet].surveys:
        raise Refusal(f"{place} has been explored already.", rule)


def explore(table: Table, ship: Ship, space: str) -> None:
    """The first die may be lying there from an Early Exit search."""
    fleet, place = table[Fleet], table[StarMap].label(space)
    first = fleet.glimpses.pop(space, 0) or table.roll(f"exploring {place}")
    roll = first + table.roll(f"exploring {place}")
    planets = table[StarMap].planets(space, roll)
    fleet.surveys[space] = Survey(roll, planets, ship.id if planets else "")
    found = f"finds {listed(PLANET_NAMES[each] for each in planets)}" if planets else "finds nothing"
    tell(
        table, ship, "explored", f"Exploring {place}, a roll of {roll} {found}.", space=space, planets=planets
    )


def free_worlds(view: View) -> list[str]:
    """Stars known to be habitable, where nobody has settled."""
    fleet = view[Fleet]
    return [star for star in fleet.surveys if HABITABLE in fleet.planets(star) and star not in fleet.colonies]


def is_back_at_sol(ship: Ship) -> bool:
    """Sol serves a ship that has returned, not one that has yet to leave (Y.7A)."""
    return ship.at == SOL and ship.stopped and bool(ship.trail)


def is_hazard(view: View, space: str) -> bool:
    """A flare star is safe once it is claimed (Y.5D)."""
    star = view[StarMap].stars.get(space)
    return star is not None and star.hazard and not view[Fleet].planets(space)
