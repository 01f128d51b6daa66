"""The Fuel Strip, with the dry mass marker and the fuel figure on it."""

from itertools import groupby

from render.canvas import Canvas, text_width
from render.cards import blocks
from render.cards.blocks import Block, text
from render.cards.figures import GRADE_COLOURS, fraction
from render.geometry import Box
from render.style import INK, MUTED, NIGHT, RAISED, ROUTE, RULE, Colour, signed
from rules.components import FuelStrip
from rules.solar.stacks.model import Tank

_FLAGS, _CELLS, _NUMBERS, _CLASSES = 46, 30, 28, 32


def fuel_gauge(strip: FuelStrip, tank: Tank, width: float) -> Block:
    pitch = width / len(strip.labels)

    def draw(canvas: Canvas, left: float, top: float) -> None:
        centres = [left + (position + 0.5) * pitch for position in range(len(strip.labels))]
        _draw_cells(canvas, strip, tank, centres, top + _FLAGS)
        _draw_numbers(canvas, strip, centres, top + _FLAGS + _CELLS)
        _draw_classes(canvas, strip, tank, centres, top + _FLAGS + _CELLS + _NUMBERS)
        _draw_markers(canvas, strip, tank, centres, Box(left, top, left + width, top + _FLAGS))

    return Block(width, _FLAGS + _CELLS + _NUMBERS + _CLASSES, draw)


def _draw_cells(canvas: Canvas, strip: FuelStrip, tank: Tank, centres: list[float], top: float) -> None:
    """Whole masses stand taller than the fractions between them."""
    dry, pitch = strip.position(tank.dry), centres[1] - centres[0]
    for position, (label, x) in enumerate(zip(strip.labels, centres, strict=True)):
        colour = (
            ROUTE if position <= dry else GRADE_COLOURS[tank.grade] if position <= tank.position else RAISED
        )
        height = _CELLS if label.isdecimal() else _CELLS - 9
        canvas.box(Box(x - pitch / 2 + 1.5, top, x + pitch / 2 - 1.5, top + height), colour, radius=3)


def _draw_numbers(canvas: Canvas, strip: FuelStrip, centres: list[float], top: float) -> None:
    """From the right, leaving out any that would touch the last."""
    free = centres[-1] + 100
    for label, x in reversed(list(zip(strip.labels, centres, strict=True))):
        reach = text_width(label, 21) / 2
        if label.isdecimal() and x + reach < free:
            canvas.text((x, top + 14), label, 21, MUTED, anchor="mm")
            free = x - reach - 6


def _draw_classes(canvas: Canvas, strip: FuelStrip, tank: Tank, centres: list[float], top: float) -> None:
    reach = (centres[1] - centres[0]) / 2 - 1.5
    for mass_class, spots in groupby(range(len(centres)), strip.classes.__getitem__):
        positions = list(spots)
        box = Box(centres[positions[0]] - reach, top, centres[positions[-1]] + reach, top + _CLASSES)
        words, current = f"{mass_class.source} {signed(mass_class.amount)}", tank.position in positions
        canvas.box(box, INK if current else None, None if current else RULE, 1.5, 7)
        canvas.text(
            box.centre, words, 22, NIGHT if current else MUTED, "Bold" if current else "Regular", "mm"
        )


def _draw_markers(canvas: Canvas, strip: FuelStrip, tank: Tank, centres: list[float], room: Box) -> None:
    """The flags lean apart when the markers are close, and stay on the strip at its ends."""
    colour, dry_x, wet_x = (
        GRADE_COLOURS[tank.grade],
        centres[strip.position(tank.dry)],
        centres[tank.position],
    )
    dry, wet = _flag(f"dry {tank.dry}", MUTED), _flag(f"wet {fraction(strip.labels[tank.position])}", colour)
    overlap = max(0, (dry.width + wet.width) / 2 + 4 - (wet_x - dry_x))
    dry_left = min(max(dry_x - (dry.width + overlap) / 2, room.left), room.right - dry.width - wet.width - 4)
    wet_left = min(max(wet_x - wet.width / 2, dry_left + dry.width + 4), room.right - wet.width)
    for flag, left, x, ink in ((dry, dry_left, dry_x, MUTED), (wet, wet_left, wet_x, colour)):
        root, base = min(max(x, left + 14), left + flag.width - 14), room.top + flag.height - 1
        canvas.polygon([(root - 9, base), (root + 9, base), (x, room.bottom - 1)], ink)
        flag.draw(canvas, left, room.top)


def _flag(words: str, colour: Colour) -> Block:
    return blocks.boxed(text(words, 24, NIGHT, "Bold"), colour, (10, 1), radius=7)
