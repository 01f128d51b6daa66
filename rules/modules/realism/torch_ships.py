"""Torch Ships and Sails: engines that push gently all year (X3, R162)."""

from rules.components import Face
from rules.engine import Module, Total, View
from rules.modules.gigawatt.isotopes import GW_THRUSTER
from rules.solar import hooks
from rules.solar.flight.launch import AFTERBURN
from rules.solar.flight.mover import Drive
from rules.solar.stacks.model import Stack


def _thrust_all_year(view: View, drive: Drive, stack: Stack, face: Face | None, thrust: Total) -> Drive:
    if face and face.kind == GW_THRUSTER:
        return drive._replace(torch=sum(gain - 1 for gain, source in thrust.terms if source == AFTERBURN))
    return drive._replace(easy_pivots=1) if drive.sail else drive


TORCH_SHIPS = Module(
    name="torch-ships",
    title="Torch Ships and Sails",
    summary="A GW afterburn adds only 1 for sites and belts. A sail's first pivot costs 1 burn.",
    sections=("X3",),
    needs=("colonization",),
    hooks=(hooks.DRIVE.on(_thrust_all_year),),
)
