"""The simulation modules, in the book's order."""

from rules.modules.realism.ground_start import GROUND_START
from rules.modules.realism.hazardous_flybys import HAZARDOUS_FLYBYS
from rules.modules.realism.helium import HELIUM_SCARCITY
from rules.modules.realism.open_cycle import OPEN_CYCLE_GENERATORS
from rules.modules.realism.solar_flux import SOLAR_FLUX
from rules.modules.realism.torch_ships import TORCH_SHIPS
from rules.modules.realism.wet_factories import WET_FACTORIES
from rules.modules.shelves import Shelf

REALISM_SHELF = Shelf(
    "Simulation modules",
    options=(
        GROUND_START,
        OPEN_CYCLE_GENERATORS,
        TORCH_SHIPS,
        SOLAR_FLUX,
        HAZARDOUS_FLYBYS,
        HELIUM_SCARCITY,
        WET_FACTORIES,
    ),
)
