"""Middling cards that stand in for those that a seat has still to find."""

from collections.abc import Iterator
from functools import lru_cache

from rules.components import Cards, Face
from rules.components.faces import SUPPORT_TYPES
from rules.computer.missions.designs import ROLES, Supply, from_hand, may_boost
from rules.computer.missions.supports import needs_supports
from rules.engine import View

_YEARS_TO_FIND_A_PATENT = 4
_YEARS_TO_TURN_UP_A_CARD = 1.5


def stand_ins(view: View, seat: str) -> Iterator[Supply]:
    decks = tuple(deck for deck in view.game.decks if deck in ROLES)
    for card, years in _middling_cards(view[Cards], decks, needs_supports(view)):
        if may_boost(view, seat, card):
            yield from from_hand(view, seat, card, years)


@lru_cache(maxsize=16)
def _middling_cards(cards: Cards, decks: tuple[str, ...], supported: bool) -> list[tuple[str, float]]:
    """With the years that finding each would take. A rare type of support takes longer."""
    found: dict[str, float] = {}
    for deck in decks:
        found[_median([card.front for card in cards.of_kind(deck)])] = _YEARS_TO_FIND_A_PATENT
    if not supported:
        return list(found.items())
    radiators = [card.front for card in cards.of_kind("radiator") if not card.front.needs]
    found[_median([face for face in radiators if face.cooling > 1] or radiators)] = _YEARS_TO_FIND_A_PATENT
    for deck, letters in SUPPORT_TYPES.items():
        faces = [card.front for card in cards.of_kind(deck)]
        for letter in letters:
            fitting = [face for face in faces if any(letter in need.types for need in face.provides)]
            if simple := [face for face in fitting if not face.needs and face.thrust_mod >= 0]:
                years = 1 + _YEARS_TO_TURN_UP_A_CARD * len(faces) / len(fitting)
                found[_median(simple)] = max(years, _YEARS_TO_FIND_A_PATENT)
    return list(found.items())


def _median(faces: list[Face]) -> str:
    return sorted(faces, key=_burden)[len(faces) // 2].card


def _burden(face: Face) -> float:
    """Lower is better, within one deck."""
    if face.isru is not None:
        return face.mass + 2 * face.isru
    return face.mass + (2 * float(face.engine.fuel) - face.engine.thrust if face.engine else 0)
