"""Choosing which claim to give up when the discs run out."""

from collections.abc import Iterator

from rules.components import Board
from rules.computer.worth import points_gained
from rules.engine import Decision, Reply, View
from rules.solar.sites.claims import Claim, Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks

_FACTORY_IN_PROSPECT = 8
_WATER_AS_TIE_BREAK = 0.01


def withdraw_claim(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    new = decision.about["site"]
    gain = points_gained(view, seat, {new: Claim(seat)}) + _promise(view, seat, new)
    losses = {
        site: _promise(view, seat, site) - points_gained(view, seat, {site: None})
        for site in view[Claims].withdrawable(seat)
    }
    yield from (Reply(site) for site in sorted(losses, key=losses.__getitem__) if losses[site] < gain)


def _promise(view: View, seat: str, site: str) -> float:
    refinery = any(face.kind == "refinery" for face in cargo.working(view, view[Stacks].at(site, seat)))
    return _FACTORY_IN_PROSPECT * refinery + _WATER_AS_TIE_BREAK * view[Board].sites[site].hydration
