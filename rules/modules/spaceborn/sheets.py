"""What Exodus changes on the older cards: the robots' queue (4A5f), and each promotion colony (4D7a)."""

from rules.components.cards import SHEETS
from rules.components.rows import Row, rewritten, rows
from rules.engine import Sheets
from rules.modules.spaceborn.union import SPACEBORN

_COLONIES = "exodus/promotion-colonies.csv"


def prepare_cards(sheets: Sheets) -> Sheets:
    colonies = {row.text("card"): row.text("promotion_colony") for row in rows(sheets.files, _COLONIES)}

    def changes(row: Row) -> dict[str, str]:
        colony = "" if row.text("side") == "purple" else colonies.get(row.text("card"), "")
        return {
            "queue": SPACEBORN if row.text("kind") == "robot" else "",
            "promotion_colony": colony,
            "basis": "hf4: promotion_colony; " * bool(colony) + row.text("basis"),
        }

    names = [SHEETS[kind] for kind in ("colonist", "freighter", "gw-thruster")]
    return sheets.with_files({name: rewritten(sheets.files, name, changes) for name in names})
