"""A game's board joined to the layout: every curve and caption, worked out once."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise

from render.board.captions import SIDES, beside, caption
from render.board.layout import curve, line_key, radius, roads, shipped_layout
from render.geometry import Box, Point, bearing
from rules.components import Board, Space

_GAP = 10


@dataclass(frozen=True, slots=True)
class Stretch:
    """A line between neighbours. `runs` is what is left of `points` after the gaps where it passes under."""

    start: Space
    end: Space
    line: int
    one_way: bool
    signposts: tuple[str, ...]
    points: list[Point]
    runs: list[list[Point]]
    box: Box


class Atlas:
    def __init__(self, board: Board) -> None:
        self.board, self.layout = board, shipped_layout()
        self.places = self.layout.spaces
        # A module may end the map short of the outer planets.
        zones = {space.zone for space in board.spaces.values()}
        self.planets = {name: at for name, at in self.layout.planets.items() if name in (*zones, "sol")}
        self.zone_spots = {zone: spots for zone, spots in self.layout.zone_spots.items() if zone in zones}
        self.radii = {space.id: radius(space) for space in board.spaces.values()}
        self.captions = {
            space.id: words for space in board.spaces.values() if (words := caption(board, space))
        }
        self._signposts: dict[frozenset[str], dict[str, None]] = defaultdict(dict)
        for signpost in board.signposts:
            for step in pairwise(signpost.path):
                self._signposts[frozenset(step)][signpost.colour] = None
        self.stretches = [
            stretch
            for number, route in enumerate(board.routes)
            for stretch in self._stretches(number, route.spaces, route.one_way)
        ]
        self.roads = [stretch for road in roads(board) for stretch in self._stretches(-1, road, (False,))]
        self._joining: dict[frozenset[str], list[Stretch]] = defaultdict(list)
        for stretch in self.stretches + self.roads:
            self._joining[frozenset((stretch.start.id, stretch.end.id))].append(stretch)

    def place(self, space_id: str) -> Point:
        """Refuses an id that is not on the board."""
        return self.places[self.board.space(space_id).id]

    def caption_box(self, space_id: str) -> Box:
        """Where the layout has made room for a space's caption."""
        words, side = self.captions[space_id], self.layout.sides.get(space_id, SIDES)[0]
        return beside(self.places[space_id], self.radii[space_id] + 3, words.width, words.height, side)

    def within(self, box: Box) -> list[Space]:
        return [space for space in self.board.spaces.values() if box.holds(self.places[space.id])]

    def trace(self, path: Sequence[str]) -> list[list[Point]]:
        """The curve of each step of a path. A step that follows no line, as by elevator, is straight."""
        steps = [(start, end) for start, end in pairwise(path) if start != end]
        choices = [self._joining.get(frozenset(step), []) for step in steps]
        curves = []
        for number, (start, end) in enumerate(steps):
            if not choices[number]:
                curves.append([self.place(start), self.place(end)])
                continue
            # Where two lines join the same spaces, the craft took the one that needs no pivot.
            lines = [other.line for near in choices[max(0, number - 1) : number + 2] for other in near]
            stretch = max(choices[number], key=lambda choice: lines.count(choice.line))
            curves.append(stretch.points if stretch.start.id == start else stretch.points[::-1])
        return curves

    def _stretches(self, line: int, spaces: Sequence[str], one_way: Sequence[bool]) -> Iterator[Stretch]:
        """A line that the layout does not know, because a server corrected the board, is drawn straight."""
        headings, gaps = (
            self.layout.headings.get(line_key(spaces)),
            self.layout.gaps.get(line_key(spaces), []),
        )
        for number, (start, end) in enumerate(pairwise(spaces)):
            a, b = self.places[start], self.places[end]
            leaving, arriving = headings[number : number + 2] if headings else [bearing(a, b)] * 2
            points = curve(a, b, leaving, arriving, _steps(a, b, leaving, arriving))
            box = Box.around(points).grown(_GAP)
            runs = [points]
            if any(map(box.holds, gaps)):
                runs = _broken(curve(a, b, leaving, arriving, round(math.dist(a, b) / 2)), gaps)
            colours = tuple(self._signposts.get(frozenset((start, end)), ()))
            ends = self.board.spaces[start], self.board.spaces[end]
            yield Stretch(*ends, line, one_way[number], colours, points, runs, box)


@lru_cache(maxsize=3)
def atlas_of(board: Board) -> Atlas:
    return Atlas(board)


def _steps(start: Point, end: Point, leaving: float, arriving: float) -> int:
    """As few as look smooth: Pillow rounds each corner to a pixel, so many short pieces wobble."""
    bend = sum(abs((heading - bearing(start, end) + 180) % 360 - 180) for heading in (leaving, arriving))
    return 1 + int(math.sqrt(math.dist(start, end) * bend) / 9)


def _broken(points: list[Point], gaps: list[Point]) -> list[list[Point]]:
    groups = groupby(points, lambda point: all(math.dist(point, gap) > _GAP for gap in gaps))
    runs = [list(run) for clear, run in groups if clear]
    return [[*run[:-1:9], run[-1]] for run in runs if len(run) > 1]
