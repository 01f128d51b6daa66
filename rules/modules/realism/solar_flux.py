"""Modified Solar Flux: sunlight fades faster beyond Mars (X4, R162). Flares keep the printed modifiers."""

from rules.components import ZONES, Board
from rules.components.advanced_effects import Collimator
from rules.components.board import FLUX
from rules.engine import Module, Sheets, View
from rules.solar import hooks
from rules.solar.flight.mover import DARK
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack

_ELECTRIC_SAIL = ("photon-heliogyro", "black")
_FAINTER_SUN = """zone,solar_modifier,solar_power
ceres,-3,yes
jupiter,-5,yes
saturn,-7,yes
uranus,0,no
neptune,0,no
"""


def _dim_the_sun(sheets: Sheets) -> Sheets:
    return sheets.with_files({FLUX: _FAINTER_SUN})


def _is_exempt(view: View, piece: Piece) -> bool:
    """One rides the solar wind, and the other is fed by a beam."""
    return (piece.card, piece.side) == _ELECTRIC_SAIL or bool(cargo.face_of(view, piece).having(Collimator))


def _printed_modifier(view: View, modifier: int, stack: Stack, piece: Piece) -> int:
    return ZONES[view[Board].spaces[stack.at].zone].solar_modifier if _is_exempt(view, piece) else modifier


def _printed_reach(view: View, rank: int, stack: Stack, piece: Piece) -> int:
    return max(rank, DARK) if _is_exempt(view, piece) else rank


SOLAR_FLUX = Module(
    name="solar-flux",
    title="Modified Solar Flux",
    summary="Solar thrust is -3 at Ceres, -5 at Jupiter and -7 at Saturn; from Uranus there is none.",
    sections=("X4",),
    needs=("basic",),
    hooks=(hooks.SOLAR_MODIFIER.on(_printed_modifier), hooks.SUNLIGHT_ENDS.on(_printed_reach)),
    patch=_dim_the_sun,
)
