"""The whole board on one sheet. The bare map is drawn once for each board, and only the pieces each time."""

import math
from functools import lru_cache

from PIL import Image

from render.board.atlas import Atlas
from render.board.camera import Camera
from render.board.captions import Caption
from render.board.labelling import Labeller
from render.board.legend import draw_legend
from render.board.overlay import Overlay
from render.board.scene import Scene
from render.board.signs import draw_caption, draw_planet_name, draw_signpost, draw_zone_name
from render.board.symbols import draw_bust, draw_claim_ring
from render.board.tags import TagBlock
from render.canvas import Canvas
from render.geometry import Box, Point
from render.picture import stacked
from render.style import INK

_ZOOM = 0.72
_TITLE_HEIGHT = 130
_MARGIN = 30
_BAND = 300  # Rows drawn at a time: the whole sheet at twice its size would take 250 MB.


def draw_poster(atlas: Atlas, overlay: Overlay, status: Image.Image | None) -> Image.Image:
    """A 256-colour image. `status` goes beside the title, between the map and the legend."""
    camera, sheet = _camera(atlas), _bare_poster(atlas).copy()
    if status:
        corner = (sheet.width - status.width - _MARGIN, camera.height + (_TITLE_HEIGHT - status.height) / 2)
        _lay(sheet, status.convert("RGBA"), corner)
    for site in (*overlay.rings, *overlay.busted):
        layer, (x, y) = Canvas(100, 100, None), camera.at(atlas.places[site])
        if site in overlay.rings:
            draw_claim_ring(layer, (50, 50), camera.symbol_scale, overlay.rings[site])
        else:
            draw_bust(layer, (50, 50), camera.symbol_scale)
        _lay(sheet, layer.finish(), (x - 50, y - 50))
    labeller = Labeller(atlas, camera, overlay, dict.fromkeys(atlas.board.spaces, camera.symbol_scale))
    for space in atlas.captions:
        labeller.reserve(_caption_place(atlas, camera, space)[1], firmly=False)
    for block, box, pinned_to in labeller.pin(overlay.pieces):
        _lay_tags(sheet, block, box, pinned_to)
    return sheet


def _camera(atlas: Atlas) -> Camera:
    width, height = atlas.layout.size
    return Camera((0, 0), _ZOOM, round(width * _ZOOM), round(height * _ZOOM))


@lru_cache(maxsize=1)
def _bare_poster(atlas: Atlas) -> Image.Image:
    whole = _camera(atlas)
    title = Canvas(whole.width, _TITLE_HEIGHT)
    title.text((_MARGIN, _TITLE_HEIGHT / 2), "HIGH FRONTIER", 84, INK, "Black")
    legend = stacked(title.finish(), draw_legend(whole.width))

    def band(top: float) -> Image.Image:
        return _band(atlas, Camera((0, top / _ZOOM), _ZOOM, whole.width, _BAND))

    # A sample gives the palette, so that the whole sheet is never held in full colour.
    sample = stacked(
        legend,
        band(atlas.layout.planets["jupiter"][1] * _ZOOM - _BAND / 2),
        band(atlas.layout.planets["sol"][1] * _ZOOM),
    )
    sheet = sample.quantize(256, Image.Quantize.FASTOCTREE).crop(
        (0, 0, whole.width, whole.height + legend.height)
    )
    for top in range(0, whole.height, _BAND):
        sheet.paste(band(top).quantize(palette=sheet, dither=Image.Dither.NONE), (0, top))
    sheet.paste(legend.quantize(palette=sheet, dither=Image.Dither.NONE), (0, whole.height))
    return sheet


def _band(atlas: Atlas, camera: Camera) -> Image.Image:
    """Every caption goes where the layout put it, which is clear of all the others."""
    layout, near = atlas.layout, camera.window.grown(150)
    canvas = Scene(atlas, camera, Overlay()).draw_ground()
    for planet, place in atlas.planets.items():
        draw_planet_name(canvas, planet, camera.at(place), 15)
    for zone, spot in _zone_spots(atlas):
        draw_zone_name(canvas, atlas.board, zone, camera.at(spot), _ZOOM)
    for signpost in atlas.board.signposts:
        if sign := layout.signpost_spots.get(signpost.path[-1]):
            draw_signpost(canvas, atlas.board, signpost, camera.at(sign), _ZOOM)
    for space in atlas.within(near):
        if space.id in atlas.captions:
            draw_caption(
                canvas, space, *_caption_place(atlas, camera, space.id), camera.at(atlas.places[space.id])
            )
    return canvas.finish()


def _zone_spots(atlas: Atlas) -> list[tuple[str, Point]]:
    """The layout has many, for close-ups. A sheet needs only a few."""
    kept: list[tuple[str, Point]] = []
    for zone, spots in atlas.zone_spots.items():
        for spot in spots:
            if all(math.dist(spot, other) > (1300 if name == zone else 260) for name, other in kept):
                kept.append((zone, spot))
    return kept


def _caption_place(atlas: Atlas, camera: Camera, space: str) -> tuple[Caption, Box]:
    caption, box = atlas.captions[space], atlas.caption_box(space)
    return caption._replace(size=caption.size * _ZOOM), Box(*camera.at(box[:2]), *camera.at(box[2:]))


def _lay_tags(sheet: Image.Image, block: TagBlock, box: Box, pinned_to: Point) -> None:
    patch = Box.around([box[:2], box[2:], pinned_to]).grown(6)
    canvas = Canvas(round(patch.width), round(patch.height), None)
    x, y = box.centre
    inside = Box.centred((x - patch.left, y - patch.top), box.width, box.height)
    block.draw_pin(canvas, inside, (pinned_to[0] - patch.left, pinned_to[1] - patch.top))
    block.draw(canvas, inside)
    _lay(sheet, canvas.finish(), patch[:2])


def _lay(sheet: Image.Image, layer: Image.Image, corner: Point) -> None:
    """Only what lies under the layer goes back to full colour: converting the whole sheet is slow."""
    left, top = map(round, corner)
    under = sheet.crop((left, top, left + layer.width, top + layer.height)).convert("RGB")
    under.paste(layer, mask=layer)
    sheet.paste(under.quantize(palette=sheet, dither=Image.Dither.NONE), (left, top))
