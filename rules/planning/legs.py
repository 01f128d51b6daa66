"""Turning the end of a search into legs, each traced again by the rules that will judge it."""

from msgspec.structs import replace

from rules.components import FuelStrip
from rules.engine import Refusal, View
from rules.planning.craft import imagine
from rules.planning.labels import Move, Stop
from rules.planning.plans import Leg, Standing
from rules.solar.flight.course import Course, plot
from rules.solar.flight.fly import Fly
from rules.solar.flight.hazards import describe_risk
from rules.solar.flight.launch import Launch
from rules.solar.operations.refuel import Refuel
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import add_fuel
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


def legs_to(end: Stop) -> tuple[Leg, ...]:
    """A search takes all the fuel that it can get; a refuel that the plan can do without is left out."""
    stops = [end]
    while earlier := stops[0].previous:
        stops.insert(0, earlier)
    first, *rest = stops
    legs = _traced(first, rest)
    for refuelled in [stop for stop in reversed(rest) if isinstance(stop.how, Refuel)]:
        fewer = [stop for stop in rest if stop is not refuelled]
        try:
            leaner = _traced(first, fewer)
        except Refusal:
            continue
        if sum(len(leg.hazards) for leg in leaner) <= end.hazards:
            rest, legs = fewer, leaner
    return legs


def _traced(first: Stop, stops: list[Stop]) -> tuple[Leg, ...]:
    stack, legs = first.craft.placed(first.at, first.position), []
    for stop in stops:
        view = imagine(first.craft.seasons.view_in(stop.year), stack)
        if isinstance(stop.how, Refuel):
            leg, stack = _refuelling(view, stack, stop.how, stop)
        else:
            assert stop.how
            leg, stack = _flying(view, stack, stop.how, stop)
        legs.append(leg)
    return tuple(legs)


def _refuelling(view: View, stack: Stack, refuel: Refuel, end: Stop) -> tuple[Leg, Stack]:
    assert stack.tank
    refuel.check_operation(view, stack.owner)
    tanks, tank = refuel.tanks(view, stack.owner), replace(stack.tank)
    add_fuel(view, tank, tanks, refuel.grade)
    after = replace(stack, tank=tank)
    return Leg(
        year=end.operated,
        action=refuel,
        before=standing_of(view, stack),
        after=standing_of(view, after),
        arithmetic=refuel.output(view, stack.owner).how,
        tanks=tanks,
        favours=tuple(consent.owner for consent in refuel.consents(view, stack.owner)),
        waypoints=end.stage,
    ), after


def _flying(view: View, stack: Stack, move: Move, end: Stop) -> tuple[Leg, Stack]:
    aboard, launch = cargo.fuel_steps(view, stack), move.start.launch
    launch = replace(launch, dump=max(0, launch.dump - (move.stop.left - aboard)))
    skimmed = move.hop.bonus.skimmed if move.hop and move.hop.bonus else ""
    if skimmed and move.start.boosted.mover.may_skim(skimmed):
        launch = replace(launch, skim=skimmed)
    launch, course = _without_needless_push(view, stack, launch, move.path)
    craft, position = move.stop.craft, view[FuelStrip].burn(course.ignition.position, course.fuel_steps)
    fuel = aboard - craft.steps(position)
    if move.scorched:
        craft, position = craft.scorched(position)
    fly, after = Fly(stack.id, move.path, launch), craft.placed(end.at, position)
    if after.tank and stack.tank:
        after.tank.grade = stack.tank.grade
    return Leg(
        year=end.year,
        action=fly,
        before=standing_of(view, stack),
        after=standing_of(view, after),
        arithmetic=str(course.ignition.thrust),
        thrust=course.ignition.drive.thrust,
        burns=course.flight.tmps,
        fuel=fuel,
        hazards=tuple(describe_risk(view, risk) for risk in course.risks),
        favours=tuple(dict.fromkeys(consent.owner for consent in fly.consents(view, stack.owner))),
        waypoints=end.stage,
        radiation=course.damage_chance(view),
        due=view.game.year if end.year > move.stop.year + 1 else 0,
    ), after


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
