"""The speed track, fuel strip, risk column and government, and the cards' Interstellar icons."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from rules.components.rows import rows
from rules.engine import Component

CENTRE = "centrist"
ANARCHY = "anarchy"
COLUMN = ("engineer", "scientist", "business", "pilot", "red", "biotech", "domestic", "vats")
"""The colours of disc, in the order in which their risks are rolled. Spacewalkers and networks share red."""

RISKS = ("accident", "alzheimers", "gray-goo", "mutiny", "cancer")


class Drive(NamedTuple):
    """A starship thrust triangle (Y.5A): speed steps a turn, and fuel steps for each."""

    thrust: int
    fuel: Fraction
    slows: bool
    beehive: bool

    def __str__(self) -> str:
        return "beehive" if self.beehive else f"{self.thrust}•{self.fuel}"


class Icons(NamedTuple):
    badges: int
    terraform: bool
    brakes: tuple[str, ...]


class ShipEvent(NamedTuple):
    """`risks` pairs a colour of disc with its risk, from the top of the column down."""

    risks: tuple[tuple[str, str], ...]
    also: str


class Spot(NamedTuple):
    """`polity` is a faction's colour, or anarchy."""

    id: str
    name: str
    polity: str
    x: int
    y: int
    adjacent: tuple[str, ...]


class Charts(Component):
    """`speeds` (spaces a turn) and `brakes` are by step of the speed track; `drives` by card and side."""

    key = "interstellar/"

    def __init__(self, files: Mapping[str, str]) -> None:
        track = list(rows(files, "interstellar/speed.csv"))
        self.speeds = tuple(row.fraction("spaces") for row in track)
        self.brakes = tuple(row.items("brakes") for row in track)
        self.exits = {row.text("exit"): step for step, row in enumerate(track) if row.text("exit")}
        self.strip = {
            row.whole("mass", 1, 999): row.whole("after_a_step", 1, 999)
            for row in rows(files, "interstellar/fuel-strip.csv")
        }
        self.events = {
            row.whole("roll", 1, 6): ShipEvent(
                tuple((colour, row.one_of(colour, RISKS)) for colour in COLUMN if row.text(colour)),
                row.one_of("also", ("glitch", "stressed-robots", "meteoroid", "")),
            )
            for row in rows(files, "interstellar/events.csv")
        }
        self.drives = {
            (row.text("card"), row.text("side")): Drive(
                row.whole("thrust", 0, 11), row.fraction("fuel"), row.flag("slows"), row.flag("beehive")
            )
            for row in rows(files, "interstellar/engines.csv")
        }
        self.icons = {
            (row.text("card"), row.text("side")): Icons(
                row.whole("badges", 0, 9), row.flag("terraform"), row.items("brakes")
            )
            for row in rows(files, "interstellar/icons.csv")
        }
        self.government = {
            row.text("spot"): Spot(
                row.text("spot"),
                row.text("name"),
                row.text("polity"),
                row.whole("x", -9, 9),
                row.whole("y", -9, 9),
                row.items("adjacent", None),
            )
            for row in rows(files, "interstellar/government.csv")
        }

    def spot(self, mass: int) -> int:
        """A mass rounded down to the fuel strip, which starts at 6 (Y.1A, Y.4A)."""
        return max((spot for spot in self.strip if spot <= mass), default=min(self.strip))

    def burnt(self, wet: int, dry: int, steps: int) -> int:
        for _ in range(steps):
            wet = max(dry, self.strip[wet])
        return wet

    def fuel_steps(self, wet: int, dry: int) -> int:
        return 0 if wet <= dry else 1 + self.fuel_steps(self.strip[wet], dry)

    def spots_of(self, polity: str) -> list[str]:
        return [spot.id for spot in self.government.values() if spot.polity == polity]

    def nearest(self, start: str, polity: str) -> tuple[str, int]:
        """The polity's closest spot, and how many moves away it is."""
        reached, moves = {start}, 0
        while not (found := [spot for spot in self.spots_of(polity) if spot in reached]):
            reached |= {near for spot in reached for near in self.government[spot].adjacent}
            moves += 1
        return found[0], moves
