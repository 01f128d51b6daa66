"""What each module adds to the pictures. Importing one registers its panels and layers."""

from render.modules import (
    bernal,
    classic,
    colonist,
    colonization,
    combat,
    contracts,
    endgame,
    exodus_scenarios,
    exomigration,
    exploration,
    freighter,
    gigawatt,
    isobank,
    scenarios,
    spaceborn,
    support,
)

__all__ = [
    "bernal",
    "classic",
    "colonist",
    "colonization",
    "combat",
    "contracts",
    "endgame",
    "exodus_scenarios",
    "exomigration",
    "exploration",
    "freighter",
    "gigawatt",
    "isobank",
    "scenarios",
    "spaceborn",
    "support",
]
