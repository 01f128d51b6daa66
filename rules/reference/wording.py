"""Turning text into search terms: stems, the meanings that synonyms share, and mended typos."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import Stemmer
from rapidfuzz import process
from rapidfuzz.distance import OSA

from rules.names import plain

_FILLER = "filler"
# The stemmer would confuse these with radiation, engine, operation, production and generation.
_UNSTEMMED = {
    word + ending: word
    for word in ("radiator", "engineer", "operational", "product", "generator")
    for ending in ("", "s")
} | {"engineering": "engineer"}
_SHORTEST_TYPO = 4
_SHORTEST_WRONG_LETTER = 6
_SHORTEST_DOUBLE_TYPO = 8


class Terms(NamedTuple):
    """A text word for word, and by its meanings: those of "my ship blew up" are rocket and destroy."""

    stems: list[str]
    meanings: list[str]


class Wording:
    def __init__(self, synonyms: Mapping[str, list[str]], texts: Iterable[str]) -> None:
        """`synonyms` lists the ways to say each meaning; `texts` supply the spellings that are right."""
        self._stemmer = Stemmer.Stemmer("english")
        self._filler = {plain(word) for word in synonyms[_FILLER]}
        self._meanings = {
            tuple(self._stem(plain(saying).split())): self._stem([meaning])[0]
            for meaning, sayings in synonyms.items()
            if meaning != _FILLER
            for saying in sayings
        }
        self._longest_saying: dict[str, int] = {}
        for saying in sorted(self._meanings, key=len):
            self._longest_saying[saying[0]] = len(saying)
        sayings = (saying for group in synonyms.values() for saying in group)
        counts = Counter(plain(" ".join([*texts, *sayings])).split())
        self._spellings = [word for word, _ in counts.most_common()]
        self._known_stems = set(self._stem(self._spellings))

    def terms(self, text: str) -> Terms:
        words = plain(text).split()
        stems = self._stem(words)
        meanings, at = [], 0
        while at < len(words):
            meaning, length = self._saying_at(stems, at)
            if meaning or words[at] not in self._filler:
                meanings.append(meaning or stems[at])
            at += length
        return Terms(stems, meanings)

    def respell(self, text: str) -> str:
        return " ".join(map(self._respell_word, plain(text).split()))

    def complete(self, text: str) -> str:
        """The text with a half-typed last word finished in the commonest way."""
        start, space, last = text.rpartition(" ")
        stub = plain(last)
        if not stub.isalpha() or stub in self._spellings:
            return text
        return start + space + next((word for word in self._spellings if word.startswith(stub)), last)

    def _respell_word(self, word: str) -> str:
        """An unknown word becomes the commonest of the nearest known words."""
        if len(word) < _SHORTEST_TYPO or not word.isalpha() or self._stem([word])[0] in self._known_stems:
            return word
        slips = 2 if len(word) >= _SHORTEST_DOUBLE_TYPO else 1
        nearest = process.extract(word, self._spellings, scorer=OSA.distance, score_cutoff=slips, limit=None)
        return next((known for known, _, _ in nearest if _could_be_typo(word, known)), word)

    def _saying_at(self, stems: list[str], at: int) -> tuple[str | None, int]:
        """The meaning and length of the longest listed saying that starts here."""
        for length in range(min(self._longest_saying.get(stems[at], 0), len(stems) - at), 0, -1):
            if meaning := self._meanings.get(tuple(stems[at : at + length])):
                return meaning, length
        return None, 1

    def _stem(self, words: list[str]) -> list[str]:
        return [_UNSTEMMED.get(word) or self._stemmer.stemWord(word) for word in words]


def _could_be_typo(typed: str, known: str) -> bool:
    """A short word with one letter changed is usually just another word, as "rice" is beside "race"."""
    has_wrong_letter = len(typed) == len(known) and sorted(typed) != sorted(known)
    return typed[0] == known[0] and not (has_wrong_letter and len(typed) < _SHORTEST_WRONG_LETTER)
