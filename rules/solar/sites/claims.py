"""Claims, factories and colonies, the pieces that limit them (B6), and the exploitation tracks (B3)."""

from typing import ClassVar

from msgspec import Struct

from rules.components import Board, Site
from rules.engine import Part, Refusal, Table, View, seat_name
from rules.solar import hooks
from rules.solar.stacks.model import FREIGHTER, Stacks

DISCS, SMALL_CUBES, DOMES = 9, 6, 7
_TRACK = (10, 8, 6)


class Claim(Struct, omit_defaults=True):
    owner: str
    factory: bool = False
    colony: bool = False


class Claims(Part):
    """`surveyed` records, for a site whose science status was in doubt, whether it kept it (R113).

    `set_aside` lists, for each seat, what its discs mark away from the map.
    """

    key: ClassVar[str] = "claims"

    held: dict[str, Claim] = {}
    busted: list[str] = []
    surveyed: dict[str, bool] = {}
    set_aside: dict[str, list[str]] = {}

    def of(self, seat: str) -> list[str]:
        return [site for site, claim in self.held.items() if claim.owner == seat]

    def factories(self, seat: str | None = None) -> list[str]:
        return [site for site, claim in self.held.items() if claim.factory and seat in (None, claim.owner)]

    def colonies(self, seat: str) -> list[str]:
        return [site for site in self.of(seat) if self.held[site].colony]

    def withdrawable(self, seat: str) -> list[str]:
        return [site for site in self.of(seat) if not self.held[site].factory]

    def is_open(self, site: str) -> bool:
        return site not in self.held and site not in self.busted

    def destroy(self, site: str) -> None:
        self.held.pop(site, None)
        if site not in self.busted:
            self.busted.append(site)

    def spare_discs(self, seat: str) -> int:
        return DISCS - len(self.of(seat)) - len(self.set_aside.get(seat, ()))


def spare_cubes(view: View, seat: str) -> int:
    """The big cube counts: it serves as a seventh factory or as the freighter, but not both (R67)."""
    in_use = len(view[Claims].factories(seat)) + loose_cubes(view, seat)
    return hooks.SPARE_CUBES.of(view, SMALL_CUBES + 1 - in_use, seat)


def spare_domes(view: View, seat: str) -> int:
    return hooks.SPARE_DOMES.of(view, DOMES - len(view[Claims].colonies(seat)), seat)


def loose_cubes(view: View, seat: str) -> int:
    return hooks.LOOSE_CUBES.of(view, int(view[Stacks].get(seat, FREIGHTER) is not None), seat)


def exploitation_track(view: View) -> tuple[int, ...]:
    return hooks.EXPLOITATION_TRACK.of(view, _TRACK)


def exploitation_value(view: View, spectral: str) -> int:
    """A factory's VP and a black card's price. It follows from the factories now standing (R45)."""
    sites = view[Board].sites
    alike = (sites[site] for site in view[Claims].factories() if spectral_of(view, sites[site]) == spectral)
    built = sum(hooks.EXPLOITS.of(view, True, site) for site in alike)
    track = exploitation_track(view)
    return track[min(built, len(track) - 1)]


def science_of(view: View, site: Site) -> str:
    return hooks.SCIENCE.of(view, site.science if view[Claims].surveyed.get(site.id, True) else "", site)


def spectral_of(view: View, site: Site) -> str:
    return hooks.SPECTRAL.of(view, site.spectral, site)


def own_claim(view: View, seat: str, site: Site, rule: str) -> Claim:
    claim = view[Claims].held.get(site.id)
    if claim is None:
        raise Refusal(f"{seat_name(seat)} has no claim on {site.name}.", rule)
    if claim.owner != seat:
        raise Refusal(f"{site.name} is {seat_name(claim.owner)}'s claim.", rule)
    return claim


def own_factory(view: View, seat: str, site: Site, rule: str) -> Claim:
    claim = own_claim(view, seat, site, rule)
    if not claim.factory:
        raise Refusal(f"{site.name} has no factory.", rule)
    return claim


def withdraw_claim(table: Table, seat: str, site: str) -> None:
    del table[Claims].held[site]
    text = (
        f"{seat_name(seat)} withdraws the claim on {table[Board].label(site)}, which may be prospected again."
    )
    table.announce("claim-withdrawn", seat, text, at=site)
