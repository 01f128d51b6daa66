"""Finding colonists and putting them to work. Their extra operations go to the usual advisers."""

from collections.abc import Iterator

from rules.components import Cards
from rules.computer.advisers.launching import yards
from rules.computer.futures.agenda import agenda_for
from rules.computer.products import makers, own_worth
from rules.computer.worth import years_left
from rules.engine import Action, Decision, Reply, View
from rules.modules.colonist.people import COLONIST, colonists
from rules.modules.colonist.recruiting import Recruit
from rules.solar.operations.boost import Boost
from rules.solar.operations.produce import Produce
from rules.solar.stacks import cargo
from rules.solar.stacks.model import MAX_OUTPOSTS, OUTPOST, ROCKET, Stacks
from rules.solar.stacks.scrap import Decommission

_YEARS_TO_REPAY = 10
_WTS_FOR_A_RECRUIT = 4


def employ(view: View, seat: str) -> Iterator[Action]:
    hand = [view[Cards][card] for card in view.game.hands[seat] if view[Cards][card].kind == COLONIST]
    for card in hand:
        if own_worth(view, seat, card.id):
            yield from (Boost((card.id,), home) for home in yards(view, seat))
            yield from (Produce(card.id, site.id, OUTPOST) for site in makers(view, seat, card))
    worthwhile = years_left(view) >= _YEARS_TO_REPAY and view.game.wts[seat] >= _WTS_FOR_A_RECRUIT
    if worthwhile and not hand and not colonists(view, seat) and not agenda_for(view, seat):
        yield Recruit()


def dismisses_a_worker(view: View, seat: str, action: Action) -> bool:
    """A colonist works from anywhere, so it is idle only when it blocks the rocket or an outpost too many."""
    if not isinstance(action, Decommission) or len(action.cards) > 1:
        return False
    stack, piece = cargo.locate(view, action.cards[0])
    crowded = stack.id == ROCKET or len(view[Stacks].outposts(seat)) > MAX_OUTPOSTS
    return view[Cards][piece.card].kind == COLONIST and not piece.visited and not crowded


def shortlist(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    orders = [choice.id for choice in decision.choices]
    yield Reply(max(orders, key=lambda order: own_worth(view, seat, order.split("+")[0])))
