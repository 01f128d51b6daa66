"""The numbers that a filter allows: "5+", "at most 2", "1 or less", "between 2 and 4"."""

import operator
import re
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

_NUMBER = r"\d{1,3}(?:/[1-9]\d?|\.\d{1,3})?"
_AT_LEAST = r"\+|(?:or|and) (?:more|higher|greater|bigger|larger|above|over|up)(?! than| \d)"
_AT_MOST = r"(?:or|and) (?:less|lower|fewer|smaller|below|under)(?! than| \d)"
_COMPARISONS: list[tuple[str, Callable[[Fraction, Fraction], bool], str]] = [
    (rf"(?:>=|at least|no less than|min) ({_NUMBER})", operator.ge, "{} or more"),
    (rf"(?:<=|at most|no more than|up to|max) ({_NUMBER})", operator.le, "{} or less"),
    (rf"(?:>|over|above|(?:more|greater|higher|bigger) than) ({_NUMBER})", operator.gt, "over {}"),
    (rf"(?:<|under|below|(?:less|fewer|lower|smaller) than) ({_NUMBER})", operator.lt, "under {}"),
    (rf"({_NUMBER}) (?:{_AT_LEAST})", operator.ge, "{} or more"),
    (rf"({_NUMBER}) (?:{_AT_MOST})", operator.le, "{} or less"),
]


class Bound(NamedTuple):
    words: str
    allows: Callable[[Fraction], bool]


def read_bound(text: str) -> tuple[Bound, str] | None:
    """The bound that the text begins with, and the rest. Each word of the text is followed by one space."""
    if found := re.match(rf"(?:between |from )?({_NUMBER}) (?:-|to) ({_NUMBER}) ", text) or re.match(
        rf"between ({_NUMBER}) and ({_NUMBER}) ", text
    ):
        low, high = sorted(map(Fraction, found.groups()))
        return Bound(f"{low} to {high}", lambda value: low <= value <= high), text[found.end() :]
    for pattern, compare, words in _COMPARISONS:
        if found := re.match(f"{pattern} ", text):
            return _compared(compare, Fraction(found[1]), words), text[found.end() :]
    if found := re.match(rf"(?:= |exactly )?({_NUMBER}(?: or {_NUMBER})*) ", text):
        values = [Fraction(number) for number in found[1].split(" or ")]
        return Bound(found[1], values.__contains__), text[found.end() :]
    return None


def _compared(compare: Callable[[Fraction, Fraction], bool], limit: Fraction, words: str) -> Bound:
    return Bound(words.format(limit), lambda value: compare(value, limit))
