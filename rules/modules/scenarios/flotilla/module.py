"""Mars Flotilla's declaration. It borrows the game's cards and support rules, and none of its turn."""

from collections.abc import Iterator

from rules.engine import IDLE_MOVES, PERMIT, SETTLE, Action, Answer, Module, Refusal, Timing, View
from rules.modules.scenarios.flotilla import building
from rules.modules.scenarios.flotilla.building import Berth, LaunchFlotilla, Place
from rules.modules.scenarios.flotilla.prospectors import NEEDS_REFINERY
from rules.modules.support.radiators import Lighten
from rules.solar import hooks
from rules.solar.turn import Concede, EndTurn

_ALLOWED = (Place, LaunchFlotilla, Lighten, Answer, Concede)


def _only_building(view: View, seat: str, action: Action) -> None:
    if not isinstance(action, _ALLOWED) and action.timing is not Timing.OVERRULING:
        raise Refusal("Mars Flotilla has no turns, money or flights: place a card, or launch.", "V3")


def _no_privileges(view: View, held: frozenset[str], seat: str) -> frozenset[str]:
    return frozenset()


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
        PERMIT.on(_only_building),
        hooks.PRIVILEGES.on(_no_privileges),
        hooks.MAY_OPERATE.on(_no_operations),
        hooks.STARTING_WTS.on(_no_money),
        SETTLE.on(building.watch_for_victory),
        hooks.GOALS.on(building.progress),
        IDLE_MOVES.on(_give_up),
    ),
    repeals=(EndTurn,),
)

FLOTILLA_REFINERIES = Module(
    name="flotilla-refineries",
    title="Flotilla with refineries",
    summary="The harder Mars Flotilla: every rocket must also carry a working refinery.",
    sections=("V3",),
    needs=("mars-flotilla",),
    hooks=(NEEDS_REFINERY.on(_with_refineries),),
)
