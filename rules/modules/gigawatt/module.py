"""The GW Thruster Module's declaration. Enhanced afterburning and the isotope grade are on the cards."""

from collections.abc import Sequence

from rules.components import Cards
from rules.engine import SETTLE, WARNINGS, Module, Refusal, View, seat_name
from rules.modules.gigawatt import isotopes
from rules.modules.gigawatt.isotopes import GW_THRUSTER
from rules.solar import hooks
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece


def _only_one(view: View, seat: str, pieces: Sequence[Piece]) -> None:
    arriving = sum(view[Cards][piece.card].kind == GW_THRUSTER for piece in pieces)
    if arriving and arriving + len(cargo.in_play(view, seat, GW_THRUSTER)) > 1:
        raise Refusal(f"{seat_name(seat)} may have only one GW thruster built at a time.", "S1")


GW_THRUSTER_MODULE = Module(
    name="gw-thruster",
    title="GW Thruster Module",
    summary="Gigawatt thrusters, built in space and fuelled with isotopes, reach the outer system fast.",
    sections=("S",),
    needs=("support",),
    decks=(GW_THRUSTER,),
    parts=(isotopes.Isotopes,),
    hooks=(
        hooks.ACQUIRABLE.on(_only_one),
        hooks.EXTRA_GRADES.on(isotopes.isotope_grade),
        hooks.FUEL.on(isotopes.isotope_yield),
        hooks.REFUELLED.on(isotopes.note_the_type),
        WARNINGS.on(isotopes.warn_of_spoiling),
        SETTLE.on(isotopes.keep_isotopes_pure),
    ),
)
