"""The colours and emblems that tell one kind of card, and one side, from another."""

from typing import NamedTuple

from render.canvas import Canvas
from render.cards.blocks import Block
from render.cards.figures import GRADE_COLOURS
from render.geometry import regular_polygon
from render.style import GOLD, INK, MUTED, NIGHT, RULE, SPECTRAL, Colour, mix, seat_style
from rules.components import Face

_KIND_ICONS = {
    "thruster": "rocket",
    "robonaut": "microscope",
    "refinery": "factory",
    "crew": "person",
    "glory": "star",
    "venture": "flag",
    "generator": "bolt",
    "reactor": "radiation",
    "radiator": "waves",
    "freighter": "cube",
    "bernal": "bernal",
    "colonist": "dome",
    "gw-thruster": "comet",
    "fft": "drop",
    "contract": "scroll",
}
_PRIZE_BANDS = {"yellow": GOLD, "orange": (255, 150, 70)}
_CONTRACT_BANDS = {"blue": (128, 178, 255), "gold": (232, 178, 64)}


class Livery(NamedTuple):
    """`ink` and `soft_ink` are for writing on the `band`."""

    band: Colour
    ink: Colour
    soft_ink: Colour
    edge: Colour


def livery(face: Face) -> Livery:
    if face.kind == "crew":
        return _pale(seat_style(face.card.removeprefix("crew-")).colour)
    if face.side in GRADE_COLOURS:
        return _pale(GRADE_COLOURS[face.side])
    if face.contract:
        return _pale(_CONTRACT_BANDS.get(face.side, (120, 224, 200)))
    if face.side == "black":
        return Livery((0, 0, 0), INK, MUTED, mix(RULE, MUTED, 0.3))
    if face.side == "purple":
        return Livery((96, 52, 168), INK, (222, 206, 250), (150, 108, 222))
    return _pale(_PRIZE_BANDS.get(face.side, (222, 228, 240)))


def kind_icon(kind: str) -> str:
    return _KIND_ICONS.get(kind, "cube")


def hexagon(letter: str, size: float) -> Block:
    """A spectral type, shaped like a site on the map."""

    def draw(canvas: Canvas, left: float, top: float) -> None:
        centre = (left + size / 2, top + size * 0.44)
        canvas.polygon(regular_polygon(centre, size / 2, 6), SPECTRAL[letter], NIGHT, 1.5)
        canvas.text(centre, letter, size * 0.62, NIGHT, "Black", "mm")

    return Block(size, size * 0.88, draw)


def _pale(band: Colour) -> Livery:
    return Livery(band, NIGHT, mix(NIGHT, band, 0.2), band)
