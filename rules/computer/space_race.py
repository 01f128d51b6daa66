"""Racing a crew to Titan and back (V5). Until it has cards that could do it, a seat plays as usual."""

from collections.abc import Hashable, Iterator

from cachetools import LRUCache, cached

from rules.components import LEO, Board, Cards, FuelStrip, Site
from rules.computer.advisers.flying import has_moved
from rules.computer.advisers.launching import assemble, is_part_of
from rules.computer.missions.conditions import flight_conditions
from rules.computer.missions.designs import Design, designs
from rules.computer.missions.kit import working_kit
from rules.computer.missions.stock import supplies_at_hand
from rules.computer.policy import Policy, Stage
from rules.computer.worth import wealth
from rules.engine import Action, Decision, Reply, View
from rules.planning import Plan, Trip, best_plan, fewest_tanks
from rules.solar.flight.fly import Fly
from rules.solar.flight.hazards import HAZARD_FEE
from rules.solar.operations.boost import Boost
from rules.solar.operations.free_market import Sell
from rules.solar.operations.refuel import Refuel
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import LoadFuel
from rules.solar.stacks.model import ROCKET, Piece, Stack, Stacks, Tank
from rules.solar.stacks.scrap import Decommission, Discard
from rules.solar.stacks.transfer import Transfer
from rules.solar.turn import Turn

_MOST_HAZARDS, _MOST_YEARS, _MOST_TRIED = 5, 15, 3


def race(view: View, seat: str) -> Iterator[Action]:
    rocket = view[Stacks].get(seat, ROCKET)
    if rocket and rocket.at != cargo.depot(view, seat):
        yield from _next_leg(view, rocket)
    elif ROCKET not in view[Turn].moved and (entry := _entry(view, seat)):
        design, tanks = entry
        if design.boost + tanks > wealth(view, seat) or (rocket and not is_part_of(view, rocket, design)):
            return
        if not rocket or len(rocket.cards) < len(design.pieces):
            yield assemble(view, seat, design)
        elif (missing := tanks - cargo.cashable_tanks(view, rocket)) > 0:
            yield LoadFuel(missing)
        else:
            yield from _next_leg(view, rocket)


def distracts(view: View, seat: str, action: Action) -> bool:
    """Another use for a rocket that is racing, or for the cards and WTs that are about to."""
    rocket = view[Stacks].get(seat, ROCKET)
    match action:
        case Decommission(cards=cards) | Transfer(cards=cards) | Boost(cards=cards):
            touched = cards
        case Sell(card=card) | Discard(card=card):
            touched = (card,)
        case Fly(craft=craft) | Refuel(craft=craft) | LoadFuel(craft=craft) if craft == ROCKET and rocket:
            touched = tuple(piece.card for piece in rocket.cards)
        case _:
            return False
    if rocket and rocket.at != cargo.depot(view, seat):
        pieces = rocket.cards if any(map(rocket.piece, touched)) and _plan(view, rocket) else []
    elif (entry := _entry(view, seat)) and (not rocket or is_part_of(view, rocket, entry[0])):
        pieces = entry[0].pieces
    else:
        return False
    return any(piece.card in touched for piece in pieces) and action not in race(view, seat)


def insure_the_crew(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    stack = view[Stacks].get(seat, decision.about["craft"])
    if stack and cargo.humans(view, stack):
        yield Reply("pay")


def _titan(view: View) -> Site:
    """The wetter of its sites, where the fuel for the way home is dug."""
    return max(
        (site for site in view[Board].sites.values() if site.body == "Titan"), key=lambda s: s.hydration
    )


def _trip(to: str) -> Trip:
    return Trip(to, refuel=True, max_hazards=_MOST_HAZARDS)


def _next_leg(view: View, rocket: Stack) -> Iterator[Action]:
    """It waits for the WTs that pay a move's hazards off."""
    if not has_moved(view, rocket) and (plan := _plan(view, rocket)) and plan.legs:
        leg = plan.legs[0]
        if leg.year == 1 and HAZARD_FEE * len(leg.hazards) <= view.game.wts[rocket.owner]:
            yield leg.action


def _cards(pieces: list[Piece]) -> Hashable:
    return tuple((piece.card, piece.side, piece.heavy, tuple(piece.visited)) for piece in pieces)


def _plan_key(view: View, rocket: Stack) -> Hashable:
    turn = view.game.turn, has_moved(view, rocket), tuple(view[Turn].operations)
    return flight_conditions(view, rocket.owner), turn, _cards(rocket.cards), rocket.at, str(rocket.tank)


@cached(LRUCache(32), key=_plan_key)
def _plan(view: View, rocket: Stack) -> Plan | None:
    """Home if the crew has been to Titan, and otherwise there, if it could get home again."""
    crew = [p for p in rocket.cards if p.owner == rocket.owner and view[Cards][p.card].kind == "crew"]
    if any(view[Board].sites[site].body == "Titan" for piece in crew for site in piece.visited):
        return best_plan(view, rocket, _trip(LEO), "years")
    if crew and _can_return(view, rocket.owner, rocket.cards):
        return best_plan(view, rocket, _trip(_titan(view).id), "years")
    return None


def _entry(view: View, seat: str) -> tuple[Design, int] | None:
    """The thriftiest rocket at hand that can make the round trip, and its tanks."""
    supplies = [s for s in supplies_at_hand(view, seat) if view[Cards][s.piece.card].kind != "refinery"]
    able = designs(view, seat, supplies, needing=("robonaut", "crew"))
    for design in sorted(able, key=lambda design: (design.kit.motors[0].fuel, design.kit.dry))[:_MOST_TRIED]:
        if (
            _can_return(view, seat, design.pieces)
            and (tanks := _tanks(view, seat, design.pieces)) is not None
        ):
            return design, tanks
    return None


def _empty(view: View, seat: str, at: str, pieces: list[Piece]) -> Stack:
    dry = cargo.dry_mass(view, pieces)
    return Stack(seat, ROCKET, at, pieces, Tank(dry, view[FuelStrip].position(dry)))


def _design_key(view: View, seat: str, pieces: list[Piece]) -> Hashable:
    return flight_conditions(view, seat), _cards(pieces)


@cached(LRUCache(256), key=_design_key)
def _tanks(view: View, seat: str, pieces: list[Piece]) -> int | None:
    return fewest_tanks(view, _empty(view, seat, cargo.depot(view, seat), pieces), _trip(_titan(view).id))


@cached(LRUCache(256), key=lambda view, seat, pieces: _design_key(view.supposing(year=1), seat, pieces))
def _can_return(view: View, seat: str, pieces: list[Piece]) -> bool:
    """On as much fuel as it could dig there."""
    landed, titan = _empty(view, seat, _titan(view).id, pieces), _titan(view)
    isru = working_kit(view, landed).isru
    homeward = Trip(LEO, max_years=_MOST_YEARS, max_hazards=_MOST_HAZARDS)
    digs = isru is not None and isru <= titan.hydration
    return digs and fewest_tanks(view.supposing(year=1), landed, homeward) is not None


SPACE_RACE_POLICY = Policy(
    advisers=((Stage.SCORE, race),), answers={"hazard": insure_the_crew}, objections=(distracts,)
)
