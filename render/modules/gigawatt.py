"""The spectral type of a seat's isotope fuel (S2)."""

from collections.abc import Iterator

from render.cards.blocks import row, text
from render.cards.livery import hexagon
from render.mat import HALF, MAT_PANELS, Panel, titled
from rules.engine import View
from rules.modules.gigawatt.isotopes import Isotopes, thruster_isotope
from rules.modules.gigawatt.module import GW_THRUSTER_MODULE


def isotope_panel(view: View, seat: str) -> Iterator[Panel]:
    if letter := thruster_isotope(view, seat) or view[Isotopes].types.get(seat):
        line = row([hexagon(letter, 38), text(f"mined at type {letter} sites", 23)], 10)
        yield Panel(titled("Isotope", "", HALF, line, icon="comet"), f"Isotope type: {letter}.")


MAT_PANELS.add(GW_THRUSTER_MODULE.name, isotope_panel)
