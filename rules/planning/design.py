"""Trying out a rocket before it is bought."""

from collections.abc import Sequence

from rules.components import MAX_DRY_MASS, FuelStrip
from rules.engine import Refusal, View
from rules.solar.stacks import cargo
from rules.solar.stacks.model import ROCKET, Piece, Stack, Tank


def imagined_rocket(
    view: View, seat: str, faces: Sequence[tuple[str, str]], tanks: int = 0, at: str | None = None
) -> Stack:
    """A rocket of these cards and sides, at the seat's depot unless `at` says otherwise.

    It takes as many of the tanks as fit.
    """
    pieces = [Piece(card, side, seat) for card, side in faces]
    cargo.check_named_once([piece.card for piece in pieces], "E4")
    at = at or cargo.depot(view, seat)
    strip, dry = view[FuelStrip], cargo.dry_mass(view, pieces)
    if dry > MAX_DRY_MASS:
        raise Refusal(
            f"Those cards have a mass of {dry}, and a rocket carries {MAX_DRY_MASS}.", "Maximum Mass"
        )
    empty = strip.position(dry)
    return Stack(seat, ROCKET, at, pieces, Tank(dry, strip.shift(empty, min(tanks, strip.room(empty)))))
