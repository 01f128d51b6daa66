"""One side of a card at full size."""

from collections.abc import Sequence

from render.canvas import Canvas
from render.cards import blocks
from render.cards.basis import Source, source_of
from render.cards.blocks import Block, column, row, text
from render.cards.figures import (
    ACHIEVEMENTS,
    GRADE_COLOURS,
    Figure,
    fraction,
    long_figures,
    main_figures,
    quiet_figures,
    side_name,
    text_figure,
)
from render.cards.livery import hexagon, kind_icon, livery
from render.geometry import Box
from render.style import GOLD, INK, MUTED, NIGHT, PANEL, RAISED, Colour, mix
from rules.components import Card, Engine, Face
from rules.engine.wording import sentence

GAP = 16
_WIDTH = blocks.share(blocks.CONTENT_WIDTH, 2, GAP)
_PADDING = 20
_INNER = _WIDTH - 2 * _PADDING
_BAND = 92
_EMBLEM = 204
_RADIUS = 18


def side_by_side(sides: Sequence[tuple[Card, Face]], supports: bool) -> Block:
    """One or two sides, of equal height and centred."""
    parts = [(_body(face, supports), _footnote(face, supports)) for _, face in sides]
    height = max(
        _BAND + body.height + note.height + 2 * _PADDING + 14 * bool(note.height) for body, note in parts
    )
    framed = [
        _framed(card, face, body, note, height)
        for (card, face), (body, note) in zip(sides, parts, strict=True)
    ]
    return blocks.sized(row(framed, GAP), blocks.CONTENT_WIDTH, align=0.5)


def mark(sign: str, colour: Colour = GOLD) -> Block:
    """Raised like a footnote's, in a block no taller than a line."""
    glyph = text(sign, 29 if sign == Source.RECONSTRUCTED.mark else 23, colour, "Semibold")
    return Block(
        glyph.width + 2 * bool(sign), 26, lambda canvas, left, top: glyph.draw(canvas, left + 2, top - 4)
    )


def _marked(block: Block, face: Face, figure_column: str, colour: Colour = GOLD) -> Block:
    return row([block, mark(source_of(face, figure_column).mark, colour)], align=0.1)


def _framed(card: Card, face: Face, body: Block, footnote: Block, height: float) -> Block:
    look, heading = livery(face), _heading(card, face)

    def draw(canvas: Canvas, left: float, top: float) -> None:
        right = left + _WIDTH
        canvas.box(Box(left, top, right, top + height), PANEL, radius=_RADIUS)
        canvas.box(Box(left, top, right, top + _BAND), look.band, radius=_RADIUS)
        canvas.box(Box(left, top + _BAND / 2, right, top + _BAND), look.band)
        canvas.line([(left + 1, top + _BAND), (right - 2, top + _BAND)], look.edge, 2)
        canvas.box(Box(left, top, right, top + height), None, look.edge, 3, _RADIUS)
        heading.draw(canvas, left + _PADDING, top + (_BAND - heading.height) / 2)
        body.draw(canvas, left + _PADDING, top + _BAND + _PADDING)
        footnote.draw(canvas, left + _PADDING, top + height - _PADDING + 4 - footnote.height)

    return Block(_WIDTH, height, draw)


def _heading(card: Card, face: Face) -> Block:
    look = livery(face)
    letter = _marked(hexagon(card.letter, 58), face, "letter", look.ink) if card.letter else blocks.space()
    name = text(face.name, 36, look.ink, "Bold", _INNER - letter.width - 8)
    if source_of(face, "name") is Source.RECONSTRUCTED:
        name = _marked(name, face, "name", look.ink)
    kind = [
        blocks.icon(kind_icon(face.kind), 22, look.soft_ink),
        text(sentence(side_name(face)), 23, look.soft_ink, "Semibold"),
    ]
    return blocks.apart(column([name, row(kind, 8)], -3), letter, _INNER + 6)


def _body(face: Face, supports: bool) -> Block:
    emblem = _triangle(face, face.engine) if face.engine else _medallion(face)
    beside = [_listed(face, figure, _INNER - _EMBLEM - 18) for figure in main_figures(face, supports)]
    if face.heavy:
        beside.insert(3, blocks.space(height=14))
    below = column((_listed(face, figure, _INNER) for figure in long_figures(face, supports)), 3)
    ability = [_ability(face, figure) for figure in text_figure(face)]
    return column([row([emblem, column(beside, 3)], 18), below, *ability], 16)


def _listed(face: Face, figure: Figure, room: float) -> Block:
    size = 48 if face.kind in ACHIEVEMENTS else 27
    words = blocks.paragraph(sentence(figure.words), room - size - 18, size, INK, "Semibold")
    return row([blocks.icon(figure.icon, size, figure.colour), _marked(words, face, figure.column)], 10)


def _triangle(face: Face, engine: Engine) -> Block:
    """Thrust at the peak and consumption at the base, each with its name."""
    colour, height = GRADE_COLOURS[engine.grade], 184
    thrust = _marked(text(str(engine.thrust), 54 if engine.thrust < 10 else 46, INK, "Black"), face, "thrust")
    fuel = _marked(text(fraction(engine.fuel), 42, colour, "Black"), face, "fuel")

    def draw(canvas: Canvas, left: float, top: float) -> None:
        middle = left + _EMBLEM / 2
        corners = [(middle, top + 2), (left + _EMBLEM - 2, top + height - 2), (left + 2, top + height - 2)]
        canvas.polygon(corners, mix(NIGHT, colour, 0.16), colour, 4)
        canvas.line([(middle - 52, top + 124), (middle + 52, top + 124)], mix(NIGHT, colour, 0.55), 2)
        thrust.draw(canvas, middle - thrust.width / 2 + 3, top + 125 - thrust.height)
        fuel.draw(canvas, middle - fuel.width / 2 + 3, top + 126)

    return column([Block(_EMBLEM, height, draw), text("thrust / steps a burn", 21, MUTED)], 4, align=0.5)


def _medallion(face: Face) -> Block:
    def draw(canvas: Canvas, left: float, top: float) -> None:
        centre = (left + _EMBLEM / 2, top + 72)
        canvas.circle(centre, 72, RAISED)
        canvas.icon(kind_icon(face.kind), centre, 84, GOLD if face.kind in ACHIEVEMENTS else MUTED)

    return Block(_EMBLEM, 144, draw)


def _ability(face: Face, figure: Figure) -> Block:
    sign = mark(source_of(face, figure.column).mark)
    words = blocks.paragraph(figure.words, _INNER - 28 - sign.width, 24)
    return blocks.boxed(
        row([blocks.sized(words, _INNER - 24 - sign.width), sign], align=0), RAISED, (12, 9), radius=10
    )


def _footnote(face: Face, supports: bool) -> Block:
    figures = [
        _marked(text(figure.words, 22, MUTED), face, figure.column)
        for figure in quiet_figures(face, supports)
    ]
    return blocks.flow([text("Advanced game:", 22, MUTED, "It"), *figures] if figures else [], _INNER, 14, 0)
