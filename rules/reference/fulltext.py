"""BM25 scores from SQLite's full-text search, over terms that are already stemmed."""

import sqlite3
from collections.abc import Iterable, Sequence

# A document is the id of its entry, the terms of its title and the terms of its body.
Document = tuple[str, Sequence[str], Sequence[str]]

_TITLE_EMPHASIS = 2


class FullText:
    """An index in memory. An entry may have several documents, and scores as the best of them."""

    def __init__(self, documents: Sequence[Document], occurrence_weight: float = 0.8) -> None:
        """The less one occurrence of a term weighs, the more its repeats add before BM25 levels off."""
        self._weight = occurrence_weight
        self._entry_ids = [entry_id for entry_id, _, _ in documents]
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        with self._database:
            self._database.execute("CREATE VIRTUAL TABLE documents USING fts5(title, body, content='')")
            self._database.executemany(
                "INSERT INTO documents(rowid, title, body) VALUES (?, ?, ?)",
                ((row, " ".join(title), " ".join(body)) for row, (_, title, body) in enumerate(documents)),
            )

    def scores(self, terms: Iterable[str]) -> dict[str, float]:
        """For entries with any of the terms. Terms have no punctuation, so quoting keeps them literal."""
        any_term = " OR ".join(f'"{term}"' for term in dict.fromkeys(terms))
        if not any_term:
            return {}
        worst_first = self._database.execute(
            "SELECT rowid, -bm25(documents, ?, ?) AS score FROM documents(?) ORDER BY score",
            (self._weight * _TITLE_EMPHASIS, self._weight, any_term),
        )
        return {self._entry_ids[row]: score for row, score in worst_first}
