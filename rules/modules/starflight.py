"""Interstellar's presets and options. The game itself is in `rules.interstellar`."""

from rules.interstellar.module import INTERSTELLAR
from rules.interstellar.variants import BEEHIVE, GENERATION_SHIP, OPTIONS
from rules.modules.shelves import Preset, Shelf, names

_RECONSTRUCTED = "The map and charts are a reconstruction."

INTERSTELLAR_SHELF = Shelf(
    "Interstellar variants",
    fixed=(INTERSTELLAR, BEEHIVE, GENERATION_SHIP),
    options=OPTIONS,
    presets=(
        Preset(
            "interstellar",
            "Interstellar",
            f"Fly a starship to a new world, alone or in a race. {_RECONSTRUCTED}",
            names(INTERSTELLAR),
            names(*OPTIONS),
            least_players=1,
            usual_players=1,
        ),
        Preset(
            "beehive",
            "Beehive Ark",
            f"Ride a comet to the stars, and find a way to stop. {_RECONSTRUCTED}",
            names(INTERSTELLAR, BEEHIVE),
            names(*OPTIONS),
            least_players=1,
            usual_players=1,
        ),
        Preset(
            "generation-ship",
            "Generation Ship",
            f"Rival factions share one ark to the stars. {_RECONSTRUCTED}",
            names(INTERSTELLAR, BEEHIVE, GENERATION_SHIP),
            names(*OPTIONS),
        ),
    ),
)
