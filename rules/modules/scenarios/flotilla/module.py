"""Mars Flotilla's declaration. It borrows the game's cards and support rules, and none of its turn."""

from collections.abc import Iterator

from rules.components.cards import SHEETS
from rules.components.rows import rewritten
from rules.engine import IDLE_MOVES, SETTLE, Action, Answer, Module, Sheets, View
from rules.modules.colonization.module import COLONIZATION
from rules.modules.scenarios.flotilla import building
from rules.modules.scenarios.flotilla.building import Berth, LaunchFlotilla, Place
from rules.modules.scenarios.flotilla.prospectors import NEEDS_REFINERY
from rules.modules.support.module import SUPPORT
from rules.modules.support.radiators import Lighten
from rules.solar import hooks
from rules.solar.module import BASIC
from rules.solar.turn import Concede

_KEPT = (Lighten, Answer, Concede)


def _no_privileges(sheets: Sheets) -> Sheets:
    crews = rewritten(sheets.files, SHEETS["crew"], lambda crew: {"ability": "", "effects": ""})
    return sheets.with_files({SHEETS["crew"]: crews})


def _no_operations(view: View, may_operate: bool, seat: str) -> bool:
    return False


def _no_money(view: View, wts: int, seat: str) -> int:
    return 0


def _give_up(view: View, seat: str) -> Iterator[Action]:
    yield LaunchFlotilla()


def _with_refineries(view: View, needed: bool) -> bool:
    return True


MARS_FLOTILLA = Module(
    name="mars-flotilla",
    title="Mars Flotilla",
    summary="Solitaire puzzle: deal the decks into rockets that could all prospect Deimos.",
    sections=("V3",),
    needs=("solitaire", "support"),
    actions=(Place, LaunchFlotilla),
    procedures=(Berth,),
    hooks=(
        hooks.TURN_BEGAN.on(building.name_the_ships),
        hooks.MAY_OPERATE.on(_no_operations),
        hooks.STARTING_WTS.on(_no_money),
        SETTLE.on(building.watch_for_victory),
        hooks.GOALS.on(building.progress),
        IDLE_MOVES.on(_give_up),
    ),
    repeals=tuple(
        kind for game in (BASIC, COLONIZATION, SUPPORT) for kind in game.actions if kind not in _KEPT
    ),
    patch=_no_privileges,
)

FLOTILLA_REFINERIES = Module(
    name="flotilla-refineries",
    title="Flotilla with refineries",
    summary="The harder Mars Flotilla: every rocket must also carry a working refinery.",
    sections=("V3",),
    needs=("mars-flotilla",),
    hooks=(NEEDS_REFINERY.on(_with_refineries),),
)
