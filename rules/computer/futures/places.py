"""Where a seat's Lab is, or could be: a science factory with the Bernal on it."""

from rules.components import Board, Site
from rules.computer.missions.distances import distances
from rules.engine import View
from rules.modules.bernal.stations import BERNAL, home_orbit
from rules.solar.sites.claims import Claims, science_of
from rules.solar.stacks.model import Stacks

_FURTHEST_IN_BURNS = 5


def lab_ground(view: View, seat: str) -> list[Site]:
    """The science sites on which the Bernal could land, nearest first, whoever holds them."""
    reached = distances(view[Board], home_orbit(view, seat))
    return [
        site
        for space, distance in reached.items()
        if (site := view[Board].sites.get(space))
        and science_of(view, site)
        and distance.burns <= _FURTHEST_IN_BURNS
        and not distance.landers
    ]


def lab_site(view: View, seat: str) -> Site | None:
    """The seat's science factory that the Bernal is on, or should fly to."""
    factories, bernal = view[Claims].factories(seat), view[Stacks].need(seat, BERNAL)
    built = [site for site in lab_ground(view, seat) if site.id in factories]
    return min(built, key=lambda site: site.id != bernal.at, default=None)


def has_landed(view: View, seat: str) -> bool:
    site = lab_site(view, seat)
    return site is not None and view[Stacks].need(seat, BERNAL).at == site.id
