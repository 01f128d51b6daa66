"""The government, the sunspot dial, the seasons on the map, and fuel as cargo."""

from render.board.layers import OUT_OF_SEASON
from render.mat import MARKET_PANELS, STACK_DETAILS
from render.modules.colonization import dial, government, tanks
from render.status import STATUS_NOTES
from rules.modules.colonization.module import COLONIZATION

MARKET_PANELS.add(COLONIZATION.name, government.government_panel, dial.dial_panel)
STATUS_NOTES.add(COLONIZATION.name, dial.sector_note, government.politics_note)
STACK_DETAILS.add(COLONIZATION.name, tanks.fft_tally)
OUT_OF_SEASON.add(COLONIZATION.name, dial.out_of_season)
