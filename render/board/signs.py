"""Lettering on the map: captions, zone names, signposts and the tags that stand for pieces."""

from collections.abc import Sequence
from typing import NamedTuple

from render.board.backdrop import ZONE_COLOURS, zone_accent
from render.board.captions import LINE_SPACING, SIGNPOST_CAPTION, Caption
from render.board.lines import SIGNPOST_COLOURS
from render.canvas import Canvas, text_width
from render.geometry import Box, Point
from render.style import INK, MUTED, NIGHT, Colour, signed
from rules.components import ZONES, Board, Signpost, Site, Space

TAG_HEIGHT = 36
_TAG_TEXT = 26
_TAG_ICON = 27
_TAG_GAP = 2
_WIDEST_ROW = 190


class Tag(NamedTuple):
    """A coloured tab pinned to a space: a seat's letter with its pieces there, or a stop's number."""

    colour: Colour
    text: str
    icons: tuple[str, ...] = ()

    @property
    def width(self) -> float:
        return max(TAG_HEIGHT, 20 + text_width(self.text, _TAG_TEXT, "Black") + _TAG_ICON * len(self.icons))


class TagBlock:
    """All the tags of one space, in rows, so that none hides another."""

    def __init__(self, tags: Sequence[Tag]) -> None:
        self._placed: list[tuple[Tag, Point]] = []
        x = y = self.width = 0.0
        for tag in tags:
            if x and x + tag.width > _WIDEST_ROW:
                x, y = 0, y + TAG_HEIGHT + _TAG_GAP
            self._placed.append((tag, (x, y)))
            self.width = max(self.width, x + tag.width)
            x += tag.width + _TAG_GAP
        self.height = y + TAG_HEIGHT

    def draw(self, canvas: Canvas, box: Box, pinned_to: Point) -> None:
        centres = [
            (box.left + x + tag.width / 2, box.top + y + TAG_HEIGHT / 2) for tag, (x, y) in self._placed
        ]
        tags = [tag for tag, _ in self._placed]
        nearest = min(centres, key=lambda centre: abs(complex(*centre) - complex(*pinned_to)))
        ink = tags[0].colour if len({tag.colour for tag in tags}) == 1 else INK
        canvas.line([pinned_to, nearest], NIGHT, 7)
        canvas.line([pinned_to, nearest], ink, 3, rounded=True)
        for tag, centre in zip(tags, centres, strict=True):
            draw_tag(canvas, tag, centre)


def draw_tag(canvas: Canvas, tag: Tag, centre: Point) -> None:
    box = Box.centred(centre, tag.width, TAG_HEIGHT)
    canvas.box(box.grown(2), tag.colour, NIGHT, 2, 11 if tag.icons else 20)
    words = text_width(tag.text, _TAG_TEXT, "Black")
    left = centre[0] - (words + _TAG_ICON * len(tag.icons)) / 2
    canvas.text((left, centre[1] + 8.5), tag.text, _TAG_TEXT, NIGHT, "Black", "ls")
    for number, icon in enumerate(tag.icons):
        canvas.icon(icon, (left + words + (number + 0.5) * _TAG_ICON + 2 * bool(words), centre[1]), 24, NIGHT)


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


def solar_effect(zone_id: str) -> str:
    zone = ZONES[zone_id]
    return f"{signed(zone.solar_modifier)}{' thrust' if zone.has_solar_power else ', no solar power'}"


def draw_zone_name(canvas: Canvas, zone_id: str, centre: Point, scale: float) -> None:
    zone, colour, (x, y) = ZONES[zone_id], zone_accent(zone_id), centre
    halo = ZONE_COLOURS[zone_id]
    canvas.text((x, y - 14 * scale), f"{zone.name.upper()} ZONE", 27 * scale, colour, "Black", "mm", halo)
    effect = solar_effect(zone_id)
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
