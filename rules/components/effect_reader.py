"""Reading a sheet's `effects` column: phrases separated by `|`, such as `prospect-roll -3 S`."""

import msgspec

import rules.components.advanced_effects
import rules.components.contract_effects
import rules.components.spaceborn_effects  # noqa: F401
from rules.components.effects import Effect
from rules.components.rows import Row

_VOCABULARY = {kind.__struct_config__.tag: kind for kind in Effect.__subclasses__()}


def read_effects(row: Row) -> tuple[Effect, ...]:
    effects = []
    for phrase in row.items("effects"):
        words = phrase.split()
        if words[0] not in _VOCABULARY:
            raise row.error("effects", f'nothing implements "{words[0]}"')
        try:
            effects.append(msgspec.convert(words, _VOCABULARY[words[0]], strict=False))
        except msgspec.ValidationError as error:
            raise row.error("effects", f'"{phrase}" has the wrong arguments') from error
    if (row.text("ability") or row.text("condition")) and not effects:
        raise row.error("effects", "the card has an ability, but no effect implements it")
    return tuple(effects)
