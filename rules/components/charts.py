"""The Colonization charts: the Space Government (K3) and the Sunspot Cycle (M)."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.components.rows import rows
from rules.engine import Component


class Spot(NamedTuple):
    """`price` is what a hand card sells for (K5); `x` and `y` place the spot on the diagram."""

    id: str
    name: str
    policy: str
    in_power: str
    price: int
    x: int
    y: int
    adjacent: tuple[str, ...]


class Government(Component):
    """The first spot is the start. Links, and every price but the first, are stand-ins."""

    key = "charts/government"

    def __init__(self, files: Mapping[str, str]) -> None:
        self.spots = {
            row.text("spot"): Spot(
                row.text("spot"),
                row.text("name"),
                row.text("policy"),
                row.text("in_power"),
                row.whole("price", 0, 20),
                row.whole("x", -9, 9),
                row.whole("y", -9, 9),
                row.items("adjacent", None),
            )
            for row in rows(files, "charts/government.csv")
        }


class SunspotDial(Component):
    """For each spot from the start: its sector, and the threshold (event or senility) crossed to reach it."""

    key = "charts/sunspots"

    def __init__(self, files: Mapping[str, str]) -> None:
        spots = list(rows(files, "charts/sunspots.csv"))
        self.sectors = tuple(spot.one_of("sector", ("blue", "yellow", "red")) for spot in spots)
        self.thresholds = tuple(spot.one_of("threshold", ("event", "senility", "")) for spot in spots)
