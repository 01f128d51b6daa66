"""What a search keeps: ways of being at rest and ways of being in flight. Neither refers forward."""

from msgspec import Struct

from rules.engine import Refusal
from rules.planning.craft import Craft, Start
from rules.planning.moves import Hop
from rules.solar.operations.refuel import Refuel
from rules.solar.turn import check_unmoved, may_operate


class Stop(Struct, frozen=True, gc=False):
    """At rest, with the moves of `year` years and the operations of `operated` years behind it.

    `left` and `spent` are steps of fuel, and `stage` counts the waypoints passed.
    """

    craft: Craft
    at: str
    position: int
    left: int
    spent: int
    year: int
    operated: int
    hazards: int = 0
    stage: int = 0
    previous: "Stop | None" = None
    how: "Refuel | Move | None" = None


class Move(Struct, frozen=True, gc=False):
    """In flight, after `hop` or about to set out. `left` and `spent` are in the drive's units of fuel.

    `spare` is the TMPs left, and `scorched` tells that an aerobrake has burnt up the sails.
    """

    stop: Stop
    start: Start
    year: int
    thrust: int
    spare: int
    left: int
    spent: int
    hazards: int
    stage: int
    scorched: bool = False
    hop: Hop | None = None
    earlier: "Move | None" = None

    @property
    def is_last(self) -> bool:
        """A craft whose solar power fails short of the usual limit, as a Bernal's does, is dead for good."""
        mover, hop = self.start.moves.mover, self.hop
        return (
            mover.drive.solar and mover.drive.dark < mover.board.dark and hop is not None and not hop.powered
        )

    @property
    def path(self) -> tuple[str, ...]:
        return self.earlier.path + self.hop.path if self.earlier and self.hop else ()


def origin(craft: Craft, tanks: int = 0) -> Stop:
    """Where a search begins, with so many more tanks aboard.

    Year 1 is the owner's present turn, of which the move or the operation may be gone, or else its next.
    """
    view, stack = craft.view, craft.stack
    moved = operated = False
    if view.game.active == stack.owner:
        operated = not may_operate(view, stack.owner)
        try:
            check_unmoved(view, stack)
        except Refusal:
            moved = True
    position = craft.strip.shift(stack.tank.position, tanks) if stack.tank else 0
    return Stop(craft, stack.at, position, craft.steps(position), 0, int(moved), int(operated))
