"""The points formula, and the standings that it gives."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.chronicle.results import Placing

FOR_FINISHING = 2
FOR_BEATING_ALL = 10
FORMULA = (
    f"A seat earns {FOR_FINISHING} points for finishing, plus {FOR_BEATING_ALL} × the share of its opponents "
    "that it beat; a tie is half a win, and a solitaire won counts as beating all. "
    "Conceding earns 0. People who shared a seat split its points by the "
    "turns each played, and a stand-in's turns earn nothing. An abandoned game scores for nobody."
)


@dataclass
class Standing:
    person_id: int
    points: Fraction = Fraction()
    wins: int = 0
    vp: int = 0
    games: int = 0

    @property
    def merit(self) -> tuple[Fraction, int, int]:
        return self.points, self.wins, self.vp


def seat_points(placing: Placing, table: Sequence[Placing]) -> Fraction:
    if placing.conceded:
        return Fraction()
    rivals = [other for other in table if other.seat != placing.seat]
    if not rivals:
        return Fraction(FOR_FINISHING + FOR_BEATING_ALL * placing.won)
    halves = sum((placing.place < other.place) + (placing.place <= other.place) for other in rivals)
    return FOR_FINISHING + Fraction(FOR_BEATING_ALL * halves, 2 * len(rivals))


def standings(tables: Iterable[Sequence[Placing]], roster: Iterable[int] = ()) -> list[Standing]:
    """Best first: by points, then wins, then VP. A seat's win and VP go to whoever played most of it."""
    found = {person: Standing(person) for person in roster}
    for table in tables:
        for placing in table:
            for person, turns in placing.played.items():
                standing = found.setdefault(person, Standing(person))
                standing.points += seat_points(placing, table) * Fraction(turns, placing.turns)
                standing.games += 1
                if person == placing.player:
                    standing.wins += placing.won
                    standing.vp += placing.vp
    return sorted(found.values(), key=lambda standing: standing.merit, reverse=True)
