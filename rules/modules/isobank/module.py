"""The Isobank module's declaration."""

from rules.engine import Module

ISOBANK_MODULE = Module(
    name="isobank",
    title="Isobank",
    summary="Isotope is money at 10 WT a tank, kept in one bank that a war may turn into a starship.",
    sections=("4C",),
    needs=("contracts", "endgame"),
)
