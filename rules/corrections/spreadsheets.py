"""CSV as spreadsheets open and save it."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from rules.corrections.figures import KEYS, as_csv, figure_columns, table_of
from rules.engine import Refusal, Sheets
from rules.names import plain

MOST_ROWS = 2000
_TITLE_ROWS = 20
# What a spreadsheet would run as a formula, or turn into a date.
_NOT_TAKEN_AS_TEXT = re.compile(r"[=+@\t\r]|-(?!\d+$)|\d+/\d+$")


class Grid(NamedTuple):
    """`lines` are the rows below the header that hold anything, by their number in a spreadsheet."""

    header: list[str]
    lines: dict[int, list[str]]


def download(sheets: Sheets, sheet: str) -> bytes:
    """With a byte order mark, without which Excel garbles accents."""
    table = list(table_of(sheets, sheet).values())
    shown = (*KEYS, *figure_columns(sheets, sheet), "basis", "note")
    header = [column for column in table[0] if column in shown]
    lines = ([_as_text(cells[column]) for column in header] for cells in table)
    return as_csv([header, *lines]).encode("utf-8-sig")


def read_grid(data: bytes, columns: Collection[str]) -> Grid:
    """The header is the first row that names two of the `columns`, with commas, semicolons or tabs."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal('That file is not UTF-8 text. Save it as "CSV UTF-8" and upload it again.') from None
    spelt = {_squeezed(column): column for column in columns}
    for delimiter in ",;\t":
        lines = _numbered(text, delimiter)
        for number, cells in lines:
            header = [spelt.get(_squeezed(cell), cell) for cell in cells]
            if len(set(header) & set(columns)) >= 2:
                return Grid(header, _body(lines, cells))
            if number > _TITLE_ROWS:
                break
    raise Refusal(
        "I found no header row. It needs the columns card and side (id for sites) or name, and a figure, "
        "with commas, semicolons or tabs between. `/cards download` gives a file to start from."
    )


def _numbered(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, start=1):
            yield number, [" ".join(cell.split()).removeprefix("'") for cell in cells]
    except csv.Error as error:
        raise Refusal(
            f"Line {reader.line_num} is not CSV ({error}). Is a quotation mark left open?"
        ) from None


def _body(lines: Iterator[tuple[int, list[str]]], header: list[str]) -> dict[int, list[str]]:
    body = {}
    for number, cells in lines:
        if any(cells) and cells != header:
            body[number] = cells
        if len(body) > MOST_ROWS:
            raise Refusal(f"That file has over {MOST_ROWS:,} rows, which is more than all the sheets hold.")
    return body


def _as_text(cell: str) -> str:
    return f"'{cell}" if _NOT_TAKEN_AS_TEXT.match(cell) else cell


def _squeezed(name: str) -> str:
    return plain(name[:100]).replace(" ", "")
