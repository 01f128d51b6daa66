"""Founding the isobank, and where it goes when its Bernal leaves or war comes (4C2, 4C3a)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.components import Board, Site
from rules.engine import Action, Choice, Decision, Procedure, Refusal, ScoreLine, Table, View, seat_name
from rules.engine.wording import listed
from rules.modules.bernal.stations import BERNAL, dirtsides, is_home
from rules.modules.colonization.politics import at_war
from rules.modules.combat.module import COMBAT
from rules.modules.contracts.decks import upheave
from rules.modules.contracts.hooks import Isobank
from rules.modules.contracts.terms import is_lawless
from rules.modules.gigawatt.isotopes import ISOTOPE
from rules.modules.isobank.hooks import FOUNDED
from rules.modules.isobank.vault import Starship, Vault, iso_standard
from rules.solar.hooks import Fuel, Tap
from rules.solar.sites.claims import spectral_of
from rules.solar.stacks.model import Stack, Stacks

BANKER_VP = 5


def factories_beside(view: View, space: str) -> list[Site]:
    """The dirtsides that a Bernal here would have, were the factories all its owner's (4C2a)."""
    return [site for seat in view.game.seats for site in dirtsides(view, Stack(seat, BERNAL, space))]


def is_in_danger(view: View) -> bool:
    return COMBAT.name in view.game.modules and is_lawless(view)


def whereabouts(view: View) -> str:
    """Words to follow "The isobank is"."""
    vault = view[Vault]
    if not (vault.at and vault.banker):
        return "now the starship" if view[Starship].commander else "yet to be founded"
    place, banker = view[Board].label(vault.at), seat_name(vault.banker)
    if vault.berth is None:
        return f"{banker}'s, but stranded at {place} and open to takeover"
    return f"{banker}'s, {'at' if vault.at == vault.berth else 'sheltering on'} {place}"


class FoundIsobank(Action, tag="found-isobank", frozen=True):
    """Also moves a stranded isobank to the seat's Bernal, or takes it over where it lies (4C2g)."""

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        yield cls()

    def check(self, view: View, seat: str) -> None:
        vault, bernal = view[Vault], view[Stacks].get(seat, BERNAL)
        if vault.berth or view[Starship].commander:
            raise Refusal(f"There is only one isobank, and it is {whereabouts(view)}.", "4C2")
        if vault.at and is_in_danger(view):
            raise Refusal("The isobank stays where it is until the war or anarchy is over.", "4C3")
        if bernal is None or is_home(view, bernal) or not (sites := factories_beside(view, bernal.at)):
            raise Refusal("The isobank needs your Bernal away from home, beside anyone's factory.", "4C2")
        if vault.at in (bernal.at, *(site.id for site in sites)):
            return
        if not (standard := iso_standard(view, seat)):
            raise Refusal("The isobank needs an iso-standard, which building a GW thruster gives you.", "4C2")
        if standard not in (found := sorted({spectral_of(view, site) for site in sites})):
            text = (
                f"Your iso-standard is {standard}, and the factories beside your Bernal are {listed(found)}."
            )
            raise Refusal(text, "4C2")

    def warnings(self, view: View, seat: str) -> list[str]:
        return ["An isobanker can sell isotope only through another player."] * (seat != view[Vault].banker)

    def describe(self, view: View, seat: str) -> str:
        verb = "Take over" if view[Vault].at else "Found"
        return f"{verb} the isobank at {view[Board].label(view[Stacks].need(seat, BERNAL).at)}"

    def perform(self, table: Table, seat: str) -> None:
        vault, at = table[Vault], table[Stacks].need(seat, BERNAL).at
        verb, former = "takes over" if vault.at else "founds", vault.banker
        vault.banker, vault.at, vault.berth = seat, at, at
        deed = f"{seat_name(seat)} {verb} the isobank at {table[Board].label(at)}"
        table.announce("isobank-founded", seat, f"{deed}. Everyone's banked isotope is kept there.", at=at)
        upheave(table)
        if former != seat:
            FOUNDED.fire(table, seat)


def watch_the_bank(table: Table) -> None:
    vault = table[Vault]
    if at_war(table):
        vault.war_year = table.game.year
    if vault.banker:
        upheave(table)
    if table.game.frames or not (vault.banker and vault.berth):
        return
    bernal, sites = table[Stacks].get(vault.banker, BERNAL), factories_beside(table, vault.berth)
    refuges = [site.id for site in sorted(sites, key=lambda site: -site.size)]
    if bernal is None or bernal.at != vault.berth or not sites:
        text = "The isobank has lost its Bernal. Another may take it over, or found it anew elsewhere."
        table.announce("isobank-stranded", vault.banker, text, at=vault.berth)
        seeks_refuge, vault.berth = vault.at == vault.berth, None
    elif is_in_danger(table):
        seeks_refuge = vault.at == vault.berth
    else:
        seeks_refuge = False
        _move(table, vault.berth, "returns to its Bernal at")
    if seeks_refuge and refuges and vault.at not in refuges:
        table.push(Refuge(banker=vault.banker, sites=refuges))


def _move(table: Table, to: str, words: str) -> None:
    vault = table[Vault]
    if vault.at != to:
        vault.at = to
        table.announce("isobank-moved", vault.banker, f"The isobank {words} {table[Board].label(to)}.", at=to)


class Refuge(Procedure, tag="isobank-refuge"):
    """The `sites` are listed largest first."""

    committed: ClassVar[bool] = True

    banker: str
    sites: list[str]

    def advance(self, table: Table) -> None:
        table.ask(
            self,
            Decision(
                kind="isobank-refuge",
                seats=[self.banker],
                prompt=f"Which dirtside does {seat_name(self.banker)} send the isobank down to?",
                rule="4C3" if table[Vault].berth else "4C2",
                choices=[Choice(site, table[Board].label(site)) for site in self.sites],
                timeout=self.sites[0],
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        self.finish()
        _move(table, decision.reply.choice, "goes down to")


def investors_capital(view: View, fuel: Fuel, seat: str, stack: Stack, tap: Tap) -> Fuel:
    vault = view[Vault]
    if tap.grade != ISOTOPE or tap.method != "factory" or not vault.at:
        return fuel
    beside = [site.id for site in factories_beside(view, vault.berth)] if vault.berth else []
    if stack.at in (vault.at, vault.berth, *beside):
        return Fuel(2 * fuel.tanks, f"{fuel.how}, × 2 (isobank)")
    return fuel


def locate_for_contracts(view: View, isobank: Isobank | None) -> Isobank | None:
    vault = view[Vault]
    return Isobank(vault.at, vault.banker) if vault.at and vault.banker else isobank


def score_banker(view: View, seat: str) -> Iterator[ScoreLine]:
    yield ScoreLine("isobanker", BANKER_VP * (view[Vault].banker == seat))
