"""The cards that a Future has set aside, and those that it is waiting for."""

from collections.abc import Sequence

from rules.components import Cards
from rules.computer.futures.agenda import agenda_for
from rules.computer.futures.refit import Refit, has_time_to_spare, refit_for
from rules.engine import View


class Wishes:
    """A seat with no Future to pursue has none."""

    def __init__(self, view: View, seat: str) -> None:
        self._view, self._seat, self._agenda = view, seat, agenda_for(view, seat)
        self._refit = (self._agenda and refit_for(view, seat, self._agenda)) or Refit()
        keeps = self._agenda.keeps if self._agenda else ()
        self.reserved = frozenset([*keeps, *(piece.card for piece in self._refit.pieces)])
        self.sought = self._agenda.seeks if self._agenda else ()

    @property
    def decks(self) -> list[str]:
        """Those worth turning over now."""
        kinds = [*self._refit.lacking, *(self._view[Cards][card].kind for card in self.sought)]
        return list(dict.fromkeys(kinds)) if kinds and has_time_to_spare(self._view, self._seat) else []

    def covets(self, card: str, free: Sequence[str] = ()) -> bool:
        """Whether it must keep a card, or win one that comes with these `free` supports."""
        if any(each in self.reserved or each in self.sought for each in (card, *free)):
            return True
        if not self._agenda or not self._refit.lacking or card in self._view.game.hands[self._seat]:
            return False
        better = refit_for(self._view, self._seat, self._agenda, [card, *free])
        return better is not None and len(better.lacking) < len(self._refit.lacking)
