"""Reading a filter. Every word must be understood, so that no list is silently wrong."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, TypeVar

from rules.engine import Refusal
from rules.names import MAX_NAME_LENGTH, Names, plain
from rules.queries.bounds import Bound, read_bound

T = TypeVar("T")

_FILLERS = "a all an and any are at find has have in is list me near of on show that the type which with"
_NEGATIONS = ("no", "non", "not", "without")
_SYMBOLS = str.maketrans({"≥": ">=", "≤": "<=", "½": "1/2", "¼": "1/4", "–": "-", "'": "", "’": ""})
_TOKEN = re.compile(r"\d+(?:[./]\d+)?|[^\W\d_]+|[<>]=?|-(?= ?\d)|[^\w\s,.:;?()\"-]")


@dataclass(frozen=True)
class Condition(Generic[T]):
    """Conditions of one `family` may be joined by "or". Those that are `exclusive` always are."""

    words: str
    holds: Callable[[T], object]
    family: str = ""
    exclusive: bool = False


@dataclass(frozen=True)
class Figure(Generic[T]):
    """`of` gives None for a thing that lacks the figure, which then fits no bound."""

    name: str
    of: Callable[[T], int | Fraction | None]

    def within(self, bound: Bound) -> Condition[T]:
        def holds(thing: T) -> bool:
            value = self.of(thing)
            return value is not None and bound.allows(Fraction(value))

        return Condition(f"{self.name} {bound.words}", holds, self.name)


@dataclass(frozen=True)
class Filter(Generic[T]):
    """A thing must meet one condition of every group."""

    groups: Sequence[Sequence[Condition[T]]]

    def select(self, things: Iterable[T]) -> list[T]:
        return [t for t in things if all(any(each.holds(t) for each in group) for group in self.groups)]

    def __str__(self) -> str:
        return ", ".join(" or ".join(each.words for each in group) for group in self.groups) or "all"


class Language(Generic[T]):
    """The filter words for one kind of thing. A key of `meanings` is spellings with `|` between."""

    def __init__(self, noun: str, example: str, meanings: Mapping[str, Condition[T] | Figure[T]]) -> None:
        self._noun, self._example = noun, example
        self._fillers = {*_FILLERS.split(), noun, f"{noun}s"}
        self._meanings = {
            _spaced(spelling): meaning for key, meaning in meanings.items() for spelling in key.split("|")
        }

    def is_attempted(self, typed: str) -> bool:
        """Whether the text has a filter's words in it, and so is more than a mistyped name."""
        text = f" {_spaced(typed)}"
        return any(f" {phrase}" in text for phrase in (*self._meanings, f"{self._noun}s "))

    def read(self, typed: str) -> Filter[T]:
        if len(typed) > MAX_NAME_LENGTH:
            raise Refusal(f"That is too long for a filter: the limit is {MAX_NAME_LENGTH} characters.")
        text = _spaced(typed)
        groups: list[list[Condition[T]]] = []
        joiners: list[str] = []
        while text:
            word, _, rest = text.partition(" ")
            if found := self._condition(text):
                _add(groups, found[0], joiners)
                text, joiners = found[1], []
            elif word in ("or", *_NEGATIONS):
                text, joiners = rest, [*joiners, word]
            elif word in self._fillers:
                text = rest
            else:
                raise self._unknown(word)
        if joiners or not (groups or f"{self._noun}s" in plain(typed)):
            raise Refusal(f'That filter is unfinished. Try "{self._example}".')
        return Filter(groups)

    def _condition(self, text: str) -> tuple[Condition[T], str] | None:
        if before := read_bound(text):
            meaning, rest = self._phrase(before[1])
            if not isinstance(meaning, Figure):
                raise Refusal(f'Say which figure should be {before[0].words}, as in "{self._example}".')
            return meaning.within(before[0]), rest
        meaning, rest = self._phrase(text)
        if not isinstance(meaning, Figure):
            return (meaning, rest) if meaning else None
        if after := read_bound(re.sub("^(?:of|is) ", "", rest)):
            return meaning.within(after[0]), after[1]
        raise Refusal(f'Give a number for {meaning.name}, as in "{meaning.name} 2 or more".')

    def _phrase(self, text: str) -> tuple[Condition[T] | Figure[T] | None, str]:
        phrase = max(filter(text.startswith, self._meanings), key=len, default="")
        return self._meanings.get(phrase), text[len(phrase) :]

    def _unknown(self, word: str) -> Refusal:
        near = Names("word", {phrase.strip(): (phrase,) for phrase in self._meanings}).matches(word)
        hint = f'Did you mean "{near[0]}"?' if near else f'Try something like "{self._example}".'
        figures = dict.fromkeys(each.name for each in self._meanings.values() if isinstance(each, Figure))
        return Refusal(
            f'I cannot filter {self._noun}s by "{word}". {hint} The figures are: {", ".join(figures)}.'
        )


def one_of(family: str, of: Callable[[T], str], value: str, words: str = "") -> Condition[T]:
    return Condition(words or value, lambda thing: of(thing) == value, family, exclusive=True)


def among(family: str, of: Callable[[T], Iterable[str]], value: str) -> Condition[T]:
    return Condition(value, lambda thing: value in of(thing), family)


def _add(groups: list[list[Condition[T]]], condition: Condition[T], joiners: list[str]) -> None:
    negations = [word for word in joiners if word != "or"]
    if "or" in joiners:
        if negations or not (groups and condition.family and groups[-1][0].family == condition.family):
            raise Refusal('"Or" can only join two of a kind, as in "M or S". Ask for the rest separately.')
        groups[-1].append(condition)
    elif len(negations) % 2:
        groups.append([Condition(f"not {condition.words}", lambda thing: not condition.holds(thing))])
    elif condition.exclusive and (kin := [group for group in groups if group[0].family == condition.family]):
        kin[0].append(condition)
    else:
        groups.append([condition])


def _spaced(text: str) -> str:
    tokens = _TOKEN.findall(text.translate(_SYMBOLS))
    return "".join(f"{plain(token) if token.isalpha() else token} " for token in tokens)
