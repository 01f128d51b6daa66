"""Converting a rocket into a starship (Y.1B, Y.1D)."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from msgspec.structs import replace

from rules.components import Cards, FuelStrip
from rules.engine import View
from rules.interstellar.fitting.manifest import Cargo, Manifest
from rules.modules.colonization.ffts import FFT
from rules.modules.endgame.comets import FOOTFALL
from rules.modules.endgame.countdown import THRESHOLDS
from rules.modules.endgame.departures import Departure, Departures
from rules.modules.endgame.hooks import FOOTFALL_THRESHOLDS
from rules.modules.endgame.stars import Stars, futures
from rules.modules.freighter.fleet import is_small_cube
from rules.modules.spaceborn.chits import augmentations
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, ROCKET, Piece, Stacks

MOST = 999
"""Of anything that a manifest counts."""

EXITS: dict[str, Literal["neptune", "oort", "jupiter"]] = {
    "sol-exit-neptune": "neptune",
    "sol-exit-oort": "oort",
    "jupiter-sol-jupiter-exit": "jupiter",
}
_BEEHIVE_ARK = "beehive-ark"
SUPPORTS = ("reactor", "generator", "radiator")
_USEFUL = ("crew", "colonist", "robonaut", "bernal", *SUPPORTS)


class Starshot(NamedTuple):
    year: int
    manifest: Manifest


def departures(view: View) -> list[Departure]:
    return view[Departures].all if Departures.key in view.game.parts else []


def achieved(view: View, seat: str) -> list[str]:
    return view[Stars].of(seat) if Stars.key in view.game.parts else []


def bequest(view: View, seat: str) -> Manifest:
    """What a starshot owes to its game rather than to its cards."""
    assert view.game.result
    return Manifest(
        futures=tuple(futures(view)[future].name for future in achieved(view, seat)),
        earth_lost=is_earth_lost(view),
        carried_vp=min(MOST, max(0, view.game.result.total(seat))),
    )


def is_earth_lost(view: View) -> bool:
    struck = Stars.key in view.game.parts and view[Stars].closed.get(FOOTFALL, False)
    return struck and FOOTFALL_THRESHOLDS.of(view, THRESHOLDS) is not None


def starshot_of(view: View, seat: str) -> Starshot | None:
    """The seat's first. A starship or an ark that is still on the map sets out as the game ends."""
    left = [each for each in departures(view) if each.seat == seat]
    manifest = bequest(view, seat)
    ship = left[0] if left else _waiting(view, seat)
    if ship and (engine := _engine(view, ship)):
        return Starshot(ship.year, _converted(view, ship, engine, manifest))
    if _BEEHIVE_ARK in achieved(view, seat):
        return Starshot(ship.year if ship else view.game.year, replace(manifest, beehive=True))
    return None


def _waiting(view: View, seat: str) -> Departure | None:
    for stack in filter(None, (view[Stacks].get(seat, craft) for craft in (ROCKET, FREIGHTER))):
        ship = Departure(seat, stack.at, view.game.year, stack.cards)
        if tank := stack.tank:
            ship.tanks, ship.grade = view[FuelStrip].whole_tanks(tank.position, tank.dry), tank.grade
        if _engine(view, ship):
            return ship
    return None


def _engine(view: View, ship: Departure) -> Piece | None:
    """Of two, the kind that suits where it is: a starship's at an exit, a beehive's anywhere else."""
    wanted = "yes" if ship.at in EXITS else "beehive"
    engines = [piece for piece in ship.cards if cargo.face_of(view, piece).starship]
    return min(engines, key=lambda piece: cargo.face_of(view, piece).starship != wanted, default=None)


def _converted(view: View, ship: Departure, engine: Piece, manifest: Manifest) -> Manifest:
    """A beehive is its stack alone. A starship also draws on all that its player holds at the end."""
    seat = ship.seat
    chits = {piece.card: augmentations(view, piece.card) for _, piece in cargo.in_play(view)} | ship.chits
    if cargo.face_of(view, engine).starship == "beehive":
        return replace(manifest, cards=cargo_list(view, engine, ship.cards, chits), cubes=_cubes(ship.cards))
    pieces = [*ship.cards, *(piece for _, piece in cargo.in_play(view, seat) if piece not in ship.cards)]
    in_hand = [Piece(card, "", seat) for card in view.game.hands[seat]]
    ffts = [piece for piece in ship.cards if piece.card.startswith(f"{FFT}#") and piece.side != "dirt"]
    carried = 0 if ship.at == cargo.depot(view, seat) else len(ffts)  # There they count as WTs already.
    return replace(
        manifest,
        cards=cargo_list(view, engine, [*pieces, *in_hand], chits),
        cubes=_cubes(pieces),
        decatanks=min(MOST, ship.tanks * (ship.grade != "dirt") + carried + view.wealth(seat)),
        exit=EXITS.get(ship.at, "neptune"),
    )


def _cubes(pieces: Iterable[Piece]) -> int:
    return sum(map(is_small_cube, pieces))


def cargo_list(
    view: View, engine: Piece, pieces: Iterable[Piece], chits: Mapping[str, list[str]]
) -> tuple[Cargo, ...]:
    """A card that has left is back in the hand, so the first mention of each stands."""
    listed: dict[str, Cargo] = {}
    for piece in (engine, *pieces):
        if piece is engine or (piece.card in view[Cards].all and view[Cards][piece.card].kind in _USEFUL):
            side = "purple" if piece.side == "purple" else ""
            worn = tuple(chits.get(piece.card, ()))
            listed.setdefault(piece.card, Cargo(piece.card, side, piece.heavy, augmentations=worn))
    return tuple(listed.values())
