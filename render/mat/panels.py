"""Panels, and the registries through which a module adds its own to the mat and the market."""

from collections.abc import Iterable
from typing import NamedTuple

from render.cards import blocks
from render.cards.blocks import CONTENT_WIDTH, Block, column, row, text
from render.registry import Registry
from render.style import INK, MUTED, PANEL, Colour
from rules.engine import View
from rules.solar.stacks.model import Stack

GAP = 10
_PADDING = (14, 10)
FULL = CONTENT_WIDTH - 2 * _PADDING[0]
"""The room inside a panel that has a row to itself."""
HALF = blocks.share(CONTENT_WIDTH, 2, GAP) - 2 * _PADDING[0]
THIRD = blocks.share(FULL, 3, GAP)


class Panel(NamedTuple):
    """A `body` no wider than HALF shares a row with a neighbour like it. `alt` is the panel in words."""

    body: Block
    alt: str


MAT_PANELS: Registry[[View, str], Panel] = Registry()
"""Each maker takes a view and a seat."""

MARKET_PANELS: Registry[[View, bool], Panel] = Registry()
"""Each maker takes a view, and whether to be brief because the picture also holds every player's mat."""

STACK_DETAILS: Registry[[View, Stack], Panel] = Registry()
"""Lines under a stack's cards, up to FULL wide."""


def detail(icon: str, label: str, words: str, colour: Colour = INK) -> Panel:
    """A stack detail in its usual form."""
    lead = row([blocks.icon(icon, 21, MUTED), text(label, 22, colour, "Bold")], 8)
    body = row([lead, blocks.paragraph(words, FULL - lead.width - 10, 22, colour)], 10, align=0)
    return Panel(body, f"{label}: {words}.")


def titled(title: str, note: str, width: float, *content: Block, icon: str = "") -> Block:
    """A panel's usual body: a heading with a quieter note at its right, and the content below."""
    name = row(
        [*([blocks.icon(icon, 25, MUTED)] if icon else []), text(title, 25, INK, "Bold", width * 0.72)], 8
    )
    heading = blocks.apart(name, text(note, 22, MUTED, room=width - name.width - 16), width)
    return column([heading, *content], 8)


def arranged(panels: Iterable[Panel]) -> Block:
    rows = []
    for bodies in blocks.lines_of((blocks.sized(panel.body, HALF) for panel in panels), 2 * HALF, 0):
        width, height = FULL if len(bodies) == 1 else HALF, max(body.height for body in bodies)
        stretched = [body._replace(width=width, height=height) for body in bodies]
        rows.append(row((blocks.boxed(body, PANEL, _PADDING, radius=12) for body in stretched), GAP))
    return column(rows, GAP)


def described(panels: Iterable[Panel]) -> str:
    return " ".join(panel.alt for panel in panels if panel.alt)
