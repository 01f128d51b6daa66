"""What a patent is worth to a seat, in WTs."""

from collections.abc import Hashable, Iterator

from cachetools import LRUCache, cached

from rules.components import LEO, Board, Cards, Face
from rules.computer.missions.conditions import flight_conditions
from rules.computer.missions.designs import (
    Project,
    Supply,
    designs,
    factory_projects,
    from_hand,
    supplies_at_hand,
)
from rules.computer.missions.outlook import Outlook, outlook_for
from rules.computer.worth import WTS_A_YEAR, years_left
from rules.engine import View
from rules.solar.operations.research import patents_in_hand
from rules.solar.sites.claims import Claims
from rules.solar.stacks.model import OUTPOST, Stacks

RESALE = 3
"""The price of a patent, less the income that the operation would have brought."""

_PRODUCT = 5
_MOST = 10
_YEARS_TO_FIND_A_PATENT = 4
_YEARS_TO_USE_A_PATENT = 4
_FACTORY_POINTS, _HOPELESS_YEARS = 10, 60


class Portfolio:
    """A seat's patents, judged by how soon they promise the next factory.

    A middling card that is still to be found stands in for each kind, so that the first of a set has a value.
    """

    def __init__(self, view: View, seat: str) -> None:
        self._view, self._seat, self._outlook = view, seat, outlook_for(view, seat)
        self._owned = [*supplies_at_hand(view, seat), *self._in_flight()]
        self._stand_ins = list(self._middling_cards())
        self.project = self._best(self._owned)

    @property
    def wanted_decks(self) -> list[str]:
        """The kinds of card that the best project still lacks."""
        supplies = self.project.design.supplies if self.project else self._stand_ins
        return [self._view[Cards][s.piece.card].kind for s in supplies if s in self._stand_ins]

    def flies(self, card: str, side: str | None = None) -> bool:
        """Whether the best project has this card of the seat's aboard."""
        return self.project is not None and any(
            supply.piece.card == card and side in (None, supply.piece.side) and supply not in self._stand_ins
            for supply in self.project.design.supplies
        )

    def spares(self) -> list[str]:
        """The patents in hand that serve neither the next rocket nor a factory."""
        idle = [card for card in patents_in_hand(self._view, self._seat) if not self._needed(card)]
        return [card for card in idle if not self._only_product(card, idle)]

    def worth(self, card: str) -> float:
        """Of keeping a card that the seat has, or of gaining one that it has not."""
        others = [supply for supply in self._owned if supply.piece.card != card]
        if len(others) < len(self._owned):
            saved = _years(self._best(others)) - _years(self.project)
        else:
            gained = from_hand(self._view, self._seat, card)
            saved = _years(self.project) - _years(self._best([*others, gained]))
        if years_left(self._view) < _YEARS_TO_USE_A_PATENT:
            saved = 0
        owned = [supply.piece.card for supply in self._owned]
        product = _PRODUCT * self._only_product(card, [card, *owned])
        return max(product, min(_MOST, RESALE + saved * WTS_A_YEAR))

    def _needed(self, card: str) -> bool:
        return self.flies(card) and years_left(self._view) >= _YEARS_TO_USE_A_PATENT

    def _only_product(self, card: str, among: list[str]) -> bool:
        """Whether one of the seat's factories can make it, and no later card among these."""
        view = self._view
        letters = {view[Board].sites[site].spectral for site in view[Claims].factories(self._seat)}
        return [other for other in among if view[Cards][other].letter in letters][-1:] == [card]

    def _best(self, owned: list[Supply]) -> Project | None:
        return _best_project(self._view, self._seat, self._outlook, [*owned, *self._stand_ins])

    def _in_flight(self) -> Iterator[Supply]:
        """They come back to the hand when their mission ends."""
        for stack in self._view[Stacks].of(self._seat):
            if stack.at != LEO and stack.kind != OUTPOST:
                own = [piece.card for piece in stack.cards if piece.owner == self._seat]
                yield from (from_hand(self._view, self._seat, card) for card in own)

    def _middling_cards(self) -> Iterator[Supply]:
        for deck in self._view.game.decks:
            faces = sorted((card.front for card in self._view[Cards].of_kind(deck)), key=_burden)
            yield from_hand(self._view, self._seat, faces[len(faces) // 2].card, _YEARS_TO_FIND_A_PATENT)


def _project_key(view: View, seat: str, outlook: Outlook, supplies: list[Supply]) -> Hashable:
    cards = frozenset((piece.card, piece.side, boost, delay) for piece, boost, delay in supplies)
    return flight_conditions(view, seat), outlook, cards


@cached(LRUCache(1024), key=_project_key)
def _best_project(view: View, seat: str, outlook: Outlook, supplies: list[Supply]) -> Project | None:
    possible = designs(view, seat, supplies, needing=outlook.parts_to_bring)
    return next(iter(factory_projects(view, seat, outlook, possible)), None)


def _burden(face: Face) -> float:
    """Lower is better, within one deck."""
    if face.isru is not None:
        return face.mass + 2 * face.isru
    return face.mass + (2 * float(face.engine.fuel) - face.engine.thrust if face.engine else 0)


def _years(project: Project | None) -> float:
    if project is None or project.merit <= 0:
        return _HOPELESS_YEARS
    return min(_HOPELESS_YEARS, _FACTORY_POINTS / project.merit)
