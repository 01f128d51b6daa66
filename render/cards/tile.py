"""One side of a card in miniature, for mats, the market and long lists."""

from collections.abc import Iterator

from render.canvas import Canvas
from render.cards import blocks
from render.cards.blocks import Block, column, icon, row, text
from render.cards.figures import ACHIEVEMENTS, GRADE_COLOURS, fraction, is_advanced, type_names
from render.cards.livery import hexagon, kind_icon, livery
from render.geometry import Box, regular_polygon
from render.style import BURN, GOLD, GOOD, INK, MUTED, NIGHT, RADIATION, WATER, Colour, signed
from rules.components import Card, Engine, Face
from rules.engine.wording import count

_BAND, _FIGURES = 35, 37
TILE_HEIGHT = _BAND + _FIGURES


def tile(card: Card, face: Face, width: float, supports: bool) -> Block:
    look, inner = livery(face), width - 18
    letter = hexagon(card.letter, 34) if card.letter else blocks.space()
    name = text(face.name, 23, look.ink, "Bold", inner - letter.width - 26)
    heading = blocks.apart(row([icon(kind_icon(face.kind), 21, look.ink), name], 6), letter, inner + 5)
    figures = column(
        [_figures(face, inner, supports), blocks.flow(_notes(face, inner, supports), inner, 12, 0)]
    )
    height = max(TILE_HEIGHT, _BAND + figures.height + 8)

    def draw(canvas: Canvas, left: float, top: float) -> None:
        whole = Box(left, top, left + width, top + height)
        canvas.box(whole, NIGHT, radius=9)
        canvas.box(whole._replace(bottom=top + _BAND), look.band, radius=9)
        canvas.box(whole._replace(top=top + _BAND / 2, bottom=top + _BAND), look.band)
        canvas.box(whole, None, look.edge, 1.5, 9)
        heading.draw(canvas, left + 9, top + (_BAND - heading.height) / 2 + 0.5)
        figures.draw(canvas, left + 9, top + _BAND + 3)

    return Block(width, height, draw)


def name_tag(face: Face, room: float, copies: int = 1) -> Block:
    """Only the name, on the side's colour."""
    look = livery(face)
    return blocks.boxed(
        text(face.name + f" × {copies}" * (copies > 1), 21, look.ink, "Semibold", room - 14),
        look.band,
        (7, 1.5),
        look.edge,
        6,
    )


def _engine_sign(engine: Engine) -> Block:
    def draw(canvas: Canvas, left: float, top: float) -> None:
        canvas.polygon(regular_polygon((left + 10, top + 12), 11.5, 3, -90), GRADE_COLOURS[engine.grade])

    grade = "" if engine.grade == "water" else f" {engine.grade}"
    return row(
        [Block(20, 18, draw), text(f"{engine.thrust}•{fraction(engine.fuel)}{grade}", 23, INK, "Bold")], 3
    )


def tile_key(supports: bool) -> Block:
    """What the tiles' icons mean."""
    meanings = [
        ("weight", "mass", MUTED),
        *[("radiation", "rad-hard", RADIATION)] * supports,
        ("flame", "afterburn", BURN),
        ("sun", "solar", GOLD),
        ("bolt", "pushable", GOLD),
        ("raygun", "raygun", MUTED),
        ("buggy", "buggy", MUTED),
        ("missile", "missile", MUTED),
        ("star", "ability", MUTED),
    ]
    entries = [row([icon(name, 21, colour), text(words, 21, MUTED)], 5) for name, words, colour in meanings]
    return blocks.sized(row(entries, 18), blocks.CONTENT_WIDTH, align=0.5)


def _figures(face: Face, room: float, supports: bool) -> Block:
    """On a crowded tile the gaps close, and only then does a second line begin."""
    parts = list(_signs(face, supports))
    gap = min(14, (room - row(parts).width) / max(1, len(parts) - 1))
    return column(
        row(line, gap if gap >= 4 else 10) for line in blocks.lines_of(parts, room, 4 if gap >= 4 else 10)
    )


def _signs(face: Face, supports: bool) -> Iterator[Block]:
    if face.kind in ACHIEVEMENTS:
        yield _counted("star", f"{face.vp} VP", GOLD)
        return
    yield _counted("weight", str(face.advanced_mass if supports else face.mass), MUTED)
    if engine := face.engine:
        yield _engine_sign(engine)
    if face.isru is not None:
        platforms = [icon(platform, 22, MUTED) for platform in face.platforms]
        yield row([text("ISRU", 21, MUTED), text(str(face.isru), 23, INK, "Bold"), *platforms], 3)
    if engine and engine.afterburn:
        gain = signed(engine.afterburn_thrust)
        yield _counted("flame", gain if engine.grade == "isotope" else str(engine.afterburn), BURN)
    if is_advanced(face, supports) and face.rad_hard is not None:
        yield _counted("radiation", str(face.rad_hard), RADIATION)
    if face.cooling:
        yield _counted("waves", count(face.cooling, "therm"), WATER)
    if face.solar:
        yield icon("sun", 20, GOLD)
    if face.pushable:
        yield icon("bolt", 20, GOLD)
    if face.text:
        yield icon("star", 20, MUTED)


def _notes(face: Face, room: float, supports: bool) -> Iterator[Block]:
    """The advanced figures that have no icon."""
    if not is_advanced(face, supports):
        return
    gives = ["+".join(type_names(given)) for given in face.provides]
    needs = ["/".join(type_names(need)) for need in face.needs]
    needs += [count(face.therms, "therm")] if face.therms else []
    heavy = face.heavy and f"heavy: mass {face.heavy.advanced_mass}, {count(face.heavy.cooling, 'therm')}"
    terms = face.contract
    notes = [
        (terms and f"{terms.advance} WT", WATER),
        (terms and f"{terms.vp} VP", GOLD),
        (
            terms
            and ", ".join(
                filter(None, ["manned" * terms.manned, terms.icon, "military" * terms.is_military])
            ),
            INK,
        ),
        (gives and f"gives {', '.join(gives)}", GOOD),
        (face.thrust_mod and f"thrust {signed(face.thrust_mod)}", INK),
        (face.fuel_mod != 1 and f"fuel × {fraction(face.fuel_mod)}", INK),
        (face.load_limit and f"load {face.load_limit}", INK),
        (face.pivots and count(face.pivots, "pivot"), INK),
        (", ".join(face.specialties), INK),
        (face.votes and f"{count(face.votes, 'vote')}: {face.loyalty}", MUTED),
        (heavy, MUTED),
        (needs and f"needs {', '.join(needs)}", MUTED),
    ]
    yield from (blocks.paragraph(str(words), room, 21, colour) for words, colour in notes if words)


def _counted(name: str, figure: str, colour: Colour) -> Block:
    return row([icon(name, 20, colour), text(figure, 23, INK, "Bold")], 3)
