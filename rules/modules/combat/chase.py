"""Net thrust for buggy attacks, worked out as if a move were beginning (T4)."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from rules.components import Board
from rules.engine import Refusal, View
from rules.modules.combat.model import BUGGY, Force, ground_of, group_of
from rules.solar.flight.launch import Launch, ignite, launches, ways_to_fire
from rules.solar.flight.voyage import voyage_of
from rules.solar.sites.isru import isru_rating
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stack, Stacks

Thrusts = Mapping[str, int]
"""Net thrust by group. One that is not listed has none."""

_GROUND_SPEED = 4


class Sprint(NamedTuple):
    """A net thrust that a stack can reach by afterburning or dumping so many steps of fuel."""

    stack: Stack
    thrust: int
    steps: int

    @property
    def id(self) -> str:
        return f"{self.stack.id} {self.thrust}"


def free_thrusts(view: View, at: str, *forces: Force) -> dict[str, int]:
    """At no cost in fuel. Empty when nobody has a buggy, since then nothing depends on it."""
    if not any(weapon.platform == BUGGY for force in forces for weapon in force.weapons):
        return {}
    thrusts = {group_of(stack): _flying_thrust(view, stack) for stack in view[Stacks].at(at)}
    for force in forces if at in view[Board].sites else ():
        for buggy in (weapon for weapon in force.weapons if weapon.platform == BUGGY):
            speed = _GROUND_SPEED - isru_rating(view, *cargo.locate(view, buggy.source)).value
            for group in (buggy.group, ground_of(force.seat)):
                thrusts[group] = max(thrusts.get(group, 0), speed)
    return thrusts


def sprints(view: View, at: str, seat: str, thrusts: Thrusts) -> list[Sprint]:
    """For each stack at rest, the cheapest way to each thrust above its present one."""
    found = []
    for stack in view[Stacks].at(at, seat):
        best = thrusts.get(group_of(stack), 0)
        for sprint in sorted(_every_sprint(view, stack), key=lambda way: (way.steps, -way.thrust)):
            if sprint.thrust > best:
                best = sprint.thrust
                found.append(sprint)
    return found


def flat_out(view: View, at: str, seat: str, thrusts: Thrusts) -> dict[str, int]:
    """The thrusts if this seat spared no fuel."""
    return {**thrusts, **{group_of(way.stack): way.thrust for way in sprints(view, at, seat, thrusts)}}


def matters(sprint: Sprint, own: Force, enemy: Force, thrusts: Thrusts, enemy_best: Thrusts) -> bool:
    """Whether it could let a buggy catch something, or outrun one."""
    group = group_of(sprint.stack)
    now = thrusts.get(group, 0)
    hunts = any(weapon.platform == BUGGY and weapon.group == group for weapon in own.weapons)
    prey = [target.group for target in enemy.targets if hunts and BUGGY not in target.proof]
    hunters = [weapon.group for weapon in enemy.weapons if weapon.platform == BUGGY]
    return any(sprint.thrust > thrusts.get(it, 0) and now <= enemy_best.get(it, 0) for it in prey) or any(
        sprint.thrust >= thrusts.get(it, 0) and now < enemy_best.get(it, 0) for it in hunters
    )


def _flying_thrust(view: View, stack: Stack) -> int:
    """A craft caught in mid-move has the thrust that it set out with, while its thruster lasts (R134)."""
    thrusts = [
        ignition.drive.lift
        for launch, ignition in (launches(view, stack) if stack.cards else ())
        if not (launch.afterburn or launch.open_cycle) and _is_own(stack, launch)
    ]
    if stack.flying and (voyage := voyage_of(view, stack)).launch.thruster:
        thruster = stack.piece(voyage.launch.thruster)
        if thruster and voyage.flight.powered and not cargo.lacks(view, stack, thruster, voyage.launch.use):
            thrusts.append(voyage.drive.lift)
    return max(thrusts, default=0)


def _every_sprint(view: View, stack: Stack) -> Iterator[Sprint]:
    if stack.tank is None or stack.flying:
        return
    for launch in (way for way in ways_to_fire(view, stack) if _is_own(stack, way)):
        for dump in range(cargo.fuel_steps(view, stack) + 1):
            try:
                ignition = ignite(view, stack, replace(launch, dump=dump))
            except Refusal:
                continue
            burnt = replace(stack, tank=replace(stack.tank, position=ignition.position))
            steps = cargo.fuel_steps(view, stack) - cargo.fuel_steps(view, burnt)
            yield Sprint(stack, ignition.drive.lift, steps)


def _is_own(stack: Stack, launch: Launch) -> bool:
    thruster = stack.piece(launch.thruster or "")
    return thruster is None or thruster.owner == stack.owner
