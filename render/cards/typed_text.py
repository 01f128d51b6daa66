"""Text that people typed, made fit to draw."""

import unicodedata
from functools import lru_cache

from render.style import font

_LONGEST = 120
_NOT_IN_ANY_FONT = "\uffff"


def plain(typed: str) -> str:
    """One line, without control characters, piled-up accents or anything that the font lacks."""
    characters = unicodedata.normalize("NFC", typed[:_LONGEST])
    return " ".join("".join(filter(_drawable, " ".join(characters.split()))).split())


@lru_cache(maxsize=2048)
def _drawable(character: str) -> bool:
    if unicodedata.category(character)[0] in "CM":
        return False
    face = font(20)
    return bytes(face.getmask(character)) != bytes(face.getmask(_NOT_IN_ANY_FONT))
