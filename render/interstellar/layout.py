"""Where the star map's spaces are drawn. It is a diagram in which no links cross, not a view of the sky."""

from functools import lru_cache

from render.geometry import Box, Point
from render.style import WIDTH
from rules.interstellar.charts.starmap import StarMap

HEIGHT = 970


STARS: dict[str, Point] = {
    "sol": (545, 480),
    "proxima-centauri": (470, 290),
    "alpha-centauri": (395, 305),
    "luhman-16": (620, 80),
    "barnards-star": (285, 450),
    "61-cygni": (150, 265),
    "struve-2398": (65, 100),
    "kruger-60": (205, 78),
    "ross-248": (265, 185),
    "groombridge-34": (345, 115),
    "ross-154": (170, 570),
    "lacaille-8760": (135, 740),
    "ez-aquarii": (300, 670),
    "lacaille-9352": (270, 810),
    "epsilon-indi": (120, 885),
    "luyten-726-8": (530, 745),
    "yz-ceti": (440, 850),
    "tau-ceti": (540, 865),
    "epsilon-eridani": (700, 770),
    "teegardens-star": (770, 925),
    "gj-1061": (940, 860),
    "kapteyns-star": (965, 750),
    "sirius": (770, 610),
    "procyon": (930, 570),
    "luytens-star": (1020, 600),
    "dx-cancri": (1020, 420),
    "wise-0855-0714": (770, 460),
    "wolf-359": (830, 300),
    "lalande-21185": (810, 150),
    "ross-128": (985, 130),
}

_CLEAR = 22
"""From a star's centre to the first space of a link."""


@lru_cache(maxsize=4)
def places(starmap: StarMap) -> dict[str, Point]:
    found: dict[str, Point] = {star: STARS[star] for star in starmap.stars}
    for start, *between, end in starmap.links:
        (x, y), (far_x, far_y) = found[start], found[end]
        length = abs(complex(far_x - x, far_y - y))
        margin = max(_CLEAR / length, 1 / (len(between) + 1))
        for number, space in enumerate(between):
            share = margin + (1 - 2 * margin) * number / (len(between) - 1) if len(between) > 1 else 0.5
            found[space] = (x + (far_x - x) * share, y + (far_y - y) * share)
    return found


_WAYS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, -1), (1, 1), (-1, 1))


@lru_cache(maxsize=32)
def label_boxes(starmap: StarMap, sizes: tuple[tuple[float, float], ...]) -> dict[str, Box]:
    """A place for each star's label, given their widths and heights."""
    stars = [Box.centred(STARS[star], 22, 22) for star in starmap.stars]
    spaces, chosen = list(places(starmap).values()), dict[str, Box]()

    def cost(box: Box) -> tuple[bool, bool, int]:
        is_cut = box.left < 0 or box.top < 0 or box.right > WIDTH or box.bottom > HEIGHT
        collides = any(box.overlaps(other) for other in (*stars, *chosen.values()))
        return is_cut, collides, sum(map(box.grown(4).holds, spaces))

    for star, size in zip(starmap.stars, sizes, strict=True):
        chosen[star] = min((_beside(STARS[star], way, *size) for way in _WAYS), key=cost)
    return chosen


def _beside(star: Point, way: Point, width: float, height: float) -> Box:
    gap = 14 if all(way) else 26
    centre = (star[0] + way[0] * (width / 2 + gap), star[1] + way[1] * (height / 2 + gap))
    return Box.centred(centre, width, height)
