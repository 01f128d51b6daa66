"""Where a craft goes when radiation has cut its move short."""

from collections.abc import Iterator

from rules.components import Board
from rules.engine import Decision, Reply, View


def steer(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    """It stops, to plan afresh next year. If it may not, it takes the least dangerous way."""
    yield Reply("stop")

    def dangers(way: str) -> int:
        spaces = [view[Board].links[int(link)].end for link in way.split("-")]
        return sum(bool(space.hazard) + bool(space.radiation) for space in spaces)

    yield from map(Reply, sorted((way.id for way in decision.choices if way.id != "stop"), key=dangers))
