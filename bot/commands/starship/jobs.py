"""Operations by name, and their details as a list of words. One command thus reaches every variation."""

import re
from collections.abc import Callable, Iterator
from typing import Any, get_origin

from msgspec.structs import FieldInfo, fields

from bot.commands.starship.naming import (
    DECK_NAMES,
    DISCS,
    card_names,
    find_card,
    find_place,
    held_cards,
    words,
)
from bot.commands.turn.player import Player
from rules.engine import Refusal, View
from rules.engine.wording import listed, sentence
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.module import OPERATIONS
from rules.interstellar.operations.operation import Operation, operation_from
from rules.interstellar.ship.model import BREAKTHROUGHS, Fields, Fleet
from rules.names import Names, plain

_TITLES = {
    "print": "3D print",
    "research-aboard": "Research",
    "promote-aboard": "Promote",
    "ship-activism": "Activism",
    "ship-suffrage": "Suffrage",
    "recruit-at-sol": "Recruit",
    "refuel-starship": "Refuel",
    "sos": "SOS wisp",
}
KINDS: dict[str, type[Operation]] = {kind.kind(): kind for kind in OPERATIONS}


def title(kind: str) -> str:
    return _TITLES.get(kind) or sentence(kind.replace("-", " "))


OPERATION_NAMES = Names("operation", {kind: (title(kind), kind) for kind in KINDS})


def _brakes(view: View) -> Names[str]:
    return words("brake", dict.fromkeys(brake for step in view[Charts].brakes for brake in step))


def _spots(view: View) -> Names[str]:
    return Names("spot", {spot.id: (spot.name, spot.id) for spot in view[Charts].government.values()})


_VOCABULARIES: dict[str, Callable[[View], Names[str]]] = {
    "aboard": lambda view: words("ship", view[Fleet].ships),
    "other": lambda view: words("ship", view[Fleet].ships),
    "brake": _brakes,
    "breakthrough": lambda view: words("breakthrough", BREAKTHROUGHS),
    "decks": lambda view: DECK_NAMES,
    "discs": lambda view: DISCS,
    "profession": lambda view: DISCS,
    "spot": _spots,
}
"""By the name of an operation's field. Any other text field holds places or cards."""

_PLACES = ("to", "star")


def _details(kind: type[Operation]) -> list[FieldInfo]:
    return [field for field in fields(kind) if field.name not in ("by", "desperate")]


def usage(kind: type[Operation]) -> str:
    names = [field.name if field.required else f"[{field.name}]" for field in _details(kind)]
    return ", ".join(names) or "no details"


def read_job(player: Player, kind: str, by: str, typed: list[str]) -> Fields:
    """The words fill the operation's fields in order, passing over optional ones that they do not fit."""
    job, left = KINDS[kind], list(typed)
    found: Fields = {"kind": kind, "by": by}
    for field in _details(job):
        while left and ((field.required and field.name not in found) or _fits(player, field, left[0])):
            if get_origin(field.type) is not tuple:
                found[field.name] = _read(player, field, by, left)
                break
            found[field.name] = [*found.get(field.name, ()), _read(player, field, by, left)]
        if field.required and field.name not in found:
            raise Refusal(f"{title(kind)} needs more details, with commas between: {usage(job)}.", job.rule)
    if left:
        raise Refusal(f'{title(kind)} has no use for "{listed(left)}". It takes {usage(job)}.', job.rule)
    return found


def _fits(player: Player, field: FieldInfo, word: str) -> bool:
    if field.type is bool:
        return plain(word) == field.name
    if field.type is int:
        return bool(re.fullmatch(r"[+-]?[0-9]{1,3}", word))
    if field.name in _VOCABULARIES:
        return bool(_VOCABULARIES[field.name](player.view).matches(word))
    if field.name in _PLACES:
        return True
    # The cards that are copied from another ship are not among the player's own.
    is_held = field.name == "cards" or card_names(player, held_cards(player)).matches(word)
    return bool(is_held) and plain(word) not in player.view[Fleet].ships


def _read(player: Player, field: FieldInfo, by: str, left: list[str]) -> Any:
    word = left.pop(0)
    if field.type is bool:
        return True
    if field.type is int:
        return int(word)
    if get_origin(field.type) is dict:
        rest, left[:] = list(left), []
        return player.view.rules.action_from(read_job(player, OPERATION_NAMES.find(word), by, rest)).fields()
    if field.name in _VOCABULARIES:
        return _VOCABULARIES[field.name](player.view).find(word)
    return find_place(player.view, word) if field.name in _PLACES else find_card(player, word)


def spelt_out(view: View, job: Operation) -> Iterator[str]:
    """The inverse of `read_job`."""
    for field in _details(type(job)):
        value = getattr(job, field.name)
        if isinstance(value, bool):
            yield from [field.name] * value
        elif isinstance(value, dict):
            inner = operation_from(view, value, job.rule)
            yield from (inner.kind(), *spelt_out(view, inner))
        elif isinstance(value, tuple):
            yield from value
        elif value != "":
            yield str(value)
