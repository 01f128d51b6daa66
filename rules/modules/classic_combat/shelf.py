"""The first edition's combat rules, each of which can also be added to a third-edition game."""

from rules.modules.classic_combat.cube_factories import CUBE_FACTORIES
from rules.modules.classic_combat.old_combat import OLD_COMBAT
from rules.modules.classic_combat.piracy import PIRACY
from rules.modules.shelves import Shelf
from rules.modules.standard import HOUSE_RULES_SHELF

CLASSIC_COMBAT_SHELF = Shelf(HOUSE_RULES_SHELF.title, options=(OLD_COMBAT, CUBE_FACTORIES, PIRACY))
