"""Turning the end of a search into legs, each traced again by the rules that will judge it."""

from msgspec.structs import replace

from rules.components import FuelStrip
from rules.engine import Refusal, View
from rules.planning.craft import imagine
from rules.planning.labels import Move, Stop
from rules.planning.plans import Leg, Standing
from rules.solar.flight.course import Course, plot
from rules.solar.flight.fly import Fly
from rules.solar.flight.launch import Launch
from rules.solar.flight.hazards import describe_risk
from rules.solar.operations.refuel import Refuel
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stack


def standing_of(view: View, stack: Stack) -> Standing:
    tank, steps = stack.tank, cargo.fuel_steps(view, stack)
    return Standing(
        at=stack.at,
        cards=tuple(sorted((piece.card, piece.side) for piece in stack.cards)),
        fuel=steps,
        wet_mass=view[FuelStrip].labels[tank.position] if tank else "",
        grade=tank.grade if tank and steps else "",
    )


def legs_to(stop: Stop) -> tuple[Leg, ...]:
    legs = []
    while stop.previous and stop.how:
        stack = stop.previous.craft.placed(stop.previous.at, stop.previous.position)
        view = imagine(stop.craft.view, stack)
        if isinstance(stop.how, Refuel):
            legs.append(_refuelling(view, stack, stop.how, stop))
        else:
            legs.append(_flying(view, stack, stop.how, stop))
        stop = stop.previous
    return tuple(reversed(legs))


def _refuelling(view: View, stack: Stack, refuel: Refuel, end: Stop) -> Leg:
    return Leg(
        year=end.operated,
        action=refuel,
        before=standing_of(view, stack),
        after=standing_of(view, end.craft.placed(end.at, end.position)),
        arithmetic=refuel.output(view, stack.owner)[1],
        tanks=refuel.tanks(view, stack.owner),
        favours=tuple(consent.owner for consent in refuel.consents(view, stack.owner)),
        waypoints=end.stage,
    )


def _flying(view: View, stack: Stack, move: Move, end: Stop) -> Leg:
    path = move.path
    launch, course = _without_needless_push(view, stack, move.start.launch, path)
    fly = Fly(stack.id, path, launch)
    return Leg(
        year=end.year,
        action=fly,
        before=standing_of(view, stack),
        after=standing_of(view, end.craft.placed(end.at, end.position)),
        arithmetic=str(course.ignition.thrust),
        thrust=course.ignition.drive.thrust,
        burns=course.flight.tmps,
        fuel=end.spent - move.stop.spent,
        hazards=tuple(describe_risk(view, risk) for risk in course.risks),
        favours=tuple(dict.fromkeys(consent.owner for consent in fly.consents(view, stack.owner))),
        waypoints=end.stage,
    )


def _without_needless_push(
    view: View, stack: Stack, launch: Launch, path: tuple[str, ...]
) -> tuple[Launch, Course]:
    """A search that may borrow a powersat always does; nobody should be asked for one in vain."""
    course = plot(view, stack, launch, path)
    if launch.push is None:
        return launch, course
    alone = replace(launch, push=None)
    try:
        unpushed = plot(view, stack, alone, path)
    except Refusal:
        return launch, course
    return (alone, unpushed) if unpushed.risks == course.risks else (launch, course)
