"""A cache key for answers about rockets that are still on the drawing board."""

from collections.abc import Hashable

from msgspec import json

from rules.engine import View
from rules.solar.factions import privileges
from rules.solar.module import BASIC
from rules.solar.sites.claims import Claims

_BASIC_PARTS = frozenset(part.key for part in BASIC.parts)


def flight_conditions(view: View, seat: str) -> Hashable:
    """All of a position that bears on how a new rocket flies. Any of a module's own state might."""
    modules = {key: part for key, part in view.game.parts.items() if key not in _BASIC_PARTS}
    return view.rules, seat, privileges(view, seat), tuple(view[Claims].factories(seat)), json.encode(modules)
