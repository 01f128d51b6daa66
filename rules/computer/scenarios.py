"""How the computer answers what the variants of section V ask."""

from collections.abc import Iterator

from rules.components import Board
from rules.computer.patents import Portfolio
from rules.computer.policy import Policy, Stage
from rules.engine import Action, Auction, Decision, Reply, View
from rules.modules.scenarios.alternate_start.legacy import BACK, DECKS, open_sites
from rules.modules.scenarios.flotilla.building import LaunchFlotilla
from rules.modules.scenarios.quest import ClaimHeroism, claimed_glory
from rules.solar.operations.research import patents_in_hand
from rules.solar.sites.claims import Claims, exploitation_value
from rules.solar.sites.prospecting import success_chance

_PATIENCE = 12
"""The years for which it tries for a yellow glory before settling for Heroism."""

_WORKING_CAPITAL = 8
_CORE_DECKS = DECKS[:3]


def _settle_for_heroism(view: View, seat: str) -> Iterator[Action]:
    others_have_theirs = all(claimed_glory(view, other) for other in view.playing if other != seat)
    if others_have_theirs or view.game.year > _PATIENCE:
        yield ClaimHeroism()


def _launch_as_it_stands(view: View, seat: str) -> Iterator[Action]:
    """A stand-in does not solve somebody's puzzle for them."""
    yield LaunchFlotilla()


def _site_worth(view: View, site_id: str) -> float:
    site = view[Board].sites[site_id]
    # A big site is sure to be claimed, but hard to leave.
    return (
        success_chance(site.size) * (exploitation_value(view, site.spectral) + site.hydration) - site.size / 2
    )


def _pick_operation(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    """A first rocket's three cards, and then factories."""
    held = len(patents_in_hand(view, seat))
    if held < len(_CORE_DECKS):
        yield Reply(_CORE_DECKS[held])
    yield Reply(max(open_sites(view), key=lambda site: _site_worth(view, site.id)).spectral)


def _pick_patent(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    cards = [choice.id for choice in decision.choices if choice.id != BACK]
    yield Reply(max(cards, key=Portfolio(view, seat).worth))


def _pick_site(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    sites = [choice.id for choice in decision.choices if choice.id != BACK]
    yield Reply(max(sites, key=lambda site: _site_worth(view, site)))


def _bid_for_a_factory(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    auction, letter = view.asker(decision), decision.about.get("spectral")
    least = next((choice.least for choice in decision.choices if choice.id == "bid"), None)
    if isinstance(auction, Auction) and letter and least is not None:
        worth = exploitation_value(view, letter) - 2 * len(view[Claims].factories(seat))
        limit = min(worth, view.game.wts[seat] - _WORKING_CAPITAL)
        if limit >= least:
            yield Reply("bid", least if auction.style == "open" else limit)


SCENARIO_POLICIES = {
    "mars-flotilla": Policy(advisers=((Stage.SCORE, _launch_as_it_stands),)),
    "quest-for-glory": Policy(advisers=((Stage.SCORE, _settle_for_heroism),)),
    "alternate-start": Policy(
        answers={
            "legacy-operation": _pick_operation,
            "legacy-patent": _pick_patent,
            "legacy-site": _pick_site,
            "bid": _bid_for_a_factory,
            "last-word": _bid_for_a_factory,
        }
    ),
}
