"""The Expansion's presets. Its differences come with them, and are not offered one by one."""

from rules.engine import Module
from rules.modules.classic.differences import DIFFERENCES
from rules.modules.classic.elections import OPEN_ELECTION
from rules.modules.classic.hermes import CLASSIC_HERMES_FALL
from rules.modules.classic.moon import NO_LIFEBOAT, RETURN_TO_THE_MOON
from rules.modules.classic.pods import RESCUE_PODS
from rules.modules.classic.triangles import BURN_EVENTS
from rules.modules.classic_combat.shelf import CLASSIC_COMBAT_SHELF
from rules.modules.combat.module import COMBAT
from rules.modules.house_rules import FIVE_GLORIES, LANDER_ASSIST, OPEN_BIDDING, SLOW_EXPLOITATION
from rules.modules.quick_start import QUICK_START
from rules.modules.scenarios.space_race import SPACE_RACE
from rules.modules.shelves import Preset, Shelf, names
from rules.modules.standard import BASIC_GAME, COLONIZATION_GAME

CLASSIC_GAME = (*COLONIZATION_GAME, *names(COMBAT, *CLASSIC_COMBAT_SHELF.options, *DIFFERENCES))
CLASSIC_OPTIONS = names(QUICK_START, SLOW_EXPLOITATION, LANDER_ASSIST, OPEN_BIDDING, FIVE_GLORIES)

_ALONE = names(*(module for module in DIFFERENCES if module not in (BURN_EVENTS, OPEN_ELECTION)))
"""Hermes Fall rolls an event every turn, and holds no election."""


def _solitaire(module: Module, base: tuple[str, ...], *options: Module) -> Preset:
    modules = (*base, module.name)
    return Preset(
        module.name, module.title, module.summary, modules, names(*options), least_players=1, most_players=1
    )


CLASSIC_SHELF = Shelf(
    "The first edition",
    fixed=(*DIFFERENCES, RESCUE_PODS, CLASSIC_HERMES_FALL, RETURN_TO_THE_MOON),
    options=(NO_LIFEBOAT,),
    presets=(
        Preset(
            "classic",
            "Classic",
            "The first-edition Expansion. Its decks, triangle burns, dial and government are stand-ins.",
            CLASSIC_GAME,
            CLASSIC_OPTIONS,
        ),
        Preset(
            "classic-space-race",
            "Space Race (first edition)",
            "First crew to Titan and back, by rocket or rescue pod. Pods and Classic's parts are stand-ins.",
            (*CLASSIC_GAME, *names(SPACE_RACE, RESCUE_PODS)),
            CLASSIC_OPTIONS,
        ),
        _solitaire(CLASSIC_HERMES_FALL, (*COLONIZATION_GAME, *_ALONE)),
        _solitaire(RETURN_TO_THE_MOON, (*BASIC_GAME, RESCUE_PODS.name), NO_LIFEBOAT),
    ),
)
