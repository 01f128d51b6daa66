"""The referee's actions, as a module that every preset has."""

from rules.engine import Module
from rules.overruling.actions import FinishEarly, MoveCard, MoveStack, SetFuel, SetSite, SetWts
from rules.overruling.colonization import RULINGS

OVERRULING = Module(
    name="overruling",
    title="Overruling",
    summary="The table may correct the position, or stop and score.",
    needs=("basic",),
    actions=(FinishEarly, SetWts, MoveCard, MoveStack, SetSite, SetFuel, *RULINGS),
)
