"""The sites that a stack could go and prospect."""

from collections.abc import Mapping
from typing import cast

from msgspec import Struct
from msgspec.structs import replace

from rules.components import Board
from rules.engine import Refusal, View
from rules.planning.craft import imagine
from rules.planning.freight import freighter_years
from rules.planning.plans import Arrival
from rules.planning.seasons import first_year
from rules.solar.operations.prospect import Platform, Prospect, sites_in_range
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stack


class Opportunity(Struct, frozen=True):
    """`action` is ready once the stack stands `at` that space. With no `freighter_years`, none gets home."""

    site: str
    at: str
    arrival: Arrival
    action: Prospect
    chance: float
    freighter_years: int | None


def opportunities(view: View, stack: Stack, arrivals: Mapping[str, Arrival]) -> list[Opportunity]:
    """Each open site once, from the space with the best odds and then the earliest in `arrivals`.

    Sites that can ship a product home come first, and among them those with no perilous way there; then
    the fewest years there and back, divided by the odds.
    """
    board, home = view[Board], freighter_years(view, stack.owner)
    faces = [cargo.face_of(view, piece) for piece in stack.cards if piece.owner == stack.owner]
    best: dict[str, Opportunity] = {}
    for at, arrival in arrivals.items():
        there = imagine(
            view.supposing(year=first_year(view, stack.owner) + max(0, arrival.years - 1)),
            replace(stack, at=at),
        )
        tools = ((face.card, platform) for face in faces for platform in face.platforms)
        for card, platform in tools:
            for site in sites_in_range(board, at, platform):
                action = Prospect(card, cast(Platform, platform), (site.id,))
                try:
                    action.check_operation(there, stack.owner)
                except Refusal:
                    continue
                chance = action.chances(there)[site.id]
                if chance > (best[site.id].chance if site.id in best else 0):
                    best[site.id] = Opportunity(site.id, at, arrival, action, chance, home.get(site.id))
    return sorted(best.values(), key=_promise)


def _promise(found: Opportunity) -> tuple[bool, bool, float, int]:
    years = 1 + found.arrival.years + (found.freighter_years or 0)
    return found.freighter_years is None, found.arrival.is_perilous, years / found.chance, found.arrival.fuel
