"""Every module and preset, and starting or loading a game with them."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from rules.components import Cards
from rules.engine import Chance, Game, Module, Outcome, Refusal, Ruleset, Sheets, State, Table, load_game, run
from rules.modules.bernal.module import BERNAL_MODULE
from rules.modules.colonist.module import COLONIST_MODULE
from rules.modules.colonization.module import COLONIZATION
from rules.modules.freighter.module import FREIGHTER_MODULE
from rules.modules.gigawatt.module import GW_THRUSTER_MODULE
from rules.modules.house_rules import FIVE_GLORIES, LANDER_ASSIST, OPEN_BIDDING, SLOW_EXPLOITATION
from rules.modules.quick_start import QUICK_START
from rules.modules.support.module import SUPPORT
from rules.overruling.module import OVERRULING
from rules.solar.module import BASIC
from rules.solar.setup import check_factions, lay_table, open_game
from rules.solar.wording import listed

_HOUSE_RULES = (QUICK_START, SLOW_EXPLOITATION, LANDER_ASSIST, OPEN_BIDDING, FIVE_GLORIES)
_COLONIZATION = (COLONIZATION, SUPPORT)
_EXPANSIONS = (FREIGHTER_MODULE, BERNAL_MODULE, COLONIST_MODULE, GW_THRUSTER_MODULE)

MODULES = {module.name: module for module in (BASIC, OVERRULING, *_COLONIZATION, *_EXPANSIONS, *_HOUSE_RULES)}
"""In the order in which their hooks run."""


class Preset(NamedTuple):
    """`modules` are always on; `options` are those that a table may add."""

    name: str
    title: str
    summary: str
    modules: tuple[str, ...]
    options: tuple[str, ...]
    least_players: int = 2
    most_players: int = 5


def _names(*modules: Module) -> tuple[str, ...]:
    return tuple(module.name for module in modules)


PRESETS = {
    preset.name: preset
    for preset in (
        Preset(
            "basic",
            BASIC.title,
            BASIC.summary,
            modules=_names(BASIC, OVERRULING),
            options=_names(*_HOUSE_RULES, *_COLONIZATION, *_EXPANSIONS),
        ),
        Preset(
            "colonization",
            "Colonization game",
            "The advanced game: supports, slingshots, radiation, events and politics.",
            modules=_names(BASIC, OVERRULING, *_COLONIZATION),
            options=_names(*_HOUSE_RULES, *_EXPANSIONS),
        ),
    )
}


class Setup(Struct, frozen=True):
    """`factions` gives each colour's side, clockwise. With no `first` player, one is drawn by lot."""

    preset: str = "basic"
    options: tuple[str, ...] = ()
    factions: dict[str, str] = {}
    first: str | None = None
    settings: dict[str, int] = {}


@lru_cache(maxsize=128)
def ruleset(modules: tuple[str, ...], sheets: Sheets) -> Ruleset:
    for name in modules:
        if name not in MODULES:
            raise Refusal(f'There is no module called "{name}".')
        module = MODULES[name]
        if missing := [MODULES[needed].title for needed in module.needs if needed not in modules]:
            raise Refusal(f"{module.title} needs {listed(missing)}.")
        if clashing := [MODULES[other].title for other in module.clashes if other in modules]:
            raise Refusal(f"{module.title} cannot be played with {listed(clashing)}.")
    return Ruleset([module for name, module in MODULES.items() if name in modules], sheets, ruleset)


def check_setup(setup: Setup, sheets: Sheets) -> Ruleset:
    """The rules that this set-up would be played with, or a refusal."""
    preset = PRESETS.get(setup.preset)
    if preset is None:
        raise Refusal(f'There is no preset called "{setup.preset}". Choose from: {", ".join(PRESETS)}.')
    if unknown := [option for option in setup.options if option not in preset.options]:
        raise Refusal(
            f'The {preset.title} has no option "{unknown[0]}". Choose from: {", ".join(preset.options)}.'
        )
    if not preset.least_players <= len(setup.factions) <= preset.most_players:
        seats = f"{preset.least_players} to {preset.most_players} players"
        raise Refusal(f"The {preset.title} takes {seats}, and this table has {len(setup.factions)}.", "C")
    if setup.first is not None and setup.first not in setup.factions:
        raise Refusal(f'The first player, "{setup.first}", is not at the table.', "C")
    rules = ruleset(preset.modules + setup.options, sheets)
    check_factions(rules.component(Cards), setup.factions)
    return rules


def new_game(
    setup: Setup, chance: Chance, sheets: Sheets, begin: Callable[[Table], None] = open_game
) -> Outcome:
    """`begin` takes over once the table is laid; a position supplies its own."""
    rules = check_setup(setup, sheets)
    seats = list(setup.factions)
    game = Game(
        preset=setup.preset,
        modules=[module.name for module in rules.modules],
        settings=dict(setup.settings),
        seats=seats,
        active=seats[0],
        parts={key: part() for key, part in rules.parts.items()},
    )

    def set_up(table: Table) -> None:
        first = seats.index(setup.first or table.chance.shuffled(seats)[0])
        table.game.seats = seats[first:] + seats[:first]
        table.game.active = seats[first]
        table.irreversible = True
        lay_table(table, setup.factions)
        begin(table)

    return run(State(rules, game, chance), set_up)


def load_state(saved: bytes, chance: Chance, sheets: Sheets) -> State:
    """Raises ValueError if the document cannot be read."""
    try:
        rules, game = load_game(saved, lambda modules: ruleset(modules, sheets))
    except Refusal as refusal:
        raise ValueError(refusal.reason) from refusal
    return State(rules, game, chance)
