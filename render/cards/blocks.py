"""Layout by measuring first: a block knows its size before it is drawn, so nothing overflows or collides."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PIL import Image

from render.canvas import Canvas, shortened, text_width, wrapped
from render.geometry import Box
from render.style import INK, SMALLEST_TEXT, WIDTH, Colour, Weight

MARGIN = 14
CONTENT_WIDTH = WIDTH - 2 * MARGIN
_LEADING = 1.24


class Block(NamedTuple):
    """`draw` takes a canvas and the block's left and top."""

    width: float
    height: float
    draw: Callable[[Canvas, float, float], None]


def space(width: float = 0, height: float = 0) -> Block:
    return Block(width, height, lambda canvas, left, top: None)


def text(
    words: str, size: float = 22, colour: Colour = INK, weight: Weight = "Regular", room: float = WIDTH
) -> Block:
    """One line, which shrinks a little and is then cut to fit the `room`."""
    height = round(size * _LEADING)
    while size > SMALLEST_TEXT and text_width(words, size, weight) > room:
        size -= 1
    words = shortened(words, size, max(room, size), weight)

    def draw(canvas: Canvas, left: float, top: float) -> None:
        if words:
            canvas.text((left, top + height / 2 + size / 3), words, size, colour, weight, "ls")

    return Block(text_width(words, size, weight), height, draw)


def paragraph(
    words: str, width: float, size: float = 22, colour: Colour = INK, weight: Weight = "Regular"
) -> Block:
    return column(text(line, size, colour, weight, width) for line in wrapped(words, size, width, weight))


def icon(name: str, size: float = 24, colour: Colour = INK) -> Block:
    return Block(
        size, size, lambda canvas, x, y: canvas.icon(name, (x + size / 2, y + size / 2), size, colour)
    )


def seat_badge(seat: str, size: float = 32) -> Block:
    return Block(size, size, lambda canvas, x, y: canvas.seat_badge(seat, (x + size / 2, y + size / 2), size))


def row(blocks: Iterable[Block], gap: float = 0, align: float = 0.5) -> Block:
    """`align` runs from 0, with the tops level, to 1."""
    parts = list(blocks)
    height = max((part.height for part in parts), default=0)

    def draw(canvas: Canvas, left: float, top: float) -> None:
        for part in parts:
            part.draw(canvas, left, top + (height - part.height) * align)
            left += part.width + gap

    return Block(_span([part.width for part in parts], gap), height, draw)


def column(blocks: Iterable[Block], gap: float = 0, align: float = 0) -> Block:
    """`align` runs from 0, ranged left, to 1."""
    parts = [block for block in blocks if block.height]
    width = max((part.width for part in parts), default=0)

    def draw(canvas: Canvas, left: float, top: float) -> None:
        for part in parts:
            part.draw(canvas, left + (width - part.width) * align, top)
            top += part.height + gap

    return Block(width, _span([part.height for part in parts], gap), draw)


def apart(first: Block, last: Block, width: float) -> Block:
    return row([first, space(width - first.width - last.width), last])


def lines_of(blocks: Iterable[Block], width: float, gap: float) -> list[list[Block]]:
    lines: list[list[Block]] = []
    for block in blocks:
        if lines and _span([part.width for part in (*lines[-1], block)], gap) <= width + 0.5:
            lines[-1].append(block)
        else:
            lines.append([block])
    return lines


def flow(blocks: Iterable[Block], width: float, gap: float = 10, leading: float | None = None) -> Block:
    """Left to right, then down."""
    rows = [row(line, gap, align=0) for line in lines_of(blocks, width, gap)]
    return column(rows, gap if leading is None else leading)


def sized(block: Block, width: float = 0, height: float = 0, align: float = 0) -> Block:
    """At least this large, with the content halfway down and `align` of the way across."""
    width, height = max(width, block.width), max(height, block.height)
    across, down = (width - block.width) * align, (height - block.height) / 2
    return Block(width, height, lambda canvas, left, top: block.draw(canvas, left + across, top + down))


def boxed(
    block: Block,
    fill: Colour | None,
    padding: tuple[float, float] = (0, 0),
    outline: Colour | None = None,
    radius: float = 8,
) -> Block:
    width, height = block.width + 2 * padding[0], block.height + 2 * padding[1]

    def draw(canvas: Canvas, left: float, top: float) -> None:
        if fill or outline:
            canvas.box(Box(left, top, left + width, top + height), fill, outline, 1.5, radius)
        block.draw(canvas, left + padding[0], top + padding[1])

    return Block(width, height, draw)


def share(width: float, parts: int, gap: float) -> float:
    """The width of each of so many equal columns."""
    return (width - gap * (parts - 1)) / parts


def painted(block: Block) -> Image.Image:
    canvas = Canvas(WIDTH, round(block.height + 2 * MARGIN))
    block.draw(canvas, MARGIN, MARGIN)
    return canvas.finish()


def _span(lengths: Sequence[float], gap: float) -> float:
    return sum(lengths) + gap * max(0, len(lengths) - 1)
