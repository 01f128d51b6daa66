"""Reading a sheet's cells as typed values, with errors that name the row and column."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction


class SheetError(ValueError):
    def __init__(self, sheet: str, row: int, column: str, problem: str) -> None:
        super().__init__(sheet, row, column, problem)
        self.sheet, self.row, self.column, self.problem = sheet, row, column, problem

    def __str__(self) -> str:
        return f"{self.sheet}, row {self.row}, column {self.column}: {self.problem}"


@dataclass(frozen=True)
class Row:
    """A column that the sheet does not have reads as empty."""

    sheet: str
    number: int
    cells: Mapping[str, str]

    def text(self, column: str) -> str:
        return self.cells.get(column) or ""

    def items(self, column: str, separator: str | None = "|") -> tuple[str, ...]:
        return tuple(item.strip() for item in self.text(column).split(separator) if item.strip())

    def flag(self, column: str) -> bool:
        return self.one_of(column, ("yes", "no", "")) == "yes"

    def one_of(self, column: str, allowed: Collection[str]) -> str:
        if self.text(column) not in allowed:
            listed = ", ".join(value or "empty" for value in allowed)
            raise self.error(column, f'"{self.text(column)}" should be one of: {listed}')
        return self.text(column)

    def whole(self, column: str, least: int, most: int) -> int:
        text = self.text(column)
        if not (text.removeprefix("-").isdecimal() and len(text) < 6 and least <= int(text) <= most):
            raise self.error(column, f'"{text}" should be a whole number from {least} to {most}')
        return int(text)

    def optional_whole(self, column: str, least: int, most: int) -> int | None:
        return self.whole(column, least, most) if self.text(column) else None

    def fraction(self, column: str) -> Fraction:
        text = self.text(column)
        if not (match := re.fullmatch(r"([0-9]{1,2})(?:/([1-9][0-9]?))?", text)):
            raise self.error(column, f'"{text}" should be a whole number or a fraction such as 1/2')
        return Fraction(int(match[1]), int(match[2] or 1))

    def error(self, column: str, problem: str) -> SheetError:
        return SheetError(self.sheet, self.number, column, problem)


def rows(files: Mapping[str, str], sheet: str) -> Iterator[Row]:
    for number, cells in enumerate(csv.DictReader(io.StringIO(files[sheet])), start=2):
        yield Row(sheet, number, cells)


def rewritten(files: Mapping[str, str], sheet: str, changes: Callable[[Row], Mapping[str, str]]) -> str:
    """A sheet with some cells of each row changed, for a module's `patch`."""
    lines = [{**row.cells, **changes(row)} for row in rows(files, sheet)]
    text = io.StringIO()
    writer = csv.DictWriter(text, list(lines[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(lines)
    return text.getvalue()
