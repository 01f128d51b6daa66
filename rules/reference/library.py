"""The whole reference, ready to be asked."""

from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from threading import Lock

from rules.names import plain
from rules.reference.citations import Citations
from rules.reference.entries import BASIC_GAME, Entry, read_entries, read_lists
from rules.reference.ranking import Ranking
from rules.reference.wording import Wording

MAX_QUERY_LENGTH = 300


class QueryTooLongError(ValueError):
    def __init__(self) -> None:
        super().__init__(f"That is too long to look up: the limit is {MAX_QUERY_LENGTH} characters.")


class Reference:
    """Safe to share between threads. `prefer` names the books, chapters and sections in play."""

    def __init__(self, folder: Path) -> None:
        self.entries: Mapping[str, Entry] = read_entries(folder / "entries")
        vocabulary = read_lists(*sorted((folder / "vocabulary").glob("*.txt")))
        if strays := vocabulary.keys() - self.entries.keys():
            raise ValueError(f"There is vocabulary, but no entry, for {', '.join(sorted(strays))}.")
        listed = list(self.entries.values())
        texts = [" ".join([entry.title, entry.text, *vocabulary.get(entry.id, [])]) for entry in listed]
        self._wording = Wording(read_lists(folder / "synonyms.txt"), texts)
        self._ranking = Ranking(self.entries, vocabulary, read_lists(folder / "topics.txt"), self._wording)
        self._citations = Citations(listed)
        self._titles = {entry: plain(entry.title) for entry in listed}
        self._ids = {entry: plain(entry.id).replace(" ", "") for entry in listed}
        # Neither the stemmer nor an SQLite connection may be used by two threads at once.
        self._searching = Lock()

    def lookup(self, citation: str) -> Entry | None:
        """The entry for a section number, headword or ruling number, however typed. It never guesses."""
        if len(citation) > MAX_QUERY_LENGTH:
            return None
        return next(iter(self._citations.named_by(citation)), None)

    def search(self, query: str, prefer: Collection[str] = BASIC_GAME, limit: int = 5) -> list[Entry]:
        """The entries that answer a citation, a term or a question, best first. Empty if none is good."""
        if len(query) > MAX_QUERY_LENGTH:
            raise QueryTooLongError
        named = self._citations.named_by(query)
        if any(not entry.is_term for entry in named):
            return named[:limit]
        typed = plain(query)
        named += [
            entry for entry, title in self._titles.items() if title == typed and entry.is_within(prefer)
        ]
        # Two books can use one word, such as Discard. An id picked from autocomplete still means itself.
        named.sort(key=lambda entry: (entry.id != query, not entry.is_within(prefer)))
        with self._searching:
            ranked = self._ranking.best(query, prefer)
        return list(dict.fromkeys([*named, *self._citations.mentioned_in(query), *ranked]))[:limit]

    def suggest(self, prefix: str, prefer: Collection[str] = BASIC_GAME, limit: int = 25) -> list[Entry]:
        """For autocomplete: ids and titles that begin so, then answers to the question so far."""
        prefix = prefix[:MAX_QUERY_LENGTH]
        typed = plain(prefix)
        if typed:
            joined = typed.replace(" ", "")
            starting = [entry for entry, key in self._ids.items() if key.startswith(joined)]
            starting += [entry for entry, title in self._titles.items() if f" {typed}" in f" {title}"]
        else:
            starting = [entry for entry in self.entries.values() if entry.id == entry.chapter]
        starting.sort(key=lambda entry: not entry.is_within(prefer))
        with self._searching:
            ranked = self._ranking.best(self._wording.complete(prefix), prefer)
        return list(dict.fromkeys([*self._citations.named_by(prefix), *starting, *ranked]))[:limit]


@cache
def load_reference() -> Reference:
    """The reference that ships with the bot, indexed on the first call."""
    return Reference(Path(__file__).parent)
