"""The strip with the year and each seat's WTs and score, for any picture of a game."""

from typing import NamedTuple

from PIL import Image

from render.canvas import Canvas, text_width
from render.geometry import Box
from render.registry import Registry
from render.style import GOLD, INK, MUTED, NIGHT, PANEL, RAISED, WATER, WIDTH, Colour, seat_style
from rules.engine import View, seat_name
from rules.solar.scoring import total_score

STATUS_HEIGHT = 88
_YEAR_WIDTH = 104
_WIDEST_SEAT = 330
_NOTES_HEIGHT = 36
_NOTES_MARGIN = 18.0


class Note(NamedTuple):
    icon: str
    words: str
    colour: Colour


STATUS_NOTES: Registry[[View], Note] = Registry()
"""What a module adds, in lines under the seats."""


def status_height(view: View) -> int:
    return _height(_lay_out(STATUS_NOTES.gather(view.game.modules, view), WIDTH))


def status_strip(view: View, width: int = WIDTH, least_height: int = 0) -> Image.Image:
    """The seat whose turn it is has a frame. A seat that has left the game is struck out."""
    game, notes = view.game, _lay_out(STATUS_NOTES.gather(view.game.modules, view), width)
    canvas = Canvas(width, max(least_height, _height(notes)), NIGHT)
    for note, x, y in notes:
        canvas.icon(note.icon, (x + 12, y), 24, note.colour)
        canvas.text((x + 32, y), note.words, 24, note.colour, "Semibold")
    canvas.text((_YEAR_WIDTH / 2, 22), "ENDED" if game.result else "YEAR", 21, MUTED, "Bold", "mm")
    canvas.text((_YEAR_WIDTH / 2, 56), str(game.year), 46, INK, "Black", "mm")
    pitch = min((width - _YEAR_WIDTH) / len(game.seats), _WIDEST_SEAT)
    for number, seat in enumerate(game.seats):
        left = _YEAR_WIDTH + number * pitch
        _draw_seat(canvas, view, seat, Box(left, 8, left + pitch - 8, STATUS_HEIGHT - 8))
    return canvas.finish()


def describe_status(view: View) -> str:
    seats = (
        f"{seat_name(seat)} {view.game.wts[seat]} WT, {_score(view, seat)} VP" for seat in view.game.seats
    )
    notes = "".join(f" {note.words}." for note in STATUS_NOTES.gather(view.game.modules, view))
    return f"Year {view.game.year}. {'; '.join(seats)}.{notes}"


def _height(notes: list[tuple[Note, float, float]]) -> int:
    return STATUS_HEIGHT + _NOTES_HEIGHT * len({y for _, _, y in notes})


def _lay_out(notes: list[Note], width: int) -> list[tuple[Note, float, float]]:
    placed: list[tuple[Note, float, float]] = []
    x, y = _NOTES_MARGIN, STATUS_HEIGHT + 13
    for note in notes:
        length = 32 + text_width(note.words, 24, "Semibold")
        if placed and x + length > width:
            x, y = _NOTES_MARGIN, y + _NOTES_HEIGHT
        placed.append((note, x, y))
        x += length + 32
    return placed


def _score(view: View, seat: str) -> int:
    return view.game.result.total(seat) if view.game.result else total_score(view, seat)


def _draw_seat(canvas: Canvas, view: View, seat: str, box: Box) -> None:
    colour, result = seat_style(seat).colour, view.game.result
    leading = seat in result.winners if result else seat == view.game.active
    canvas.box(box, RAISED if leading else PANEL, colour if leading else None, 3, 12)
    canvas.seat_badge(seat, (box.left + 25, box.top + 22), 28)
    canvas.text((box.left + 46, box.top + 21), seat_name(seat), 24, colour, "Bold")
    if seat in view.game.retired:
        canvas.line(
            [
                (box.left + 44, box.top + 23),
                (box.left + 50 + text_width(seat_name(seat), 24, "Bold"), box.top + 23),
            ],
            INK,
            3,
        )
    if result and leading:
        canvas.icon("star", (box.right - 24, box.top + 21), 24, GOLD)
    x, y = box.left + 12, box.bottom - 10
    for figure, unit, ink in ((view.game.wts[seat], "WT", WATER), (_score(view, seat), "VP", GOLD)):
        canvas.text((x, y), str(figure), 30, INK, "Black", "ls")
        x += text_width(str(figure), 30, "Black") + 4
        canvas.text((x, y), unit, 21, ink, "Bold", "ls")
        x += text_width(unit, 21, "Bold") + 13
