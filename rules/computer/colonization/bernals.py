"""Powering and promoting the Bernal, which shelters what waits in it and buys products."""

from collections.abc import Iterator

from rules.computer.advisers.launching import boost
from rules.computer.futures.wishes import Wishes
from rules.computer.missions.designs import Shelf, from_hand
from rules.computer.patents import Portfolio
from rules.computer.worth import years_left
from rules.engine import Action, View
from rules.modules.bernal.boosting import BoostErsatz
from rules.modules.bernal.promotion import PromoteBernal
from rules.modules.bernal.stations import BERNAL, hull, is_home, is_promoted, is_settled
from rules.solar.hooks import Use
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks
from rules.solar.stacks.scrap import Decommission
from rules.solar.turn import may_operate

_MOST_MASS_FOR_POWER = 4
_MOST_WORTH_SPARED = 7
_YEARS_TO_REPAY = 12


def tend(view: View, seat: str) -> Iterator[Action]:
    """Only cards that the next rocket can spare power it. The rest go back to the hand, to be sold."""
    station = view[Stacks].get(seat, BERNAL)
    if station is None or not is_home(view, station) or not may_operate(view, seat):
        return
    portfolio, shell = Portfolio(view, seat), hull(view, station)
    rigs = [rig.cards for rig in cargo.rigs(view, station, shell, Use())]
    spared = (rig for rig in rigs if all(portfolio.worth(card) <= _MOST_WORTH_SPARED for card in rig))
    power = next(iter(rigs) if is_promoted(view, station) else spared, ())
    kept = {*power, *Wishes(view, seat).reserved}
    for piece in station.cards:
        idle = piece.side == "white" and piece.card not in kept and not portfolio.flies(piece.card)
        if idle and not cargo.is_human(view, piece):
            yield Decommission((piece.card,))
    if power:
        yield PromoteBernal()
    elif years_left(view) >= _YEARS_TO_REPAY:
        spares = [supply for card in portfolio.spares() for supply in from_hand(view, seat, card)]
        for outfit in Shelf(view, spares).outfits([cargo.face_of(view, shell)]):
            if sum(supply.boost for supply in outfit) <= _MOST_MASS_FOR_POWER:
                yield boost([supply.piece for supply in outfit], BERNAL)


def replace_at_home(view: View, seat: str) -> Iterator[Action]:
    """An Ersatz gives back the privilege and the high depot. A Bernal's own hazards are paid for first."""
    station = view[Stacks].get(seat, BERNAL)
    moved_out = station and not is_home(view, station) and is_settled(view, station)
    if moved_out and years_left(view) >= _YEARS_TO_REPAY:
        yield BoostErsatz()
