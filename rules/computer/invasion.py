"""Alien Invasion: post a robonaut at the Rabbithole, and once ahead, fly to end the game."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from cachetools import LRUCache, cached

from rules.components import LEO, Board, Cards, FuelStrip
from rules.computer.advisers.flying import has_moved
from rules.computer.advisers.launching import boost
from rules.computer.missions.conditions import flight_conditions
from rules.computer.missions.designs import Design, Supply, designs
from rules.computer.missions.distances import distances
from rules.computer.missions.kit import rough_passage, tanks_for
from rules.computer.missions.stock import supplies_at_hand
from rules.computer.policy import Policy, Stage
from rules.computer.worth import wealth
from rules.engine import Action, View
from rules.modules.alien_invasion.victory import RABBITHOLE, holds_the_rabbithole, objectives
from rules.planning import Plan, Trip, best_plan, fewest_tanks
from rules.solar.flight.fly import Fly
from rules.solar.operations.boost import Boost
from rules.solar.operations.free_market import Sell
from rules.solar.operations.research import Research
from rules.solar.scoring import total_score
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import LoadFuel
from rules.solar.stacks.model import LEO_STACK, OUTPOST, ROCKET, Stack, Stacks, Tank
from rules.solar.stacks.scrap import Decommission
from rules.solar.stacks.transfer import Transfer
from rules.solar.turn import Turn

_LONGEST_TRIP = 20
_DESIGNS_TRIED = 2
_WTS_TO_KEEP_LOOKING = 6


class Sortie(NamedTuple):
    design: Design
    tanks: int


def wage_war(view: View, seat: str) -> Iterator[Action]:
    rocket = view[Stacks].get(seat, ROCKET)
    if ROCKET in view[Turn].moved or (rocket and has_moved(view, rocket)):
        if rocket and rocket.at == RABBITHOLE and _destination(view, seat) == RABBITHOLE:
            yield _unload(rocket, OUTPOST)
    elif rocket and rocket.at != cargo.depot(view, seat):
        yield from _fly_on(view, rocket)
    elif (sortie := _sortie(view, seat)) and wealth(view, seat) >= _outlay(view, seat, sortie):
        yield from _launch(view, seat, sortie)


def rearm(view: View, seat: str) -> Iterator[Action]:
    """With no rocket that could make the trip, each deck in turn may hold what is missing."""
    idle = _destination(view, seat) and not view[Stacks].get(seat, ROCKET) and not _sortie(view, seat)
    if idle and view.game.wts[seat] >= _WTS_TO_KEEP_LOOKING:
        decks = [deck for deck in view.game.decks if deck != "refinery"]
        yield Research(decks[view.game.year % len(decks)])


def is_a_distraction(view: View, seat: str, action: Action) -> bool:
    """What the usual advisers would do with the rocket or the cards that the war needs."""
    if not isinstance(action, Fly | Boost | Transfer | Decommission | Sell) or action in wage_war(view, seat):
        return False
    rocket = view[Stacks].get(seat, ROCKET)
    if rocket and rocket.at != cargo.depot(view, seat):
        needed = rocket.cards if _plan(view, rocket) else []
    else:
        needed = sortie.design.pieces if (sortie := _sortie(view, seat)) else []
    posted = [piece for stack in view[Stacks].at(RABBITHOLE, seat) for piece in stack.cards]
    if isinstance(action, Fly):
        return action.craft == ROCKET and bool(needed)
    touched = (action.card,) if isinstance(action, Sell) else action.cards
    return any(piece.card in touched for piece in (*needed, *posted * holds_the_rabbithole(view, seat)))


def _destination(view: View, seat: str) -> str | None:
    if total_score(view, seat) > max(total_score(view, rival) for rival in view.playing if rival != seat):
        return objectives(view, seat)[0]
    return None if holds_the_rabbithole(view, seat) else RABBITHOLE


def _plan(view: View, rocket: Stack) -> Plan | None:
    to = _destination(view, rocket.owner)
    armed = any(view[Cards][piece.card].kind == "robonaut" for piece in rocket.cards)
    if to is None or (to == RABBITHOLE and not armed):
        return None
    return _planned(view, rocket, to)


def _fly_on(view: View, rocket: Stack) -> Iterator[Action]:
    if (plan := _plan(view, rocket)) and not plan.legs:
        yield _unload(rocket, OUTPOST)
    elif plan and plan.legs[0].year == 1:
        yield plan.legs[0].action


def _launch(view: View, seat: str, sortie: Sortie) -> Iterator[Action]:
    depot, wanted, rocket = cargo.depot(view, seat), sortie.design.pieces, view[Stacks].get(seat, ROCKET)
    places = {(p.card, p.side): stack.id for stack in view[Stacks].at(depot, seat) for p in stack.cards}
    cards = [piece.card for piece in wanted]
    if rocket and (spare := tuple(piece.card for piece in rocket.cards if piece.card not in cards)):
        yield Transfer(spare, LEO_STACK) if depot == LEO else Decommission(spare)
    elif missing := [piece for piece in wanted if (piece.card, piece.side) not in places]:
        yield boost(missing, ROCKET, depot)
    elif ashore := tuple(piece.card for piece in wanted if places[piece.card, piece.side] != ROCKET):
        yield Transfer(ashore, ROCKET)
    elif rocket and (short := sortie.tanks - cargo.cashable_tanks(view, rocket)) > 0:
        yield LoadFuel(short)
    elif rocket:
        yield from _fly_on(view, rocket)


def _unload(rocket: Stack, to: str) -> Transfer:
    return Transfer(tuple(piece.card for piece in rocket.cards), to)


def _sortie(view: View, seat: str) -> Sortie | None:
    """The rocket that seems cheapest for the trip, if the planner finds it a way."""
    to, depot, board, strip = _destination(view, seat), cargo.depot(view, seat), view[Board], view[FuelStrip]
    if to is None:
        return None
    ranked = []
    for design in designs(view, seat, _supplies(view, seat), needing=("robonaut",) * (to == RABBITHOLE)):
        passage = rough_passage(strip, design.kit, distances(board, depot)[to], board.spaces[to])
        tanks = passage and tanks_for(strip, design.kit.dry, passage.steps)
        if passage and tanks is not None:
            ranked.append((design.kit.dry + tanks + passage.years, design))
    for _, design in sorted(ranked, key=lambda pair: pair[0])[:_DESIGNS_TRIED]:
        empty = Stack(
            seat, ROCKET, depot, design.pieces, Tank(design.kit.dry, strip.position(design.kit.dry))
        )
        if (tanks := _tanks_needed(view, empty, to)) is not None:
            return Sortie(design, tanks)
    return None


def _supplies(view: View, seat: str) -> list[Supply]:
    """Priced as if all were in the hand, so that boosting some does not change the choice."""
    held = {(p.card, p.side, p.heavy) for _, p in cargo.in_play(view, seat)}
    pieces = {(it.piece.card, it.piece.side, it.piece.heavy): it.piece for it in supplies_at_hand(view, seat)}
    usable = (piece for face, piece in pieces.items() if face in held or piece.card in view.game.hands[seat])
    return [Supply(piece, cargo.mass_of(view, [piece])) for piece in usable]


def _outlay(view: View, seat: str, sortie: Sortie) -> int:
    unboosted = (piece for piece in sortie.design.pieces if piece.card in view.game.hands[seat])
    return cargo.mass_of(view, unboosted) + sortie.tanks


def _key(view: View, rocket: Stack, to: str) -> Hashable:
    cards = frozenset((piece.card, piece.side, piece.heavy) for piece in rocket.cards)
    return flight_conditions(view, rocket.owner), cards, rocket.at, cargo.fuel_steps(view, rocket), to


@cached(LRUCache(256), key=_key)
def _tanks_needed(view: View, rocket: Stack, to: str) -> int | None:
    return fewest_tanks(view, rocket, Trip(to, max_years=_LONGEST_TRIP))


@cached(LRUCache(64), key=_key)
def _planned(view: View, rocket: Stack, to: str) -> Plan | None:
    return best_plan(view, rocket, Trip(to, max_years=_LONGEST_TRIP), "years")


INVASION_POLICY = Policy(
    advisers=((Stage.SCORE, wage_war), (Stage.EARN, rearm)), objections=(is_a_distraction,)
)
