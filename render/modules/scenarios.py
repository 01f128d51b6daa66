"""Whether each ship of the Mars Flotilla is a valid prospector (V3)."""

from collections.abc import Iterator

from render.mat import STACK_DETAILS, Panel, detail
from render.style import GOLD, HAZARD
from rules.engine import View
from rules.modules.scenarios.flotilla.module import MARS_FLOTILLA
from rules.modules.scenarios.flotilla.prospectors import shortfalls
from rules.solar.stacks.model import Stack


def readiness(view: View, ship: Stack) -> Iterator[Panel]:
    if missing := shortfalls(view, ship):
        yield detail("cross", "Not ready", "; ".join(missing), HAZARD)
    else:
        yield detail("star", "Ready", "it can prospect Deimos", GOLD)


STACK_DETAILS.add(MARS_FLOTILLA.name, readiness)
