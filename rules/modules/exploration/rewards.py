"""What the holder of each glory and venture gains under W7."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec import Struct

from rules.components import Board, Card, Face, Site
from rules.engine import Choice, Decision, Modifier, Part, Procedure, Refusal, Table, View, seat_name
from rules.modules.bernal.stations import dirtside_hydration, promoted_stations
from rules.modules.colonization.slingshots import push_factory
from rules.modules.colonization.sunspots import sector
from rules.modules.glories.deeds import LIFE, OCEAN, Deeds, check_seated
from rules.modules.glories.exploring import QUEST_GLORIES, traits_for
from rules.modules.glories.ventures import has_helium_sites
from rules.solar.achievements import Achievements
from rules.solar.flight.mover import Terrain
from rules.solar.hooks import Fuel, Tap
from rules.solar.sites.claims import Claims, science_of
from rules.solar.stacks.model import Stack

TNO = "tno"
BOON_NAMES = {"ocean": "a subsurface ocean", "astrobiology": "an astrobiology", TNO: "a TNO science"}
_DISCOVERIES = {
    "messenger-of-the-gods": ("ocean", ("mercury-north-pole",)),
    "god-of-war": ("astrobiology", ("mars-arsia-caves", "mars-hellas-glaciers", "mars-north-pole")),
    "doomsayer-of-the-gods": (TNO, ("chiron", "methone")),
    "king-of-the-gods": ("ocean", ("callisto-asgard", "ganymede-memphis")),
    "father-sky": (TNO, ("triton-mahilani", "triton-tuonela")),
    "heroism": ("astrobiology", ("io-gish-bar", "io-loki")),
}
"""The trait that each yellow glory gives, and the sites among which a die chooses."""

_LIVING_LAB = 2
_DIASPORA_VOTES = 2
_EXTRA_TANKS = 2
_MASS_BEAM = 3


class Boon(Struct):
    seat: str
    site: str
    trait: str


class Rewards(Part):
    """`retyped` is the one site, if any, whose spectral type has been changed."""

    key: ClassVar[str] = "rewards"
    in_positions: ClassVar[bool] = True

    boons: list[Boon] = []
    retyped: dict[str, str] = {}

    def check(self, view: View) -> None:
        for boon in self.boons:
            check_seated(view, boon.seat)
            view[Board].site(boon.site)
            if boon.trait not in BOON_NAMES:
                raise Refusal(f'A glory makes no site "{boon.trait}".', "W7")
        if set(self.retyped.values()) - {cudo_type(view)}:
            raise Refusal(f"A TNO site can be changed only to {cudo_type(view)}.", "W7")


def holder(view: View, card: str) -> str | None:
    return view[Achievements].holders.get(card)


def discover(table: Table, seat: str, glory: Face) -> None:
    if glory.card in _DISCOVERIES:
        trait, sites = _DISCOVERIES[glory.card]
        site = sites[(table.roll(f"the reward of {glory.name}") - 1) % len(sites)] if sites[1:] else sites[0]
        table[Rewards].boons.append(boon := Boon(seat, site, trait))
        table.announce("boon", seat, describe_boon(table, boon), at=site)


def describe_boon(view: View, boon: Boon) -> str:
    return f"For {seat_name(boon.seat)}, {view[Board].label(boon.site)} is {BOON_NAMES[boon.trait]} site."


def discovered_traits(view: View, traits: tuple[str, ...], seat: str, site: Site) -> tuple[str, ...]:
    return (*traits, *(b.trait for b in view[Rewards].boons if (b.seat, b.site) == (seat, site.id)))


def discovered_science(view: View, science: str, site: Site) -> str:
    """It matters only to the site's owner, so it holds while the discoverer has the claim."""
    claim = view[Claims].held.get(site.id)
    return TNO if claim and Boon(claim.owner, site.id, TNO) in view[Rewards].boons else science


def deep_ocean(view: View, dice: int, seat: str, site: Site) -> int:
    return 3 if site.id == "mercury-north-pole" else dice


def worth_exploring(view: View, worth: bool, seat: str, quest: str) -> bool:
    return worth or seat in (holder(view, QUEST_GLORIES[quest]), holder(view, "outer-diaspora"))


def sun_shield(view: View, shielding: int, stack: Stack) -> int:
    """Flares, too, come only in the red sector."""
    return shielding + (sector(view) == "red" and holder(view, "golden-apples-of-the-sun") == stack.owner)


def living_labs(view: View, least: int, seat: str) -> int:
    claims = view[Claims]
    labs = {*claims.factories(seat), *({"halley"} & set(claims.of(seat)))} & set(view[Deeds].found(LIFE))
    return least - _LIVING_LAB * len(labs) * (holder(view, QUEST_GLORIES[LIFE]) == seat)


def _sounded(view: View) -> list[str]:
    """The oceans that the Submersible Prospectors' holder has prospected, and still claims."""
    seat = holder(view, QUEST_GLORIES[OCEAN])
    return [site for site in view[Deeds].found(OCEAN, seat) if site in view[Claims].of(seat)] if seat else []


def wetter_oceans(view: View, hydration: int, site: Site) -> int:
    return hydration + (site.id in _sounded(view))


def round_hydration_up(view: View, limit: int, seat: str) -> int:
    if len(set(_sounded(view)) & set(view[Claims].factories(seat))) < 2:
        return limit
    return max(
        [limit, *((dirtside_hydration(view, each) + 1) // 2 for each in promoted_stations(view, seat))]
    )


def offer_retyping(table: Table, seat: str, site: Site | None) -> None:
    entitled = holder(table, "search-for-cudos") == seat and not table[Rewards].retyped
    if entitled and site and science_of(table, site) == TNO and site.spectral != cudo_type(table):
        table.push(Retyping(seat=seat, site=site.id))


def cudo_type(view: View) -> str:
    return "H" if has_helium_sites(view) else "S"


class Retyping(Procedure, tag="retyping"):
    seat: str
    site: str

    def advance(self, table: Table) -> None:
        site = table[Board].sites[self.site]
        table.ask(
            self,
            Decision(
                kind="change-spectral",
                seats=[self.seat],
                prompt=f"{seat_name(self.seat)} may change one TNO site's type a game. Change {site.name}?",
                rule="W7",
                choices=[
                    Choice("change", f"Make it {cudo_type(table)}"),
                    Choice("keep", f"Leave it {site.spectral}"),
                ],
                timeout="keep",
                about={"site": site.id},
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        self.finish()
        if decision.reply.choice == "change":
            table[Rewards].retyped[self.site] = letter = cudo_type(table)
            text = f"{table[Board].label(self.site)} is now of type {letter}."
            table.announce("retyped", self.seat, text, at=self.site)


def changed_type(view: View, spectral: str, site: Site) -> str:
    return view[Rewards].retyped.get(site.id, spectral)


def longer_seasons(view: View, terrain: Terrain, stack: Stack) -> Terrain:
    if holder(view, "saving-the-earth") != stack.owner:
        return terrain
    near = (sector(view, -1), sector(view, 1))
    opened = {site.id for site in view[Board].sites.values() if site.synodic in near}
    return terrain._replace(out_of_season=terrain.out_of_season - opened)


def diaspora_votes(view: View) -> Iterator[tuple[str, int]]:
    if seat := holder(view, "outer-diaspora"):
        explored = {survey.site for survey in view[Deeds].surveys}
        yield seat, _DIASPORA_VOTES * len(explored.intersection(view[Claims].colonies(seat)))


def helium_tanks(view: View, fuel: Fuel, seat: str, stack: Stack, tap: Tap) -> Fuel:
    if tap.method != "factory" or holder(view, "helium-infrastructure") != seat:
        return fuel
    return Fuel(fuel.tanks + _EXTRA_TANKS, f"{fuel.how}, + {_EXTRA_TANKS} (Helium Infrastructure)")


def mass_beam(view: View, seat: str, face: Face | None) -> Iterator[Modifier]:
    if holder(view, "mass-beaming") == seat:
        yield from (push._replace(amount=_MASS_BEAM) for push in push_factory(view, seat, face))


def farm_products(view: View, producible: bool, seat: str, card: Card, site: Site) -> bool:
    farms = card.letter == "C" and holder(view, "extraterrestrial-agriculture") == seat
    return producible or (farms and "astrobiology" in traits_for(view, seat, site))
