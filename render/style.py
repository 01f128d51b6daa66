"""The colours and type that every picture shares. Pictures are light on dark, like Discord itself."""

from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from font_source_sans_pro import font_directory
from PIL import ImageFont

Colour = tuple[int, int, int]
Weight = Literal["Regular", "It", "Semibold", "Bold", "Black"]

# Discord previews a picture 550 pixels wide, so one drawn at WIDTH is seen at half size.
WIDTH = 1100
SMALLEST_TEXT = 21

NIGHT: Colour = (9, 12, 24)
PANEL: Colour = (21, 27, 46)
RAISED: Colour = (34, 43, 68)
RULE: Colour = (66, 79, 112)
INK: Colour = (241, 244, 251)
MUTED: Colour = (166, 178, 205)

WATER: Colour = (84, 196, 255)
BURN: Colour = (240, 78, 152)
HAZARD: Colour = (255, 112, 88)
RADIATION: Colour = (214, 232, 70)
GOLD: Colour = (255, 208, 84)
GOOD: Colour = (104, 226, 160)
ROUTE: Colour = (126, 144, 184)


class SeatStyle(NamedTuple):
    """Whatever is drawn in a seat's colour also carries its letter."""

    colour: Colour
    letter: str


SEATS = {
    "white": SeatStyle((246, 246, 240), "W"),
    "orange": SeatStyle((255, 160, 46), "O"),
    "green": SeatStyle((74, 214, 112), "G"),
    "red": SeatStyle((255, 84, 84), "R"),
    "purple": SeatStyle((190, 132, 255), "P"),
}

# All are pale enough to carry NIGHT text, which always includes the type's letter.
SPECTRAL: dict[str, Colour] = {
    "C": (150, 208, 190),
    "S": (232, 200, 142),
    "M": (192, 203, 222),
    "V": (240, 166, 158),
    "D": (178, 166, 226),
    "H": (255, 244, 150),
}

SEASONS: dict[str, Colour] = {"red": (255, 76, 76), "yellow": (255, 222, 56), "blue": (64, 156, 255)}


def seat_style(seat: str) -> SeatStyle:
    """A scenario's extra seats are grey."""
    return SEATS.get(seat, SeatStyle(MUTED, seat[:1].upper()))


def mix(base: Colour, tint: Colour, share: float) -> Colour:
    red, green, blue = (round(old + (new - old) * share) for old, new in zip(base, tint, strict=True))
    return red, green, blue


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


@lru_cache(maxsize=96)
def font(size: int, weight: Weight = "Regular") -> ImageFont.FreeTypeFont:
    path = Path(font_directory) / f"SourceSansPro-{weight}.ttf"
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
