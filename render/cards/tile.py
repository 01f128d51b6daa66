"""One side of a card in miniature, for mats, the market and long lists."""

from collections.abc import Iterator

from render.canvas import Canvas
from render.cards import blocks
from render.cards.blocks import Block, icon, row, text
from render.cards.figures import ACHIEVEMENTS, GRADE_COLOURS, fraction
from render.cards.livery import hexagon, kind_icon, livery
from render.geometry import Box, regular_polygon
from render.style import BURN, GOLD, INK, MUTED, NIGHT, Colour
from rules.components import Card, Engine, Face

_BAND, _FIGURES = 35, 37
TILE_HEIGHT = _BAND + _FIGURES


def tile(card: Card, face: Face, width: float, supports: bool) -> Block:
    look, inner = livery(face), width - 18
    letter = hexagon(card.letter, 34) if card.letter else blocks.space()
    name = text(face.name, 23, look.ink, "Bold", inner - letter.width - 26)
    heading = blocks.apart(row([icon(kind_icon(face.kind), 21, look.ink), name], 6), letter, inner + 5)
    figures = _figures(face, inner, supports)

    def draw(canvas: Canvas, left: float, top: float) -> None:
        whole = Box(left, top, left + width, top + TILE_HEIGHT)
        canvas.box(whole, NIGHT, radius=9)
        canvas.box(whole._replace(bottom=top + _BAND), look.band, radius=9)
        canvas.box(whole._replace(top=top + _BAND / 2, bottom=top + _BAND), look.band)
        canvas.box(whole, None, look.edge, 1.5, 9)
        heading.draw(canvas, left + 9, top + (_BAND - heading.height) / 2 + 0.5)
        figures.draw(canvas, left + 9, top + _BAND + (_FIGURES - figures.height) / 2 - 1)

    return Block(width, TILE_HEIGHT, draw)


def name_tag(face: Face, room: float) -> Block:
    """Only the name, on the side's colour."""
    look = livery(face)
    return blocks.boxed(
        text(face.name, 21, look.ink, "Semibold", room - 14), look.band, (7, 1.5), look.edge, 6
    )


def engine_sign(engine: Engine) -> Block:
    def draw(canvas: Canvas, left: float, top: float) -> None:
        canvas.polygon(regular_polygon((left + 10, top + 12), 11.5, 3, -90), GRADE_COLOURS[engine.grade])

    grade = "" if engine.grade == "water" else f" {engine.grade}"
    return row(
        [Block(20, 18, draw), text(f"{engine.thrust}•{fraction(engine.fuel)}{grade}", 23, INK, "Bold")], 3
    )


def tile_key() -> Block:
    """What the tiles' icons mean."""
    meanings = [
        ("weight", "mass", MUTED),
        ("flame", "afterburn", BURN),
        ("sun", "solar", GOLD),
        ("bolt", "pushable", GOLD),
        ("raygun", "raygun", MUTED),
        ("buggy", "buggy", MUTED),
        ("missile", "missile", MUTED),
        ("star", "ability", MUTED),
    ]
    entries = [row([icon(name, 21, colour), text(words, 21, MUTED)], 5) for name, words, colour in meanings]
    return blocks.sized(row(entries, 24), blocks.CONTENT_WIDTH, align=0.5)


def _figures(face: Face, room: float, supports: bool) -> Block:
    """Most important first. On a crowded tile the gaps close, and then the last figures give way."""
    parts = list(_signs(face, supports))
    while row(parts, 4).width > room:
        parts.pop()
    return row(parts, min(14, (room - row(parts).width) / max(1, len(parts) - 1)))


def _signs(face: Face, supports: bool) -> Iterator[Block]:
    if face.kind in ACHIEVEMENTS:
        yield _counted("star", f"{face.vp} VP", GOLD)
        return
    yield _counted("weight", str(face.advanced_mass if supports else face.mass), MUTED)
    if face.engine:
        yield engine_sign(face.engine)
    if face.isru is not None:
        platforms = [icon(platform, 22, MUTED) for platform in face.platforms]
        yield row([text("ISRU", 21, MUTED), text(str(face.isru), 23, INK, "Bold"), *platforms], 3)
    if face.engine and face.engine.afterburn:
        yield _counted("flame", str(face.engine.afterburn), BURN)
    for shown, name, colour in (
        (face.solar, "sun", GOLD),
        (face.pushable, "bolt", GOLD),
        (face.text, "star", MUTED),
    ):
        if shown:
            yield icon(name, 20, colour)


def _counted(name: str, figure: str, colour: Colour) -> Block:
    return row([icon(name, 20, colour), text(figure, 23, INK, "Bold")], 3)
