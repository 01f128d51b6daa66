"""Shares a picture between things that may be far apart: one main view, and insets below it."""

from collections.abc import Sequence

from PIL import Image

from render.board.atlas import Atlas
from render.board.camera import Camera
from render.board.framing import draw_insets, draw_view, fitted, points_of
from render.board.scene import Overlay
from render.style import WIDTH

Path = Sequence[str]
_READABLE_ZOOM = 0.5
_MOST_INSETS = 3
_INSET_HEIGHT = 330
_INSET_ZOOM = 0.85


def draw_panels(atlas: Atlas, overlay: Overlay, paths: Sequence[Path]) -> list[Image.Image]:
    """Each path is a flight or a single place. When the main view is distant, its end gets a close-up too."""
    main, *others = _groups(atlas, paths)
    if len(others) > _MOST_INSETS:
        main, others = list(paths), others[:_MOST_INSETS]
    subject = points_of(atlas, main)
    camera = fitted(subject)
    if camera.zoom < _READABLE_ZOOM and len(others) < _MOST_INSETS:
        flight = max(main, key=len)
        ends = [[(space,)] for space in dict.fromkeys((flight[0], flight[-1]))]
        others = [*ends, *others][-_MOST_INSETS:]
    if not others:
        return [draw_view(atlas, camera, overlay, subject)]
    camera = Camera.framing(subject, WIDTH, min(camera.height, 760))
    edges = [round(WIDTH * number / len(others)) for number in range(len(others) + 1)]
    cameras = [
        Camera.framing(points_of(atlas, group), right - left, _INSET_HEIGHT, 70, _INSET_ZOOM)
        for group, left, right in zip(others, edges, edges[1:], strict=False)
    ]
    titles = [atlas.board.label(max(group, key=len)[-1]) for group in others]
    return [draw_view(atlas, camera, overlay, subject, cameras), draw_insets(atlas, cameras, titles, overlay)]


def _groups(atlas: Atlas, paths: Sequence[Path]) -> list[list[Path]]:
    """Paths go together while that keeps the view readable, or costs it nothing. The longest leads."""

    def zoom(group: list[Path]) -> float:
        return fitted(points_of(atlas, group)).zoom

    groups: list[list[Path]] = []
    for path in sorted(paths, key=len, reverse=True):
        for group in groups:
            if any(path[0] in other for other in group) or zoom([*group, path]) >= min(
                _READABLE_ZOOM, zoom(group)
            ):
                group.append(path)
                break
        else:
            groups.append([path])
    return groups
