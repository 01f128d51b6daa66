"""The component figures that come with the program."""

from functools import cache
from pathlib import Path

from rules.engine import Sheets

_DATA = Path(__file__).parent / "data"


@cache
def shipped_sheets() -> Sheets:
    paths = [path for path in sorted(_DATA.rglob("*")) if path.suffix in (".csv", ".txt")]
    return Sheets({path.relative_to(_DATA).as_posix(): path.read_text("utf-8") for path in paths})
