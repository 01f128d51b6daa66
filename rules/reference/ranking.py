"""Which entries answer a question: how well each matches it, plus how likely each is to be wanted.

The weights are rough log odds. docs/rules-reference.md says how they were fitted.
"""

import math
from collections import Counter
from collections.abc import Collection, Mapping
from itertools import chain, pairwise

from rules.reference.entries import BASIC_GAME, Entry
from rules.reference.fulltext import FullText
from rules.reference.wording import Terms, Wording

# For each point of BM25.
_MEANINGS_IN_VOCABULARY = 0.5
_MEANINGS_IN_A_PARAGRAPH = 0.2
_WORDS_IN_A_SAYING = 0.12
_WORD_PAIRS_IN_A_SAYING = 0.06
# For speaking of the whole question, and for each of its meanings that the vocabulary has.
_COVERAGE = 2.7
_SHARED_MEANING = 0.35
# For meaning just what one of the entry's sayings means, as a lone keyword often does.
_WHOLE_SAYING = 1.5

_ON_TOPIC = 1.0
# A module in play overrides the Basic Game where they differ, and has less vocabulary to be found by.
_MODULE_IN_PLAY = 0.6
_NOT_IN_PLAY = -1.0
_SELDOM_PLAYED = -1.6
_SUPERSEDED = -2.7
_SUMMARY = -0.35
_MUCH_ASKED_ABOUT = 0.45

# Any one of these shows that the question is about the game at all.
_ENOUGH_COVERAGE = 0.55
_ENOUGH_MATCH = 6.5
_ENOUGH_SHARED_MEANINGS = 3

_FURTHEST_BEHIND_BEST = 7.0
# Words such as "the" are in so many sayings that scoring them costs much and tells little.
_COMMONEST_WORDS_SKIPPED = 15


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
        sayings = {key: read([entry.title, *vocabulary.get(key, [])]) for key, entry in entries.items()}
        paragraphs = {key: read(entry.text.splitlines()) for key, entry in entries.items()}
        self._vocabularies = FullText(
            [(key, own[0].meanings, _meanings(own)) for key, own in sayings.items()], occurrence_weight=0.25
        )
        self._sayings = FullText([(key, (), one.stems) for key in entries for one in sayings[key]])
        self._paragraphs = FullText([(key, (), one.meanings) for key in entries for one in paragraphs[key]])
        self._whole_sayings = {key: {frozenset(one.meanings) for one in own} for key, own in sayings.items()}
        self._in_vocabulary = {key: set(_meanings(own)) for key, own in sayings.items()}
        self._spoken_of = {key: set(_meanings(sayings[key] + paragraphs[key])) for key in entries}
        self._entries_speaking_of = Counter(chain.from_iterable(self._spoken_of.values()))
        words = Counter(stem for own in sayings.values() for one in own for stem in one.stems)
        self._commonest = {stem for stem, _ in words.most_common(_COMMONEST_WORDS_SKIPPED)}
        self._topics = [
            (" ".join(cue.stems), parts.split()) for parts, cues in topics.items() for cue in read(cues)
        ]

    def best(self, question: str, prefer: Collection[str]) -> list[Entry]:
        terms = self._wording.terms(self._wording.respell(question))
        coverage = self._coverage(terms.meanings)
        match = self._matches(terms, coverage)
        topics = self._topics_of(terms)
        score = {key: match[key] + self._likelihood(self._entries[key], prefer, topics) for key in match}
        ranked = sorted(score, key=lambda key: -score[key])
        if not any(self._is_convincing(key, terms, coverage[key], match[key]) for key in ranked[:3]):
            return []
        return [self._entries[key] for key in ranked if score[ranked[0]] - score[key] < _FURTHEST_BEHIND_BEST]

    def _coverage(self, meanings: list[str]) -> dict[str, float]:
        """The share of the question that each entry speaks of, rare and unknown words counting most."""
        rarity = {
            meaning: math.log((len(self._entries) + 1) / (self._entries_speaking_of[meaning] + 0.5))
            for meaning in meanings
        }
        whole = sum(rarity.values())
        return {
            key: sum(weight for meaning, weight in rarity.items() if meaning in spoken_of) / whole
            for key, spoken_of in self._spoken_of.items()
            if not spoken_of.isdisjoint(rarity)
        }

    def _matches(self, terms: Terms, coverage: Mapping[str, float]) -> dict[str, float]:
        meanings = frozenset(terms.meanings)
        searches = (
            (_MEANINGS_IN_VOCABULARY, self._vocabularies.scores(terms.meanings)),
            (_MEANINGS_IN_A_PARAGRAPH, self._paragraphs.scores(terms.meanings)),
            (_WORDS_IN_A_SAYING, self._sayings.scores(s for s in terms.stems if s not in self._commonest)),
            (_WORD_PAIRS_IN_A_SAYING, self._sayings.scores(map(" ".join, pairwise(terms.stems)))),
        )
        return {
            key: sum(weight * scores.get(key, 0) for weight, scores in searches)
            + _COVERAGE * share
            + _SHARED_MEANING * len(meanings & self._in_vocabulary[key])
            + _WHOLE_SAYING * (meanings in self._whole_sayings[key])
            for key, share in coverage.items()
        }

    def _is_convincing(self, key: str, terms: Terms, coverage: float, match: float) -> bool:
        return (
            coverage >= _ENOUGH_COVERAGE
            or match >= _ENOUGH_MATCH
            or len(self._spoken_of[key].intersection(terms.meanings)) >= _ENOUGH_SHARED_MEANINGS
        )

    def _topics_of(self, terms: Terms) -> set[str]:
        question = f" {' '.join(terms.stems)} "
        return {part for cue, parts in self._topics if f" {cue} " in question for part in parts}

    def _likelihood(self, entry: Entry, prefer: Collection[str], topics: Collection[str]) -> float:
        """A long vocabulary marks a rule that comes up often. Terms and chapters mostly point elsewhere."""
        likelihood = _MUCH_ASKED_ABOUT * math.log(len(self._whole_sayings[entry.id]))
        if entry.is_term or entry.id == entry.chapter:
            likelihood += _SUMMARY
        return likelihood + _relevance(entry, prefer, topics)


def _relevance(entry: Entry, prefer: Collection[str], topics: Collection[str]) -> float:
    if entry.is_within(topics):
        return _ON_TOPIC
    if entry.is_within(prefer):
        return 0 if entry.chapter in BASIC_GAME else _MODULE_IN_PLAY
    if entry.book == "expansion":
        return _SUPERSEDED
    return _NOT_IN_PLAY if "A" <= entry.chapter <= "U" else _SELDOM_PLAYED


def _meanings(passages: list[Terms]) -> list[str]:
    return [meaning for passage in passages for meaning in passage.meanings]
