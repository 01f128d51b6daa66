"""How long a contract would take a seat, with the cards and WTs that it has."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from rules.components import Board, Cards, Face, FuelStrip
from rules.components.contracts import Step
from rules.engine import Refusal, View
from rules.engine.wording import count, listed
from rules.modules.contracts.custody import grounding
from rules.modules.contracts.ledger import Ledger, terms_of
from rules.modules.contracts.places import fault
from rules.modules.contracts.tenders import Tender
from rules.planning.craft import imagine
from rules.planning.design import Fitting, imagined_rocket
from rules.planning.errands import TYPICAL_THRUST, Errand, errands
from rules.planning.labels import origin
from rules.planning.outfitting import outfitting
from rules.planning.planner import craft_for, find, plan_to
from rules.planning.plans import Plan, Trip
from rules.planning.route import MAX_THRUST, routes
from rules.planning.seasons import first_year
from rules.solar import hooks
from rules.solar.flight.course import plot
from rules.solar.flight.fly import Fly
from rules.solar.flight.launch import is_craft, launches
from rules.solar.operations.boost import as_boosted
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack, Stacks, Tank
from rules.solar.turn import Turn, may_operate

_EFFORT = 6_000
"""For each rocket and errand, since a quote tries several of both."""

_SUNSPOT_YEARS = 12
_ENGINE_KINDS = ("thruster", "robonaut")


class Limits(NamedTuple):
    """`crew` allows the seat's crew aboard. No errand is tried whose rough cost is over `burns`."""

    years: int = 14
    hazards: int | None = 3
    crew: bool = True
    burns: float = inf
    errands: int = 3


class Quote(NamedTuple):
    """The `craft` flies the `plan`, then any `dash`, and has fulfilled the contract in the game's `year`.

    `cost` is the WTs for boosting and fuelling it, if it is still to be built.
    """

    craft: Stack
    plan: Plan
    dash: Fly | None
    year: int
    hazards: int
    cost: int = 0
    tanks: int = 0


def bidding_year(view: View, seat: str) -> int:
    """That of the auction under way, or else of the seat's own next chance to open one."""
    under_way = any(isinstance(frame, Tender) for frame in view.game.frames)
    return view.game.year if under_way else first_year(view, seat)


def launch_year(view: View, seat: str) -> int:
    """An auctioneer spends its operation on the fundraise, and boosts a year later."""
    is_free = seat != view.game.active or may_operate(view, seat)
    job = view[Ledger].jobs.get(seat)
    if job:
        return first_year(view, seat) + (not is_free and job.card in view.game.hands[seat])
    bids_as_a_rival = any(isinstance(frame, Tender) and frame.seat != seat for frame in view.game.frames)
    return first_year(view, seat) + (not bids_as_a_rival)


def best_quote(view: View, seat: str, face: Face) -> Quote | None:
    """For a player: a fairly safe way if there is one, and otherwise any."""
    stack = view[Stacks].holding(face.card)
    stack = stack if stack and stack.owner == seat else None
    for limits in (Limits(), Limits(years=30, hazards=None)):
        if stack and is_craft(view, stack) and (found := quote_under_way(view, stack, face, limits)):
            return found
        if (not stack or stack.at == cargo.depot(view, seat)) and (found := quote(view, seat, face, limits)):
            return found
    return None


def obstacle(view: View, seat: str, face: Face) -> str:
    """Why there is no quote, with what the nearest way would ask of any rocket."""
    job, stack, board = view[Ledger].jobs.get(seat), view[Stacks].holding(face.card), view[Board]
    if not stack and (refusal := grounding(view, seat, face)):
        return str(refusal)
    is_own = job is not None and job.card == face.card
    start = stack.at if stack and is_own else cargo.depot(view, seat)
    done = [stage.at for stage in job.reached] if job and is_own else []
    found = errands(view, seat, terms_of(face).steps, start, MAX_THRUST, done, most=1)
    if not found:
        return "Nowhere on the map meets its terms at present."
    stops = found[0].stops
    ways = [routes(board, here, TYPICAL_THRUST)[there] for here, there in pairwise((start, *stops))]
    burns, years = sum(way.burns for way in ways), sum(way.years for way in ways)
    size = max((board.sites[stop].size for stop in stops if stop in board.sites), default=0)
    whose = (
        "It cannot get there as it stands"
        if start != cargo.depot(view, seat)
        else ("I found no rocket for it among the cards and WTs that you have")
    )
    way = f"The nearest way, by {listed(map(board.label, stops))}, is {count(burns, 'burn')}"
    landing = f"; a powered landing or lift-off there needs thrust {size + 1}" * bool(size)
    return f"{whose}. {way} and {count(years, 'year')} at thrust {TYPICAL_THRUST}{landing}."


def quote_under_way(view: View, stack: Stack, face: Face, limits: Limits) -> Quote | None:
    """For a craft that carries the contract, with the fuel that it has."""
    done = [stage.at for stage in view[Ledger].jobs[stack.owner].reached]
    if stack.owner == view.game.active and any(piece.moved for piece in stack.cards):
        view = _in_year(view, stack.owner, view.game.year + 1)
    found = (
        _flown(view, stack, face, errand, limits) for errand in _errands(view, stack, face, done, limits)
    )
    return min(filter(None, found), key=lambda quote: (quote.year, quote.hazards), default=None)


def quote(view: View, seat: str, face: Face, limits: Limits) -> Quote | None:
    """The quickest rocket that the seat could build at its depot, counting the advance if it is to come."""
    aloft = {piece.card for stack in view[Stacks].at(cargo.depot(view, seat), seat) for piece in stack.cards}
    if face.card not in aloft and grounding(view, seat, face):
        return None
    budget = view.wealth(seat) + sum(cargo.cashable_tanks(view, stack) for stack in view[Stacks].of(seat))
    budget += terms_of(face).advance * (seat not in view[Ledger].jobs)
    then, best = _in_year(view, seat, launch_year(view, seat)), None
    for cards in rockets(view, seat, face, crew=limits.crew):
        grounded = [fitting.piece(seat) for fitting in cards if fitting.card not in aloft]
        boost = hooks.BOOST_COST.of(view, cargo.mass_of(view, grounded), seat) if grounded else 0
        if boost > budget:
            continue
        full = imagined_rocket(then, seat, cards, budget - boost)
        for errand in _errands(then, full, face, (), limits):
            # Only a way that is as quick as the best so far is worth searching for.
            within = limits._replace(years=best.year - then.game.year + 1) if best else limits
            if found := _flown(then, full, face, errand, within):
                found = _with_fewest_tanks(then, found, face, errand, within)
                found = found._replace(cost=boost + found.tanks)
                best = min(best or found, found, key=lambda each: (each.year, each.hazards, each.cost))
    return best


def rockets(view: View, seat: str, face: Face, *, crew: bool = True) -> Iterator[tuple[Fitting, ...]]:
    """Each engine in the hand or at the depot with its supports, alone and with the crew's to land by."""
    hand = [as_boosted(view, seat, card) for card in view.game.hands[seat]]
    parked = [piece for stack in view[Stacks].at(cargo.depot(view, seat), seat) for piece in stack.cards]
    owned = [piece for piece in (*hand, *parked) if piece.owner == seat]
    crews = [Fitting.of(piece) for piece in owned if crew and view[Cards][piece.card].kind == "crew"]
    needs_crew = any("human" in step.company for step in terms_of(face).steps)
    engines = [[Fitting.of(piece)] for piece in owned if _is_engine(view, piece)]
    payloads = [
        *engines * (not needs_crew),
        *([*engine, each] for each in crews for engine in [*engines, []]),
    ]
    for payload in payloads:
        cards = (*payload, Fitting(face.card, face.side))
        outfits = outfitting(view, seat, cards)
        own = {piece.card for piece in owned} | {face.card}
        ready = [outfit.cards for outfit in outfits.outfits if {each.card for each in outfit.cards} <= own]
        if not outfits.dead:
            yield cards
        elif ready and not outfits.hopeless:
            yield ready[0]


def _in_year(view: View, seat: str, year: int) -> View:
    return view.supposing(year=year, active=seat, parts={**view.game.parts, Turn.key: Turn()})


def _is_engine(view: View, piece: Piece) -> bool:
    face = cargo.face_of(view, piece)
    return face.engine is not None and face.kind in _ENGINE_KINDS


def _errands(view: View, stack: Stack, face: Face, done: Sequence[str], limits: Limits) -> list[Errand]:
    nearly_empty = _fuelled(view, stack, 2) if stack.tank else stack
    thrust = max((way.thrust.value for _, way in launches(view, nearly_empty)), default=1)
    found = errands(view, stack.owner, terms_of(face).steps, stack.at, thrust, done, limits.errands)
    return [errand for errand in found if errand.cost <= limits.burns]


def _fuelled(view: View, stack: Stack, tanks: int) -> Stack:
    assert stack.tank
    strip, empty = view[FuelStrip], view[FuelStrip].position(stack.tank.dry)
    return replace(
        stack, tank=replace(stack.tank, position=strip.shift(empty, min(tanks, strip.room(empty))))
    )


def _with_fewest_tanks(view: View, found: Quote, face: Face, errand: Errand, limits: Limits) -> Quote:
    """No later and no riskier."""
    tank = found.craft.tank
    assert tank
    too_few, enough = -1, view[FuelStrip].whole_tanks(tank.position, tank.dry)
    while enough - too_few > 1:
        tanks = (too_few + enough) // 2
        within = limits._replace(years=found.year - view.game.year + 1)
        lighter = _flown(view, _fuelled(view, found.craft, tanks), face, errand, within)
        if lighter and lighter.hazards <= found.hazards:
            found, enough = lighter, tanks
        else:
            too_few = tanks
    return found._replace(tanks=enough)


def _flown(view: View, stack: Stack, face: Face, errand: Errand, limits: Limits) -> Quote | None:
    *via, to = errand.stops
    trip = Trip(to, tuple(via), refuel=True, max_years=limits.years, max_hazards=limits.hazards)
    # The search for the fewest years would leave nothing in the tank for a dash.
    end = find(origin(craft_for(view, stack, trip)), trip, "fuel" if errand.dash else "years", _EFFORT).end
    if end is None:
        return None
    plan, last = plan_to(end, trip, ("years",), proven=False), terms_of(face).steps[-1]
    arrival = plan.first_year + plan.years - 1
    earliest = arrival + 1 if errand.dash else max(arrival, plan.first_year)
    year = _first_in_season(view, stack.owner, last, errand.dash or (to,), earliest)
    if year is None or year - plan.first_year >= limits.years:
        return None
    if not errand.dash:
        return Quote(stack, plan, None, year, plan.hazards)
    poised = _after(view, stack, plan)
    then = imagine(view.supposing(year=year), poised)
    for launch, _ in launches(then, poised):
        try:
            course = plot(then, poised, launch, errand.dash)
        except Refusal:
            continue
        hazards = plan.hazards + len(course.risks)
        if limits.hazards is None or hazards + 6 * course.damage_chance(then) <= limits.hazards:
            return Quote(stack, plan, Fly(stack.id, errand.dash, launch), year, hazards)
    return None


def _first_in_season(view: View, seat: str, step: Step, spaces: Sequence[str], earliest: int) -> int | None:
    timed = Step("enter", terms=tuple(term for term in step.terms if term.name in ("sector", "flyby")))
    for year in range(earliest, earliest + _SUNSPOT_YEARS):
        then = view.supposing(year=year)
        if len({space for space in spaces if not fault(then, seat, timed, space)}) >= step.number:
            return year
    return None


def _after(view: View, stack: Stack, plan: Plan) -> Stack:
    if not plan.legs:
        return stack
    standing = plan.legs[-1].after
    cards = [piece for piece in stack.cards if piece.card in dict(standing.cards)]
    tank = stack.tank and Tank(
        cargo.dry_mass(view, cards), view[FuelStrip].position(standing.wet_mass), stack.tank.grade
    )
    return replace(stack, at=standing.at, cards=cards, tank=tank)
