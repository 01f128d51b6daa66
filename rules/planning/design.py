"""Trying out a rocket before it is bought, and the actions that would build it."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.components import MAX_DRY_MASS, Board, Cards, Face, FuelStrip
from rules.engine import Action, Chance, Refusal, State, View, apply, warnings_for
from rules.engine.wording import count
from rules.modules.support.radiators import Lighten
from rules.planning.advice import advise
from rules.planning.planner import fewest_tanks
from rules.planning.plans import Advice, Trip
from rules.solar import hooks
from rules.solar.flight.launch import launches
from rules.solar.operations.boost import Boost, as_boosted
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import LoadFuel
from rules.solar.stacks.model import LEO_STACK, ROCKET, Piece, Stack, Stacks, Tank
from rules.solar.stacks.transfer import Transfer


class Fitting(NamedTuple):
    """A card as a design uses it. A radiator may be on its `heavy` end."""

    card: str
    side: str
    heavy: bool = False

    @classmethod
    def of(cls, piece: Piece) -> "Fitting":
        return cls(piece.card, piece.side, piece.heavy)

    def piece(self, seat: str) -> Piece:
        return Piece(self.card, self.side, seat, heavy=self.heavy)

    def face(self, view: View) -> Face:
        return cargo.face_of(view, self.piece(""))


Faces = Sequence[tuple[str, str] | Fitting]


class Building(NamedTuple):
    """`actions` can be taken as one. If they end in a roll of the die, the fuel is loaded `afterwards`.

    `fee` is the price of the operation, and `obstacle` says why it would all be refused now, if so.
    """

    actions: tuple[Action, ...] = ()
    afterwards: LoadFuel | None = None
    fee: int = 0
    warnings: tuple[str, ...] = ()
    obstacle: Refusal | None = None


class Design(NamedTuple):
    """`boost_cost` leaves out cards that are already at the depot; `thrusts` explains each launch."""

    rocket: Stack
    dry_mass: int
    boost_cost: int
    tanks: int
    thrusts: tuple[str, ...]
    advice: Advice | None
    building: Building

    @property
    def cost(self) -> int:
        return self.boost_cost + self.building.fee + self.tanks


def imagined_rocket(view: View, seat: str, faces: Faces, tanks: int = 0, at: str | None = None) -> Stack:
    """A rocket of these cards and sides, with as many of the tanks as fit. By default it is at the depot."""
    fittings = [Fitting(*face) for face in faces]
    cargo.check_named_once([fitting.card for fitting in fittings], "E4")
    for card, side, heavy in fittings:
        if side not in view[Cards][card].faces:
            raise Refusal(f'{view[Cards][card].front.name} has no side called "{side}".', "B1")
        if heavy and not (face := view[Cards][card].faces[side]).heavy:
            raise Refusal(f"{face.name} is not a radiator, so it has no heavy end.", "O4")
    if tanks < 0:
        raise Refusal("The number of tanks cannot be negative.", "D1.2")
    pieces = [fitting.piece(seat) for fitting in fittings]
    strip, dry = view[FuelStrip], cargo.dry_mass(view, pieces)
    if dry > MAX_DRY_MASS:
        raise Refusal(f"Those cards have mass {dry}, and a rocket carries {MAX_DRY_MASS}.", "Maximum Mass")
    empty = strip.position(dry)
    tank = Tank(dry, strip.shift(empty, min(tanks, strip.room(empty))))
    return Stack(seat, ROCKET, at or cargo.depot(view, seat), pieces, tank)


def design(view: View, seat: str, faces: Faces, trip: Trip | None = None, tanks: int | None = None) -> Design:
    """Any cards will do, the seat's or not. Unless `tanks` is given, it has the fewest that make the trip."""
    if tanks is None:
        tanks = (trip and fewest_tanks(view, imagined_rocket(view, seat, faces), trip)) or 0
    rocket = imagined_rocket(view, seat, faces, tanks)
    assert rocket.tank
    tanks = view[FuelStrip].whole_tanks(rocket.tank.position, rocket.tank.dry)
    aloft = {(piece.card, piece.side) for stack in view[Stacks].at(rocket.at, seat) for piece in stack.cards}
    grounded = [piece for piece in rocket.cards if (piece.card, piece.side) not in aloft]
    try:
        _check_at_hand(view, rocket)
        building = _rehearsed(view, seat, _assembly(view, rocket, grounded), tanks)
    except Refusal as refusal:
        building = Building(obstacle=refusal)
    return Design(
        rocket=rocket,
        dry_mass=rocket.tank.dry,
        boost_cost=hooks.BOOST_COST.of(view, cargo.mass_of(view, grounded), seat) if grounded else 0,
        tanks=tanks,
        thrusts=tuple(dict.fromkeys(str(ignition.thrust) for _, ignition in launches(view, rocket))),
        advice=advise(view, rocket, trip) if trip else None,
        building=building,
    )


def _check_at_hand(view: View, rocket: Stack) -> None:
    """The actions name only cards, so they would not notice a wrong side or end."""
    board = view[Board]
    for piece in rocket.cards:
        name, stack = cargo.face_of(view, piece).name, view[Stacks].holding(piece.card)
        real = stack.piece(piece.card) if stack and stack.owner == rocket.owner else None
        if not (stack and real and real.side == piece.side):
            if as_boosted(view, rocket.owner, piece.card).side != piece.side:
                raise Refusal(f"{name} is not a side that can be boosted.", "H4")
        elif stack.at != rocket.at:
            text = f"{name} is at {board.label(stack.at)}, and your WTs are at {board.label(rocket.at)}."
            raise Refusal(text, "D1.1")
        elif piece.heavy and not real.heavy:
            raise Refusal(f"{cargo.face_of(view, real).name} is in orbit on its light end for good.", "O4")


def _assembly(view: View, rocket: Stack, grounded: list[Piece]) -> list[Action]:
    """The boost comes last, since it may roll a die.

    A fuelled rocket at the depot is taken apart first, which returns its whole tanks.
    """
    here = view[Stacks].at(rocket.at, rocket.owner)
    old = next((stack for stack in here if stack.id == ROCKET), None)
    station = next((stack.id for stack in here if stack.tank and stack.id != ROCKET), LEO_STACK)
    aboard = [piece.card for piece in old.cards] if old else []
    staying = [card for card in aboard if rocket.piece(card) and old and not cargo.fuel_steps(view, old)]
    leaving = tuple(card for card in aboard if card not in staying)
    aloft = [piece for piece in rocket.cards if piece not in grounded]
    joining = tuple(piece.card for piece in aloft if piece.card not in staying)
    actions: list[Action] = [
        Lighten(piece.card) for piece in aloft if cargo.locate(view, piece.card)[1].heavy and not piece.heavy
    ]
    actions += [Transfer(leaving, station)] if leaving else []
    actions += [Transfer(joining, ROCKET)] if joining else []
    if grounded:
        heavy = tuple(piece.card for piece in grounded if piece.heavy)
        actions.append(Boost(tuple(piece.card for piece in grounded), ROCKET, heavy, at=rocket.at))
    return actions


def _rehearsed(view: View, seat: str, assembly: list[Action], tanks: int) -> Building:
    """Played through on the seat's own view, with dice that have nothing to do with the game's."""
    state, fuelling = State(view.rules, view.game, Chance.from_number(0)), LoadFuel(tanks) if tanks else None
    actions, fee, rolled = [*assembly, *filter(None, [fuelling])], 0, False
    warnings: list[str] = []
    if not actions:
        raise Refusal("That is the rocket that you already have.")
    for action in actions:
        before = state.view(seat)
        if rolled:
            if tanks > (wts := before.game.wts[seat]):
                raise Refusal(f"The boost would leave {wts} WT, too few for {count(tanks, 'tank')}.", "D1.2")
            return Building(tuple(assembly), fuelling, fee, tuple(warnings))
        outcome = apply(state, seat, action)
        state, rolled = outcome.state, outcome.irreversible
        warnings += [warning for warning in warnings_for(before, seat, action) if warning not in warnings]
        fee += action.fee(before, seat) if isinstance(action, Boost) else 0
    return Building(tuple(actions), None, fee, tuple(warnings))
