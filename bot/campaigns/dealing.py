"""Splitting a roster into tables."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import combinations, product

from rules.catalogue import Preset

USUAL_TABLE = 4


def count_tables(players: int, preset: Preset, table_size: int | None) -> int:
    """A group that fits one table is kept together, and a small table size never strands anyone alone."""
    usual = players if players <= preset.most_players else USUAL_TABLE
    wanted = min(math.ceil(players / (table_size or usual)), players // preset.least_players)
    return max(wanted, math.ceil(players / preset.most_players))


def deal(ranked: Sequence[int], table_count: int, earlier: Iterable[Sequence[int]]) -> list[list[int]]:
    """Snake seeding, then swaps for as long as one cuts repeat pairings or else evens out the tables.

    `ranked` is best first, and so is each table.
    """
    met = Counter(frozenset(pair) for table in earlier for pair in combinations(table, 2))
    rank = {person: place for place, person in enumerate(ranked)}
    tables: list[list[int]] = [[] for _ in range(table_count)]
    for place, person in enumerate(ranked):
        lap, step = divmod(place, table_count)
        tables[-1 - step if lap % 2 else step].append(person)

    def cost(*some: list[int]) -> tuple[int, Fraction]:
        repeats = sum(met[frozenset(pair)] ** 2 for table in some for pair in combinations(table, 2))
        # Ranks add up to a constant, so the squares are least when every table has the same mean.
        return repeats, sum((Fraction(sum(rank[p] for p in t) ** 2, len(t)) for t in some), Fraction())

    improved = True
    while improved:
        improved = False
        for one, other in combinations(tables, 2):
            for here, there in product(range(len(one)), range(len(other))):
                before = cost(one, other)
                one[here], other[there] = other[there], one[here]
                if cost(one, other) < before:
                    improved = True
                else:
                    one[here], other[there] = other[there], one[here]
    return [sorted(table, key=rank.__getitem__) for table in tables]
