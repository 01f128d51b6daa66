"""Warning before an action costs a Bernal its promotion or its faction's privilege."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.components import Board
from rules.engine import Action, View
from rules.engine.wording import listed
from rules.modules.bernal.stations import BERNAL, hull, is_home, is_promoted, stations
from rules.modules.colonization.hooks import HOUSED
from rules.modules.freighter.digital_swap import DigitalSwap
from rules.modules.freighter.towing import Unhitch
from rules.modules.support.radiators import Lighten
from rules.solar.flight.fly import Fly
from rules.solar.operations.free_market import Sell
from rules.solar.operations.industrialize import Industrialize
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import Grind
from rules.solar.stacks.model import Piece, Stack, Stacks
from rules.solar.stacks.scrap import Decommission
from rules.solar.stacks.transfer import Transfer


def warn(view: View, seat: str, action: Action) -> Iterator[str]:
    station = view[Stacks].get(seat, BERNAL)
    if station is None:
        return
    if isinstance(action, Fly) and action.craft == station.id:
        stages = list(_along(station, action))
    else:
        stages = [_after(view, station, action)]
    for stage in stages if is_promoted(view, station) else ():
        if missing := cargo.lacks(view, stage, hull(view, stage)):
            where = f" at {view[Board].label(stage.at)}" * (stage.at != station.at)
            yield f"Your Bernal will be demoted{where}: it will lack {listed(missing)}."
            break
    at_home = [other for other in stations(view, seat) if is_home(view, other)]
    if at_home == [station] and not is_home(view, stages[-1]):
        lost = "" if HOUSED.of(view, False, seat) else " switches off your faction privilege, and"
        yield f"Leaving home{lost} sends your WTs and boosts to LEO."


def _along(station: Stack, move: Fly) -> Iterator[Stack]:
    """The station in each space of its move. Supports that fail on the way demote it for good."""
    for entered, space in enumerate(move.path, start=1):
        gone = {card for drop in move.drops if drop.after <= entered for card in drop.cards}
        yield replace(station, at=space, cards=[piece for piece in station.cards if piece.card not in gone])


def _after(view: View, station: Stack, action: Action) -> Stack:
    leaving: tuple[str, ...] = ()
    match action:
        case Transfer(cards=leaving) | Decommission(cards=leaving) | Grind(cards=leaving):
            pass
        case DigitalSwap(out=out, card=card, heavy=heavy) if station.piece(out[0]):
            kept = [piece for piece in station.cards if piece.card not in out]
            return replace(station, cards=[*kept, Piece(card, "black", station.owner, heavy=heavy)])
        case Sell(card=card) | Unhitch(card=card):
            leaving = (card,)
        case Industrialize():
            leaving = tuple(piece.card for piece in action.spent(view))
        case Lighten(card=card):
            return replace(
                station, cards=[replace(p, heavy=p.heavy and p.card != card) for p in station.cards]
            )
    return replace(station, cards=[piece for piece in station.cards if piece.card not in leaving])
