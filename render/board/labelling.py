"""Chooses which labels a close or distant view has room for. None is ever smaller than SMALLEST_TEXT."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence

from render.board.atlas import Atlas
from render.board.camera import Camera
from render.board.captions import SIDES, SIGNPOST_CAPTION, ZONE_CAPTION, Caption, beside
from render.board.clearing import Clearing
from render.board.layout import PLANET_RADII
from render.board.lines import paced
from render.board.overlay import Overlay
from render.board.signs import draw_caption, draw_planet_name, draw_signpost, draw_zone_name
from render.board.tags import SMALL_TAGS, TagBlock
from render.canvas import Canvas, text_width
from render.geometry import Box, Point, bearing, polar
from render.style import MUTED, SMALLEST_TEXT
from rules.components import Site, Space

# What it costs to cover each kind of thing.
_RESERVED = 10_000
_LETTERING = 300
_SITE = 40
_SPACE = 12
_TRAIL = 5
_AURA = 8

_LINE = 0.3
# What a label may cost before it is dropped.
_SPARE, _WELCOME, _WANTED, _NEEDED = 2.0, 5.0, 20.0, math.inf
_ALL_NAMES_ZOOM = 0.58
_FEATURED_TEXT = 26


class Labeller:
    """`scales` has the size of each symbol in view."""

    def __init__(self, atlas: Atlas, camera: Camera, overlay: Overlay, scales: Mapping[str, float]) -> None:
        self.atlas, self.camera, self.overlay = atlas, camera, overlay
        self._clearing = Clearing(Box(0, 0, camera.width, camera.height).grown(-4))
        self._centres = {space: camera.at(atlas.places[space]) for space in scales}
        self._reaches = {space: atlas.radii[space] * scale for space, scale in scales.items()}
        self._shown = [
            space for space, centre in self._centres.items() if self._clearing.bounds.holds(centre)
        ]
        for space, scale in scales.items():
            box = Box.centred(self._centres[space], *[1.5 * self._reaches[space]] * 2)
            if space in atlas.board.sites:
                self._clearing.take(box, _SITE if scale > 0.4 or space in overlay.rings else _SPACE / 3)
            elif scale > 0.57 or not camera.distant:
                self._clearing.take(box, _SPACE)
        # A label that comes this near to another site could be read as that site's.
        self._auras = {
            space: Box.centred(self._centres[space], *[1.8 * self._reaches[space] + 16] * 2)
            for space in scales
            if space in atlas.board.sites and not camera.distant
        }
        for aura in self._auras.values():
            self._clearing.take(aura, _AURA)
        for planet, place in atlas.planets.items():
            side = 1.6 * PLANET_RADII[planet] * camera.symbol_scale
            self._clearing.take(Box.centred(camera.at(place), side, side), _SPACE)

        self._avoid_routes()

    def _avoid_routes(self) -> None:
        """From afar the routes are only texture."""
        camera = self.camera
        for stretch in () if camera.zoom < _ALL_NAMES_ZOOM else self.atlas.stretches:
            if stretch.box.overlaps(camera.window):
                for place, _ in paced(camera.along(stretch.points), 24):
                    self._clearing.take(Box.centred(place, 4, 4), _LINE)

    def reserve(self, box: Box, firmly: bool = True) -> None:
        self._clearing.take(box, _RESERVED if firmly else _SITE)

    def avoid_trail(self, curves: Sequence[list[Point]]) -> None:
        for place, _ in paced([point for points in curves for point in points], 14):
            if self._clearing.bounds.holds(place):
                self._clearing.take(Box.centred(place, 10, 10), _TRAIL)

    def write(self, canvas: Canvas) -> None:
        """The most important things choose their places first."""
        overlay, spaces, flown = self.overlay, self.atlas.board.spaces, self.overlay.flown
        close = self.camera.zoom >= _ALL_NAMES_ZOOM
        featured = [space for space in self._shown if space in overlay.featured]
        others = [space for space in self._shown if space not in overlay.featured]
        named = [
            spaces[space] for space in others if space in self.atlas.captions and space not in overlay.named
        ]
        blocks = [*self.pin(featured)]
        for space in featured:
            self._name(canvas, spaces[space], _NEEDED, bright=True)
        for space in overlay.named:
            self._name(canvas, spaces[space], _NEEDED, bright=True)
        blocks += self.pin(space for space in others if space in overlay.marks)
        # Close up a tag can give way, since it has a pin. From afar it matters more than a name.
        if close:
            self._name_sites(canvas, named, _WELCOME if overlay.quiet else _WANTED)
        blocks += self.pin(space for space in others if space not in overlay.marks)
        self._name_planets(canvas)
        if not close:
            self._name_sites(canvas, named, _SPARE)
        for orbit in sorted(named, key=lambda space: (space.id not in flown, bool(space.hazard))):
            if orbit.kind != "site" and (close or orbit.id in flown or overlay.tags(orbit.id)):
                self._name(canvas, orbit, _SPARE, bright=orbit.id in flown)
        if close and not overlay.quiet:
            self._plant_signposts(canvas)
        self._name_zones(canvas)
        for block, box, pinned_to in blocks:
            block.draw_pin(canvas, box, pinned_to)
        for block, box, _ in blocks:
            block.draw(canvas, box)

    def pin(self, spaces: Iterable[str]) -> Iterator[tuple[TagBlock, Box, Point]]:
        """Each space's tags, with where they go and the point of its rim that they are pinned to."""
        for space in filter(self.overlay.tags, spaces):
            small = (
                self.camera.distant and space not in self.overlay.featured and space not in self.overlay.marks
            )
            block = TagBlock(self.overlay.tags(space), SMALL_TAGS if small else 1)
            centre, reach = self._centres[space], self._reaches[space]
            # The side that suits the caption best is tried last.
            best, *others = self.atlas.layout.sides.get(space, SIDES[::-1])
            options = (
                beside(centre, reach + gap, block.width, block.height, side)
                for gap in (7, 24, 48, 84)
                for side in (*others, best)
            )
            box, _ = self._clearing.cheapest(options, 0.6, self._auras.get(space))
            self._clearing.take(box.grown(3), _LETTERING)
            yield block, box, polar(centre, reach * 0.88, bearing(centre, box.centre))

    def _name_sites(self, canvas: Canvas, spaces: Sequence[Space], budget: float) -> None:
        """A site at the picture's edge has few sides free, and is not worth a label that strays."""
        overlay, sites = self.overlay, self.atlas.board.sites
        bodies = {sites[space].body for space in overlay.featured if space in sites}
        wanted = [space for space in spaces if isinstance(space, Site) and self._worth_naming(space)]
        for site in sorted(wanted, key=lambda site: (not overlay.tags(site.id), -site.size)):
            if not (self.camera.distant and site.body in bodies):
                inside = self._clearing.bounds.grown(-40).holds(self._centres[site.id])
                self._name(canvas, site, budget if inside else _SPARE, bright=True)
                bodies.add(site.body)

    def _worth_naming(self, site: Site) -> bool:
        """From afar, a planet's name stands for its sites, and only large or occupied sites are named."""
        if self.overlay.shading and site.id not in self.overlay.shading:
            return False
        if self.camera.zoom >= _ALL_NAMES_ZOOM:
            return True
        notable = site.size >= 5 or bool(self.overlay.shading or self.overlay.tags(site.id))
        return site.body.lower() not in PLANET_RADII and (notable or not self.camera.distant)

    def _name(self, canvas: Canvas, space: Space, budget: float, bright: bool) -> None:
        if space.id not in self.atlas.captions:
            return
        caption, centre, reach = self._caption(space), self._centres[space.id], self._reaches[space.id]
        gaps = (3, 14, 30, 54, 84) if budget >= _WANTED else (3,)
        sides, width = self.atlas.layout.sides.get(space.id, SIDES), caption.width
        options = (beside(centre, reach + gap, width, caption.height, side) for gap in gaps for side in sides)
        box, cost = self._clearing.cheapest(
            options, 0.2 if budget > _SPARE else 0.05, self._auras.get(space.id)
        )
        if cost < budget:
            self._clearing.take(box.grown(6 if self.camera.distant else 2), _LETTERING)
            nearest = (min(max(centre[0], box.left), box.right), min(max(centre[1], box.top), box.bottom))
            if math.dist(centre, nearest) > reach + 9:
                canvas.line([polar(centre, reach * 0.88, bearing(centre, nearest)), nearest], MUTED, 1.5)
            draw_caption(canvas, space, caption, box, centre, bright)

    def _caption(self, space: Space) -> Caption:
        lines, size = self.atlas.captions[space.id]
        if space.id in self.overlay.featured:
            bold = lines if isinstance(space, Site) else tuple((words, "Bold") for words, _ in lines)
            return Caption(bold, _FEATURED_TEXT if len(lines) < 3 else _FEATURED_TEXT - 3)
        if isinstance(space, Site) and self.camera.distant:
            lines = tuple(line for line in lines if line[1] == "Bold")
        return Caption(lines, max(SMALLEST_TEXT, round(size * self.camera.zoom)))

    def _name_planets(self, canvas: Canvas) -> None:
        for planet, place in self.atlas.planets.items():
            centre, reach = self.camera.at(place), PLANET_RADII[planet] * self.camera.symbol_scale
            if not self._clearing.bounds.holds(centre):
                continue
            width = text_width(planet.upper(), SMALLEST_TEXT, "Black")
            options = [beside(centre, reach + 2, width, SMALLEST_TEXT, side) for side in SIDES]
            on_disc = not self.camera.distant and width < 2 * reach
            box, cost = self._clearing.cheapest(
                [Box.centred(centre, width, SMALLEST_TEXT)] if on_disc else options
            )
            if cost < _WANTED:
                self._clearing.take(box.grown(3), _LETTERING)
                draw_planet_name(canvas, planet, box.centre, SMALLEST_TEXT)

    def _name_zones(self, canvas: Canvas) -> None:
        scale = 0.85
        width, height = (span * scale for span in ZONE_CAPTION)
        for zone, spots in self.atlas.zone_spots.items() if self.camera.zoom > 0.4 else ():
            options = (Box.centred(self.camera.at(spot), width, height) for spot in spots)
            box, cost = self._clearing.cheapest(options, reluctance=0.001)
            if cost < _SPARE:
                self._clearing.take(box, _LETTERING)
                draw_zone_name(canvas, self.atlas.board, zone, box.centre, scale)

    def _plant_signposts(self, canvas: Canvas) -> None:
        for signpost in self.atlas.board.signposts:
            if spot := self.atlas.layout.signpost_spots.get(signpost.path[-1]):
                box = Box.centred(self.camera.at(spot), *SIGNPOST_CAPTION)
                if self._clearing.cost(box) < _SPARE:
                    self._clearing.take(box, _LETTERING)
                    draw_signpost(canvas, self.atlas.board, signpost, box.centre, 1)
