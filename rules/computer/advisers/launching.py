"""Boosting, assembling, fuelling and launching a rocket, all in one turn."""

from collections.abc import Iterator

from rules.components import LEO
from rules.computer.advisers.flying import has_moved, next_leg
from rules.computer.missions.departure import project_to_launch
from rules.computer.missions.designs import Project
from rules.computer.missions.piloting import Heading, trip_for
from rules.engine import Action, View
from rules.planning import best_plan
from rules.solar.operations.boost import Boost
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import LoadFuel
from rules.solar.stacks.model import LEO_STACK, ROCKET, Stack, Stacks
from rules.solar.stacks.transfer import Transfer
from rules.solar.turn import Turn, may_operate


def launch(view: View, seat: str) -> Iterator[Action]:
    rocket = view[Stacks].get(seat, ROCKET)
    if ROCKET in view[Turn].moved or (rocket and (rocket.at != LEO or has_moved(view, rocket))):
        return
    if not rocket and not may_operate(view, seat) and not view[Stacks].at(LEO, seat):
        return
    project = project_to_launch(view, seat)
    if rocket and not (project and _built_for(view, rocket, project)):
        # Emptying it in LEO turns its fuel back into WTs.
        yield Transfer(tuple(piece.card for piece in rocket.cards), LEO_STACK)
    elif project and rocket:
        yield from _send(view, rocket, project)
    elif project:
        yield from _assemble(view, seat, project)


def _built_for(view: View, rocket: Stack, project: Project) -> bool:
    aboard = {(piece.card, piece.side) for piece in rocket.cards}
    clean = cargo.cashable_tanks(view, rocket) or not cargo.fuel_steps(view, rocket)
    return bool(clean) and aboard == {(piece.card, piece.side) for piece in project.design.pieces}


def _assemble(view: View, seat: str, project: Project) -> Iterator[Action]:
    in_leo = {(piece.card, piece.side) for stack in view[Stacks].at(LEO, seat) for piece in stack.cards}
    missing = tuple(piece.card for piece in project.design.pieces if (piece.card, piece.side) not in in_leo)
    yield Boost(missing) if missing else Transfer(tuple(p.card for p in project.design.pieces), ROCKET)


def _send(view: View, rocket: Stack, project: Project) -> Iterator[Action]:
    goal, passage = project.lead
    if (missing := project.tanks - cargo.cashable_tanks(view, rocket)) > 0:
        yield LoadFuel(missing)
    elif plan := best_plan(view, rocket, trip_for(view, goal, passage.hazards), "years"):
        yield from next_leg(view, rocket, Heading(goal, plan))
