"""The game replayed on the map, as an animated GIF. The map is drawn once, and only the pieces each time."""

import math
from collections.abc import Iterator, Sequence

from PIL import Image

from render.board.atlas import Atlas, atlas_of
from render.board.camera import Camera
from render.board.framing import fitted
from render.board.labelling import Labeller
from render.board.lines import paced
from render.board.overlay import Overlay, Trail
from render.board.pieces import overlay_of, pieces
from render.board.scene import Scene
from render.board.symbols import draw_bust, draw_claim_ring
from render.board.tags import TagBlock
from render.canvas import Canvas, shortened
from render.chronicle.news import news
from render.geometry import Box, Point
from render.picture import LONGEST_ALT, Picture, animation, stacked, thinned
from render.status import describe_status, status_height, status_strip
from render.style import GOLD, INK, NIGHT, RAISED, WIDTH, seat_style
from rules.components import LEO, Board
from rules.engine import Refusal, View
from rules.solar.sites.claims import Claims
from rules.solar.stacks.model import FREIGHTER, ROCKET, Stacks

MOST_FRAMES = 60
_QUIET_MS, _NEWS_MS, _LAST_MS = 350, 1400, 5000
_TICKER_HEIGHT = 56


def time_lapse(views: Sequence[View]) -> Picture:
    """`views` are one game's, oldest first. A longer list is thinned evenly, keeping both ends."""
    if not views:
        raise Refusal("There is nothing to replay yet.")
    shown, atlas = thinned(views, MOST_FRAMES), atlas_of(views[-1][Board])
    visited = {
        LEO,
        *(space for view in shown for space in (*(at for at, _ in pieces(view)), *view[Claims].busted)),
    }
    camera = fitted([atlas.places[space] for space in visited])
    last_tags = [box.grown(2) for _, box, _ in _pins(atlas, camera, shown[-1])]
    # A trail that goes nowhere makes the map recede, and drops the signposts' colours, which are the seats'.
    ground = Scene(atlas, camera, Overlay(trails=[Trail((LEO,), INK)])).draw(reserved=last_tags)

    earlier = [shown[0], *shown[:-1]]
    headlines = [" ".join(news(before, view)) for before, view in zip(earlier, shown, strict=True)]
    tallest = max(map(status_height, shown))

    def frame(number: int) -> Image.Image:
        view, ticker = shown[number], _ticker(headlines[number], (number + 1) / len(shown))
        status = status_strip(view, least_height=tallest)
        return stacked(ticker, _map(ground, atlas, camera, earlier[number], view), status)

    pauses = [_NEWS_MS if headline else _QUIET_MS for headline in headlines[:-1]] + [_LAST_MS]
    return Picture("time-lapse.gif", animation(frame, pauses), _describe(shown, headlines))


def _pins(atlas: Atlas, camera: Camera, view: View) -> list[tuple[TagBlock, Box, Point]]:
    """Claims choose first, oldest first, so that their tags hold still while craft come and go."""
    overlay = overlay_of(view)
    scales = {space.id: camera.symbol_scale for space in atlas.within(camera.window)}
    spaces = dict.fromkeys([*view[Claims].held, *overlay.pieces])
    return list(Labeller(atlas, camera, overlay, scales).pin(spaces))


def _map(ground: Canvas, atlas: Atlas, camera: Camera, before: View, view: View) -> Image.Image:
    canvas, overlay = Canvas(camera.width, camera.height), overlay_of(view)
    canvas.paste(ground, (0, 0))
    for site, colour in overlay.rings.items():
        draw_claim_ring(canvas, camera.at(atlas.places[site]), camera.symbol_scale, colour)
    for site in overlay.busted:
        draw_bust(canvas, camera.at(atlas.places[site]), camera.symbol_scale)
    for seat, start, end in _moves(before, view):
        _draw_wake(canvas, seat, camera.along([atlas.places[start], atlas.places[end]]))
    pins = _pins(atlas, camera, view)
    for block, box, pinned_to in pins:
        block.draw_pin(canvas, box, pinned_to)
    for block, box, _ in pins:
        block.draw(canvas, box)
    return canvas.finish()


def _moves(before: View, view: View) -> Iterator[tuple[str, str, str]]:
    for stack in view[Stacks].all:
        was = before[Stacks].get(stack.owner, stack.id)
        # With no card in common it is a new craft, not the old one moved.
        same = was and any(stack.piece(piece.card) for piece in was.cards)
        if was and same and stack.kind in (ROCKET, FREIGHTER) and was.at != stack.at:
            yield stack.owner, was.at, stack.at


def _draw_wake(canvas: Canvas, seat: str, ends: list[Point]) -> None:
    """Dotted and straight, since a view does not say which way the craft went. The dots grow towards it."""
    for place, _ in paced(ends, 15):
        canvas.circle(
            place, 4 + 3 * math.dist(ends[0], place) / math.dist(*ends), seat_style(seat).colour, NIGHT, 1.5
        )


def _ticker(headline: str, progress: float) -> Image.Image:
    canvas = Canvas(WIDTH, _TICKER_HEIGHT)
    if headline:
        canvas.text((18, 25), shortened(headline, 26, WIDTH - 36, "Semibold"), 26, INK, "Semibold")
    canvas.box(Box(0, _TICKER_HEIGHT - 5, WIDTH, _TICKER_HEIGHT), RAISED)
    canvas.box(Box(0, _TICKER_HEIGHT - 5, WIDTH * progress, _TICKER_HEIGHT), GOLD)
    return canvas.finish()


def _describe(shown: Sequence[View], headlines: Sequence[str]) -> str:
    words = f"Animated map from year {shown[0].game.year}, ending with: {describe_status(shown[-1])}"
    for view, headline in zip(shown, headlines, strict=True):
        item = f" Year {view.game.year}: {headline}" if headline else ""
        if len(words + item) > LONGEST_ALT:
            break
        words += item
    return words
