"""The games that the bot referees. A preset's first module says which it is."""

from bot.kinds.interstellar import INTERSTELLAR_KIND
from bot.kinds.kind import GameKind
from bot.kinds.solar import SOLAR_KIND
from rules.catalogue import PRESETS

KINDS = {kind.module: kind for kind in (SOLAR_KIND, INTERSTELLAR_KIND)}


def kind_of(preset: str) -> GameKind:
    return KINDS[PRESETS[preset].modules[0]]


__all__ = ["KINDS", "GameKind", "kind_of"]
