"""Figures that can explain themselves."""

from typing import NamedTuple


class Modifier(NamedTuple):
    amount: int
    source: str


class Total(NamedTuple):
    """A printed figure and everything that changes it."""

    name: str
    terms: tuple[Modifier, ...]

    @property
    def value(self) -> int:
        return sum(term.amount for term in self.terms)

    def __str__(self) -> str:
        base, *changes = self.terms
        text = f"{self.name} {base.amount} ({base.source})"
        shown = [f"{'-' if amount < 0 else '+'} {abs(amount)} ({why})" for amount, why in changes if amount]
        return f"{text} {' '.join(shown)} = {self.value}" if shown else text
