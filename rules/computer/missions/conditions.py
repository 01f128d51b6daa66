"""A cache key for answers about rockets that are still on the drawing board."""

from collections.abc import Hashable

from msgspec import json

from rules.engine import View
from rules.modules.colonization.operators import Roster
from rules.modules.colonization.sunspots import spot
from rules.modules.combat.model import War
from rules.modules.contracts.decks import ContractDecks
from rules.modules.contracts.ledger import Business
from rules.modules.spaceborn.union import Shift
from rules.solar.factions import privileges
from rules.solar.module import BASIC
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo

_UNRELATED_PARTS = frozenset(
    [Roster.key, War.key, Shift.key, Business.key, ContractDecks.key, *(part.key for part in BASIC.parts)]
)


def flight_conditions(view: View, seat: str) -> Hashable:
    """All of a position that bears on how a new rocket flies. Any of a module's own state might."""
    modules = {key: part for key, part in view.game.parts.items() if key not in _UNRELATED_PARTS}
    season = spot(view) if Roster.key in view.game.parts else None
    holdings = privileges(view, seat), tuple(view[Claims].factories(seat)), cargo.depot(view, seat)
    return view.rules, seat, holdings, season, json.encode(modules)
