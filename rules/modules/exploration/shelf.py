"""How the exploration modules are offered."""

from rules.modules.exploration.conditions import ENDGAME_CONDITIONS
from rules.modules.exploration.double_sided import DOUBLE_SIDED
from rules.modules.exploration.society import COLONIST_FUTURES
from rules.modules.exploration.tokens import EXPLORATION_TOKENS
from rules.modules.shelves import Shelf

EXPLORATION_SHELF = Shelf(
    "Exploration modules",
    options=(COLONIST_FUTURES, DOUBLE_SIDED, ENDGAME_CONDITIONS, EXPLORATION_TOKENS),
)
