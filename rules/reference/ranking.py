"""Which entries answer a question: several full-text scores added up, leaning to the rules in play."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from itertools import pairwise

from rules.reference.entries import Entry
from rules.reference.fulltext import FullText
from rules.reference.wording import Terms, Wording

# What each kind of match counts for, against 1 for a meaning in the players' vocabulary.
_IN_TEXT = 0.6
_SAME_WORD = 0.5
_SIDE_BY_SIDE = 0.2
_IN_ONE_SAYING = 0.3
_IN_ONE_PARAGRAPH = 0.2

_ON_TOPIC = 1.1
_NOT_IN_PLAY = 0.78
_GLOSSARY = 0.96

_CANDIDATES = 40
_LEAST_SHARE_OF_BEST = 0.4
_LEAST_COVERAGE = 0.36


class _Field:
    """One kind of writing about each entry, in short passages: its vocabulary, or its text."""

    def __init__(self, titles: Mapping[str, Terms], passages: Mapping[str, list[Terms]]) -> None:
        stems, meanings, singly = [], [], []
        self.meanings_of: dict[str, set[str]] = {}
        for entry_id, title in titles.items():
            own = passages[entry_id]
            body = [meaning for passage in own for meaning in passage.meanings]
            stems.append((entry_id, title.stems, [stem for passage in own for stem in passage.stems]))
            meanings.append((entry_id, title.meanings, body))
            singly += [(entry_id, (), passage.meanings) for passage in (title, *own)]
            self.meanings_of[entry_id] = {*title.meanings, *body}
        self.by_stem, self.by_meaning, self.by_passage = FullText(stems), FullText(meanings), FullText(singly)


class Ranking:
    def __init__(
        self,
        entries: Mapping[str, Entry],
        vocabulary: Mapping[str, list[str]],
        topics: Mapping[str, list[str]],
        wording: Wording,
    ) -> None:
        def read(passages: list[str]) -> list[Terms]:
            return [wording.terms(passage) for passage in passages if passage]

        self._entries = entries
        self._wording = wording
        titles = {key: wording.terms(entry.title) for key, entry in entries.items()}
        self._vocabulary = _Field(titles, {key: read(vocabulary.get(key, [])) for key in entries})
        self._text = _Field(titles, {key: read(entry.text.splitlines()) for key, entry in entries.items()})
        self._entries_using = Counter(meaning for key in entries for meaning in self._meanings_of(key))
        self._topics = [
            (" ".join(saying.meanings), parts.split())
            for parts, sayings in topics.items()
            for saying in read(sayings)
        ]

    def best(self, question: str, prefer: Collection[str]) -> list[Entry]:
        terms = self._wording.terms(self._wording.respell(question))
        matches = self._matches(terms)
        topics = self._topics_of(terms)
        scores = {
            key: matches[key] * _leaning(self._entries[key], prefer, topics)
            for key in sorted(matches, key=lambda key: -matches[key])[:_CANDIDATES]
        }
        ranked = sorted(scores, key=lambda key: -scores[key])
        if not any(self._coverage(terms, key) >= _LEAST_COVERAGE for key in ranked[:3]):
            return []
        floor = scores[ranked[0]] * _LEAST_SHARE_OF_BEST
        return [self._entries[key] for key in ranked if scores[key] >= floor]

    def _matches(self, terms: Terms) -> dict[str, float]:
        vocabulary, text = self._vocabulary, self._text
        pairs = [" ".join(pair) for pair in pairwise(terms.meanings)]
        total: dict[str, float] = defaultdict(float)
        for weight, index, sought in (
            (1, vocabulary.by_meaning, terms.meanings),
            (_SAME_WORD, vocabulary.by_stem, terms.stems),
            (_SIDE_BY_SIDE, vocabulary.by_meaning, pairs),
            (_IN_ONE_SAYING, vocabulary.by_passage, terms.meanings),
            (_IN_TEXT, text.by_meaning, terms.meanings),
            (_IN_TEXT * _SAME_WORD, text.by_stem, terms.stems),
            (_IN_TEXT * _SIDE_BY_SIDE, text.by_meaning, pairs),
            (_IN_ONE_PARAGRAPH, text.by_passage, terms.meanings),
        ):
            for key, score in index.scores(sought).items():
                total[key] += weight * score
        return total

    def _topics_of(self, terms: Terms) -> set[str]:
        question = f" {' '.join(terms.meanings)} "
        return {part for saying, parts in self._topics if f" {saying} " in question for part in parts}

    def _coverage(self, terms: Terms, entry_id: str) -> float:
        """The share of the question that the entry speaks of, with rare and unknown words counting most."""
        rarity = {
            meaning: math.log((len(self._entries) + 1) / (self._entries_using[meaning] + 0.5))
            for meaning in terms.meanings
        }
        spoken_of = rarity.keys() & self._meanings_of(entry_id)
        return sum(rarity[meaning] for meaning in spoken_of) / sum(rarity.values()) if spoken_of else 0

    def _meanings_of(self, entry_id: str) -> set[str]:
        return self._vocabulary.meanings_of[entry_id] | self._text.meanings_of[entry_id]


def _leaning(entry: Entry, prefer: Collection[str], topics: Collection[str]) -> float:
    """A section wins a close call with a glossary term, since it has the whole rule."""
    kind = _GLOSSARY if entry.is_term else 1
    if entry.is_within(topics):
        return kind * _ON_TOPIC
    return kind if entry.is_within(prefer) else kind * _NOT_IN_PLAY
