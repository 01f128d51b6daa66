"""Making and promoting cards at the Lab, and the politics that some Futures need."""

from collections.abc import Iterator

from rules.components import Board, Cards
from rules.computer.advisers.launching import yards
from rules.computer.futures.agenda import VON_NEUMANN, agenda_for, leads_the_vote
from rules.computer.futures.places import has_landed
from rules.computer.missions.outlook import outlook_for
from rules.engine import Action, Decision, Reply, View, offers
from rules.modules.bernal.promotion import PromoteBernal
from rules.modules.bernal.stations import BERNAL
from rules.modules.colonist.people import Suffrage
from rules.modules.colonization.elections import MAX_BID, Activism, free_votes
from rules.modules.colonization.labs import Promote
from rules.modules.endgame.checklist import promoted_futures
from rules.solar.operations.boost import Boost
from rules.solar.operations.industrialize import Industrialize
from rules.solar.operations.produce import Produce
from rules.solar.sites.colonies import FoundColony
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks
from rules.solar.turn import Turn, may_operate

_WTS_FOR_A_CAMPAIGN = 6


def work_the_lab(view: View, seat: str) -> Iterator[Action]:
    if not may_operate(view, seat):
        return
    agenda = agenda_for(view, seat)
    for offer in offers(view, seat, [Promote]):
        if isinstance(offer, Promote) and not offer.hijack:
            has_a_future = view[Cards][offer.card].faces["purple"].future
            yield from [offer] * bool(has_a_future or (agenda and offer.card in agenda.keeps))
    if agenda is None or not has_landed(view, seat):
        return
    yield PromoteBernal()
    site = view[Stacks].need(seat, BERNAL).at
    for card in (view[Cards][card] for card in agenda.keeps if card in view.game.hands[seat]):
        if card.is_human:
            yield from (Boost((card.id,), yard) for yard in yards(view, seat))
        else:
            yield Produce(card.id, site, BERNAL, heavy=bool(card.faces["black"].heavy))
    if VON_NEUMANN in agenda.futures:
        yield Suffrage()


def stand_for_election(view: View, seat: str) -> Iterator[Action]:
    if not _is_a_cult_leader(view, seat) or Activism.kind() in view[Turn].operations:
        return
    if view.game.wts[seat] >= min(_WTS_FOR_A_CAMPAIGN, _winning_bid(view, seat)):
        yield Activism()


def buy_the_election(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    if "election" in decision.about and _is_a_cult_leader(view, seat):
        wts = min(_winning_bid(view, seat), view.free_wts(seat))
        yield Reply("bid", wts) if wts > 0 else Reply("pass")


def squanders(view: View, seat: str, action: Action) -> bool:
    """Settling the Bernal's colonists, or shipping a card or placing a cube that a Future needs."""
    match action:
        case FoundColony(site=site, settler=settler):
            crew_settles = settler is None and any(s.at == site for s, _ in cargo.in_play(view, seat, "crew"))
            return not crew_settles and any(stack.id == BERNAL for stack in view[Stacks].at(site, seat))
        case Produce():
            return action.to != BERNAL and agenda_for(view, seat) is not None
        case Industrialize(site=site) if site in view[Board].sites:
            return not outlook_for(view, seat).factory_worth(view[Board].sites[site])
    return False


def _is_a_cult_leader(view: View, seat: str) -> bool:
    return bool(promoted_futures(view, seat, "election")) and leads_the_vote(view, seat)


def _winning_bid(view: View, seat: str) -> int:
    votes = free_votes(view)
    best = max((votes[r] + min(MAX_BID, view.wealth(r)) for r in view.playing if r != seat), default=0)
    return min(MAX_BID, best + 1 - votes[seat])
