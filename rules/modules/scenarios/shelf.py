"""The presets and options of section V."""

from rules.engine import Module
from rules.modules.endgame.module import FUTURES_GAME
from rules.modules.glories.module import ORANGE_GLORIES
from rules.modules.scenarios.alternate_start.module import ALTERNATE_START
from rules.modules.scenarios.ceo.board import BOARD_MEETINGS
from rules.modules.scenarios.ceo.module import CEO
from rules.modules.scenarios.flotilla.module import FLOTILLA_REFINERIES, MARS_FLOTILLA
from rules.modules.scenarios.grand_tour import GRAND_TOUR
from rules.modules.scenarios.hermes import HERMES_FALL
from rules.modules.scenarios.no_politics import NO_POLITICS
from rules.modules.scenarios.quest import QUEST_FOR_GLORY
from rules.modules.scenarios.quick_two import QUICK_TWO
from rules.modules.scenarios.red_giant import RED_GIANT
from rules.modules.scenarios.solitaire.module import SOLITAIRE
from rules.modules.scenarios.solitaire.research import FLAT_RESEARCH
from rules.modules.scenarios.space_race import SPACE_RACE
from rules.modules.scenarios.werner.module import WERNERS_STAR
from rules.modules.shelves import Preset, Shelf, names
from rules.modules.standard import BASIC_GAME, COLONIZATION_GAME, EXPANDED_GAME, HOUSE_RULES_SHELF

SOLITAIRE_RULES = names(FLAT_RESEARCH, SOLITAIRE)

_OWN_VICTORY = (*EXPANDED_GAME, *names(*HOUSE_RULES_SHELF.options, NO_POLITICS))
"""The options that leave a scenario's own ending and scoring alone."""


def _preset(module: Module, base: tuple[str, ...], options: tuple[str, ...] = _OWN_VICTORY) -> Preset:
    return Preset(module.name, module.title, module.summary, (*base, module.name), options)


def _solitaire(module: Module, base: tuple[str, ...], *options: Module) -> Preset:
    """No house rules, so that everyone on the leaderboard has played the same game."""
    preset = _preset(module, (*base, *SOLITAIRE_RULES), names(*options))
    return preset._replace(least_players=1, most_players=1)


SCENARIOS_SHELF = Shelf(
    "Variants",
    fixed=(
        *(FLAT_RESEARCH, SOLITAIRE, WERNERS_STAR, HERMES_FALL, MARS_FLOTILLA, BOARD_MEETINGS, CEO),
        *(SPACE_RACE, QUICK_TWO, RED_GIANT, GRAND_TOUR, QUEST_FOR_GLORY),
    ),
    options=(FLOTILLA_REFINERIES, ALTERNATE_START, NO_POLITICS),
    presets=(
        _solitaire(WERNERS_STAR, FUTURES_GAME),
        _solitaire(HERMES_FALL, COLONIZATION_GAME),
        _solitaire(MARS_FLOTILLA, COLONIZATION_GAME, FLOTILLA_REFINERIES),
        _solitaire(CEO, (*FUTURES_GAME, BOARD_MEETINGS.name)),
        _preset(SPACE_RACE, COLONIZATION_GAME),
        _preset(QUICK_TWO, (*BASIC_GAME, FLAT_RESEARCH.name), (*_OWN_VICTORY, *FUTURES_GAME))._replace(
            most_players=2
        ),
        _preset(RED_GIANT, COLONIZATION_GAME),
        _preset(GRAND_TOUR, COLONIZATION_GAME),
        _preset(QUEST_FOR_GLORY, (*COLONIZATION_GAME, ORANGE_GLORIES.name)),
    ),
)
