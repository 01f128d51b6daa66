"""The cards that a seat could put into its next rocket."""

from rules.components import Cards
from rules.computer.futures.wishes import Wishes
from rules.computer.missions.designs import Supply, from_hand, may_boost
from rules.computer.worth import WTS_A_YEAR
from rules.engine import View
from rules.modules.colonization.hooks import ALWAYS_RUNNING
from rules.solar.hooks import Use
from rules.solar.sites.claims import exploitation_value
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack, Stacks


def supplies_at_hand(view: View, seat: str) -> list[Supply]:
    """In the hand or at the depot. A product counts twice: to fly, or to sell and then boost white."""
    hand = [card for card in view.game.hands[seat] if may_boost(view, seat, card)]
    supplies = [supply for card in hand for supply in from_hand(view, seat, card)]
    for stack in view[Stacks].at(cargo.depot(view, seat), seat):
        busy = _kept_running(view, stack)
        for piece in stack.cards:
            if piece.owner != seat or piece.card in busy:
                continue
            fresh = Piece(piece.card, piece.side, seat, heavy=piece.heavy)
            if piece.side == "black":
                sale = exploitation_value(view, view[Cards][piece.card].letter)
                supplies += [Supply(fresh, delay=sale / WTS_A_YEAR - 1), *from_hand(view, seat, piece.card)]
            else:
                supplies.append(Supply(fresh))
    reserved = Wishes(view, seat).reserved
    return [supply for supply in supplies if supply.piece.card not in reserved]


def _kept_running(view: View, stack: Stack) -> list[str]:
    """The supports of a promoted Bernal."""
    rigs = [cargo.rigs(view, stack, piece, Use())[:1] for piece in ALWAYS_RUNNING.ask(view, stack)]
    return [card for best in rigs for rig in best for card in rig.cards]
