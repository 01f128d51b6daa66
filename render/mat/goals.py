"""The goals of a game that is not simply played for points, and how near each is."""

from collections.abc import Iterator

from render.cards import blocks
from render.cards.blocks import Block, row
from render.mat.panels import HALF, Panel, titled
from render.style import GOLD, INK, RAISED
from rules.engine import View
from rules.solar.ending import goals
from rules.solar.hooks import Goal

_MOST_NOTCHES = 24
_BAR_HEIGHT = 16


def seat_goals(view: View, seat: str) -> Iterator[Panel]:
    return map(_panel, goals(view, seat))


def shared_goals(view: View, brief: bool) -> Iterator[Panel]:
    return map(_panel, goals(view, None))


def _panel(goal: Goal) -> Panel:
    note = f"{goal.done} of {goal.needed}" if goal.needed else goal.rule
    content = [*([_bar(goal)] if goal.needed else []), blocks.paragraph(goal.text, HALF, 22, INK)]
    return Panel(titled(goal.title, note, HALF, *content, icon="flag"), f"{goal.title}: {goal.text}")


def _bar(goal: Goal) -> Block:
    notches = min(goal.needed, _MOST_NOTCHES)
    lit = goal.done * notches // goal.needed
    notch = blocks.sized(blocks.space(), blocks.share(HALF, notches, 4), _BAR_HEIGHT)
    return row([blocks.boxed(notch, GOLD if n < lit else RAISED, radius=4) for n in range(notches)], 4)
