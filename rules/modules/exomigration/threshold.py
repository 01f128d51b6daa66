"""Political Threshold: a winner needs a growing lead to choose the way (W5, R159)."""

from typing import ClassVar

from rules.engine import Module, Part, Table, View, seat_name
from rules.engine.wording import count
from rules.modules.colonization import hooks as colonization
from rules.modules.colonization.sunspots import sector
from rules.modules.exomigration.struggle import drift
from rules.solar import hooks


class Threshold(Part):
    key: ClassVar[str] = "threshold"

    votes: int = 0


def _add_counters(table: Table, seat: str) -> None:
    """As the first turn begins, which is after any mandatory election. The year says how many are due."""
    years = range(0, 1 - table.game.year, -1)
    due = sum(sector(table, ago) == "yellow" != sector(table, ago - 1) for ago in years)
    if due > table[Threshold].votes:
        table[Threshold].votes = due
        text = f"The political threshold rises: a winner needs a lead of {count(due, 'vote')} to choose."
        table.announce("threshold", None, text, votes=due)


def _needs_a_lead(view: View, mandate: bool, winner: str, margin: int) -> bool:
    return mandate and margin >= view[Threshold].votes


def _narrow_winner_drifts(table: Table, winner: str | None, mandate: bool) -> None:
    if winner in table.playing and not mandate:
        needed = count(table[Threshold].votes, "vote")
        text = f"{seat_name(winner)} wins by less than the threshold of {needed}, and so has no choice."
        table.announce("narrow-winner", winner, text)
        drift(table, winner)


POLITICAL_THRESHOLD = Module(
    name="political-threshold",
    title="Political Threshold",
    summary="Each sunspot cycle, an election's winner needs one more vote of lead to choose the policy.",
    sections=("W5",),
    needs=("colonization",),
    clashes=("burn-events",),
    parts=(Threshold,),
    hooks=(
        hooks.TURN_BEGAN.on(_add_counters),
        colonization.MANDATE.on(_needs_a_lead),
        colonization.ELECTION_HELD.on(_narrow_winner_drifts),
    ),
)
