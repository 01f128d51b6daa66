"""Reading a cell as its author meant it. What a column holds is learnt from the shipped sheets."""

import re
import unicodedata
from fractions import Fraction
from functools import cache

from rules.components import Board, shipped_sheets
from rules.corrections.figures import TITLES, table_of
from rules.names import plain

_LONGEST_NAME, _LONGEST_TEXT = 60, 400
_PROSE = ("name", "aliases", "ability", "condition", "future")
_CLOSED_LISTS = ("loyalty", "traits")
_FLAGS = dict.fromkeys(("yes", "y", "true", "1"), "yes") | dict.fromkeys(("no", "n", "false", "0"), "no")
_FRACTION = re.compile(r"[0-9]{1,2}/[1-9][0-9]?")
_NUMBER = re.compile(r"[-+]?(?=[.,]?[0-9])[0-9]{0,3}(?:[.,]([0-9]{1,20}))?")


def read_cell(sheet: str, column: str, typed: str, was: str) -> str:
    """The value as the sheets spell it. Raises ValueError with what is wrong."""
    if _alike(typed) == _alike(was):
        return was
    if len(typed) > (longest := _LONGEST_NAME if column == "name" else _LONGEST_TEXT):
        raise ValueError(f"it is longer than {longest} characters")
    if "\ufffd" in typed or re.search("Ã.|â€", typed) or not typed.isprintable():
        raise ValueError(f'"{typed}" has garbled characters. Open and save the file as UTF-8')
    if not typed:
        if "" not in _values(column, sheet):
            raise ValueError(f"it is empty, and needs a value such as {was}")
        return ""
    if column in _PROSE:
        return was if column == "name" and plain(typed) == plain(was) else typed
    known = _values(column) - {""}
    if all(_NUMBER.fullmatch(value) or _FRACTION.fullmatch(value) for value in known):
        return _number(typed, fractional="fuel" in column)
    return _keywords(column, typed, known)


@cache
def _values(column: str, sheet: str | None = None) -> frozenset[str]:
    if sheet is None:
        return frozenset().union(*(_values(column, each) for each in TITLES))
    return frozenset(cells[column] for cells in table_of(shipped_sheets(), sheet).values() if column in cells)


def _alike(text: str) -> str:
    """Without the differences that typing and autocorrection bring."""
    straightened = text.translate(str.maketrans("’\u2018“”–−\u2044", "''\"\"--/"))
    return " ".join(unicodedata.normalize("NFKC", straightened).replace("\u2044", "/").casefold().split())


def _number(typed: str, *, fractional: bool) -> str:
    text = _alike(typed)
    if fractional and _FRACTION.fullmatch(text):
        return str(Fraction(text))
    if found := _NUMBER.fullmatch(text):
        exact, places = Fraction(text.replace(",", ".")), len(found[1] or "")
        if exact.denominator == 1 and not (places == 3 and exact):  # "1,000" may be a thousand.
            return str(exact)
        # A third is rounded to 0.33 or 0.333, but 0.3 is three tenths.
        near = exact.limit_denominator(20)
        if (
            fractional
            and exact.denominator > 1
            and abs(near - exact) < Fraction(1, 10 ** min(max(places, 2), 9))
        ):
            return str(near)
    if fractional:
        raise ValueError(
            f'"{typed}" should be a whole number or a fraction. '
            "If a spreadsheet made a date of a fraction, type it as '1/2 or 0.5"
        )
    raise ValueError(f'"{typed}" should be a whole number')


def _keywords(column: str, typed: str, known: frozenset[str]) -> str:
    text = re.sub(r" ?([|:]) ?", r"\1", _alike(typed))
    if known & {"yes", "no"}:
        text = _FLAGS.get(text, text)
        if text not in (allowed := sorted(known | {"yes", "no"})):
            raise ValueError(f'"{typed}" should be one of: {", ".join(allowed)}')
        return text
    if column == "home_orbit" and text not in Board.of(shipped_sheets()).spaces:
        raise ValueError(f'"{typed}" is not the id of a space, such as {min(known)}')
    words = {word.casefold(): word for value in sorted(known) for word in re.findall(r"[\w-]+", value)}
    if column in _CLOSED_LISTS and not set(text.split()) <= words.keys():
        raise ValueError(f'"{typed}" should be made of: {", ".join(sorted(words))}')
    if column == "effects":
        return typed if typed != typed.upper() else typed.lower()
    return re.sub(r"[\w-]+", lambda word: words.get(word[0], word[0]), text)
