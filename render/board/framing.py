"""Fits a view of the map round what matters, and adds the locator and a title."""

from collections.abc import Iterable, Sequence

from PIL import Image

from render.board.atlas import Atlas
from render.board.camera import Camera
from render.board.locator import draw_locator, locator_box
from render.board.overlay import Overlay
from render.board.scene import Scene
from render.canvas import Canvas, shortened, text_width
from render.geometry import Point
from render.style import INK, MUTED, NIGHT, WIDTH

_HEIGHTS = (700, 820, 960)
_BANNER = 56


def points_of(atlas: Atlas, paths: Iterable[Sequence[str]]) -> list[Point]:
    """Every point that the paths pass through. A path may be a single space."""
    return [
        point for path in paths for points in ([atlas.place(path[0])], *atlas.trace(path)) for point in points
    ]


def fitted(points: Sequence[Point], margin: float = 95, heights: Sequence[int] = _HEIGHTS) -> Camera:
    """A wide picture previews best, so it grows taller only when that brings the camera closer."""
    return max(
        (Camera.framing(points, WIDTH, height, margin) for height in heights), key=lambda camera: camera.zoom
    )


def draw_view(
    atlas: Atlas, camera: Camera, overlay: Overlay, subject: Sequence[Point], also: Sequence[Camera] = ()
) -> Image.Image:
    """The locator keeps off the `subject`, and frames what the other cameras see too.

    A view of nearly everything is its own locator.
    """
    scene = Scene(atlas, camera, overlay)
    if camera.window.width > 0.8 * atlas.layout.extent.width:
        return scene.draw().finish()
    landmarks = [atlas.places[space.id] for space in scene.spaces if space.name or overlay.tags(space.id)]
    locator = locator_box(camera, camera.along([*subject] * 10 + landmarks))
    canvas = scene.draw(reserved=[locator.grown(6)])
    draw_locator(canvas, atlas, locator, [view.window for view in (camera, *also)])
    return canvas.finish()


def banner(title: str, note: str = "", width: int = WIDTH) -> Image.Image:
    """A wider picture is shrunk more to be previewed, so its banner is larger."""
    scale = width / WIDTH
    canvas = Canvas(width, round(_BANNER * scale), NIGHT)
    title = shortened(title, 31 * scale, width - 36 * scale, "Bold")
    canvas.text((18 * scale, canvas.height / 2), title, 31 * scale, INK, "Bold")
    room = width - 60 * scale - text_width(title, 31 * scale, "Bold")
    canvas.text(
        (width - 18 * scale, canvas.height / 2),
        shortened(note, 23 * scale, room),
        23 * scale,
        MUTED,
        anchor="rm",
    )
    return canvas.finish()
