"""Putting other sides of the glory and venture cards in play. Each side is a card of its own."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from rules.components.cards import SHEETS
from rules.components.rows import rows
from rules.engine import Sheets

REVERSES = {
    "messenger-of-the-gods": "golden-apples-of-the-sun",
    "god-of-war": "search-for-alien-life",
    "doomsayer-of-the-gods": "submersible-prospectors",
    "king-of-the-gods": "search-for-cudos",
    "father-sky": "saving-the-earth",
    "heroism": "outer-diaspora",
    "rare-materials": "space-3d-printing",
    "helium-infrastructure": "space-pharmacy",
    "mass-beaming": "space-tourism",
    "extraterrestrial-agriculture": "space-elevator",
}
"""The orange side of each yellow one. The yellow ventures are those of W7."""

ORANGE_GLORIES, ORANGE_VENTURES = "prizes/orange-glories.csv", "prizes/orange-ventures.csv"
DOUBLE_SIDED_GLORIES, DOUBLE_SIDED_VENTURES = (
    "prizes/double-sided-glories.csv",
    "prizes/double-sided-ventures.csv",
)


def other_side(card: str) -> str:
    return REVERSES.get(card) or next(yellow for yellow, orange in REVERSES.items() if orange == card)


def lay_out(sheets: Sheets, kind: str, sources: Iterable[str]) -> Sheets:
    """Deal this kind from these sheets. A card that a house rule has taken out stays out."""
    dealt = {row.text("card") for row in rows(sheets.files, SHEETS[kind])}
    sides = {
        row.text("card"): row.cells
        for source in sources
        for row in rows(sheets.files, source)
        if dealt & {row.text("card"), other_side(row.text("card"))}
    }
    return _with_sheet(sheets, kind, list(sides.values()))


def add_orange_glories(sheets: Sheets) -> Sheets:
    return lay_out(sheets, "glory", (SHEETS["glory"], ORANGE_GLORIES))


def show_both_sides(sheets: Sheets) -> Sheets:
    """For looking cards up. No game is played with these sheets, where a venture has two faces."""
    ventures = (SHEETS["venture"], ORANGE_VENTURES, DOUBLE_SIDED_VENTURES)
    faces = [row.cells for source in ventures for row in rows(sheets.files, source)]
    return _with_sheet(add_orange_glories(sheets), "venture", faces)


def turn_to_orange(sheets: Sheets) -> Sheets:
    return lay_out(lay_out(sheets, "glory", [ORANGE_GLORIES]), "venture", [ORANGE_VENTURES])


def _with_sheet(sheets: Sheets, kind: str, faces: Sequence[Mapping[str, str]]) -> Sheets:
    text = io.StringIO()
    columns = list(dict.fromkeys(column for cells in faces for column in cells))
    writer = csv.DictWriter(text, columns, lineterminator="\n")
    writer.writeheader()
    writer.writerows(faces)
    return sheets.with_files({SHEETS[kind]: text.getvalue()})
