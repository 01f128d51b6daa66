"""The Exodus module's declaration, and its shelf."""

from rules.engine import Module
from rules.modules.contracts.module import CONTRACTS
from rules.modules.endgame.module import FUTURES_GAME
from rules.modules.exodus import cycles
from rules.modules.isobank.module import ISOBANK_MODULE
from rules.modules.shelves import Preset, Shelf, names

EXODUS = Module(
    name="exodus",
    title="Project Exodus",
    summary="The game lasts six sunspot cycles, and ends in a starshot if there is isotope enough.",
    sections=("4E",),
    needs=("isobank",),
    hooks=cycles.CALENDAR,
)

EXODUS_GAME = (*FUTURES_GAME, *names(CONTRACTS, ISOBANK_MODULE, EXODUS))

EXODUS_SHELF = Shelf(
    "Exodus",
    fixed=(EXODUS,),
    options=(ISOBANK_MODULE, *cycles.LENGTHS),
    presets=(
        Preset(
            "exodus",
            "Exodus game",
            "Futures with contracts, the spaceborn and an isobank, for 4 to 7 cycles and a starshot.",
            EXODUS_GAME,
        ),
    ),
)
