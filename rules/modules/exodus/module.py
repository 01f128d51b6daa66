"""The Exodus module's declaration, and its shelf."""

from rules.engine import Module
from rules.modules.contracts.module import CONTRACTS
from rules.modules.endgame.module import FUTURES_GAME
from rules.modules.exodus import ceremony, cycles, starshot, wording
from rules.modules.isobank.module import ISOBANK_MODULE
from rules.modules.shelves import Preset, Shelf, names
from rules.modules.spaceborn.module import SPACEBORN_MODULE
from rules.solar import hooks

EXODUS = Module(
    name="exodus",
    title="Project Exodus",
    summary="The game lasts six sunspot cycles, and ends in a starshot if there is isotope enough.",
    sections=("4E",),
    needs=("isobank", "spaceborn"),
    clashes=cycles.RIVAL_ENDINGS,
    parts=(starshot.Project,),
    procedures=(ceremony.Ceremony,),
    hooks=(
        *cycles.CALENDAR,
        hooks.GOALS.on(wording.starshot_goal),
        hooks.CLOSING.on(ceremony.hold_ceremony),
        hooks.SCORE.on(starshot.score_starshot),
    ),
)

EXODUS_GAME = (*FUTURES_GAME, *names(CONTRACTS, SPACEBORN_MODULE, ISOBANK_MODULE, EXODUS))

EXODUS_SHELF = Shelf(
    "Exodus",
    fixed=(EXODUS,),
    options=cycles.LENGTHS,
    presets=(
        Preset(
            "exodus",
            "Exodus game",
            "Futures with contracts, the spaceborn and an isobank, for 4 to 7 cycles and a starshot.",
            EXODUS_GAME,
        ),
    ),
)
