"""Fitting the Bernal out, and flying it to the science factory that makes it a Lab."""

from collections.abc import Hashable, Iterator

from cachetools import LRUCache, cached
from msgspec.structs import replace

from rules.components import Cards, FuelStrip, Site
from rules.computer.advisers.flying import has_moved, next_leg
from rules.computer.advisers.launching import boost
from rules.computer.futures.agenda import Agenda, agenda_for
from rules.computer.futures.places import lab_site
from rules.computer.futures.refit import Refit, refit_for, voyages
from rules.computer.missions.conditions import flight_conditions
from rules.computer.missions.outlook import Goal
from rules.computer.missions.piloting import Heading
from rules.engine import Action, View
from rules.modules.bernal.promotion import PromoteBernal
from rules.modules.bernal.stations import BERNAL, hull, is_home, is_promoted
from rules.modules.colonization.sunspots import sector, threshold
from rules.planning import Plan, best_plan, fewest_tanks
from rules.solar.flight.hazards import HAZARD_FEE
from rules.solar.operations.boost import Boost
from rules.solar.operations.research import may_bid
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import LoadFuel, add_fuel
from rules.solar.stacks.model import OUTPOST, ROCKET, Piece, Stack, Stacks, Tank
from rules.solar.stacks.scrap import Decommission
from rules.solar.stacks.transfer import Transfer


def fit_out(view: View, seat: str) -> Iterator[Action]:
    """Nothing boards before it has to, since only a promoted Bernal is safe from a pad explosion."""
    agenda = agenda_for(view, seat)
    if agenda is None or not is_home(view, bernal := view[Stacks].need(seat, BERNAL)):
        return
    refit, hand = refit_for(view, seat, agenda), view.game.hands[seat]
    if is_promoted(view, bernal):
        yield from (Boost((card,), BERNAL) for card in agenda.keeps if card in hand)
    if refit is None:
        return
    if grounded := [piece for piece in refit.pieces if piece.card in hand]:
        if not refit.lacking or not may_bid(view, seat):
            yield boost(grounded, BERNAL)
    elif not refit.lacking:
        yield PromoteBernal()


def fly_bernal(view: View, seat: str) -> Iterator[Action]:
    agenda = agenda_for(view, seat)
    if agenda is None or (site := lab_site(view, seat)) is None:
        return
    bernal = view[Stacks].need(seat, BERNAL)
    if bernal.at == site.id or has_moved(view, bernal):
        return
    if not is_home(view, bernal):
        yield from _next_leg(view, bernal, site)
    elif (refit := refit_for(view, seat, agenda)) and _is_ready(view, bernal, agenda, refit):
        yield from _cast_off(view, bernal, site, [*agenda.keeps, *(piece.card for piece in refit.pieces)])


def _is_ready(view: View, bernal: Stack, agenda: Agenda, refit: Refit) -> bool:
    """A rocket that is still being put together would lose its depot."""
    people = [card for card in agenda.keeps if view[Cards][card].is_human]
    aboard = all(map(bernal.piece, [*people, *(piece.card for piece in refit.pieces)]))
    rocket = view[Stacks].get(bernal.owner, ROCKET)
    waiting = agenda.seeks or refit.lacking or (rocket and rocket.at == bernal.at)
    return aboard and is_promoted(view, bernal) and not waiting


def _cast_off(view: View, bernal: Stack, site: Site, wanted: list[str]) -> Iterator[Action]:
    """The crew stays behind to fly rockets. Fuel is bought only in the year that it leaves."""
    kept = [piece for piece in bernal.cards if piece.card in wanted or piece is hull(view, bernal)]
    dry, aboard = cargo.dry_mass(view, kept), cargo.cashable_tanks(view, bernal)
    empty = replace(bernal, cards=kept, tank=Tank(dry, view[FuelStrip].position(dry)))
    if (found := _tanks_and_plan(view, empty, site)) is None:
        return
    tanks, plan = found
    outlay = tanks - aboard + HAZARD_FEE * len(plan.legs[0].hazards)
    if plan.legs[0].year > 1 or view.game.wts[bernal.owner] < outlay or _fears_flares(view, kept, plan):
        return
    if extras := [piece for piece in bernal.cards if piece not in kept]:
        yield Decommission(tuple(piece.card for piece in extras if not cargo.is_human(view, piece)))
        yield Transfer(tuple(piece.card for piece in extras), OUTPOST)
    elif tanks > aboard:
        yield LoadFuel(tanks - aboard, BERNAL)
    else:
        yield from _next_leg(view, bernal, site)


def _fears_flares(view: View, pieces: list[Piece], plan: Plan) -> bool:
    """Losing a radiator would leave it adrift for good. No start is safer than just after the red sector."""
    fragile = any(cargo.face_of(view, piece).cooling for piece in pieces)
    flares = any(sector(view, n) == "red" and threshold(view, n) == "event" for n in range(1, plan.years))
    return (
        fragile and flares and not (sector(view) != "red" and "red" in (sector(view, -1), sector(view, -2)))
    )


def _next_leg(view: View, bernal: Stack, site: Site) -> Iterator[Action]:
    """By the way with fewest hazards."""
    plans = (best_plan(view, bernal, trip, "years") for trip in voyages(view, bernal, site))
    if plan := next(filter(None, plans), None):
        yield from next_leg(view, bernal, Heading(Goal(site.id, 0), plan))


def _voyage_key(view: View, bernal: Stack, site: Site) -> Hashable:
    cards = tuple((piece.card, piece.side, piece.heavy) for piece in bernal.cards)
    return flight_conditions(view, bernal.owner), cards, site.id


@cached(LRUCache(64), key=_voyage_key)
def _tanks_and_plan(view: View, bernal: Stack, site: Site) -> tuple[int, Plan] | None:
    """The tanks to add for the way with fewest hazards."""
    for trip in voyages(view, bernal, site):
        if (tanks := fewest_tanks(view, bernal, trip)) is not None and bernal.tank:
            tank = replace(bernal.tank)
            add_fuel(view, tank, tanks, "water")
            plan = best_plan(view, replace(bernal, tank=tank), trip, "years")
            return (tanks, plan) if plan else None
    return None
