"""Every seat's victory points over the years."""

import math
from collections.abc import Mapping, Sequence
from itertools import count, pairwise

from render.canvas import Canvas, shortened
from render.cards.typed_text import plain
from render.geometry import Box, Point
from render.picture import Picture
from render.style import INK, MUTED, NIGHT, PANEL, RAISED, WIDTH, seat_style
from rules.engine import Refusal, seat_name

_HEIGHT = 640
_PLOT = Box(76, 92, WIDTH - 290, _HEIGHT - 62)
_LABEL_PITCH = 44
_LINE = 4


def score_chart(
    years: Sequence[int],
    scores: Mapping[str, Sequence[int]],
    players: Mapping[str, str] | None = None,
    period: str = "year",
) -> Picture:
    """`scores` has each seat's VP in each of the `years`, which rise. `players` gives names by seat."""
    if not years or not scores:
        raise Refusal("There are no scores to chart yet.")
    if any(len(series) != len(years) for series in scores.values()):
        raise ValueError("every seat needs one score for each year")
    everything = [points for series in scores.values() for points in series]
    step = _round_step(max(*everything, 4) - min(*everything, 0), 6)
    low, high = math.floor(min(*everything, 0) / step) * step, math.ceil(max(*everything, 4) / step) * step
    first, last = min(years[0], years[-1] - 1), years[-1]

    def place(year: int, points: int) -> Point:
        across, up = (year - first) / (last - first), (points - low) / (high - low)
        return _PLOT.left + across * _PLOT.width, _PLOT.bottom - up * _PLOT.height

    canvas = Canvas(WIDTH, _HEIGHT)
    canvas.box(Box(14, 14, WIDTH - 14, _HEIGHT - 14), PANEL, radius=12)
    canvas.text((30, 48), f"Victory points by {period}", 31, INK, "Bold")
    for points in range(low, high + 1, step):
        y = place(first, points)[1]
        canvas.line([(_PLOT.left, y), (_PLOT.right, y)], RAISED, 2)
        canvas.text((_PLOT.left - 12, y), str(points), 22, MUTED, anchor="rm")
    every = _round_step(last - first, 10)
    for year in range(math.ceil(years[0] / every) * every, last + 1, every):
        canvas.text((place(year, low)[0], _PLOT.bottom + 27), str(year), 22, MUTED, anchor="mm")

    ranked = sorted(scores, key=lambda seat: -scores[seat][-1])
    lines = {seat: list(map(place, years, scores[seat])) for seat in ranked}
    _draw_lines(canvas, lines)
    for seat, y in zip(ranked, _spread([line[-1][1] for line in lines.values()]), strict=True):
        name = plain((players or {}).get(seat, "")) or seat_name(seat)
        _draw_label(canvas, seat, name, scores[seat][-1], lines[seat][-1], y)
    return Picture.of("scores", canvas.finish(), _describe(years, scores, ranked, period))


def _round_step(span: int, most_steps: int) -> int:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if span <= step * most_steps))


def _draw_lines(canvas: Canvas, lines: Mapping[str, list[Point]]) -> None:
    """Each line is nudged into a lane of its own, so that seats with equal scores all show."""
    for lane, seat in reversed(list(enumerate(lines))):
        nudge = (lane - (len(lines) - 1) / 2) * (_LINE - 1)
        points = [(x, y + nudge) for x, y in lines[seat]]
        canvas.line(points, seat_style(seat).colour, _LINE, rounded=True)
        canvas.circle(points[-1], 7, seat_style(seat).colour, NIGHT, 1)


def _spread(heights: list[float]) -> list[float]:
    """From the top down, moved just enough to keep the labels apart and inside the plot."""
    spread = list(heights)
    for above, below in pairwise(range(len(spread))):
        spread[below] = max(spread[below], spread[above] + _LABEL_PITCH)
    return [min(y, _PLOT.bottom - _LABEL_PITCH * (len(spread) - 1 - rank)) for rank, y in enumerate(spread)]


def _draw_label(canvas: Canvas, seat: str, name: str, points: int, end: Point, y: float) -> None:
    colour, x = seat_style(seat).colour, _PLOT.right + 52
    canvas.line([end, (x - 20, y), (x, y)], colour, 1.5)
    canvas.seat_badge(seat, (x, y), 34)
    canvas.text((x + 48, y), str(points), 29, INK, "Black", "mm")
    canvas.text((x + 78, y), shortened(name, 23, WIDTH - 24 - x - 78, "Semibold"), 23, colour, "Semibold")


def _describe(
    years: Sequence[int], scores: Mapping[str, Sequence[int]], ranked: Sequence[str], period: str
) -> str:
    standings = ", ".join(f"{seat_name(seat)} {scores[seat][-1]}" for seat in ranked)
    words = (
        f"Chart of victory points from {period} {years[0]} to {period} {years[-1]}. At the end: {standings}."
    )
    leader, *rivals = (scores[seat] for seat in ranked)
    since = len(years)
    while since and rivals and all(leader[since - 1] > rival[since - 1] for rival in rivals):
        since -= 1
    return (
        f"{words} {seat_name(ranked[0])} has led since {period} {years[since]}."
        if since < len(years)
        else words
    )
