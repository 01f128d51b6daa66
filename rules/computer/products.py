"""What the cards that no mission carries are worth to a seat, in WTs."""

from collections.abc import Callable

from rules.components import Board, Card, Cards, Site
from rules.computer.futures.agenda import agenda_for
from rules.computer.worth import years_left
from rules.engine import View
from rules.modules.colonist.people import colonist_limit, colonists, is_robot
from rules.planning import freighter_years
from rules.solar import hooks
from rules.solar.operations.produce import can_produce
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, Stacks

LONGEST_HAUL = 8
_WORKER, _FREIGHTER, _GW_THRUSTER = 7, 7, 6
_YEARS_TO_REPAY = 6


def makers(view: View, seat: str, card: Card) -> list[Site]:
    sites = map(view[Board].site, view[Claims].factories(seat))
    return [site for site in sites if can_produce(view, seat, card, site)]


def can_ship(view: View, seat: str, card: Card) -> bool:
    """Whether a product would come with a freighter, or the seat has one or the patent for one."""
    if agenda_for(view, seat):
        return False
    if hooks.BUILDS_FREIGHTER.of(view, True, card, FREIGHTER) or view[Stacks].get(seat, FREIGHTER):
        return True
    hand = map(view[Cards].__getitem__, view.game.hands[seat])
    return any(other.kind == FREIGHTER and makers(view, seat, other) for other in hand)


def own_worth(view: View, seat: str, card_id: str) -> float:
    """Nothing for a card of an ordinary deck, or if a card earlier in the hand already does its job.

    Nothing either while the seat pursues a Future, which has its own use for the hand and the cubes.
    """
    card, hand = view[Cards][card_id], view.game.hands[seat]
    if card.kind not in _WORTHS or years_left(view) < _YEARS_TO_REPAY or agenda_for(view, seat):
        return 0
    earlier = map(view[Cards].__getitem__, hand[: hand.index(card_id)] if card_id in hand else hand)
    worth = _WORTHS[card.kind]
    if any(other.kind == card.kind and worth(view, seat, other) for other in earlier):
        return 0
    return worth(view, seat, card)


def _colonist(view: View, seat: str, card: Card) -> float:
    if not card.front.specialties:
        return 0
    if not card.is_human:
        return _WORKER * bool(makers(view, seat, card))
    humans = [piece for piece in colonists(view, seat) if not is_robot(view, piece)]
    return (_WORKER + 1 - card.front.mass) * (len(humans) < colonist_limit(view, seat))


def _freighter(view: View, seat: str, card: Card) -> float:
    if cargo.in_play(view, seat, FREIGHTER) or not (sites := makers(view, seat, card)):
        return 0
    hauls = freighter_years(view, seat)
    return _FREIGHTER * any(hauls.get(site.id, LONGEST_HAUL + 1) <= LONGEST_HAUL for site in sites)


def _gw_thruster(view: View, seat: str, card: Card) -> float:
    return _GW_THRUSTER * bool(makers(view, seat, card) and not cargo.in_play(view, seat, card.kind))


_WORTHS: dict[str, Callable[[View, str, Card], float]] = {
    "colonist": _colonist,
    FREIGHTER: _freighter,
    "gw-thruster": _gw_thruster,
}
