"""Chooses which labels a close or distant view has room for. None is ever smaller than SMALLEST_TEXT."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence

from render.board.atlas import Atlas
from render.board.camera import Camera
from render.board.captions import SIDES, SIGNPOST_CAPTION, ZONE_CAPTION, Caption, beside
from render.board.clearing import Clearing
from render.board.layout import PLANET_RADII
from render.board.lines import paced
from render.board.signs import Tag, TagBlock, draw_caption, draw_planet_name, draw_signpost, draw_zone_name
from render.canvas import Canvas, text_width
from render.geometry import Box, Point, bearing, polar
from render.style import MUTED, SMALLEST_TEXT
from rules.components import Site, Space

# What it costs to cover each kind of thing. An optional label is dropped if its best place costs over 1.
_LETTERING = 300
_SITE = 30
_SPACE = 9
_SPECK = 0.3
_TRAIL = 5
_ALL_NAMES_ZOOM = 0.7
_FEATURED_TEXT = 25


class Labeller:
    """`scales` has the size of each symbol in view."""

    def __init__(self, atlas: Atlas, camera: Camera, scales: Mapping[str, float]) -> None:
        self.atlas, self.camera = atlas, camera
        self.clearing = Clearing(Box(0, 0, camera.width, camera.height).grown(-4))
        self._centres = {space: camera.at(atlas.places[space]) for space in scales}
        self._reaches = {space: atlas.radii[space] * scale for space, scale in scales.items()}
        for space, scale in scales.items():
            worth = _SITE if space in atlas.board.sites else _SPACE
            side = 1.6 * self._reaches[space]
            self.clearing.take(
                Box.centred(self._centres[space], side, side), worth if scale > 0.5 else worth * _SPECK / 3
            )
        for planet, place in atlas.layout.planets.items():
            side = 1.6 * PLANET_RADII[planet] * camera.symbol_scale
            self.clearing.take(Box.centred(camera.at(place), side, side), _SPACE)

    def avoid_trail(self, curves: Sequence[list[Point]]) -> None:
        for place, _ in paced([point for points in curves for point in points], 14):
            if self.clearing.bounds.holds(place):
                self.clearing.take(Box.centred(place, 10, 10), _TRAIL)

    def write(
        self,
        canvas: Canvas,
        tags: Mapping[str, Sequence[Tag]],
        featured: Sequence[str],
        flown: Collection[str],
        shaded: Collection[str],
        signposts: bool,
    ) -> None:
        """The most important things choose their places first."""
        spaces = [self.atlas.board.spaces[space] for space in self._centres if self._shows(space)]
        leading = [space for space in spaces if space.id in featured]
        blocks = list(self.pin({space.id: tags[space.id] for space in leading if tags.get(space.id)}))
        for space in leading:
            self._name(canvas, space, insist=True)
        blocks += self.pin({space: own for space, own in tags.items() if space not in featured})
        self._name_planets(canvas)

        def importance(space: Space) -> tuple[bool, bool, int]:
            return bool(tags.get(space.id)), space.id in flown, space.size if isinstance(space, Site) else 0

        rest = [space for space in spaces if space.id not in featured and (not shaded or space.id in shaded)]
        for space in sorted(rest, key=importance, reverse=True):
            least_size = (
                0 if self.camera.zoom >= _ALL_NAMES_ZOOM else 1 if self.camera.zoom > 0.4 or shaded else 5
            )
            if importance(space) >= (False, False, least_size):
                self._name(canvas, space, bright=space.id in flown)
        self._name_zones(canvas)
        if signposts and self.camera.zoom >= _ALL_NAMES_ZOOM:
            self._plant_signposts(canvas)
        for block, box, pinned_to in blocks:
            block.draw(canvas, box, pinned_to)

    def pin(self, tags: Mapping[str, Sequence[Tag]]) -> Iterator[tuple[TagBlock, Box, Point]]:
        """Each space's tags, with where they go and the point of its rim that they are pinned to."""
        for space, own in tags.items():
            if own and self._shows(space):
                block, centre, reach = TagBlock(own), self._centres[space], self._reaches[space]
                # The side that suits the caption best is tried last.
                best, *others = self.atlas.layout.sides.get(space, SIDES[::-1])
                options = (
                    beside(centre, reach + gap, block.width, block.height, side)
                    for gap in (7, 26, 52, 84, 124)
                    for side in (*others, best)
                )
                box, _ = self.clearing.cheapest(options, reluctance=0.3)
                self.clearing.take(box.grown(3), _LETTERING)
                yield block, box, polar(centre, reach * 0.9, bearing(centre, box.centre))

    def _shows(self, space: str) -> bool:
        return space in self._centres and self.clearing.bounds.holds(self._centres[space])

    def _name(self, canvas: Canvas, space: Space, insist: bool = False, bright: bool = False) -> None:
        caption = self._caption(space, insist)
        if caption is None:
            return
        centre, reach, width, height = (
            self._centres[space.id],
            self._reaches[space.id],
            caption.width,
            caption.height,
        )
        gaps = (3, 24, 50, 84) if insist else (3,)
        sides = self.atlas.layout.sides.get(space.id, SIDES)
        options = (beside(centre, reach + gap, width, height, side) for gap in gaps for side in sides)
        box, cost = self.clearing.cheapest(options, reluctance=0.35 if insist else 0.05)
        if cost <= 1 or (insist and cost < math.inf):
            self.clearing.take(box.grown(3 if self.camera.zoom >= _ALL_NAMES_ZOOM else 6), _LETTERING)
            nearest = (min(max(centre[0], box.left), box.right), min(max(centre[1], box.top), box.bottom))
            if math.dist(centre, nearest) > reach + 12:
                canvas.line([polar(centre, reach, bearing(centre, nearest)), nearest], MUTED, 1.5)
            draw_caption(canvas, space, caption, box, centre, bright or insist)

    def _caption(self, space: Space, featured: bool) -> Caption | None:
        caption = self.atlas.captions.get(space.id)
        if caption is None:
            return None
        if featured and isinstance(space, Site):
            return caption._replace(size=_FEATURED_TEXT)
        if featured:
            return Caption(tuple((words, "Bold") for words, _ in caption.lines), _FEATURED_TEXT)
        if (
            isinstance(space, Site)
            and self.camera.zoom < _ALL_NAMES_ZOOM
            and space.body.lower() in PLANET_RADII
        ):
            return None
        return caption._replace(size=max(SMALLEST_TEXT, round(caption.size * self.camera.zoom)))

    def _name_planets(self, canvas: Canvas) -> None:
        for planet, place in self.atlas.layout.planets.items():
            centre, reach = self.camera.at(place), PLANET_RADII[planet] * self.camera.symbol_scale
            width = text_width(planet.upper(), SMALLEST_TEXT, "Black")
            if not self.clearing.bounds.holds(centre):
                continue
            box = Box.centred(centre, width, SMALLEST_TEXT)
            box, cost = self.clearing.cheapest(
                [box, *(beside(centre, reach, width, box.height, side) for side in SIDES)], 2
            )
            if cost < 2 * _SPACE:
                self.clearing.take(box.grown(3), _LETTERING)
                draw_planet_name(canvas, planet, box.centre, SMALLEST_TEXT)

    def _name_zones(self, canvas: Canvas) -> None:
        scale = 0.85
        for zone, spots in self.atlas.layout.zone_spots.items():
            options = (
                Box.centred(self.camera.at(spot), ZONE_CAPTION[0] * scale, ZONE_CAPTION[1] * scale)
                for spot in spots
            )
            box, cost = self.clearing.cheapest(options, reluctance=0)
            if cost <= 0.5 and self.camera.zoom > 0.3:
                self.clearing.take(box, _LETTERING)
                draw_zone_name(canvas, zone, box.centre, scale)

    def _plant_signposts(self, canvas: Canvas) -> None:
        for signpost in self.atlas.board.signposts:
            if spot := self.atlas.layout.signpost_spots.get(signpost.path[-1]):
                box = Box.centred(self.camera.at(spot), *SIGNPOST_CAPTION)
                if self.clearing.cost(box) <= 1:
                    draw_signpost(canvas, self.atlas.board, signpost, box.centre, 1)
