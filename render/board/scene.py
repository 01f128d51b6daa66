"""One view of the map, with whatever a picture lays on it: trails, shading, rings and tags."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from render.board.atlas import Atlas
from render.board.backdrop import ZONE_COLOURS, draw_heavens, zoned_canvas
from render.board.camera import Camera
from render.board.labelling import Labeller
from render.board.lines import draw_routes, draw_trail, lanes, shifted
from render.board.signs import Tag
from render.board.symbols import draw_claim_ring, draw_symbol
from render.canvas import Canvas
from render.geometry import Box, Point
from render.style import Colour, mix
from rules.components import Space

_FEATURED_SCALE = 0.9
_TRAIL_SCALE = 0.62


class Trail(NamedTuple):
    path: Sequence[str]
    colour: Colour


@dataclass
class Overlay:
    """By space id. A `featured` space keeps its size and its label however far away the camera is.

    When there is any `shading`, the spaces without it fade. `rings` go round claimed sites.
    """

    tags: dict[str, list[Tag]] = field(default_factory=lambda: defaultdict(list))
    rings: dict[str, Colour] = field(default_factory=dict)
    trails: list[Trail] = field(default_factory=list)
    featured: list[str] = field(default_factory=list)
    shading: dict[str, Colour] = field(default_factory=dict)


class Scene:
    def __init__(self, atlas: Atlas, camera: Camera, overlay: Overlay) -> None:
        self.atlas, self.camera, self.overlay = atlas, camera, overlay
        self.spaces = atlas.within(camera.window.grown(60 / camera.zoom))
        self._flown = {space for trail in overlay.trails for space in trail.path}
        self.trail_curves = list(self._trail_curves())

    def draw(self, reserved: Sequence[Box] = ()) -> Canvas:
        """Labels and tags keep out of the `reserved` boxes."""
        canvas = self.draw_ground()
        labeller = Labeller(self.atlas, self.camera, {space.id: self.scale(space) for space in self.spaces})
        for box in reserved:
            labeller.clearing.take(box, 10_000)
        for curves in self.trail_curves:
            labeller.avoid_trail(curves)
        labeller.write(
            canvas,
            self.overlay.tags,
            self.overlay.featured,
            self._flown,
            self.overlay.shading,
            not self.quiet,
        )
        return canvas

    def draw_ground(self) -> Canvas:
        """All but the lettering."""
        camera, overlay = self.camera, self.overlay
        canvas = zoned_canvas(camera)
        draw_heavens(canvas, camera)
        self._shade(canvas)
        draw_routes(canvas, self.atlas, camera, self.quiet)
        for space in self.spaces:
            if not self._stands_out(space):
                self._draw_space(canvas, space)
        for trail, curves in zip(overlay.trails, self.trail_curves, strict=True):
            draw_trail(canvas, curves, trail.colour, self._trail_width)
        for space in sorted(
            filter(self._stands_out, self.spaces), key=lambda space: space.id in overlay.featured
        ):
            self._draw_space(canvas, space)
        return canvas

    @property
    def quiet(self) -> bool:
        return bool(self.overlay.trails or self.overlay.shading)

    def scale(self, space: Space) -> float:
        if space.id in self.overlay.featured:
            return max(self.camera.symbol_scale, _FEATURED_SCALE)
        if space.id in self._flown:
            return max(self.camera.symbol_scale, _FEATURED_SCALE * 0.85 if space.hazard else _TRAIL_SCALE)
        return self.camera.symbol_scale

    def _stands_out(self, space: Space) -> bool:
        return space.id in self._flown or space.id in self.overlay.featured

    def _draw_space(self, canvas: Canvas, space: Space) -> None:
        centre, shading = self.camera.at(self.atlas.places[space.id]), self.overlay.shading
        if space.id in self.overlay.rings:
            draw_claim_ring(canvas, centre, self.scale(space), self.overlay.rings[space.id])
        faint = (
            space.id not in shading
            if shading
            else self.quiet and self.camera.zoom < 0.45 and space.kind != "site"
        )
        draw_symbol(canvas, space, centre, self.scale(space), faint and not self._stands_out(space))

    @property
    def _trail_width(self) -> float:
        return 8 if self.camera.zoom > 0.6 and len(self.overlay.trails) == 1 else 6

    def _trail_curves(self) -> Iterator[list[list[Point]]]:
        """Trails that share a step run side by side."""
        steps = [
            [step for step in pairwise(trail.path) if step[0] != step[1]] for trail in self.overlay.trails
        ]
        sharing = Counter(frozenset(step) for own in steps for step in own)
        drawn: Counter[frozenset[str]] = Counter()
        for trail, own in zip(self.overlay.trails, steps, strict=True):
            curves = []
            for (start, end), points in zip(own, self.atlas.trace(trail.path), strict=True):
                step = frozenset((start, end))
                lane = lanes(sharing[step])[drawn[step]] * (1 if self._leads(start, end, steps) else -1)
                drawn[step] += 1
                curves.append(shifted(self.camera.along(points), lane * (self._trail_width + 2.5)))
            yield curves

    @staticmethod
    def _leads(start: str, end: str, steps: list[list[tuple[str, str]]]) -> bool:
        """Whether this is the direction in which the step was first flown, from which lanes are counted."""
        return next(step for own in steps for step in own if {*step} == {start, end}) == (start, end)

    def _shade(self, canvas: Canvas) -> None:
        """A band along the lines between shaded spaces, each half in the colour of its own end."""
        shading, camera = self.overlay.shading, self.camera
        width = max(13, 30 * camera.zoom)
        tints = {space: mix(ZONE_COLOURS["neptune"], colour, 0.5) for space, colour in shading.items()}
        for stretch in self.atlas.stretches if shading else ():
            if stretch.start.id in tints and stretch.end.id in tints and stretch.box.overlaps(camera.window):
                points = camera.along(stretch.points)
                canvas.line(points[: len(points) // 2 + 1], tints[stretch.start.id], width, rounded=True)
                canvas.line(points[len(points) // 2 :], tints[stretch.end.id], width, rounded=True)
        for space in self.spaces:
            if space.id in tints:
                reach = self.atlas.radii[space.id] * self.scale(space) + width / 3
                canvas.circle(camera.at(self.atlas.places[space.id]), reach, tints[space.id])
