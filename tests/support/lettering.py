"""Records the words that a picture is drawn with, so that tests can read it."""

from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

from render.canvas import Canvas
from render.geometry import Box
from render.style import SMALLEST_TEXT, font


class Written(NamedTuple):
    words: str
    size: float
    box: Box
    canvas: Canvas


class Lettering:
    """Calls `draw`, and keeps its `picture` and the text on it."""

    def __init__(self, draw, *subject):
        self.written, paint = [], Canvas.text

        def record(canvas, at, words, size, colour=(255, 255, 255), weight="Regular", anchor="lm", halo=None):
            left, top, right, bottom = font(round(size * 2), weight).getbbox(words, anchor=anchor)
            box = Box(at[0] + left / 2, at[1] + top / 2, at[0] + right / 2, at[1] + bottom / 2)
            self.written.append(Written(words, size, box, canvas))
            paint(canvas, at, words, size, colour, weight, anchor, halo)

        with patch.object(Canvas, "text", record):
            self.picture = draw(*subject)
        self.words = [item.words for item in self.written]
        self.text = " ".join(self.words)

    def faults(self):
        """Text that is too small for a preview, leaves the picture or touches other text."""
        found = [
            f"small: {item.words}" for item in self.written if item.size < SMALLEST_TEXT and item.words[1:]
        ]
        for item in self.written:
            sheet = Box(0, 0, item.canvas.width, item.canvas.height)
            if not (sheet.holds(item.box[:2]) and sheet.holds(item.box[2:])):
                found.append(f"outside: {item.words}")
        for one, other in combinations(self.written, 2):
            if one.canvas is other.canvas and one.box.grown(-1).overlaps(other.box.grown(-1)):
                found.append(f"touching: {one.words} / {other.words}")
        return found
