"""Boosting, assembling, fuelling and launching a rocket, all in one turn."""

from collections.abc import Iterator, Sequence

from rules.components import LEO, Cards
from rules.computer.advisers.flying import has_moved, next_leg
from rules.computer.missions.departure import project_to_launch
from rules.computer.missions.designs import Design, Project
from rules.computer.missions.piloting import Heading, trip_for
from rules.engine import Action, View
from rules.planning import best_plan
from rules.solar.operations.boost import Boost
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import LoadFuel
from rules.solar.stacks.model import LEO_STACK, ROCKET, Piece, Stack, Stacks
from rules.solar.stacks.scrap import Decommission
from rules.solar.stacks.transfer import Transfer
from rules.solar.turn import Turn, may_operate


def launch(view: View, seat: str) -> Iterator[Action]:
    rocket, depot = view[Stacks].get(seat, ROCKET), cargo.depot(view, seat)
    if ROCKET in view[Turn].moved or (rocket and (rocket.at != depot or has_moved(view, rocket))):
        return
    if not rocket and not may_operate(view, seat) and not view[Stacks].at(depot, seat):
        return
    project = project_to_launch(view, seat)
    if rocket and not (project and is_part_of(view, rocket, project.design)):
        # Emptying it at the depot turns its fuel back into WTs.
        cards = tuple(piece.card for piece in rocket.cards)
        yield from (Transfer(cards, yard) for yard in yards(view, seat))
        yield Decommission(tuple(card for card in cards if not view[Cards][card].is_human))
    elif project and rocket and len(rocket.cards) == len(project.design.pieces):
        yield from _send(view, rocket, project)
    elif project:
        yield assemble(view, seat, project.design)


def yards(view: View, seat: str) -> list[str]:
    """The stacks at the depot in which cards can wait."""
    depot = cargo.depot(view, seat)
    return [LEO_STACK] if depot == LEO else [s.id for s in view[Stacks].at(depot, seat) if s.id != ROCKET]


def boost(pieces: Sequence[Piece], to: str, at: str = LEO) -> Boost:
    return Boost(tuple(p.card for p in pieces), to, tuple(p.card for p in pieces if p.heavy), at=at)


def is_part_of(view: View, rocket: Stack, design: Design) -> bool:
    aboard = {(piece.card, piece.side) for piece in rocket.cards}
    clean = cargo.cashable_tanks(view, rocket) or not cargo.fuel_steps(view, rocket)
    return bool(clean) and aboard <= {(piece.card, piece.side) for piece in design.pieces}


def assemble(view: View, seat: str, design: Design) -> Action:
    """Above LEO the cards go straight into the rocket, since a Bernal may have no room for them."""
    depot, wanted = cargo.depot(view, seat), design.pieces
    places = {(p.card, p.side): stack.id for stack in view[Stacks].at(depot, seat) for p in stack.cards}
    if missing := [piece for piece in wanted if (piece.card, piece.side) not in places]:
        return boost(missing, LEO_STACK if depot == LEO else ROCKET, depot)
    return Transfer(tuple(p.card for p in wanted if places[p.card, p.side] != ROCKET), ROCKET)


def _send(view: View, rocket: Stack, project: Project) -> Iterator[Action]:
    goal, passage = project.lead
    if (missing := project.tanks - cargo.cashable_tanks(view, rocket)) > 0:
        yield LoadFuel(missing)
    elif plan := best_plan(view, rocket, trip_for(view, goal, passage.hazards), "years"):
        yield from next_leg(view, rocket, Heading(goal, plan))
