"""The smaller decks, the map that ends at Saturn, and the mines busted at set-up (2.2D, 3.2C, 8.1)."""

from functools import partial
from itertools import groupby

from rules.components import ZONES, Board
from rules.components.cards import SHEETS
from rules.engine import Module, Sheets, Table
from rules.modules.classic.stand_ins import Cells, StandIns, edited
from rules.modules.colonization.module import sign_the_moon_treaty
from rules.solar import hooks
from rules.solar.factions import COLOURS
from rules.solar.sites.claims import Claims

_BUSTS = ("Mercury", "Venus", "Luna", "Mars", "Ceres", "Hertha")


def _among(cards: tuple[str, ...], cells: Cells) -> Cells | None:
    return {} if cells["card"] in cards else None


def _within_saturn(cells: Cells) -> Cells | None:
    """No Bernal is in play, so no orbit is marked as a home."""
    if ZONES[cells["zone"]].rank > ZONES["saturn"].rank:
        return None
    return {"special": ""} if cells.get("special", "").startswith("home:") else {}


def _reachable_glory(cells: Cells) -> Cells | None:
    return None if "beyond uranus" in cells["effects"] else {}


def _cut_routes(sheets: Sheets, board: Board) -> Sheets:
    """A line that runs off the map's edge keeps the stretches that are on it."""
    lines = []
    for route in board.routes:
        joints = ["", *(" > " if one_way else " - " for one_way in route.one_way)]
        for on_map, stretch in groupby(
            zip(joints, route.spaces, strict=True),
            lambda stop: ZONES[board.spaces[stop[1]].zone].rank <= ZONES["saturn"].rank,
        ):
            (_, first), *rest = stretch
            if on_map and rest:
                lines.append(first + "".join(joint + space for joint, space in rest))
    return sheets.with_files({"board/routes.txt": "\n".join(lines)})


def _shrink(sheets: Sheets) -> Sheets:
    for deck in ("generator", "reactor", "radiator"):
        sheets = edited(sheets, SHEETS[deck], partial(_among, StandIns.of(sheets).ids(deck)))
    sheets = _cut_routes(sheets, Board.of(sheets))
    for sheet in ("board/sites.csv", "board/spaces.csv"):
        sheets = edited(sheets, sheet, _within_saturn)
    return edited(sheets, SHEETS["glory"], _reachable_glory)


def _bust_mines(table: Table) -> None:
    for _ in range(len(COLOURS) - len(table.game.seats)):
        roll = table.roll("a busted mine")
        sites = [site.id for site in table[Board].sites.values() if site.body == _BUSTS[roll - 1]]
        again = " already" * (not any(map(table[Claims].is_open, sites)))
        table.announce("mine-busted", None, f"Set-up roll {roll}: {_BUSTS[roll - 1]} is{again} busted.")
        for site in sites:
            table[Claims].destroy(site)


SMALL_DECKS = Module(
    name="small-decks",
    title="First-edition decks and map",
    summary="9 generators, 7 reactors and 7 radiators (which ones is a stand-in). The map ends at Saturn.",
    sections=("8.1", "2.2D"),
    needs=("support",),
    patch=_shrink,
)

RANDOM_BUSTS = Module(
    name="random-busts",
    title="Busted mines",
    summary="For each player short of five, a die busts Mercury, Venus, Luna, Mars, Ceres or Hertha.",
    sections=("3.2C",),
    needs=("colonization",),
    hooks=(hooks.OPENING.on(_bust_mines),),
    repeals=(hooks.TABLE_LAID.on(sign_the_moon_treaty),),
)
