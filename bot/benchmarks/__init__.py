"""The figures of `highfrontier bench`.

An area is a module, listed in `AREAS`, whose `measure()` yields its measurements.
"""

from collections.abc import Callable, Sequence
from importlib import import_module
from math import ceil
from pathlib import Path
from time import process_time
from typing import NamedTuple

AREAS = {area: f"{__name__}.{area}" for area in ("planner", "pictures", "reference", "auctions", "storage")}
if (Path(__file__).parents[2] / "tests" / "benchmarks").is_dir():
    # It needs the stand-in for Discord, which only a clone has.
    AREAS["load"] = "tests.benchmarks.load"


class Measurement(NamedTuple):
    """`target` is a ceiling. A figure given only for comparison has none."""

    name: str
    value: float
    unit: str
    target: float | None = None

    @property
    def missed(self) -> bool:
        return self.target is not None and self.value > self.target


def measure_area(area: str) -> list[Measurement]:
    return list(import_module(AREAS[area]).measure())


def milliseconds(work: Callable[[], object]) -> float:
    """Processor time, which other programs on the machine disturb less than the clock on the wall."""
    began = process_time()
    work()
    return (process_time() - began) * 1000


def percentile(samples: Sequence[float], percent: int) -> float:
    """The smallest sample that this share of them does not exceed."""
    return sorted(samples)[ceil(len(samples) * percent / 100) - 1]
