"""With nobody to poach from, the Rock Rats make room for a second colonist beside them (V4 G)."""

from rules.components.advanced_effects import Poacher
from rules.engine import Action, View
from rules.modules.bernal.stations import colonist_limit
from rules.modules.colonist.people import COLONIST, colonists, is_robot
from rules.modules.colonization.hooks import Operator
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stack

_ROOM = 2


def _union_hall(view: View, seat: str) -> Stack | None:
    halls = (
        stack
        for stack, piece in cargo.in_play(view, seat, COLONIST)
        if cargo.face_of(view, piece).having(Poacher)
    )
    return next(halls, None)


def make_room(view: View, limit: int, seat: str) -> int:
    return max(limit, _ROOM) if _union_hall(view, seat) else limit


def work_in_the_hall(view: View, able: list[Operator], seat: str, action: Action) -> list[Operator]:
    """Until a Bernal's dirtsides support the second colonist anyway."""
    hall = _union_hall(view, seat)
    if hall is None or colonist_limit(view, 1, seat) >= _ROOM:
        return able
    away = [
        piece.card
        for piece in colonists(view, seat)
        if not is_robot(view, piece) and not hall.piece(piece.card)
    ]
    return [operator for operator in able if operator.card not in away]
