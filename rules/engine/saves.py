"""The saved form of a game: one JSON document with a version number."""

from collections.abc import Callable
from typing import Any

import msgspec

from rules.engine.game import Game
from rules.engine.modules import Ruleset
from rules.engine.procedures import Procedure

Document = dict[str, Any]

UPGRADES: list[Callable[[Document], None]] = []
"""Entry n rewrites a version n + 1 document in place as version n + 2. Released entries never change."""


def save_game(game: Game) -> bytes:
    return msgspec.json.encode({"version": len(UPGRADES) + 1, "game": game})


def load_game(saved: bytes, rules_for: Callable[[tuple[str, ...]], Ruleset]) -> tuple[Ruleset, Game]:
    """Raises ValueError for a document that is damaged or comes from a later release."""
    try:
        envelope = msgspec.json.decode(saved)
        version, document = envelope["version"], envelope["game"]
        if not 1 <= version <= len(UPGRADES) + 1:
            raise ValueError(f"it is saved in format {version}, which this release does not know")
        for upgrade in UPGRADES[version - 1 :]:
            upgrade(document)
        rules = rules_for(tuple(document["modules"]))
        return rules, _typed(document, rules)
    except (msgspec.MsgspecError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError(f"its saved state is damaged ({error})") from error


def _typed(document: Document, rules: Ruleset) -> Game:
    def procedure(fields: Document) -> Procedure:
        return msgspec.convert(fields, rules.procedures[fields["name"]])

    game = msgspec.convert({**document, "parts": {}, "frames": [], "asides": {}}, Game)
    game.parts = {key: msgspec.convert(document["parts"][key], part) for key, part in rules.parts.items()}
    game.frames = [procedure(frame) for frame in document["frames"]]
    game.asides = {int(asked): procedure(aside) for asked, aside in document["asides"].items()}
    return game
