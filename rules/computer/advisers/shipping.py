"""Making products at a factory and bringing them to market."""

from collections.abc import Iterator

from rules.components import LEO
from rules.computer.advisers.flying import has_moved
from rules.computer.patents import Portfolio
from rules.computer.products import LONGEST_HAUL
from rules.computer.worth import WTS_A_YEAR, wealth, years_left
from rules.engine import Action, View, offers
from rules.planning import Trip, best_plan, freighter_years
from rules.solar.operations.produce import Produce
from rules.solar.stacks.model import FREIGHTER, Stacks
from rules.solar.stacks.scrap import Decommission

_CLOSING_YEARS = 2
"""In the last years a freighter is worth more as a point on the map than its cargo is in LEO."""


def closing(view: View) -> bool:
    return years_left(view) <= _CLOSING_YEARS


def produce(view: View, seat: str) -> Iterator[Action]:
    offered = [p for p in offers(view, seat, [Produce]) if isinstance(p, Produce) and p.to == FREIGHTER]
    if closing(view) or not offered:
        yield from offered
        return
    portfolio, hauls = Portfolio(view, seat), freighter_years(view, seat)
    shortfall = portfolio.project.outlay - wealth(view, seat) if portfolio.project else 0
    for product in sorted(offered, key=lambda product: portfolio.flies(product.card)):
        years = hauls.get(product.site, LONGEST_HAUL + 1)
        # A card that the next rocket needs must be home again before that rocket can be paid for.
        if years <= LONGEST_HAUL and (not portfolio.flies(product.card) or years * WTS_A_YEAR <= shortfall):
            yield product


def fly_freighter(view: View, seat: str) -> Iterator[Action]:
    freighter = view[Stacks].get(seat, FREIGHTER)
    if freighter is None or freighter.at == LEO or has_moved(view, freighter) or closing(view):
        return
    by_safety = best_plan(view, freighter, Trip(LEO, max_years=LONGEST_HAUL), "safety")
    if plan := by_safety or best_plan(view, freighter, Trip(LEO), "years"):
        yield plan.legs[0].action
    else:
        yield Decommission(tuple(piece.card for piece in freighter.cards))
