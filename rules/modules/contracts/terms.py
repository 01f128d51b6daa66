"""The fourth edition's terms, as the third edition's rules give them meaning (R169).

Aqua is WT, a gold bead is an isotope FFT, and a fundraise is the income operation.
"""

from typing import NamedTuple

from rules.components import Board, Site
from rules.engine import Action, View
from rules.modules.bernal.stations import is_home, is_settled, stations
from rules.modules.colonization.policies import Levy
from rules.modules.colonization.politics import ANARCHY, WAR, at_war, current_spot
from rules.modules.contracts import hooks
from rules.modules.gigawatt.isotopes import Isotopes
from rules.solar.operations.income import Income
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stack

IDEOLOGIES = {
    "individuality": "orange",
    "freedom": "orange",
    "honor": "white",
    "unity": "purple",
    "equality": "green",
    "authority": "red",
}
"""Each ideology's colour in the Politics."""

ELEVATOR = ("phobos", "mars-arsia-caves")
"""The sites at the ends of a space elevator (I2)."""


class Colony(NamedTuple):
    """A space colony on a site, or else a Bernal with a dirtside."""

    at: str
    owner: str
    is_bernal: bool = False


def in_game(view: View) -> set[str]:
    """The modules in play, and what else they provide."""
    return {*view.game.modules, *hooks.PROVIDES.ask(view)}


def bank(view: View, seat: str) -> str:
    """LEO, or the home orbit while the seat's Bernal is there (4A7a)."""
    return cargo.depot(view, seat)


def is_fundraise(action: Action) -> bool:
    return isinstance(action, Income | Levy)


def is_lawless(view: View) -> bool:
    return current_spot(view).policy in (WAR, ANARCHY)


def is_centrist(view: View) -> bool:
    return not current_spot(view).policy


def active_laws(view: View) -> list[str]:
    """The ideologies of the colour in power. Centrist has them all, and war and anarchy none."""
    ruler = current_spot(view).in_power
    return [ideology for ideology, colour in IDEOLOGIES.items() if colour == ruler or is_centrist(view)]


def are_enemies(view: View, seat: str, other: str) -> bool:
    return hooks.ENEMIES.of(view, at_war(view), seat, other)


def anchored_bernals(view: View, seat: str | None = None) -> list[Stack]:
    """In their home orbits, or with a dirtside."""
    return [station for station in stations(view, seat) if is_settled(view, station)]


def colonies(view: View) -> list[Colony]:
    """Every colony beyond Earth orbit: a Bernal at home is not among them."""
    domes = [Colony(site, claim.owner) for site, claim in view[Claims].held.items() if claim.colony]
    away = [station for station in anchored_bernals(view) if not is_home(view, station)]
    return domes + [Colony(station.at, station.owner, is_bernal=True) for station in away]


def iso_standard(view: View, seat: str) -> str | None:
    return view[Isotopes].types.get(seat) if Isotopes.key in view.game.parts else None


def is_unexplored(view: View, site: Site) -> bool:
    """The Moon Treaty's discs bar prospecting, but nobody has explored those sites (4A7d)."""
    claims = view[Claims]
    return site.id not in claims.held and (site.id not in claims.busted or site.body == "Luna")


def is_signposted(view: View, site: Site) -> bool:
    return any(site.id in signpost.path for signpost in view[Board].signposts)
