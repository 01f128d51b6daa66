"""Where the first edition's supports differ (2.6H, 6.1A)."""

from rules.components.cards import SHEETS
from rules.engine import Module
from rules.modules.classic.stand_ins import Cells, edited
from rules.modules.support.radiators import shed_the_heavy_end
from rules.solar import hooks


def _without_thrust(cells: Cells) -> Cells:
    return {} if cells["thrust_mod"] == "0" else {"thrust_mod": "0", "basis": "derived: thrust_mod [6.1A]"}


REACTOR_THRUST = Module(
    name="reactor-thrust",
    title="Only reactors add thrust",
    summary="No generator modifies thrust.",
    sections=("6.1A",),
    needs=("support",),
    patch=lambda sheets: edited(sheets, SHEETS["generator"], _without_thrust),
)

BRITTLE_RADIATORS = Module(
    name="brittle-radiators",
    title="Brittle radiators",
    summary="Damage destroys a heavy radiator instead of turning it to its light end.",
    sections=("2.6H",),
    needs=("support",),
    repeals=(hooks.REMAINS.on(shed_the_heavy_end),),
)
