"""What Colonization adds to a move: free burns (K1), push factories, and cards that change a drive."""

from collections.abc import Iterator

from rules.components import Board, Face
from rules.components.advanced_effects import AerobrakeShield, BeltBoost
from rules.engine import Modifier, Total, View
from rules.modules.colonization.sunspots import sector
from rules.solar.flight.mover import Drive, Terrain
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stack

_SEASON = "flyby-season:"
_PUSH_FACTORY_THRUST = 2


def open_flybys(view: View, terrain: Terrain, stack: Stack) -> Terrain:
    in_season = _SEASON + sector(view)
    seasonal = (space for space in view[Board].specials if space.special.startswith(_SEASON))
    return terrain._replace(
        slingshots=True,
        idle_flybys=frozenset(space.id for space in seasonal if space.special != in_season),
        shielded=bool(cargo.effects_in(view, [stack], AerobrakeShield)),
    )


def fit_drive(view: View, drive: Drive, stack: Stack, face: Face | None, thrust: Total) -> Drive:
    if face is None:
        return drive
    return drive._replace(belt_boost=bool(face.having(BeltBoost)), starship=bool(face.starship))


def has_push_factory(view: View, seat: str) -> bool:
    return any("push" in view[Board].sites[site].traits for site in view[Claims].factories(seat))


def push_factory(view: View, seat: str, face: Face | None) -> Iterator[Modifier]:
    """It alone reaches the freighter that has no card (R60)."""
    if (face is None or face.pushable) and has_push_factory(view, seat):
        yield Modifier(_PUSH_FACTORY_THRUST, "push factory")
