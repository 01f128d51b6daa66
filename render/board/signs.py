"""Lettering on the map: captions, zone names, signposts and planets' names."""

from render.board.backdrop import ZONE_COLOURS, zone_accent
from render.board.captions import LINE_SPACING, SIGNPOST_CAPTION, Caption
from render.board.lines import SIGNPOST_COLOURS
from render.canvas import Canvas, text_width
from render.geometry import Box, Point
from render.style import INK, MUTED, NIGHT, signed
from rules.components import ZONES, Board, Signpost, Site, Space


def draw_caption(
    canvas: Canvas, space: Space, caption: Caption, box: Box, owner: Point, bright: bool = False
) -> None:
    """The lines are ranged towards the symbol that they name."""
    if owner[0] < box.left:
        x, anchor = box.left, "lm"
    elif owner[0] > box.right:
        x, anchor = box.right, "rm"
    else:
        x, anchor = box.centre[0], "mm"
    colour = INK if bright or isinstance(space, Site) or caption.lines[0][1] != "Regular" else MUTED
    for number, (words, weight) in enumerate(caption.lines):
        y = box.top + (number + 0.47) * caption.size * LINE_SPACING
        canvas.text((x, y), words, caption.size, colour, weight, anchor, halo=ZONE_COLOURS[space.zone])


def solar_effect(board: Board, zone_id: str) -> str:
    zone = board.zones[zone_id]
    if not zone.has_solar_power:
        return f"{signed(ZONES[zone_id].solar_modifier)}, no solar power"
    return f"{signed(zone.solar_modifier)} solar"


def draw_zone_name(canvas: Canvas, board: Board, zone_id: str, centre: Point, scale: float) -> None:
    zone, colour, (x, y) = ZONES[zone_id], zone_accent(zone_id), centre
    halo = ZONE_COLOURS[zone_id]
    canvas.text((x, y - 14 * scale), f"{zone.name.upper()} ZONE", 27 * scale, colour, "Black", "mm", halo)
    effect = solar_effect(board, zone_id)
    left = x - (text_width(effect, 25 * scale, "Semibold") + 28 * scale) / 2
    canvas.icon("sun", (left + 11 * scale, y + 15 * scale), 23 * scale, colour)
    canvas.text((left + 28 * scale, y + 15 * scale), effect, 25 * scale, colour, "Semibold", halo=halo)


def draw_signpost(canvas: Canvas, board: Board, signpost: Signpost, centre: Point, scale: float) -> None:
    colour, (x, y) = SIGNPOST_COLOURS.get(signpost.colour, MUTED), centre
    width, height = SIGNPOST_CAPTION
    canvas.box(Box.centred(centre, width * scale, height * scale), NIGHT, colour, 2 * scale, 10 * scale)
    body = board.site(signpost.path[-1]).body.removeprefix("Comet ")
    canvas.text((x, y - 12 * scale), f"LEO to {body}", 21 * scale, colour, "Bold", "mm")
    cost = f"{signpost.burns:g} burns".replace(".5", "½")
    canvas.text((x, y + 12 * scale), f"{signpost.colour}: {cost}", 21 * scale, INK, "Regular", "mm")


def draw_planet_name(canvas: Canvas, planet: str, centre: Point, size: float) -> None:
    canvas.text(centre, planet.upper(), size, INK, "Black", "mm", halo=NIGHT)
