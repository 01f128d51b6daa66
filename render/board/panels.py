"""Shares a picture between things that may be far apart: one main view, and insets below or beside it."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image

from render.board.atlas import Atlas
from render.board.camera import Camera
from render.board.framing import draw_view, fitted, points_of
from render.board.overlay import Overlay
from render.board.scene import Scene
from render.canvas import shortened, text_width
from render.geometry import Box, Point, bearing
from render.style import INK, NIGHT, PANEL, RULE, WIDTH
from rules.components import Site

Path = Sequence[str]
_READABLE_ZOOM = 0.55
_MOST_INSETS = 3
_INSET_ZOOM = 0.85
_ABOVE = Box(0, 0, WIDTH, 640)
_BESIDE = Box(0, 0, 650, 920)
_ROW_HEIGHT = 320
_TILE = (WIDTH // 2, 520)
_ARC_ZOOM = 0.5


def draw_panels(atlas: Atlas, overlay: Overlay, paths: Sequence[Path]) -> Image.Image:
    """Each path is a flight or a single place. The ends of a flight seen from afar get close-ups too."""
    main, *others = _groups(atlas, paths)
    if len(others) > _MOST_INSETS:
        main, others = list(paths), others[:_MOST_INSETS]
    subject, flight = points_of(atlas, main), max(main, key=len)
    camera = fitted(subject)
    extent = Box.around(subject)
    if camera.distant or (camera.zoom < _READABLE_ZOOM and extent.height > extent.width):
        # A start in open space has nothing to show.
        ends = [flight[0], flight[-1]] if atlas.board.spaces[flight[0]].name else [flight[-1]]
        others[:0] = [[(space,)] for space in dict.fromkeys(ends)]
        others = others[-_MOST_INSETS:]
    if not others:
        return draw_view(atlas, camera, overlay, subject)

    camera, frames = _arranged(subject, len(others))
    image = Image.new("RGB", (WIDTH, round(max(frame.bottom for frame in frames))))
    close_ups = []
    for group, frame in zip(others, frames, strict=True):
        close_up = Camera.framing(
            points_of(atlas, group), round(frame.width), round(frame.height), 70, _INSET_ZOOM
        )
        title = atlas.board.label(max(group, key=len)[-1])
        image.paste(_inset(Scene(atlas, close_up, overlay), title), (round(frame.left), round(frame.top)))
        close_ups.append(close_up)
    image.paste(draw_view(atlas, camera, overlay, subject, close_ups))
    return image


def draw_arc(atlas: Atlas, overlay: Overlay, sites: Sequence[Site]) -> Image.Image:
    """Sites that ring the Sun, too far apart for one readable view, as a grid of close-ups in order."""
    sun = atlas.layout.planets["sol"]
    stretches: list[list[Site]] = []

    def camera(some: Sequence[Site]) -> Camera:
        return Camera.framing([atlas.places[site.id] for site in some], *_TILE, 52, _ARC_ZOOM * 1.3)

    for site in sorted(sites, key=lambda site: (bearing(sun, atlas.places[site.id]) - 90) % 360):
        if stretches and camera([*stretches[-1], site]).zoom >= _ARC_ZOOM:
            stretches[-1].append(site)
        else:
            stretches.append([site])
    width, height = _TILE
    image = Image.new("RGB", (WIDTH, math.ceil(len(stretches) / 2) * height), NIGHT)
    for number, stretch in enumerate(stretches):
        title = f"Around {max(stretch, key=lambda site: site.size).name}"
        overlay.named = [site.id for site in stretch]
        tile = _inset(Scene(atlas, camera(stretch), overlay), title)
        image.paste(tile, (number % 2 * width, number // 2 * height))
    return image


def _arranged(subject: Sequence[Point], insets: int) -> tuple[Camera, list[Box]]:
    """Insets go below a wide subject and beside a tall one, in the order of their paths."""
    above, beside = (
        Camera.framing(subject, round(box.width), round(box.height), 75) for box in (_ABOVE, _BESIDE)
    )
    if above.zoom >= beside.zoom:
        edges = pairwise(round(WIDTH * number / insets) for number in range(insets + 1))
        return above, [Box(left, above.height, right, above.height + _ROW_HEIGHT) for left, right in edges]
    edges = pairwise(round(beside.height * number / insets) for number in range(insets + 1))
    return beside, [Box(beside.width, top, WIDTH, bottom) for top, bottom in edges][::-1]


def _inset(scene: Scene, title: str) -> Image.Image:
    words = shortened(title, 23, scene.camera.width - 40, "Bold")
    tab = Box(0, 0, text_width(words, 23, "Bold") + 28, 40)
    canvas = scene.draw(reserved=[tab])
    canvas.box(tab, PANEL)
    canvas.text((14, 21), words, 23, INK, "Bold")
    canvas.box(Box(0, 0, canvas.width, canvas.height), None, RULE, 3)
    return canvas.finish()


def _groups(atlas: Atlas, paths: Sequence[Path]) -> list[list[Path]]:
    """Paths go together while that keeps the view readable, or costs it nothing. The longest leads."""

    def belongs(path: Path, group: list[Path]) -> bool:
        if any({*path} <= {*other} for other in group):
            return True
        alone, together = (fitted(points_of(atlas, some)).zoom for some in (group, [*group, path]))
        return together >= _READABLE_ZOOM or (len(path) > 1 and together >= alone)

    groups: list[list[Path]] = []
    for path in sorted(paths, key=len, reverse=True):
        if group := next((group for group in groups if belongs(path, group)), None):
            group.append(path)
        else:
            groups.append([path])
    return groups
