"""The Basic Game and Colonization, with their modules and house rules."""

from rules.modules.bernal.module import BERNAL_MODULE
from rules.modules.colonist.module import COLONIST_MODULE
from rules.modules.colonization.module import COLONIZATION
from rules.modules.freighter.module import FREIGHTER_MODULE
from rules.modules.gigawatt.module import GW_THRUSTER_MODULE
from rules.modules.house_rules import FIVE_GLORIES, LANDER_ASSIST, OPEN_BIDDING, SLOW_EXPLOITATION
from rules.modules.quick_start import QUICK_START
from rules.modules.shelves import Preset, Shelf, names
from rules.modules.support.module import SUPPORT
from rules.solar.module import BASIC

BASIC_GAME = (BASIC.name, "overruling")
COLONIZATION_GAME = (*BASIC_GAME, *names(COLONIZATION, SUPPORT))
"""Sections K-O."""

_EXPANSIONS = (FREIGHTER_MODULE, BERNAL_MODULE, COLONIST_MODULE, GW_THRUSTER_MODULE)

EXPANDED_GAME = (*COLONIZATION_GAME, *names(*_EXPANSIONS))
"""Sections K-S."""

COLONIZATION_SHELF = Shelf(
    "Colonization modules",
    options=(COLONIZATION, SUPPORT, *_EXPANSIONS),
    presets=(
        Preset("basic", BASIC.title, BASIC.summary, BASIC_GAME),
        Preset(
            "colonization",
            "Colonization game",
            "The advanced game: supports, slingshots, radiation, events and politics.",
            COLONIZATION_GAME,
        ),
    ),
)

HOUSE_RULES_SHELF = Shelf(
    "House rules", options=(QUICK_START, SLOW_EXPLOITATION, LANDER_ASSIST, OPEN_BIDDING, FIVE_GLORIES)
)
