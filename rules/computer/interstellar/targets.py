"""Which star to make for."""

from rules.engine import View
from rules.interstellar.charts.starmap import HABITABLE, StarMap
from rules.interstellar.exploration import free_worlds, is_hazard, is_unexplored
from rules.interstellar.risks.odds import chance_under
from rules.interstellar.ship.model import Fleet, Ship

_SURVIVING_A_SPACE = 0.96


def chance_of_a_world(view: View, star: str) -> float:
    if not is_unexplored(view, star):
        return float(star in free_worlds(view))
    limit, first = view[StarMap].table(star)[HABITABLE] + 1, view[Fleet].glimpses.get(star)
    return float(chance_under(limit - first) if first else chance_under(limit, 2))


def hopeful_stars(view: View, ship: Ship) -> list[str]:
    """Those that might be home, best first."""
    starmap, worth = view[StarMap], {}
    for star in starmap.stars:
        route = starmap.route(ship.at, ship.came_from, star)
        if route is not None and (chance := chance_of_a_world(view, star)):
            flares = sum(is_hazard(view, space) for space in route)
            worth[star] = chance * _SURVIVING_A_SPACE ** len(route) * (5 / 6) ** flares
    return sorted(worth, key=worth.__getitem__, reverse=True)


def best_star(view: View, ship: Ship) -> str | None:
    return next(iter(hopeful_stars(view, ship)), None)
