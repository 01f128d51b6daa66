"""Astrobiology and Subsurface Ocean Factories (X7, R164)."""

from rules.engine import Module, View
from rules.modules.gigawatt.isotopes import ISOTOPE, isotope_sources
from rules.solar import hooks
from rules.solar.hooks import Fuel, Tap
from rules.solar.stacks.model import Stack

_EXTRA_TANKS = 2
_WET = ("ocean", "astrobiology")


def _draw_more(view: View, fuel: Fuel, seat: str, stack: Stack, tap: Tap) -> Fuel:
    """Once an operation, however many icons or dirtsides there are."""
    if tap.method != "factory" or tap.grade not in ("water", ISOTOPE):
        return fuel
    sites = isotope_sources(view, seat, tap) if tap.grade == ISOTOPE else tap.sites
    wet = [trait for trait in _WET if any(trait in site.traits for site in sites)]
    return Fuel(fuel.tanks + _EXTRA_TANKS, f"{fuel.how}, + {_EXTRA_TANKS} ({wet[0]} site)") if wet else fuel


WET_FACTORIES = Module(
    name="ocean-factories",
    title="Astrobiology and Ocean Factories",
    summary="A factory on an astrobiology or ocean site gives 2 more tanks of water or isotope.",
    sections=("X7",),
    needs=("basic",),
    hooks=(hooks.FUEL.on(_draw_more),),
)
