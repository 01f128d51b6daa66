"""Glories and ventures (I). They cost nothing, so they are awarded unasked and nobody forgets one (R71)."""

from collections.abc import Iterator
from typing import ClassVar

from rules.components import LEO, ZONES, Board, Cards, Face, Site, Space
from rules.components.effects import ComeHome, HoldClaims, Price, Visit
from rules.engine import Part, ScoreLine, Table, View, seat_name
from rules.solar import hooks
from rules.solar.sites.claims import Claims, science_of
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack


class Achievements(Part):
    key: ClassVar[str] = "achievements"

    holders: dict[str, str] = {}

    def of(self, seat: str) -> list[str]:
        return [card for card, holder in self.holders.items() if holder == seat]


def unclaimed(view: View, kind: str) -> list[Face]:
    return [card.front for card in view[Cards].of_kind(kind) if card.id not in view[Achievements].holders]


def open_to(view: View, seat: str, kind: str) -> list[Face]:
    return [face for face in unclaimed(view, kind) if hooks.MAY_WIN.of(view, True, seat, face)]


def has_visited(view: View, glory: Face, landings: list[str]) -> bool:
    """Whether a human with these landings has been where the glory asks."""
    sites = [view[Board].sites[site] for site in landings]
    visits = glory.having(Visit)
    return bool(visits) and all(_satisfies(view, visit, sites) for visit in visits)


def record_landing(table: Table, stack: Stack, space: Space) -> None:
    if isinstance(space, Site):
        for human in cargo.humans(table, stack):
            if space.id not in human.visited:
                human.visited.append(space.id)
            table.announce(
                "humans-landed",
                human.owner,
                f"{cargo.face_of(table, human).name} touched down on {space.name}.",
                at=space.id,
            )
            _award_glories(table, human, home=False)


def welcome_home(table: Table, stack: Stack, piece: Piece, voluntary: bool) -> None:
    if voluntary and stack.at == LEO and piece.visited:
        _award_glories(table, piece, home=True)


def award_ventures(table: Table) -> None:
    """A venture is taken on one's own turn, however the claims were gained (R72)."""
    seat, sites = table.game.active, table[Board].sites
    held = [sites[site].spectral for site in table[Claims].of(seat)]
    for venture in open_to(table, seat, "venture") if held else ():
        goals = () if venture.having(Price) else venture.having(HoldClaims)
        if goals and all(held.count(goal.spectral) >= goal.count for goal in goals):
            award(table, seat, venture)


def score_achievements(view: View, seat: str) -> Iterator[ScoreLine]:
    for card in view[Achievements].of(seat):
        yield ScoreLine(view[Cards][card].front.name, view[Cards][card].front.vp)


def _satisfies(view: View, visit: Visit, sites: list[Site]) -> bool:
    match visit.what:
        case "body":
            return any(site.body == visit.which for site in sites)
        case "science":
            return any(science_of(view, site) for site in sites)
        case "beyond":
            return any(ZONES[site.zone].rank >= ZONES[visit.which].rank for site in sites)
        case "zones":
            return len({site.zone for site in sites}) >= int(visit.which)


def _award_glories(table: Table, human: Piece, *, home: bool) -> None:
    for glory in open_to(table, human.owner, "glory"):
        if (home or not glory.having(ComeHome)) and has_visited(table, glory, human.visited):
            award(table, human.owner, glory)


def award(table: Table, seat: str, face: Face) -> None:
    table[Achievements].holders[face.card] = seat
    text = f"{seat_name(seat)} earns the {face.kind} {face.name}, worth {face.vp} VP."
    table.announce(face.kind, seat, text, card=face.card)
    hooks.PRIZE_WON.fire(table, seat, face)
