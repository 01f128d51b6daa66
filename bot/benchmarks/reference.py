"""The rules search and its autocomplete, with the index built. No query is asked twice."""

from collections.abc import Iterator
from functools import partial
from random import Random

from bot.benchmarks import Measurement, milliseconds, percentile
from rules.reference import load_reference

_QUERIES = 400
_OPENINGS = ("how do i", "can i", "what happens when", "why cant my", "whats the rule for", "")


def measure() -> Iterator[Measurement]:
    reference, chance = load_reference(), Random(0)
    texts = [entry.text.replace("*", "").split() for entry in reference.entries.values()]
    questions = sorted({_question(chance, chance.choice(texts)) for _ in range(2 * _QUERIES)})
    searches = [milliseconds(partial(reference.search, typed)) for typed in questions[::2]]
    prefixes = {typed[: chance.randint(1, len(typed))] for typed in questions[1::2]}
    suggestions = [milliseconds(partial(reference.suggest, typed)) for typed in sorted(prefixes)]
    yield Measurement("rule_search_p99", percentile(searches, 99), "ms", 50)
    yield Measurement("rule_autocomplete_p99", percentile(suggestions, 99), "ms", 50)


def _question(chance: Random, words: list[str]) -> str:
    """Up to ten words of an entry, with a letter dropped so that the speller has work to do."""
    start = chance.randrange(len(words))
    text = " ".join([chance.choice(_OPENINGS), *words[start : start + chance.randint(2, 10)]])
    slip = chance.randrange(len(text))
    return text[:slip] + text[slip + 1 :] or text
