"""Long answers, a phone's screen at a time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.ui import Button, Call

_PAGE_LENGTH = 1400
_MOST_LINES = 20


class Leaf(NamedTuple):
    """`rows` are the indexes of the lines on this page."""

    text: str
    rows: range
    buttons: list[Button]


def leaf(lines: Sequence[str], page: int, turn_to: Callable[[int], Call]) -> Leaf:
    """Pages count from 1, and break between lines."""
    starts, length = [0], 0
    for number, line in enumerate(lines):
        if length and (length + len(line) > _PAGE_LENGTH or number - starts[-1] >= _MOST_LINES):
            starts.append(number)
            length = 0
        length += len(line) + 1
    page = min(max(page, 1), len(starts))
    rows = range(starts[page - 1], [*starts, len(lines)][page])
    text = "\n".join(lines[rows.start : rows.stop]).strip()
    if len(starts) == 1:
        return Leaf(text, rows, [])
    buttons = [
        Button("Previous page", turn_to(page - 1), disabled=page == 1),
        Button("Next page", turn_to(page + 1), "primary", disabled=page == len(starts)),
    ]
    return Leaf(f"{text}\n-# Page {page} of {len(starts)}", rows, buttons)
