"""The Combat Module, beside Colonization's other modules."""

from rules.modules.combat.module import COMBAT
from rules.modules.shelves import Shelf
from rules.modules.standard import COLONIZATION_SHELF

COMBAT_SHELF = Shelf(COLONIZATION_SHELF.title, options=(COMBAT,))
