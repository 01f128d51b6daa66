"""What each spot of the government is worth to a seat, and voting accordingly."""

from collections.abc import Iterator

from rules.components import Government, Spot
from rules.computer.futures.agenda import VON_NEUMANN, agenda_for
from rules.computer.worth import WTS_A_POINT, years_left
from rules.engine import Action, Decision, Reply, View
from rules.modules.colonist.people import Emancipation
from rules.modules.colonization import hooks
from rules.modules.colonization.elections import MAX_BID, STAY, Activism, free_votes
from rules.modules.colonization.politics import IN_POWER_VP, current_spot
from rules.modules.colonization.sunspots import sector
from rules.solar.ending import factories_to_end
from rules.solar.scoring import total_score
from rules.solar.sites.claims import Claims
from rules.solar.turn import Turn

_TERM = 10
"""The years from one blue sector to the next, for which a policy is likely to stand."""

_YEARLY_LOSSES = {"nationalism": 0.8, "paleoconservatism": 2.5, "anti-nuke": 0.3, "anarchy": 0.4, "war": 0.5}
_SALES_A_YEAR, _INCOMES_A_YEAR = 0.3, 0.5
_USUAL_INCOME = 2
_NEXT_MOVE_TOO = 0.6
"""The chance of getting a further move that is wanted."""

_SUFFRAGE_A_YEAR = 3
_SHARE_BID = 0.4
_WORTH_A_CAMPAIGN = 5


def call_election(view: View, seat: str) -> Iterator[Action]:
    if len(view.playing) == 1 or sector(view) != "blue" or Activism.kind() in view[Turn].operations:
        return
    prospects, votes = _prospects(view, seat), free_votes(view)
    lead = view.game.wts[seat] + votes[seat] - max(votes[rival] for rival in votes if rival != seat)
    if lead > 0 and max(prospects.values()) - prospects[STAY] >= _WORTH_A_CAMPAIGN:
        yield Activism()


def vote(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    """Every bid is paid, so it bids only a share of what winning would gain it or spare it."""
    if "election" not in decision.about or len(view.playing) == 1:
        return
    own = _prospects(view, seat)
    feared = [own[_best_move(view, rival)] for rival in view.playing if rival != seat]
    stake = max(own.values()) - min(own[STAY], sum(feared) / len(feared))
    share = 1 if years_left(view) <= 2 else _SHARE_BID
    wts = min(MAX_BID, view.free_wts(seat), int(stake * share))
    yield Reply("bid", wts) if wts > 0 else Reply("pass")


def move_politics(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    yield Reply(_best_move(view, seat))


def break_tie(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    """For the candidate whose move suits it best, and then for the one who is furthest behind."""
    own = _prospects(view, seat)
    tied = [choice.id for choice in decision.choices]
    yield Reply(max(tied, key=lambda each: (own[_best_move(view, each)], -total_score(view, each))))


def _best_move(view: View, seat: str) -> str:
    prospects = _prospects(view, seat)
    return max(prospects, key=prospects.__getitem__)


def _prospects(view: View, seat: str) -> dict[str, float]:
    """By choice of move, in WTs. A poor spot counts for more if it is on the way to a good one."""
    spots, here = view[Government].spots, current_spot(view)
    worths = {spot.id: _worth(view, seat, spot) for spot in spots.values()}
    outlook = dict(worths)
    for _ in range(min(3, years_left(view) - 1)):
        outlook = {
            spot: worth + _NEXT_MOVE_TOO * max(0, *(outlook[near] - worth for near in spots[spot].adjacent))
            for spot, worth in worths.items()
        }
    return {STAY: outlook[here.id], **{near: outlook[near] for near in here.adjacent}}


def _worth(view: View, seat: str, spot: Spot) -> float:
    yearly = _SALES_A_YEAR * spot.price
    if spot.policy == "capitalism":
        yearly += _INCOMES_A_YEAR * (len(view[Claims].factories(seat)) - _USUAL_INCOME)
    elif spot.in_power != seat and not hooks.ABOVE_POLICY.of(view, False, seat):
        yearly -= _YEARLY_LOSSES.get(spot.policy or "", 0)
    rivals_gain = (spot.in_power in view.playing) / max(1, len(view.playing) - 1)
    power = 1 if spot.in_power == seat else -rivals_gain
    if spot.in_power == seat and _needs_suffrage(view, seat):
        yearly += _SUFFRAGE_A_YEAR
    return yearly * min(_TERM, years_left(view) - 1) + power * IN_POWER_VP * WTS_A_POINT * _ending_soon(view)


def _needs_suffrage(view: View, seat: str) -> bool:
    agenda = agenda_for(view, seat)
    return bool(agenda and VON_NEUMANN in agenda.futures and not view[Emancipation].by)


def _ending_soon(view: View) -> float:
    """The chance that the Politics will stand where it does now when the game is scored."""
    if years_left(view) <= _TERM:
        return 1
    needed = factories_to_end(view)
    return min(1, len(view[Claims].factories()) / needed) ** 4 if needed else 0
