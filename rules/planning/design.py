"""Trying out a rocket before it is bought, and the actions that would build it."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.components import LEO, MAX_DRY_MASS, Cards, FuelStrip
from rules.engine import Action, Chance, Refusal, State, View, apply
from rules.planning.advice import advise
from rules.planning.planner import fewest_tanks
from rules.planning.plans import Advice, Trip
from rules.solar.flight.launch import launches
from rules.solar.operations.boost import Boost, as_boosted
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import LoadFuel
from rules.solar.stacks.model import LEO_STACK, ROCKET, Piece, Stack, Stacks, Tank
from rules.solar.stacks.transfer import Transfer


class Design(NamedTuple):
    """`boost_cost` leaves out cards that the seat already has in LEO; `thrusts` explains each launch.

    `actions` boost, form and fuel the rocket, and `obstacle` says why they would be refused now, if so.
    """

    rocket: Stack
    dry_mass: int
    boost_cost: int
    tanks: int
    thrusts: tuple[str, ...]
    advice: Advice | None
    actions: tuple[Action, ...]
    obstacle: Refusal | None

    @property
    def cost(self) -> int:
        return self.boost_cost + self.tanks


def imagined_rocket(
    view: View, seat: str, faces: Sequence[tuple[str, str]], tanks: int = 0, at: str | None = None
) -> Stack:
    """A rocket of these cards and sides, with as many of the tanks as fit. By default it is at the depot."""
    cargo.check_named_once([card for card, _ in faces], "E4")
    for card, side in faces:
        if side not in view[Cards][card].faces:
            raise Refusal(f'{view[Cards][card].front.name} has no side called "{side}".', "B1")
    if tanks < 0:
        raise Refusal("The number of tanks cannot be negative.", "D1.2")
    pieces = [Piece(card, side, seat) for card, side in faces]
    strip, dry = view[FuelStrip], cargo.dry_mass(view, pieces)
    if dry > MAX_DRY_MASS:
        raise Refusal(f"Those cards have mass {dry}, and a rocket carries {MAX_DRY_MASS}.", "Maximum Mass")
    empty = strip.position(dry)
    tank = Tank(dry, strip.shift(empty, min(tanks, strip.room(empty))))
    return Stack(seat, ROCKET, at or cargo.depot(view, seat), pieces, tank)


def design(
    view: View,
    seat: str,
    faces: Sequence[tuple[str, str]],
    trip: Trip | None = None,
    tanks: int | None = None,
) -> Design:
    """Any cards will do, the seat's or not. Unless `tanks` is given, it has the fewest that make the trip."""
    if tanks is None:
        tanks = (trip and fewest_tanks(view, imagined_rocket(view, seat, faces), trip)) or 0
    rocket = imagined_rocket(view, seat, faces, tanks)
    assert rocket.tank
    tanks = view[FuelStrip].whole_tanks(rocket.tank.position, rocket.tank.dry)
    aloft = [piece for stack in view[Stacks].at(LEO, seat) for piece in stack.cards]
    in_leo = {(piece.card, piece.side) for piece in aloft}
    grounded = [piece for piece in rocket.cards if (piece.card, piece.side) not in in_leo]
    actions = _building(view, rocket, grounded, tanks)
    return Design(
        rocket=rocket,
        dry_mass=rocket.tank.dry,
        boost_cost=cargo.mass_of(view, grounded),
        tanks=tanks,
        thrusts=tuple(str(ignition.thrust) for _, ignition in launches(view, rocket)),
        advice=advise(view, rocket, trip) if trip else None,
        actions=actions,
        obstacle=_obstacle(view, seat, grounded, actions),
    )


def _building(view: View, rocket: Stack, grounded: list[Piece], tanks: int) -> tuple[Action, ...]:
    """A rocket already in LEO is taken apart first, which returns its whole tanks to the depot."""
    actions: list[Action] = []
    old = view[Stacks].get(rocket.owner, ROCKET)
    if old and old.at == LEO:
        actions.append(Transfer(tuple(piece.card for piece in old.cards), LEO_STACK))
    if grounded:
        actions.append(Boost(tuple(piece.card for piece in grounded)))
    actions.append(Transfer(tuple(piece.card for piece in rocket.cards), ROCKET))
    return (*actions, LoadFuel(tanks)) if tanks else tuple(actions)


def _obstacle(view: View, seat: str, grounded: list[Piece], actions: Sequence[Action]) -> Refusal | None:
    """A rehearsal on the seat's own view, with dice that are never needed."""
    for piece in grounded:
        if as_boosted(view, seat, piece.card).side != piece.side:
            return Refusal(f"{cargo.face_of(view, piece).name} is not a side that can be boosted.", "H4")
    state = State(view.rules, view.game, Chance.from_number(0))
    try:
        for action in actions:
            state = apply(state, seat, action).state
    except Refusal as refusal:
        return refusal
    return None
