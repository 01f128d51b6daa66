"""Before a move: activating a thruster and fixing the net thrust (F1, F2, R7)."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct

from rules.components import ZONES, Board, Engine, Face, FuelStrip
from rules.components.cards import GRADES
from rules.components.effects import PushBonus, Sail
from rules.engine import Consent, Modifier, Refusal, Total, View, seat_name
from rules.solar import hooks
from rules.solar.factions import POWERSAT, has_privilege
from rules.solar.flight.mover import Drive, Terrain
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, Stack, Tank
from rules.solar.wording import count


class Launch(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How a move is flown. A freighter, or a rocket that only drifts, names no thruster.

    `dump` is steps of fuel jettisoned first. `push` names another seat whose powersat is wanted; one's own
    always pushes.
    """

    thruster: str | None = None
    afterburn: bool = False
    dump: int = 0
    push: str | None = None


class Ignition(NamedTuple):
    """A launch worked out. `position` is the fuel figure after dumping and afterburning."""

    thrust: Total
    drive: Drive
    position: int


def ignite(view: View, stack: Stack, launch: Launch) -> Ignition:
    """The stack may be an imagined one, as in a plan. Raises a refusal if it cannot fly like this."""
    if stack.kind == FREIGHTER:
        if launch != Launch():
            raise Refusal("A freighter has a thrust of 1 and no fuel; it uses no thruster or powersat.", "E5")
        thrust = Total("thrust", (Modifier(1, "freighter"), *hooks.THRUST_MODIFIERS.ask(view, stack, None)))
        return Ignition(thrust, Drive.of(thrust.value, Fraction(0), 0), 0)
    if stack.tank is None:
        raise Refusal(f"Your {stack.name} cannot move. Transfer its cards to a rocket.", "F3")
    tank, strip = stack.tank, view[FuelStrip]
    aboard = strip.steps(tank.position, tank.dry)
    if not 0 <= launch.dump <= aboard:
        raise Refusal(f"You can dump from 0 to {count(aboard, 'step')} of fuel.", "D1.4", aboard=aboard)
    if launch.thruster is None:
        if launch.afterburn or launch.push:
            raise Refusal("Afterburning or being pushed needs a thruster.", "F2")
        return Ignition(
            Total("thrust", (Modifier(0, "no thruster"),)), Drive(), strip.burn(tank.position, launch.dump)
        )
    face, engine = _activate(view, stack, tank, launch.thruster, aboard - launch.dump)
    spent = launch.dump + (_afterburn_steps(face, engine, aboard - launch.dump) if launch.afterburn else 0)
    position = strip.burn(tank.position, spent)
    thrust = _net_thrust(view, stack, face, engine, launch, position)
    if thrust.value < 1:
        raise Refusal(
            f"A move needs a net thrust of 1 or more, and you have {thrust}.", "F2", thrust=thrust.value
        )
    drive = Drive.of(thrust.value, engine.fuel, aboard - spent, bool(face.having(Sail)), face.solar)
    return Ignition(thrust, drive, position)


def launches(view: View, stack: Stack) -> Iterator[tuple[Launch, Ignition]]:
    """Each thruster aboard that can fire now, with and without afterburning."""
    faces = [cargo.face_of(view, piece) for piece in stack.cards]
    ways = [Launch(face.card, burn) for face in faces if face.engine for burn in (False, True)]
    for launch in [Launch()] if stack.kind == FREIGHTER else ways:
        try:
            yield launch, ignite(view, stack, launch)
        except Refusal:
            continue


def terrain(view: View, stack: Stack, *, borrowing: bool) -> Terrain:
    """With `borrowing`, other seats' factories count too, though each use needs its owner's leave."""
    factories = view[Claims].factories(None if borrowing else stack.owner)
    return hooks.TERRAIN.of(view, Terrain(frozenset(factories)), stack)


def pusher(view: View, seat: str, face: Face, push: str | None) -> str | None:
    """Whose powersat pushes this card, if anyone's."""
    if not face.pushable:
        return None
    return seat if has_privilege(view, seat, POWERSAT) else push


def check_push(view: View, seat: str, face: Face, push: str | None) -> None:
    if push is None:
        return
    if not face.pushable:
        raise Refusal(f"{face.name} has no push icon, so a powersat cannot help it.", "F2")
    if has_privilege(view, seat, POWERSAT):
        raise Refusal("Your own powersat already pushes it, and pushes do not add up.", "F2")
    if not has_privilege(view, push, POWERSAT):
        raise Refusal(f"{seat_name(push)} has no powersat.", "F2")


def push_consents(push: str | None) -> list[Consent]:
    return [Consent(push, "powersat", "to use the powersat", "F2")] if push else []


def _activate(view: View, stack: Stack, tank: Tank, card: str, steps: int) -> tuple[Face, Engine]:
    piece = stack.piece(card)
    if piece is None:
        raise Refusal(f"That thruster is not aboard your {stack.name}.", "F1")
    face = cargo.face_of(view, piece)
    if face.engine is None:
        raise Refusal(f"{face.name} has no thrust triangle.", "F1")
    cargo.check_operational(view, stack, piece)
    if steps and GRADES.index(tank.grade) < GRADES.index(face.engine.grade):
        raise Refusal(f"{face.name} needs {face.engine.grade}, and the tank holds {tank.grade}.", "F1")
    return face, face.engine


def _afterburn_steps(face: Face, engine: Engine, aboard: int) -> int:
    if engine.afterburn is None:
        raise Refusal(f"{face.name} cannot afterburn.", "F2")
    if engine.afterburn > aboard:
        text = f"Afterburning takes {count(engine.afterburn, 'step')} of fuel and you have {aboard}."
        raise Refusal(text, "F2", needed=engine.afterburn, aboard=aboard)
    return engine.afterburn


def _net_thrust(view: View, stack: Stack, face: Face, engine: Engine, launch: Launch, position: int) -> Total:
    check_push(view, stack.owner, face, launch.push)
    terms = [Modifier(engine.thrust, face.name), view[FuelStrip].classes[position]]
    if face.solar:
        zone = ZONES[view[Board].spaces[stack.at].zone]
        terms.append(Modifier(zone.solar_modifier, f"{zone.name} zone"))
    if pusher(view, stack.owner, face, launch.push):
        terms.append(Modifier(max((bonus.thrust for bonus in face.having(PushBonus)), default=1), "powersat"))
    if launch.afterburn:
        terms.append(Modifier(1, "afterburn"))
    return Total("thrust", (*terms, *hooks.THRUST_MODIFIERS.ask(view, stack, face)))
