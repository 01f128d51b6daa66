"""What cannot happen to a Bernal, and what a promoted one protects (Q2, R93)."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.components import Board, Cards, Space
from rules.engine import Refusal, View
from rules.modules.bernal.stations import BERNAL, hull, is_promoted, promoted_stations, stations
from rules.modules.colonization.hooks import Threat
from rules.modules.colonization.sunspots import SUNGRAZER
from rules.solar.flight.mover import Terrain
from rules.solar.hooks import Cause, Use
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack


def _is_hull(view: View, piece: Piece) -> bool:
    return view[Cards][piece.card].kind == BERNAL


def stays_in_its_stack(view: View, stack: Stack, piece: Piece) -> None:
    if _is_hull(view, piece):
        raise Refusal("A Bernal card never leaves its stack.", "Dedicated Card")


def cannot_be_scrapped(view: View, piece: Piece) -> None:
    if _is_hull(view, piece):
        raise Refusal("A Bernal cannot be decommissioned.", "Q2")


def survives_demoted(view: View, remains: Piece | None, piece: Piece, cause: Cause) -> Piece | None:
    return replace(piece, side=view[Cards][piece.card].front.side) if _is_hull(view, piece) else remains


def shelters(view: View, sheltered: bool, stack: Stack, piece: Piece, threat: Threat) -> bool:
    """In a belt only its own stack; against events, everything in its space. Never a working radiator."""
    if sheltered or threat == "boost":
        return sheltered
    if threat == "belt":
        covered = stack.id == BERNAL and is_promoted(view, stack)
    else:
        covered = any(station.at == stack.at for station in promoted_stations(view))
    return covered and not (cargo.face_of(view, piece).cooling and piece.card in _running(view, stack))


def _running(view: View, stack: Stack) -> list[str]:
    if stack.id != BERNAL or not is_promoted(view, stack):
        return []
    return [card for rig in cargo.rigs(view, stack, hull(view, stack), Use())[:1] for card in rig.cards]


def debris_spaces(view: View, seat: str) -> Iterator[str]:
    return (station.at for station in stations(view, seat) if not is_promoted(view, station))


def keep_off_landers(view: View, terrain: Terrain, stack: Stack) -> Terrain:
    if stack.id != BERNAL:
        return terrain
    return terrain._replace(closed=terrain.closed | view[Board].landers | {SUNGRAZER})


def explain_closure(view: View, stack: Stack, space: Space) -> None:
    if stack.id == BERNAL:
        raise Refusal("A Bernal may enter neither a lander burn nor the Kreutz Sungrazer.", "Q8")
