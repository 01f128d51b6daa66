"""The whole board on one sheet. The bare map is drawn once for each board, and only the pieces each time."""

from functools import lru_cache

from PIL import Image

from render.board.atlas import Atlas
from render.board.camera import Camera
from render.board.captions import Caption
from render.board.labelling import Labeller
from render.board.legend import draw_legend
from render.board.scene import Overlay, Scene
from render.board.signs import TagBlock, draw_caption, draw_planet_name, draw_signpost, draw_zone_name
from render.board.symbols import draw_claim_ring
from render.canvas import Canvas
from render.geometry import Box, Point

_ZOOM = 0.72
_BAND = 400  # Rows drawn at a time: the whole sheet at twice its size would take 250 MB.


def draw_poster(atlas: Atlas, overlay: Overlay, header: Image.Image) -> Image.Image:
    """A 256-colour image, with `header` in the top right corner, where the sky is empty."""
    camera, sheet = _camera(atlas), _bare_poster(atlas).copy()
    sheet.paste(header.quantize(palette=sheet, dither=Image.Dither.NONE), (sheet.width - header.width, 0))
    for space, colour in overlay.rings.items():
        ring = Canvas(120, 120, None)
        draw_claim_ring(ring, (60, 60), camera.symbol_scale, colour)
        _lay(sheet, ring.finish(), Box.centred(camera.at(atlas.places[space]), 120, 120))
    labeller = Labeller(atlas, camera, dict.fromkeys(atlas.board.spaces, camera.symbol_scale))
    for space in atlas.captions:
        labeller.clearing.take(_caption_place(atlas, camera, space)[1], 30)
    for block, box, pinned_to in labeller.pin(overlay.tags):
        _lay_tags(sheet, block, box, pinned_to)
    return sheet


def _camera(atlas: Atlas) -> Camera:
    width, height = atlas.layout.size
    return Camera((0, 0), _ZOOM, round(width * _ZOOM), round(height * _ZOOM))


@lru_cache(maxsize=1)
def _bare_poster(atlas: Atlas) -> Image.Image:
    whole = _camera(atlas)
    legend = draw_legend(whole.width)
    sheet = Image.new("RGB", (whole.width, whole.height + legend.height))
    for top in range(0, whole.height, _BAND):
        sheet.paste(_band(atlas, Camera((0, top / _ZOOM), _ZOOM, whole.width, _BAND)), (0, top))
    sheet.paste(legend, (0, whole.height))
    return sheet.quantize(256, Image.Quantize.FASTOCTREE)


def _band(atlas: Atlas, camera: Camera) -> Image.Image:
    """Every caption goes where the layout put it, which is clear of all the others."""
    layout, near = atlas.layout, camera.window.grown(150)
    canvas = Scene(atlas, camera, Overlay()).draw_ground()
    for planet, place in layout.planets.items():
        draw_planet_name(canvas, planet, camera.at(place), 15)
    for zone, spots in layout.zone_spots.items():
        for spot in filter(near.holds, spots):
            draw_zone_name(canvas, zone, camera.at(spot), _ZOOM)
    for signpost in atlas.board.signposts:
        if sign := layout.signpost_spots.get(signpost.path[-1]):
            draw_signpost(canvas, atlas.board, signpost, camera.at(sign), _ZOOM)
    for space in atlas.within(near):
        if space.id in atlas.captions:
            draw_caption(
                canvas, space, *_caption_place(atlas, camera, space.id), camera.at(atlas.places[space.id])
            )
    return canvas.finish()


def _caption_place(atlas: Atlas, camera: Camera, space: str) -> tuple[Caption, Box]:
    caption, box = atlas.captions[space], atlas.caption_box(space)
    return caption._replace(size=caption.size * _ZOOM), Box(*camera.at(box[:2]), *camera.at(box[2:]))


def _lay_tags(sheet: Image.Image, block: TagBlock, box: Box, pinned_to: Point) -> None:
    patch = Box.around([box[:2], box[2:], pinned_to]).grown(6)
    canvas = Canvas(round(patch.width), round(patch.height), None)
    x, y = box.centre
    inside = Box.centred((x - patch.left, y - patch.top), box.width, box.height)
    block.draw(canvas, inside, (pinned_to[0] - patch.left, pinned_to[1] - patch.top))
    _lay(sheet, canvas.finish(), patch)


def _lay(sheet: Image.Image, layer: Image.Image, patch: Box) -> None:
    """Only the patch goes back to full colour, since converting the whole sheet is slow."""
    left, top = round(patch.left), round(patch.top)
    under = sheet.crop((left, top, left + layer.width, top + layer.height)).convert("RGB")
    under.paste(layer, mask=layer)
    sheet.paste(under.quantize(palette=sheet, dither=Image.Dither.NONE), (left, top))
