"""Before a move: activating a thruster and fixing the net thrust (F1, F2, R7)."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from msgspec import Struct

from rules.components import ZONES, Board, Engine, Face, FuelStrip
from rules.components.effects import PushBonus, Sail
from rules.components.faces import GRADES
from rules.engine import Consent, Modifier, Refusal, Total, View, seat_name
from rules.engine.wording import count
from rules.solar import hooks
from rules.solar.factions import POWERSAT, has_privilege
from rules.solar.flight.mover import Drive, Terrain
from rules.solar.hooks import Hull, Rig, Use
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, Piece, Stack, Tank

AFTERBURN = "afterburn"


class Launch(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How a move is flown. A freighter, or a rocket that only drifts, names no thruster.

    `dump` is steps of fuel jettisoned first. `push` names another seat whose beamed power is wanted; one's
    own always pushes. `supports` overrules the choice of the thruster's supports, and `hoard` keeps free
    burns for last. With `open_cycle` a step of fuel is flushed through a generator. `skim` names the flyby
    at which to make a hazardous pass.
    """

    thruster: str | None = None
    afterburn: bool = False
    dump: int = 0
    push: str | None = None
    supports: tuple[str, ...] | None = None
    hoard: bool = False
    open_cycle: bool = False
    skim: str = ""

    @property
    def use(self) -> Use:
        return Use("move", self.afterburn, self.open_cycle)


class Ignition(NamedTuple):
    """A launch worked out. `position` is the fuel figure after dumping and afterburning."""

    thrust: Total
    drive: Drive
    position: int
    rig: Rig = Rig()


def hull_of(view: View, stack: Stack) -> Hull | None:
    return hooks.HULL.of(view, Hull() if stack.kind == FREIGHTER else None, stack)


def is_craft(view: View, stack: Stack) -> bool:
    return stack.tank is not None or hull_of(view, stack) is not None


def ignite(view: View, stack: Stack, launch: Launch) -> Ignition:
    """The stack may be an imagined one, as in a plan. Raises a refusal if it cannot fly like this."""
    if stack.tank is None:
        return _ignite_hull(view, stack, launch)
    tank, strip = stack.tank, view[FuelStrip]
    aboard = strip.steps(tank.position, tank.dry)
    if not 0 <= launch.dump <= aboard:
        raise Refusal(f"You can dump from 0 to {count(aboard, 'step')} of fuel.", "D1.4", aboard=aboard)
    aboard -= launch.dump
    if launch.thruster is None:
        if launch.afterburn or launch.push or launch.open_cycle or launch.skim:
            raise Refusal("Afterburning or being pushed needs a thruster.", "F2")
        thrust = Total("thrust", (Modifier(0, "no thruster"),))
        return Ignition(thrust, Drive(), strip.burn(tank.position, launch.dump))
    piece, face, engine = _activate(view, stack, tank, launch.thruster, aboard)
    afterburn = _afterburn_steps(face, engine, aboard) if launch.afterburn else 0
    if launch.open_cycle:
        check_open_cycle(view, stack, aboard - afterburn)
        afterburn += 1
    rig = cargo.choose_rig(view, stack, piece, launch.use, launch.supports)
    position, solar = strip.burn(tank.position, launch.dump + afterburn), face.solar or rig.solar
    terms = [Modifier(engine.thrust, face.name), *rig.thrust, strip.classes[position]]
    if solar:
        zone = ZONES[view[Board].spaces[stack.at].zone]
        terms.append(Modifier(cargo.solar_modifier(view, stack, piece), f"{zone.name} zone"))
    if launch.afterburn:
        terms.append(Modifier(engine.afterburn_thrust, AFTERBURN))
    thrust = _net_thrust(view, stack, face, launch, terms)
    drive = Drive.of(thrust.value, engine.fuel * rig.fuel_factor, aboard - afterburn, solar=solar)
    drive = drive._replace(
        dark=cargo.sunlight_ends(view, stack, piece), oberth=engine.thrust + launch.afterburn
    )
    return Ignition(thrust, _fitted(view, stack, face, launch, drive, thrust), position, rig)


def ways_to_fire(view: View, stack: Stack) -> Iterator[Launch]:
    """Each thruster aboard, with and without afterburning, on each chain of supports worth a thought.

    A passenger's comes last, since it takes its owner's leave (R69).
    """
    cycles = (False, True)[: 1 + bool(hooks.OPEN_CYCLE.ask(view, stack))]
    for piece in sorted(stack.cards, key=lambda piece: piece.owner != stack.owner):
        engine = cargo.face_of(view, piece).engine
        afterburns = (False, True)[: 1 + bool(engine.afterburn)] if engine else ()
        for open_cycle, afterburn in product(cycles, afterburns):
            rigs = _unbeaten(cargo.rigs(view, stack, piece, Use("move", afterburn, open_cycle)))
            # The best chain needs no naming.
            for n, rig in enumerate(rigs):
                yield Launch(piece.card, afterburn, supports=rig.cards if n else None, open_cycle=open_cycle)


def check_open_cycle(view: View, stack: Stack, steps: int) -> None:
    """With so many steps of fuel not otherwise spoken for."""
    if not hooks.OPEN_CYCLE.ask(view, stack):
        raise Refusal(f"No generator aboard your {stack.name} has open-cycle cooling in this game.", "X2")
    if not steps or not stack.tank or stack.tank.grade == "dirt":
        raise Refusal("Open-cycle cooling takes 1 step of water or isotope fuel, and none is spare.", "X2")


def launches(view: View, stack: Stack) -> Iterator[tuple[Launch, Ignition]]:
    """The ways in which the stack can set out as it stands."""
    for launch in ways_to_fire(view, stack) if stack.tank else [Launch()]:
        try:
            yield launch, ignite(view, stack, launch)
        except Refusal:
            continue


def terrain(view: View, stack: Stack, *, borrowing: bool) -> Terrain:
    """With `borrowing`, other seats' factories count too, though each use needs its owner's leave."""
    factories = view[Claims].factories(None if borrowing else stack.owner)
    base = Terrain(frozenset(factories), out_of_season=frozenset(hooks.OUT_OF_SEASON.ask(view)))
    return hooks.TERRAIN.of(view, base, stack)


def powersat_push(view: View, seat: str, face: Face | None) -> Iterator[Modifier]:
    if face and face.pushable and has_privilege(view, seat, POWERSAT):
        yield Modifier(max((bonus.thrust for bonus in face.having(PushBonus)), default=1), "powersat")


def best_push(view: View, seat: str, face: Face | None, push: str | None) -> Modifier | None:
    """The seat's own best beam, or that of the seat it asks, which must be better (R60)."""
    own = max(hooks.PUSHES.ask(view, seat, face), default=None)
    if push is None:
        return own
    if face and not face.pushable:
        raise Refusal(f"{face.name} has no push icon, so beamed power cannot help it.", "F2")
    lent = max(hooks.PUSHES.ask(view, push, face), default=None) if push in view.playing else None
    if lent is None:
        raise Refusal(f"{seat_name(push)} has no beamed power that could push it.", "F2")
    if own and own.amount >= lent.amount:
        raise Refusal(f"Your own {own.source} already pushes it as hard, and pushes do not add up.", "F2")
    return lent


def push_consents(push: str | None) -> list[Consent]:
    return [Consent(push, "powersat", "to be pushed by beamed power", "F2")] if push else []


def _ignite_hull(view: View, stack: Stack, launch: Launch) -> Ignition:
    hull = hull_of(view, stack)
    if hull is None:
        raise Refusal(f"Your {stack.name} cannot move. Transfer its cards to a rocket.", "F3")
    if launch.thruster or launch.afterburn or launch.dump or launch.open_cycle:
        raise Refusal("A freighter has a thrust of 1 and no fuel, and uses no thruster.", "E5")
    thrust = _net_thrust(view, stack, hull.face, launch, [Modifier(1, "freighter")])
    drive = Drive.of(thrust.value, Fraction(0), 0)._replace(oberth=1)
    return Ignition(thrust, _fitted(view, stack, hull.face, launch, drive, thrust), 0)


def _fitted(
    view: View, stack: Stack, face: Face | None, launch: Launch, drive: Drive, thrust: Total
) -> Drive:
    drive = drive._replace(sail=bool(face and face.having(Sail)), hoard=launch.hoard, skim=launch.skim)
    return hooks.DRIVE.of(view, drive, stack, face, thrust)


def _unbeaten(rigs: list[Rig]) -> list[Rig]:
    """Drop each chain that an earlier one matches or beats in thrust, economy and need for the sun."""
    kept: list[Rig] = []
    for rig in rigs:
        thrust = sum(term.amount for term in rig.thrust)
        if not any(
            sum(term.amount for term in other.thrust) >= thrust
            and other.fuel_factor <= rig.fuel_factor
            and other.solar == rig.solar
            for other in kept
        ):
            kept.append(rig)
    return kept


def _activate(view: View, stack: Stack, tank: Tank, card: str, steps: int) -> tuple[Piece, Face, Engine]:
    piece = stack.piece(card)
    if piece is None:
        raise Refusal(f"That thruster is not aboard your {stack.name}.", "F1")
    face = cargo.face_of(view, piece)
    if face.engine is None:
        raise Refusal(f"{face.name} has no thrust triangle.", "F1")
    if steps and GRADES.index(tank.grade) < GRADES.index(face.engine.grade):
        raise Refusal(f"{face.name} needs {face.engine.grade}, and the tank holds {tank.grade}.", "F1")
    return piece, face, face.engine


def _afterburn_steps(face: Face, engine: Engine, aboard: int) -> int:
    if engine.afterburn is None:
        raise Refusal(f"{face.name} cannot afterburn.", "F2")
    if engine.afterburn > aboard:
        text = f"Afterburning takes {count(engine.afterburn, 'step')} of fuel and you have {aboard}."
        raise Refusal(text, "F2", needed=engine.afterburn, aboard=aboard)
    return engine.afterburn


def _net_thrust(view: View, stack: Stack, face: Face | None, launch: Launch, terms: list[Modifier]) -> Total:
    push = best_push(view, stack.owner, face, launch.push)
    thrust = Total(
        "thrust", (*terms, *([push] if push else ()), *hooks.THRUST_MODIFIERS.ask(view, stack, face))
    )
    if thrust.value < 1:
        text = f"A move needs a net thrust of 1 or more, and you have {thrust}."
        raise Refusal(text, "F2", thrust=thrust.value)
    return thrust
