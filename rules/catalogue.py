"""Every module and preset, and starting or loading a game with them."""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache

from msgspec import Struct

from rules.components import Cards
from rules.engine import (
    LAY_TABLE,
    OPEN_GAME,
    Chance,
    Game,
    Outcome,
    Refusal,
    Ruleset,
    Sheets,
    State,
    Table,
    load_game,
    run,
)
from rules.engine.wording import listed
from rules.modules.alien_invasion.shelf import ALIEN_INVASION_SHELF
from rules.modules.classic.shelf import CLASSIC_SHELF
from rules.modules.classic_combat.shelf import CLASSIC_COMBAT_SHELF
from rules.modules.combat.shelf import COMBAT_SHELF
from rules.modules.contracts.module import CONTRACTS_SHELF
from rules.modules.endgame.module import ENDGAME_SHELF
from rules.modules.exodus.module import EXODUS_SHELF
from rules.modules.exodus_scenarios.shelf import EXODUS_SCENARIOS_SHELF
from rules.modules.exomigration.shelf import EXOMIGRATION_SHELF
from rules.modules.exploration.shelf import EXPLORATION_SHELF
from rules.modules.glories.sheets import show_both_sides
from rules.modules.isobank.module import ISOBANK_SHELF
from rules.modules.realism.shelf import REALISM_SHELF
from rules.modules.scenarios.shelf import SCENARIOS_SHELF
from rules.modules.scenarios.werner.voyage import WERNERS_VOYAGE_SHELF
from rules.modules.shelves import Preset as Preset
from rules.modules.shelves import Shelf
from rules.modules.spaceborn.module import SPACEBORN_SHELF
from rules.modules.standard import COLONIZATION_SHELF, HOUSE_RULES_SHELF
from rules.modules.starflight import INTERSTELLAR_SHELF
from rules.overruling.module import OVERRULING
from rules.solar.module import BASIC
from rules.solar.setup import check_factions

SHELVES = (
    Shelf("The Basic Game", fixed=(BASIC, OVERRULING)),
    COLONIZATION_SHELF,
    COMBAT_SHELF,
    CLASSIC_COMBAT_SHELF,
    ENDGAME_SHELF,
    EXPLORATION_SHELF,
    EXOMIGRATION_SHELF,
    REALISM_SHELF,
    HOUSE_RULES_SHELF,
    SCENARIOS_SHELF,
    CLASSIC_SHELF,
    ALIEN_INVASION_SHELF,
    CONTRACTS_SHELF,
    SPACEBORN_SHELF,
    ISOBANK_SHELF,
    EXODUS_SHELF,
    EXODUS_SCENARIOS_SHELF,
    INTERSTELLAR_SHELF,
    WERNERS_VOYAGE_SHELF,
)
"""Shelves with the same title share a menu."""

MODULES = {module.name: module for shelf in SHELVES for module in (*shelf.fixed, *shelf.options)}
"""In the order in which their hooks run."""

_OPTIONS = tuple(module.name for shelf in SHELVES for module in shelf.options)


def with_needs(modules: Iterable[str]) -> set[str]:
    return {each for name in modules for each in (name, *with_needs(MODULES[name].needs))}


def _clash(modules: Collection[str]) -> bool:
    return any(other in modules for name in modules for other in MODULES[name].clashes)


def _with_options(preset: Preset) -> Preset:
    offered = set(_OPTIONS if "*" in preset.options else preset.options) - set(preset.modules)

    def fits(option: str) -> bool:
        playing = with_needs([option, *preset.modules])
        return playing <= {*offered, *preset.modules} and not _clash(playing)

    return preset._replace(options=tuple(name for name in MODULES if name in offered and fits(name)))


PRESETS = {preset.name: _with_options(preset) for shelf in SHELVES for preset in shelf.presets}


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


@lru_cache(maxsize=16)
def every_card(sheets: Sheets) -> Cards:
    """For look-ups: with the sides that only some modules deal."""
    return Cards.of(show_both_sides(sheets))


def check_setup(setup: Setup, sheets: Sheets) -> Ruleset:
    """The rules that this set-up would be played with, or a refusal."""
    preset = PRESETS.get(setup.preset)
    if preset is None:
        raise Refusal(f'There is no preset called "{setup.preset}". Choose from: {", ".join(PRESETS)}.')
    if unknown := [option for option in setup.options if option not in preset.options]:
        raise Refusal(
            f'{preset.title} has no option "{unknown[0]}". Choose from: {", ".join(preset.options)}.'
        )
    if not preset.least_players <= len(setup.factions) <= preset.most_players:
        seated = len(setup.factions)
        raise Refusal(f"{preset.title} takes {preset.players}, and this table has {seated}.", "C")
    preset.check_colours(setup.factions)
    if setup.first is not None and setup.first not in setup.factions:
        raise Refusal(f'The first player, "{setup.first}", is not at the table.', "C")
    rules = ruleset(preset.modules + setup.options, sheets)
    check_factions(rules.component(Cards), setup.factions)
    return rules


def new_game(
    setup: Setup, chance: Chance, sheets: Sheets, begin: Callable[[Table], None] = OPEN_GAME.fire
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
        LAY_TABLE.fire(table, setup.factions)
        begin(table)

    return run(State(rules, game, chance), set_up)


def load_state(saved: bytes, chance: Chance, sheets: Sheets) -> State:
    """Raises ValueError if the document cannot be read."""
    try:
        rules, game = load_game(saved, lambda modules: ruleset(modules, sheets))
    except Refusal as refusal:
        raise ValueError(refusal.reason) from refusal
    return State(rules, game, chance)
