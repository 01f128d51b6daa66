"""Mars Flotilla (V3) shows the decks, and whether each ship is a valid prospector."""

from collections.abc import Iterator

from render.mat import MARKET_PANELS, MAT_PANELS, STACK_DETAILS, Panel, detail, holdings, market, stacks
from render.modules.colonization import dial, government
from render.status import STATUS_NOTES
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
STATUS_NOTES.silence(MARS_FLOTILLA.name, dial.sector_note, government.politics_note)
MAT_PANELS.silence(MARS_FLOTILLA.name, stacks.hand_panel, holdings.sites_panel, holdings.score_panel)
MARKET_PANELS.silence(
    MARS_FLOTILLA.name,
    market.exploitation_panel,
    market.achievement_panels,
    government.government_panel,
    dial.dial_panel,
)
