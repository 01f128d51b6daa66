"""What the Expansion's book leaves to its components, and the editing of sheets to match it."""

from collections.abc import Callable, Mapping

from rules.components.rows import rows
from rules.corrections.figures import as_csv
from rules.engine import Component, Sheets

Cells = dict[str, str]


class StandIns(Component):
    """The sheet gives each figure's basis."""

    key = "classic/"

    def __init__(self, files: Mapping[str, str]) -> None:
        self._rows = {row.text("what"): row for row in rows(files, "classic/stand-ins.csv")}

    def ids(self, what: str) -> tuple[str, ...]:
        return self._rows[what].items("value", None)

    def number(self, what: str) -> int:
        return self._rows[what].whole("value", 0, 20)


def edited(sheets: Sheets, sheet: str, edit: Callable[[Cells], Cells | None]) -> Sheets:
    """`edit` gives the cells of a row that change, or None to drop the row. A basis is added to the old."""
    table = [dict(row.cells) for row in rows(sheets.files, sheet)]
    kept = []
    for cells in table:
        if (changes := edit(cells)) is not None:
            basis = {"basis": f"{cells['basis']}; {changes['basis']}"} if "basis" in changes else {}
            kept.append({**cells, **changes, **basis}.values())
    return sheets.with_files({sheet: as_csv([table[0], *kept])})
