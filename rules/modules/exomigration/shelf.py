"""The exomigration modules and mercenaries, in the book's order."""

from rules.modules.exomigration.council import INTERPLANETARY_COUNCIL
from rules.modules.exomigration.democracy import MANDATORY_ELECTIONS
from rules.modules.exomigration.exomigrant import EXOMIGRATION
from rules.modules.exomigration.mercenaries import MERCENARIES
from rules.modules.exomigration.struggle import POLITICAL_STRUGGLE
from rules.modules.exomigration.threshold import POLITICAL_THRESHOLD
from rules.modules.shelves import Shelf

EXOMIGRATION_SHELF = Shelf(
    "Exomigration modules",
    options=(
        INTERPLANETARY_COUNCIL,
        POLITICAL_STRUGGLE,
        MANDATORY_ELECTIONS,
        EXOMIGRATION,
        POLITICAL_THRESHOLD,
        MERCENARIES,
    ),
)
