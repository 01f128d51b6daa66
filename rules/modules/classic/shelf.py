"""The Expansion's presets. Its differences come with them, and are not offered one by one."""

from rules.modules.classic.differences import DIFFERENCES
from rules.modules.house_rules import FIVE_GLORIES, LANDER_ASSIST, OPEN_BIDDING, SLOW_EXPLOITATION
from rules.modules.quick_start import QUICK_START
from rules.modules.shelves import Preset, Shelf, names
from rules.modules.standard import COLONIZATION_GAME

CLASSIC_GAME = (*COLONIZATION_GAME, *names(*DIFFERENCES))
CLASSIC_OPTIONS = names(QUICK_START, SLOW_EXPLOITATION, LANDER_ASSIST, OPEN_BIDDING, FIVE_GLORIES)

CLASSIC_SHELF = Shelf(
    "The first edition",
    fixed=DIFFERENCES,
    presets=(
        Preset(
            "classic",
            "Classic",
            "The first-edition Expansion. Its decks, triangle burns, dial and government are stand-ins.",
            CLASSIC_GAME,
            CLASSIC_OPTIONS,
        ),
    ),
)
