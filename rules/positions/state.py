"""The `state` tables of a position, which set modules' own saved state."""

from typing import Any

import msgspec

from rules.engine import Part, Refusal, Table, View
from rules.engine.wording import listed


def place_state(table: Table, state: dict[str, dict[str, Any]]) -> None:
    """Fields that are left out stay as set-up made them."""
    parts = _settable(table)
    for key, fields in state.items():
        if key not in parts:
            raise Refusal(f'This game has no state called "{key}" to set. It has {listed(parts)}.')
        known = parts[key].__struct_fields__
        if unknown := [field for field in fields if field not in known]:
            raise Refusal(f'The state "{key}" has no field "{unknown[0]}". It has {listed(known)}.')
        try:
            table.game.parts[key] = msgspec.convert(_fields(parts[key]) | fields, type(parts[key]))
        except msgspec.ValidationError as error:
            raise Refusal(f'The state "{key}" cannot be read: {error}.') from error
    for part in _settable(table).values():
        part.check(table)


def state_of(view: View) -> dict[str, dict[str, Any]]:
    return {key: _fields(part) for key, part in _settable(view).items()}


def _settable(view: View) -> dict[str, Part]:
    return {key: part for key, part in view.game.parts.items() if part.in_positions}


def _fields(part: Part) -> dict[str, Any]:
    """TOML has no null."""
    return {name: value for name, value in msgspec.to_builtins(part).items() if value is not None}
