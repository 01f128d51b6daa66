"""Net thrust for buggy attacks, worked out as if a move were beginning (T4)."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from rules.components import Board, FuelStrip
from rules.engine import Refusal, View
from rules.modules.combat.forces import muster
from rules.modules.combat.model import BUGGY, Force, ground_of, group_of
from rules.solar.flight.launch import Launch, ignite, launches, ways_to_fire
from rules.solar.flight.voyage import voyage_of
from rules.solar.sites.isru import isru_rating
from rules.solar.stacks import cargo
from rules.solar.stacks.model import OUTPOST, Piece, Stack, Stacks
from rules.solar.stacks.transfer import check_may_leave, check_room_for_humans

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


class Jettison(NamedTuple):
    """A card that a stack can leave as an outpost, for this `thrust` now and at `most` that in the end."""

    stack: Stack
    piece: Piece
    thrust: int
    most: int

    @property
    def id(self) -> str:
        return f"jettison {self.piece.card}"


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


def jettisons(view: View, at: str, seat: str, thrusts: Thrusts) -> list[Jettison]:
    """The cargo of each stack at rest that would be faster without it. A working buggy stays aboard."""
    buggies = [weapon for weapon in muster(view, seat, at).weapons if weapon.platform == BUGGY]
    in_use = {card for buggy in buggies for card in (buggy.source, *buggy.supports)}
    found = []
    for stack in (stack for stack in view[Stacks].at(at, seat) if stack.tank and not stack.flying):
        now, most = thrusts.get(group_of(stack), 0), dict[str, int]()
        loose = [piece for piece in stack.cards if piece.card not in in_use and _is_loose(view, stack, piece)]
        for launch in (way for way in ways_to_fire(view, stack) if loose and _is_own(stack, way)):
            thruster = cargo.locate(view, launch.thruster or "")[1]
            drive = cargo.choose_rig(view, stack, thruster, launch.use, launch.supports).cards
            spare = [piece for piece in loose if piece.card not in (thruster.card, *drive)]
            best = _top_thrust(view, _lightened(view, stack, spare), launch)
            most |= {piece.card: best for piece in spare if best > most.get(piece.card, now)}
        for piece in (piece for piece in loose if piece.card in most):
            thrust = max(now, _flying_thrust(view, _lightened(view, stack, [piece])))
            found.append(Jettison(stack, piece, thrust, most[piece.card]))
    return found


def flat_out(view: View, at: str, seat: str, thrusts: Thrusts) -> dict[str, int]:
    """The thrusts if this seat spared neither fuel nor cargo."""
    if not thrusts:
        return {}
    best = {**thrusts, **{group_of(way.stack): way.thrust for way in sprints(view, at, seat, thrusts)}}
    for way in jettisons(view, at, seat, thrusts):
        best[group_of(way.stack)] = max(way.most, best.get(group_of(way.stack), 0))
    return best


def matters(group: str, thrust: int, own: Force, enemy: Force, thrusts: Thrusts, enemy_best: Thrusts) -> bool:
    """Whether reaching this thrust could let a stack's buggy catch something, or let it outrun one."""
    now = thrusts.get(group, 0)
    hunts = any(weapon.platform == BUGGY and weapon.group == group for weapon in own.weapons)
    prey = [target.group for target in enemy.targets if hunts and BUGGY not in target.proof]
    hunters = [weapon.group for weapon in enemy.weapons if weapon.platform == BUGGY]
    return any(thrust > thrusts.get(it, 0) and now <= enemy_best.get(it, 0) for it in prey) or any(
        thrust >= thrusts.get(it, 0) and now < enemy_best.get(it, 0) for it in hunters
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


def _top_thrust(view: View, stack: Stack, launch: Launch) -> int:
    """With all the fuel dumped that this launch can do without."""
    for dump in range(cargo.fuel_steps(view, stack), -1, -1):
        with suppress(Refusal):
            return ignite(view, stack, replace(launch, dump=dump)).drive.lift
    return 0


def _is_loose(view: View, stack: Stack, piece: Piece) -> bool:
    try:
        check_may_leave(view, stack, piece)
        check_room_for_humans(view, stack.owner, OUTPOST, [piece])
    except Refusal:
        return False
    return piece.owner == stack.owner and cargo.mass_of(view, [piece]) > 0


def _lightened(view: View, stack: Stack, shed: Sequence[Piece]) -> Stack:
    assert stack.tank is not None
    cards = [piece for piece in stack.cards if piece not in shed]
    dry = cargo.dry_mass(view, cards)
    position = view[FuelStrip].shift(stack.tank.position, dry - stack.tank.dry)
    return replace(stack, cards=cards, tank=replace(stack.tank, dry=dry, position=position))


def _is_own(stack: Stack, launch: Launch) -> bool:
    thruster = stack.piece(launch.thruster or "")
    return thruster is None or thruster.owner == stack.owner
