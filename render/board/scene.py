"""One view of the map with its overlay, drawn from the back to the front."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from render.board.atlas import Atlas
from render.board.backdrop import draw_heavens, zoned_canvas
from render.board.camera import Camera
from render.board.labelling import Labeller
from render.board.lines import draw_routes, draw_trail, lanes, shifted
from render.board.overlay import Overlay
from render.board.symbols import draw_bust, draw_claim_ring, draw_no_entry, draw_symbol
from render.canvas import Canvas
from render.geometry import Box, Point, polar
from render.style import NIGHT, SMALLEST_TEXT, mix
from rules.components import Space

_FEATURED_SCALE = 0.9
_HAZARD_SCALE = 0.76
_TRAIL_SCALE = 0.62
_SPECK_SCALE = 0.36
_YEAR_DISC = 12


class Scene:
    def __init__(self, atlas: Atlas, camera: Camera, overlay: Overlay) -> None:
        self.atlas, self.camera, self.overlay = atlas, camera, overlay
        self.spaces = atlas.within(camera.window.grown(60 / camera.zoom))
        self._prominent = overlay.flown | {*overlay.featured}
        self._trail_width = 8 if not camera.distant and len(overlay.trails) == 1 else 6
        self._trail_curves = list(self._side_by_side())

    def draw(self, reserved: Sequence[Box] = ()) -> Canvas:
        """Labels and tags keep out of the `reserved` boxes."""
        canvas = self.draw_ground()
        labeller = Labeller(
            self.atlas, self.camera, self.overlay, {space.id: self._scale(space) for space in self.spaces}
        )
        for box in reserved:
            labeller.reserve(box)
        for space in self.spaces:
            if space.kind == "site" and space.id in self.overlay.shading:
                labeller.reserve(self._draw_year(canvas, space), firmly=False)
        for curves in self._trail_curves:
            labeller.avoid_trail(curves)
        labeller.write(canvas)
        return canvas

    def draw_ground(self) -> Canvas:
        """All but the lettering."""
        camera, overlay = self.camera, self.overlay
        canvas = zoned_canvas(camera)
        draw_heavens(canvas, camera, self.atlas.planets)
        draw_routes(canvas, self.atlas, camera, overlay.quiet)
        if overlay.shading:
            self._shade(canvas)
        for space in self.spaces:
            if space.id not in self._prominent:
                self._draw_space(canvas, space)
        for trail, curves in zip(overlay.trails, self._trail_curves, strict=True):
            draw_trail(canvas, curves, trail.colour, self._trail_width)
        for space in sorted((space for space in self.spaces if space.id in self._prominent), key=self._scale):
            self._draw_space(canvas, space)
        return canvas

    def _scale(self, space: Space) -> float:
        usual = self.camera.symbol_scale
        if space.id not in self._prominent:
            return usual
        if space.id in self.overlay.featured:
            return max(usual, _FEATURED_SCALE)
        return max(usual, _HAZARD_SCALE if space.hazard else _TRAIL_SCALE)

    def _draw_space(self, canvas: Canvas, space: Space) -> None:
        overlay, scale = self.overlay, self._scale(space)
        centre = self.camera.at(self.atlas.places[space.id])
        if space.id in overlay.rings:
            draw_claim_ring(canvas, centre, scale, overlay.rings[space.id])
        beside_the_point = overlay.quiet and self.camera.distant and space.kind != "site"
        out_of_reach = bool(overlay.shading) and space.id not in overlay.shading
        faint = (beside_the_point or out_of_reach) and space.id not in self._prominent
        if faint and scale < _SPECK_SCALE and space.kind != "site":
            return
        draw_symbol(canvas, space, centre, scale, faint)
        if space.id in overlay.busted:
            draw_bust(canvas, centre, scale)
        if space.id in overlay.out_of_season:
            draw_no_entry(canvas, centre, scale)

    def _side_by_side(self) -> Iterator[list[list[Point]]]:
        """Each trail's curves on the screen. Trails that share a step each get a lane."""
        steps = [
            [step for step in pairwise(trail.path) if step[0] != step[1]] for trail in self.overlay.trails
        ]
        sharing = Counter(frozenset(step) for own in steps for step in own)
        earlier: dict[frozenset[str], list[str]] = {ends: [] for ends in sharing}
        for trail, own in zip(self.overlay.trails, steps, strict=True):
            curves = []
            for step, points in zip(own, self.atlas.trace(trail.path), strict=True):
                starts = earlier[frozenset(step)]
                lane = lanes(sharing[frozenset(step)])[len(starts)]
                starts.append(step[0])
                # Lanes are counted across the direction in which the step was first flown.
                offset = lane * (self._trail_width + 2.5) * (1 if starts[0] == step[0] else -1)
                curves.append(shifted(self.camera.traced(points), offset))
            yield curves

    def _shade(self, canvas: Canvas) -> None:
        """Lines between shaded spaces take the colour of the end that is reached later."""
        shading, camera = self.overlay.shading, self.camera
        for stretch in self.atlas.stretches:
            ends = [shading[end.id] for end in (stretch.start, stretch.end) if end.id in shading]
            if len(ends) == 2 and stretch.box.overlaps(camera.window):
                colour = mix(NIGHT, max(ends, key=lambda shade: int(shade.text)).colour, 0.7)
                for run in stretch.runs:
                    canvas.line(camera.along(run), colour, max(3, 8 * camera.zoom))

    def _draw_year(self, canvas: Canvas, site: Space) -> Box:
        """On a site too small to read, or else at its shoulder."""
        shade, scale = self.overlay.shading[site.id], self._scale(site)
        centre = polar(self.camera.at(self.atlas.places[site.id]), 38 * scale * (scale > 0.5), 140)
        canvas.circle(centre, _YEAR_DISC + 2, shade.colour, NIGHT, 2)
        canvas.text(centre, shade.text, SMALLEST_TEXT, NIGHT, "Black", "mm")
        return Box.centred(centre, *[_YEAR_DISC * math.sqrt(2)] * 2)
