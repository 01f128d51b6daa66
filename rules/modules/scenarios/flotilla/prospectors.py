"""Whether a pile of cards would get to Deimos and prospect it (V3, R152)."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.components import LEO, MAX_DRY_MASS, Cards, FuelStrip
from rules.engine import Adjustment, View
from rules.engine.wording import listed
from rules.solar.flight.launch import launches
from rules.solar.hooks import Use
from rules.solar.stacks import cargo
from rules.solar.stacks.model import ROCKET, Piece, Stack, Tank

WORST_ISRU, BURNS, LEAST_THRUST = 3, 2, 2

NEEDS_REFINERY: Adjustment[bool, []] = Adjustment()


def wanted_robonauts(view: View) -> list[str]:
    return [card.id for card in view[Cards].of_kind("robonaut") if _can_prospect(card.front.isru)]


def shortfalls(view: View, pile: Stack) -> list[str]:
    """What keeps the pile from being a valid prospector; empty if it is one."""
    found = list(_flight_problems(view, pile))
    robonauts = [piece for piece in pile.cards if _can_prospect(cargo.face_of(view, piece).isru)]
    found += _none_works(
        view, pile, robonauts, Use("operate"), f"no robonaut with ISRU {WORST_ISRU} or lower"
    )
    if NEEDS_REFINERY.of(view, False):
        refineries = [piece for piece in pile.cards if cargo.face_of(view, piece).kind == "refinery"]
        found += _none_works(view, pile, refineries, Use("build"), "no refinery")
    return list(dict.fromkeys(found))


def _can_prospect(isru: int | None) -> bool:
    return isru is not None and isru <= WORST_ISRU


def _none_works(view: View, pile: Stack, pieces: list[Piece], use: Use, absent: str) -> list[str]:
    idle = _idle(view, pile, pieces, use)
    return [] if len(idle) < len(pieces) else idle or [absent]


def _idle(view: View, pile: Stack, pieces: list[Piece], use: Use) -> list[str]:
    return [
        f"{cargo.face_of(view, piece).name} lacks {listed(missing)}"
        for piece in pieces
        if (missing := cargo.lacks(view, pile, piece, use))
    ]


def _flight_problems(view: View, pile: Stack) -> Iterator[str]:
    engines = [piece for piece in pile.cards if cargo.face_of(view, piece).engine]
    dry = cargo.dry_mass(view, pile.cards)
    if dry > MAX_DRY_MASS:
        yield f"dry mass {dry}, and the most is {MAX_DRY_MASS}"
    elif not engines:
        yield "no thruster"
    elif (thrust := _best_thrust(view, pile, dry, engines)) < LEAST_THRUST:
        idle = _idle(view, pile, engines, Use("move"))
        yield from idle
        if len(idle) < len(engines):
            yield f"thrust {thrust} with fuel for {BURNS} burns, and it needs {LEAST_THRUST}"


def _best_thrust(view: View, pile: Stack, dry: int, engines: list[Piece]) -> int:
    """Over every load of whole tanks that gives the burns, until one is good enough or more cannot help."""
    strip, best = view[FuelStrip], 0
    empty = strip.position(dry)
    afterburn = max(
        engine.afterburn or 0 for piece in engines if (engine := cargo.face_of(view, piece).engine)
    )
    for tanks in range(strip.room(empty) + 1):
        rocket = replace(pile, id=ROCKET, at=LEO, tank=Tank(dry, strip.shift(empty, tanks)))
        drives = [ignition.drive for _, ignition in launches(view, rocket)]
        fuelled = [drive.thrust for drive in drives if drive.fuel >= BURNS * drive.burn]
        best = max([best, *fuelled])
        if best >= LEAST_THRUST or (
            len(fuelled) == len(drives) and cargo.fuel_steps(view, rocket) >= afterburn
        ):
            break
    return best
