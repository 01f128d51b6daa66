"""What a patent is worth to a seat, in WTs."""

from collections.abc import Hashable, Iterator

from cachetools import LRUCache, cached

from rules.components import Board, Cards
from rules.computer.futures.wishes import Wishes
from rules.computer.missions.designs import (
    Project,
    Supply,
    designs,
    factory_projects,
    from_hand,
    may_boost,
)
from rules.computer.missions.outlook import Outlook, outlook_for
from rules.computer.missions.stand_ins import stand_ins
from rules.computer.missions.stock import supplies_at_hand
from rules.computer.missions.supports import needs_supports
from rules.computer.products import can_ship, own_worth
from rules.computer.worth import WTS_A_YEAR, years_left
from rules.engine import View
from rules.modules.bernal.stations import BERNAL
from rules.modules.support.module import support_decks
from rules.solar.factions import privileges
from rules.solar.operations.research import patents_in_hand
from rules.solar.sites.claims import Claims
from rules.solar.stacks.model import LEO_STACK, OUTPOST, Piece, Stacks

RESALE = 3
"""The price of a patent, less the income that the operation would have brought."""

_PRODUCT = 5
_MOST = 10
_FOR_A_FUTURE = 14
_FREE_SUPPORT = 1
_YEARS_TO_USE_A_PATENT = 4
_FACTORY_POINTS, _HOPELESS_YEARS = 10, 60


class Portfolio:
    """A seat's patents, judged by how soon they promise the next factory.

    A middling card that is still to be found stands in for each kind, so that the first of a set has a value.
    """

    def __init__(self, view: View, seat: str) -> None:
        self._view, self._seat, self._outlook = view, seat, outlook_for(view, seat)
        self._owned = [*supplies_at_hand(view, seat), *self._in_flight()]
        self._wishes = Wishes(view, seat)
        self._stand_ins = list(stand_ins(view, seat))
        self.project = self._best(self._owned)

    @property
    def wanted_decks(self) -> list[str]:
        """The kinds of card that the best project still lacks."""
        supplies = self.project.design.supplies if self.project else self._stand_ins
        return list(
            dict.fromkeys(self._view[Cards][s.piece.card].kind for s in supplies if s in self._stand_ins)
        )

    @property
    def pieces(self) -> list[Piece]:
        """The seat's own cards that the best project has aboard."""
        supplies = self.project.design.supplies if self.project else ()
        return [supply.piece for supply in supplies if supply not in self._stand_ins]

    def flies(self, card: str, side: str | None = None) -> bool:
        """Whether the best project has this card of the seat's aboard."""
        return any(piece.card == card and side in (None, piece.side) for piece in self.pieces)

    def needs(self, card: str) -> bool:
        return self.flies(card) and years_left(self._view) >= _YEARS_TO_USE_A_PATENT

    def spares(self) -> list[str]:
        """The patents in hand that serve neither the next rocket nor a factory."""
        view, seat = self._view, self._seat
        idle = [c for c in patents_in_hand(view, seat) if not self.needs(c) and not own_worth(view, seat, c)]
        idle = [card for card in idle if card not in self._wishes.reserved]
        return [card for card in idle if not self._only_product(card, idle)]

    def worth(self, card: str) -> float:
        """Of keeping a card that the seat has, or of winning one that it has not, with its free supports."""
        view, seat = self._view, self._seat
        if self._wishes.covets(card, [] if card in view.game.hands[seat] else self._free_supports(card)):
            return _FOR_A_FUTURE
        others, free = [supply for supply in self._owned if supply.piece.card != card], []
        if len(others) < len(self._owned) or card in view.game.hands[seat]:
            saved = _years(self._best(others)) - _years(self.project)
        else:
            free = self._free_supports(card)
            won = [each for each in (card, *free) if may_boost(view, seat, each)]
            gained = [supply for each in won for supply in from_hand(view, seat, each)]
            saved = _years(self.project) - _years(self._best([*others, *gained]))
        if years_left(view) < _YEARS_TO_USE_A_PATENT:
            saved, free = 0, []
        owned = [supply.piece.card for supply in self._owned]
        product = _PRODUCT * self._only_product(card, [card, *owned])
        worth = max(product, own_worth(view, seat, card), min(_MOST, RESALE + saved * WTS_A_YEAR))
        return worth + _FREE_SUPPORT * len(free)

    def _free_supports(self, card: str) -> list[str]:
        decks = support_decks(self._view, card) if needs_supports(self._view) else []
        return [top for deck in decks if (top := self._view.game.decks[deck][0]) != card]

    def _only_product(self, card: str, among: list[str]) -> bool:
        """Whether one of the seat's factories can make it, and no later card among these."""
        view = self._view
        letters = {view[Board].sites[site].spectral for site in view[Claims].factories(self._seat)}
        last = [other for other in among if view[Cards][other].letter in letters][-1:]
        return last == [card] and can_ship(view, self._seat, view[Cards][card])

    def _best(self, owned: list[Supply]) -> Project | None:
        return _best_project(self._view, self._seat, self._outlook, [*owned, *self._stand_ins])

    def _in_flight(self) -> Iterator[Supply]:
        """They come back to the hand when their mission ends."""
        view, seat = self._view, self._seat
        for stack in view[Stacks].of(seat):
            if stack.at != self._outlook.depot and stack.kind not in (OUTPOST, LEO_STACK, BERNAL):
                for piece in stack.cards:
                    if piece.owner == seat and may_boost(view, seat, piece.card):
                        yield from from_hand(view, seat, piece.card)


def _project_key(view: View, seat: str, outlook: Outlook, supplies: list[Supply]) -> Hashable:
    cards = frozenset((p.card, p.side, p.heavy, boost, delay) for p, boost, delay in supplies)
    return view.rules, seat, privileges(view, seat), outlook, cards


@cached(LRUCache(4096), key=_project_key)
def _best_project(view: View, seat: str, outlook: Outlook, supplies: list[Supply]) -> Project | None:
    possible = designs(view, seat, supplies, needing=outlook.parts_to_bring)
    return next(iter(factory_projects(view, seat, outlook, possible)), None)


def _years(project: Project | None) -> float:
    if project is None or project.merit <= 0:
        return _HOPELESS_YEARS
    return min(_HOPELESS_YEARS, _FACTORY_POINTS / project.merit)
