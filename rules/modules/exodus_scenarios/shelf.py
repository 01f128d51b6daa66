"""The presets of 4F and 4G."""

from rules.engine import Module
from rules.modules.combat.module import COMBAT
from rules.modules.exodus.cycles import LENGTHS
from rules.modules.exodus.module import EXODUS_GAME
from rules.modules.exodus_scenarios.solo.module import (
    EXODUS_CEO,
    EXODUS_COOP,
    EXODUS_SOLITAIRE,
    SOLITAIRE_LAWS,
)
from rules.modules.exodus_scenarios.war.module import CONVENTIONAL_WAR, UNION_WAR, WAR_OF_BLOCS
from rules.modules.scenarios.ceo.board import BOARD_MEETINGS
from rules.modules.scenarios.ceo.module import CEO
from rules.modules.scenarios.shelf import SOLITAIRE_RULES
from rules.modules.scenarios.solitaire.research import FLAT_RESEARCH
from rules.modules.shelves import Preset, Shelf, names
from rules.modules.standard import HOUSE_RULES_SHELF

_TABLE_OPTIONS = names(*LENGTHS, *HOUSE_RULES_SHELF.options)


def _preset(module: Module, base: tuple[str, ...], options: tuple[str, ...] = _TABLE_OPTIONS) -> Preset:
    return Preset(module.name, module.title, module.summary, (*EXODUS_GAME, *base, module.name), options)


def _solitaire(module: Module, *base: Module) -> Preset:
    preset = _preset(module, (*SOLITAIRE_RULES, *names(*base)), names(*LENGTHS, SOLITAIRE_LAWS))
    return preset._replace(least_players=1, most_players=1)


EXODUS_SCENARIOS_SHELF = Shelf(
    "Exodus",
    fixed=(WAR_OF_BLOCS, CONVENTIONAL_WAR, UNION_WAR, EXODUS_SOLITAIRE, EXODUS_COOP, EXODUS_CEO),
    options=(SOLITAIRE_LAWS,),
    presets=(
        _preset(CONVENTIONAL_WAR, names(COMBAT, WAR_OF_BLOCS)),
        _preset(UNION_WAR, names(COMBAT, WAR_OF_BLOCS)),
        _solitaire(EXODUS_SOLITAIRE),
        _preset(EXODUS_COOP, names(FLAT_RESEARCH)),
        _solitaire(EXODUS_CEO, BOARD_MEETINGS, CEO),
    ),
)
