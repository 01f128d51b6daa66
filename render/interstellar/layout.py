"""Where the star map's spaces are drawn. It is a diagram in which no links cross, not a view of the sky."""

from functools import lru_cache
from typing import Literal

from render.geometry import Point
from rules.interstellar.charts.starmap import StarMap

HEIGHT = 960

Side = Literal["above", "below", "left", "right"]

STARS: dict[str, tuple[int, int, Side]] = {
    "sol": (545, 480, "left"),
    "proxima-centauri": (505, 285, "right"),
    "alpha-centauri": (440, 262, "left"),
    "luhman-16": (600, 120, "above"),
    "barnards-star": (300, 440, "left"),
    "61-cygni": (110, 250, "below"),
    "struve-2398": (45, 75, "above"),
    "kruger-60": (235, 50, "above"),
    "ross-248": (265, 185, "right"),
    "groombridge-34": (375, 120, "right"),
    "ross-154": (200, 570, "right"),
    "lacaille-8760": (75, 740, "above"),
    "ez-aquarii": (280, 690, "right"),
    "lacaille-9352": (240, 820, "right"),
    "epsilon-indi": (95, 890, "below"),
    "luyten-726-8": (530, 745, "left"),
    "yz-ceti": (440, 850, "below"),
    "tau-ceti": (540, 865, "below"),
    "epsilon-eridani": (700, 770, "right"),
    "teegardens-star": (770, 925, "right"),
    "gj-1061": (940, 860, "right"),
    "kapteyns-star": (975, 750, "right"),
    "sirius": (770, 610, "below"),
    "procyon": (930, 570, "below"),
    "luytens-star": (1020, 600, "below"),
    "dx-cancri": (1010, 420, "above"),
    "wise-0855-0714": (790, 450, "right"),
    "wolf-359": (830, 300, "right"),
    "lalande-21185": (765, 150, "above"),
    "ross-128": (975, 140, "right"),
}
"""Each star's place, and the side on which its name goes."""

_CLEAR = 22
"""From a star's centre to the first space of a link."""


@lru_cache(maxsize=4)
def places(starmap: StarMap) -> dict[str, Point]:
    found: dict[str, Point] = {star: STARS[star][:2] for star in starmap.stars}
    for start, *between, end in starmap.links:
        (x, y), (far_x, far_y) = found[start], found[end]
        length = abs(complex(far_x - x, far_y - y))
        margin = max(_CLEAR / length, 1 / (len(between) + 1))
        for number, space in enumerate(between):
            share = margin + (1 - 2 * margin) * number / (len(between) - 1) if len(between) > 1 else 0.5
            found[space] = (x + (far_x - x) * share, y + (far_y - y) * share)
    return found
