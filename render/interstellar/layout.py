"""Where the star map's spaces are drawn. It is a diagram in which no links cross, not a view of the sky."""

from functools import lru_cache

from render.geometry import Box, Point
from render.style import WIDTH
from rules.interstellar.charts.starmap import StarMap

HEIGHT = 970


STARS: dict[str, Point] = {
    "sol": (545, 480),
    "proxima-centauri": (495, 280),
    "alpha-centauri": (400, 270),
    "luhman-16": (570, 90),
    "barnards-star": (270, 440),
    "61-cygni": (110, 270),
    "struve-2398": (70, 90),
    "kruger-60": (235, 80),
    "ross-248": (250, 215),
    "groombridge-34": (360, 110),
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
    "dx-cancri": (1010, 420),
    "wise-0855-0714": (790, 450),
    "wolf-359": (830, 300),
    "lalande-21185": (785, 130),
    "ross-128": (980, 130),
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


@lru_cache(maxsize=256)
def label_box(starmap: StarMap, star: str, width: float, height: float) -> Box:
    """The place beside a star that is on the picture and has the fewest spaces under it."""
    x, y = STARS[star]
    boxes = [
        Box.centred((x + across * (width / 2 + gap), y + down * (height / 2 + gap)), width, height)
        for across, down in _WAYS
        for gap in [12 if across and down else 26]
    ]

    def cost(box: Box) -> tuple[bool, int]:
        is_cut = box.left < 0 or box.top < 0 or box.right > WIDTH or box.bottom > HEIGHT
        return is_cut, sum(map(box.grown(4).holds, places(starmap).values()))

    return min(boxes, key=cost)
