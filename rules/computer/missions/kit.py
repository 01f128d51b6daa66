"""What a set of cards can do, and roughly what a trip costs it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from rules.components import ZONES, Cards, Face, FuelStrip, Site, Space
from rules.computer.missions.distances import Distance
from rules.computer.missions.supports import as_supported, needs_supports
from rules.engine import View
from rules.solar.factions import POWERSAT, has_privilege
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack

FACTORY_PARTS = frozenset({"robonaut", "refinery"})


class Motor(NamedTuple):
    """`thrust` includes the seat's own powersat."""

    thrust: int
    fuel: float
    afterburn: int | None
    solar: bool
    burns_dirt: bool


class Kit(NamedTuple):
    """`isru` and `platforms` are the best prospector's, and `kinds` are the parts of a factory aboard.

    `crewed` means the seat's own humans.
    """

    dry: int
    motors: tuple[Motor, ...]
    isru: int | None = None
    platforms: tuple[str, ...] = ()
    kinds: frozenset[str] = frozenset()
    crewed: bool = False


class Passage(NamedTuple):
    steps: int
    years: int
    hazards: int


def kit_of(view: View, seat: str, pieces: Sequence[Piece]) -> Kit:
    faces = [cargo.face_of(view, piece) for piece in pieces]
    if needs_supports(view):
        faces = list(as_supported(tuple(faces)))
    pushed = has_privilege(view, seat, POWERSAT)
    isru, platforms = min(
        ((face.isru, face.platforms) for face in faces if face.isru is not None), default=(None, ())
    )
    return Kit(
        dry=cargo.dry_mass(view, pieces),
        motors=tuple(sorted(_motors(faces, pushed), key=lambda motor: motor.fuel)),
        isru=isru,
        platforms=platforms,
        kinds=frozenset(face.kind for face in faces) & FACTORY_PARTS,
        crewed=any(view[Cards][piece.card].is_human and piece.owner == seat for piece in pieces),
    )


def working_kit(view: View, stack: Stack) -> Kit:
    """What a stack can do where it stands. Cards that are in the dark only add their mass."""
    lit = [piece for piece in stack.cards if "sunlight" not in cargo.lacks(view, stack, piece)]
    return kit_of(view, stack.owner, lit)._replace(dry=cargo.dry_mass(view, stack.cards))


def rough_passage(strip: FuelStrip, kit: Kit, distance: Distance, end: Space) -> Passage | None:
    """With the thriftiest motor for the cruise, and the thriftiest that is strong enough for the landing."""
    empty = strip.position(kit.dry)
    sunlight = ZONES[end.zone].solar_modifier
    needed = end.size + 1 if isinstance(end, Site) and not distance.glides_in else 0
    for lander in kit.motors:
        thrust = lander.thrust + sunlight * lander.solar
        descent = ceil(distance.landers * lander.fuel)
        heaviest = min(empty + descent, len(strip.classes) - 1)
        short = needed - thrust - strip.classes[heaviest].amount
        if not needed or short <= 0 or (short == 1 and lander.afterburn):
            descent += (lander.afterburn or 0) * (short == 1)
            break
    else:
        return None
    burns = distance.burns - distance.landers
    for motor in kit.motors:
        steps = descent + ceil(burns * motor.fuel)
        midway = min(empty + (steps + descent) // 2, len(strip.classes) - 1)
        thrust = motor.thrust + strip.classes[midway].amount + min(0, sunlight) * motor.solar
        if thrust >= 1 or not burns:
            years = max(distance.turns + 1, ceil(distance.burns / max(1, thrust))) + (motor is not lander)
            return Passage(steps, years, distance.hazards)
    return None


@lru_cache(maxsize=4096)
def tanks_for(strip: FuelStrip, dry: int, steps: int) -> int | None:
    """The tanks that give an empty rocket this many steps, if they fit."""
    empty = strip.position(dry)
    for tanks in range(strip.room(empty) + 1):
        if strip.steps(strip.position(dry + tanks), dry) >= steps:
            return tanks
    return None


def _motors(faces: list[Face], pushed: bool) -> Iterator[Motor]:
    for face in faces:
        if engine := face.engine:
            thrust, dirt = engine.thrust + (pushed and face.pushable), engine.grade == "dirt"
            yield Motor(thrust, float(engine.fuel), engine.afterburn, face.solar, dirt)
