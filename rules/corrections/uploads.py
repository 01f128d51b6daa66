"""Turning an uploaded sheet into corrections, or into problems by row and column."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rules.components import Board, Cards, SheetError
from rules.corrections.cells import read_cell
from rules.corrections.figures import FIXED, KEYS, NOTES, TITLES, Correction, corrected, key_of, table_of
from rules.corrections.spreadsheets import read_grid
from rules.engine import Refusal, Sheets
from rules.names import Names, plain

MAX_UPLOAD_BYTES = 1_000_000
MOST_PROBLEMS = 15


class Upload(NamedTuple):
    """With any `problems`, the corrections must not be used. `ignored` lists columns that no sheet has."""

    rows: int
    corrections: list[Correction]
    problems: list[str]
    ignored: list[str]


class _Entry(NamedTuple):
    sheet: str
    cells: Mapping[str, str]


def read_upload(data: bytes, sheets: Sheets) -> Upload:
    """Rows and columns that the file leaves out stay as they are. Rows of several sheets may be mixed."""
    if len(data) > MAX_UPLOAD_BYTES:
        raise Refusal(f"That file has {len(data):,} bytes; the limit is {MAX_UPLOAD_BYTES:,}.")
    index = _Index(sheets)
    header, lines = read_grid(data, index.columns)
    _check_header(header, index.columns)
    corrections: list[Correction] = []
    problems: list[tuple[int, str]] = []
    seen: dict[str, tuple[int, list[str]]] = {}
    for number, line in lines.items():
        if len(problems) >= MOST_PROBLEMS:
            break
        typed = {column: cell for column, cell in zip(header, line, strict=False) if column in index.columns}
        try:
            _check_width(header, line)
            entry = index.find(typed)
        except ValueError as error:
            problems.append((number, f"Row {number}{error}."))
            continue
        first, first_line = seen.setdefault(key_of(entry.cells), (number, line))
        if first_line != line:
            problems.append(
                (number, f"Row {number}: {entry.cells['name']} is also in row {first}, differently.")
            )
        for column, cell in typed.items() if first == number else ():
            try:
                corrections += _correction(entry, column, cell)
            except ValueError as error:
                problems.append((number, f"Row {number}, column {column}: {error}."))
    for row, column, problem in misfits(sheets, corrections):
        problems.append((seen[row][0], f"Row {seen[row][0]}, column {column}: {problem}."))
    ignored = [column[:40] for column in header if column and column not in index.columns]
    return Upload(len(lines), corrections, [text for _, text in sorted(problems)[:MOST_PROBLEMS]], ignored)


def correct_one(sheets: Sheets, sheet: str, row: str, column: str, typed: str) -> list[Correction]:
    """One figure of one side. A product letter changes on both sides. Refuses what would not load."""
    table = table_of(sheets, sheet)
    twins = [cells for cells in table.values() if cells.get("card") == table[row].get("card")]
    try:
        corrections = [
            correction
            for cells in (twins if column == "letter" else [table[row]])
            for correction in _correction(_Entry(sheet, cells), column, " ".join(typed.split()))
        ]
    except ValueError as error:
        raise Refusal(f"As {column}, {error}.") from None
    for _, blamed, problem in misfits(sheets, corrections):
        raise Refusal(f"As {blamed}, {problem}.")
    if not corrections:
        raise Refusal(f"That is already the {column} of {table[row]['name']}.")
    return corrections


def misfits(sheets: Sheets, corrections: Sequence[Correction]) -> Iterator[tuple[str, str, str]]:
    """The row, column and problem wherever the corrected cards or map would not load."""
    for _ in range(MOST_PROBLEMS):
        if not corrections:
            return
        trial = corrected(sheets, corrections, "trial")
        try:
            Cards(trial.files)
            Board.of(trial)
            break
        except SheetError as error:
            failed = list(table_of(trial, error.sheet))[error.row - 2]
            # The fault may lie with the card's other side.
            rows = [each.row for each in corrections if each.row.split()[0] == failed.split()[0]]
            blamed = failed if failed in rows else rows[0]
            yield blamed, error.column, error.problem
            corrections = [each for each in corrections if each.row not in rows]
    for each in corrections:
        if each.column == "name":
            names = [plain(cells["name"]) for cells in table_of(trial, each.sheet).values()]
            if not plain(each.value) or names.count(plain(each.value)) > 1:
                yield each.row, "name", f'"{each.value}" would not tell it from the others'


class _Index:
    def __init__(self, sheets: Sheets) -> None:
        entries = [_Entry(sheet, cells) for sheet in TITLES for cells in table_of(sheets, sheet).values()]
        self.columns = {column for entry in entries for column in entry.cells}
        self._by_key = {plain(key_of(entry.cells)): entry for entry in entries}
        self._by_name: dict[str, list[_Entry]] = {}
        for entry in entries:
            self._by_name.setdefault(plain(entry.cells["name"]), []).append(entry)

    def find(self, typed: Mapping[str, str]) -> _Entry:
        """Never by a near miss: a wrong guess would silently change another card."""
        if typed.get("id") or (typed.get("card") and typed.get("side")):
            key = key_of({column: cell for column, cell in typed.items() if cell})
            if entry := self._by_key.get(plain(key)):
                return entry
            column = "id" if typed.get("id") else "card"
            raise ValueError(f', column {column}: there is no "{key[:80]}", and rows cannot be added')
        name = typed.get("name", "")
        named = self._by_name.get(plain(name), [])
        if len(named) == 1:
            return named[0]
        if named or not name:
            raise ValueError(": it needs its card and side, or for a site its id")
        raise ValueError(f', column name: nothing is called "{name[:80]}"')


def _check_header(header: list[str], columns: set[str]) -> None:
    if twice := [name for name, count in Counter(header).items() if count > 1 and name in columns]:
        raise Refusal(f"The header has the column {twice[0]} twice. Remove one.")
    if not ({"id", "name"} & set(header) or {"card", "side"} <= set(header)):
        raise Refusal(
            "The header needs the columns card and side (id for sites) or name, to tell the rows apart."
        )
    names = Names("column", {column: [column] for column in sorted(columns - {*header, *NOTES})})
    for name in header[:100]:
        if name not in columns and len(meant := names.matches(name)) == 1:
            raise Refusal(f'There is no column "{name[:40]}". Call it {meant[0]}, or remove it.')


def _check_width(header: list[str], line: list[str]) -> None:
    named = [place for place, name in enumerate(header) if name]
    if any(line[named[-1] + 1 :]):
        raise ValueError(
            ": it has more cells than the header. A cell with a separator in it needs quotation marks"
        )
    if len(line) <= max(place for place in named if header[place] not in NOTES):
        raise ValueError(f": it has only {len(line)} of the header's {len(header)} cells")


def _correction(entry: _Entry, column: str, typed: str) -> list[Correction]:
    sheet, cells = entry
    if column in (*KEYS, *NOTES) or (column not in cells and not typed):
        return []
    if column not in cells:
        raise ValueError(f"{TITLES[sheet]} have no such figure")
    value = read_cell(sheet, column, typed, cells[column])
    if value == cells[column]:
        return []
    if column in FIXED:
        raise ValueError("it cannot be changed")
    return [Correction(sheet, key_of(cells), cells["name"], column, cells[column], value)]
