"""Which cells of the sheets can be corrected, and the sheets with corrections made."""

import csv
import io
from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath

from msgspec import Struct

from rules.components import shipped_sheets
from rules.components.cards import SHEETS
from rules.components.rows import rows
from rules.engine import Sheets

SITES = "board/sites.csv"
TITLES = {sheet: PurePosixPath(sheet).stem for sheet in (*SHEETS.values(), SITES)}
KEYS = ("card", "side", "id")
NOTES = ("basis", "presence", "hf4_was", "note")
"""They tell where the figures came from, and are never read from an upload."""
FIXED = ("kind", "colour", "body", "group", "square", "roads")
"""The rules and the drawn map are built around these."""


class Correction(Struct, frozen=True, array_like=True):
    """One cell. `row` is what `key_of` gives, and `name` is the card's or site's."""

    sheet: str
    row: str
    name: str
    column: str
    was: str
    value: str

    def __str__(self) -> str:
        return f"{self.name}: {self.column} {self.was or '(empty)'} → {self.value or '(empty)'}"


def key_of(cells: Mapping[str, str]) -> str:
    return " ".join(cells[key] for key in KEYS if key in cells)


def table_of(sheets: Sheets, sheet: str) -> dict[str, dict[str, str]]:
    return {key_of(row.cells): dict(row.cells) for row in rows(sheets.files, sheet)}


def figure_columns(sheets: Sheets, sheet: str) -> list[str]:
    header = next(rows(sheets.files, sheet)).cells
    return [column for column in header if column not in (*KEYS, *NOTES, *FIXED)]


def corrected(sheets: Sheets, corrections: Iterable[Correction], source: str) -> Sheets:
    """Unchecked. The basis credits `source` with each figure; a cell that no longer exists is passed over."""
    tables: dict[str, dict[str, dict[str, str]]] = {}
    for correction in corrections:
        if correction.sheet not in tables:
            tables[correction.sheet] = table_of(sheets, correction.sheet)
        cells = tables[correction.sheet].get(correction.row, {})
        if correction.column in cells:
            cells[correction.column] = correction.value
            note = "basis" if "basis" in cells else "note"
            cells[note] = "; ".join(filter(None, (cells[note], f"{source}: {correction.column}")))
    return sheets.with_files(
        {
            sheet: as_csv([next(iter(t.values())), *map(dict.values, t.values())])
            for sheet, t in tables.items()
        }
    )


def differences(sheets: Sheets) -> list[Correction]:
    """What would turn the shipped figures into these."""
    shipped, found = shipped_sheets(), []
    for sheet in TITLES:
        theirs, columns = table_of(sheets, sheet), figure_columns(shipped, sheet)
        for key, cells in table_of(shipped, sheet).items():
            found += [
                Correction(sheet, key, cells["name"], column, cells[column], theirs[key][column])
                for column in columns
                if theirs[key][column] != cells[column]
            ]
    return found


def as_csv(lines: Iterable[Iterable[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(lines)
    return text.getvalue()
