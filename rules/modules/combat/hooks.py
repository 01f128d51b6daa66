"""Where other modules plug into combat."""

from rules.components import Site
from rules.engine import Adjustment, Trigger, Veto
from rules.modules.combat.model import Force, Target, Weapon

HOSTILE: Adjustment[bool, [str, str]] = Adjustment()
"""May the first seat attack or intercept the second? Unless changed, whenever the Politics is War."""

MAY_ENGAGE: Veto[[str, str, str]] = Veto()
"""May a seat start a fight with this rival in this space, by attack or interception?"""

FORCE: Adjustment[Force, [str]] = Adjustment()
"""A seat's weapons and targets in this space. The odds and the fight itself both read it."""

FIRED: Trigger[[str, Weapon]] = Trigger()
"""A seat is about to roll for this weapon."""

STRUCK: Trigger[[str, str, Target]] = Trigger()
"""A seat's target in this space has been hit, and is of a kind that only its module can remove."""

FACTORY_LOST: Trigger[[Site, str, str | None]] = Trigger()
"""A factory's former owner, and its captor if it was not destroyed."""
