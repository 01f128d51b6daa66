"""Finding an entry from its section number, its headword or a ruling's number, however it is typed."""

import re
from collections import defaultdict
from collections.abc import Collection

from rules.names import plain
from rules.reference.entries import Entry

_LEAD_IN = re.compile(r"^(?:see |rules? |section |sec |chapter )+")
_RULING = re.compile(r"(?:ruling ?r?|r) ?(\d+)")
# In a sentence a bare "8.5" is more likely a mass than a section, and "a" is not a chapter.
_IN_SENTENCE = re.compile(
    r"\b(?:ruling ?r?\d+|(?:rule|section) \d\.\d[a-z]?|4[a-i]\d*[a-z]?|[a-y]\.?\d+(?:\.\d+)?[a-z]?)\b",
    re.IGNORECASE,
)


def _pieces(typed: str) -> tuple[str, ...]:
    """`4B3g`, `4b 3 G` and `4.B.3(g)` all have the pieces 4, b, 3, g."""
    return tuple(re.findall(r"\d+|[^\d ]+", typed))


class Citations:
    def __init__(self, entries: Collection[Entry]) -> None:
        self._sections = {_pieces(plain(entry.id)): entry for entry in entries if not entry.is_term}
        self._run_together = {plain(entry.id).replace(" ", ""): entry for entry in entries}
        self._rulings: dict[int, list[Entry]] = defaultdict(list)
        for entry in entries:
            for number in entry.rulings:
                self._rulings[number].append(entry)

    def named_by(self, typed: str) -> list[Entry]:
        """The entries meant, if the whole text is a citation. R1-R6 are sections first, then rulings."""
        key = _LEAD_IN.sub("", plain(typed))
        entry = self._section(_pieces(key)) or self._run_together.get(key.replace(" ", ""))
        ruling = _RULING.fullmatch(key)
        return ([entry] if entry else []) + (self._stating(int(ruling[1])) if ruling else [])

    def mentioned_in(self, sentence: str) -> list[Entry]:
        return [entry for cited in _IN_SENTENCE.findall(sentence) for entry in self.named_by(cited)[:1]]

    def _section(self, pieces: tuple[str, ...]) -> Entry | None:
        """A paragraph with no entry of its own, such as 4B3g, leads to its section, never to a chapter."""
        if pieces in self._sections:
            return self._sections[pieces]
        if not pieces or not re.fullmatch(r"[a-z]|\d+", pieces[-1]):
            return None
        parent = self._sections.get(pieces[:-1])
        return parent if parent and parent.id != parent.chapter else None

    def _stating(self, number: int) -> list[Entry]:
        """The fullest statement first."""
        return sorted(self._rulings.get(number, []), key=lambda entry: -len(entry.rulings[number]))
