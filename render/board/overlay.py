"""What a picture lays on the bare map."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from render.style import Colour


class Trail(NamedTuple):
    path: Sequence[str]
    colour: Colour


class Tag(NamedTuple):
    """A coloured tab pinned to a space: a seat's letter with its pieces there, or a stop's number."""

    colour: Colour
    text: str
    icons: tuple[str, ...] = ()


@dataclass
class Overlay:
    """By space id. A `featured` space keeps its size and its label however far away the camera is.

    `pieces` shrink from afar, but `marks` are what the picture is about and never do. `rings` go round
    claimed sites. When there is any `shading`, the spaces without it fade and sites show its number.
    A `quiet` map recedes, and leaves out the signposted routes, which could be taken for trails.
    """

    pieces: dict[str, list[Tag]] = field(default_factory=lambda: defaultdict(list))
    marks: dict[str, list[Tag]] = field(default_factory=lambda: defaultdict(list))
    rings: dict[str, Colour] = field(default_factory=dict)
    busted: Sequence[str] = ()
    out_of_season: Sequence[str] = ()
    trails: list[Trail] = field(default_factory=list)
    featured: list[str] = field(default_factory=list)
    named: list[str] = field(default_factory=list)
    """Sites that get their names however crowded the view is."""
    shading: dict[str, Tag] = field(default_factory=dict)
    quiet: bool = False

    @property
    def flown(self) -> set[str]:
        return {space for trail in self.trails for space in trail.path}

    def tags(self, space: str) -> list[Tag]:
        return self.marks.get(space, []) + self.pieces.get(space, [])
