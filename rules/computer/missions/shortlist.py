"""Asking the planner as little as will do."""

from collections.abc import Callable, Sequence
from typing import TypeVar

Guess = TypeVar("Guess")
Checked = TypeVar("Checked")

_MOST_TRIED, _ENOUGH_CONFIRMED = 5, 2


def best_confirmed(
    guesses: Sequence[tuple[float, Guess]], confirm: Callable[[Guess], tuple[float, Checked] | None]
) -> Checked | None:
    """Guesses come with their merits, best first. It stops once the next could not beat what it has."""
    confirmed: list[tuple[float, Checked]] = []
    for merit, guess in guesses[:_MOST_TRIED]:
        if len(confirmed) == _ENOUGH_CONFIRMED or any(found >= merit for found, _ in confirmed):
            break
        if checked := confirm(guess):
            confirmed.append(checked)
    return max(confirmed, key=lambda pair: pair[0])[1] if confirmed else None
