"""Where a crew could earn glory, and what coming home would bring it."""

from collections.abc import Iterator, Sequence

from rules.components import LEO, Board, FuelStrip
from rules.components.effects import ComeHome
from rules.computer.missions.distances import distances
from rules.computer.missions.estimates import Lead
from rules.computer.missions.kit import Kit, Passage, rough_passage
from rules.computer.missions.outlook import Goal
from rules.engine import View
from rules.solar.achievements import has_visited, unclaimed
from rules.solar.factions import FELONIES, has_privilege

_FURTHEST_IN_BURNS = 4
_CREW_POINTS = 1.5


def crew_points(view: View, seat: str) -> float:
    """What stranding the crew would cost in later colonies and landings. A felon can always write it off."""
    return 0 if has_privilege(view, seat, FELONIES) else _CREW_POINTS


def glory_points(view: View, landings: Sequence[str], *, home: bool = True) -> int:
    return sum(
        glory.vp
        for glory in unclaimed(view, "glory")
        if (home or not glory.having(ComeHome)) and has_visited(view, glory, list(landings))
    )


def homecoming(view: View, seat: str, kit: Kit, start: str, landings: Sequence[str]) -> Iterator[Lead]:
    board = view[Board]
    distance = distances(board, start).get(LEO)
    points = glory_points(view, landings) + crew_points(view, seat)
    if points and distance and (passage := rough_passage(view[FuelStrip], kit, distance, board.spaces[LEO])):
        yield Lead(Goal(LEO, points), passage)


def glory_sites(view: View, start: str, landings: Sequence[str]) -> dict[str, int]:
    """Nearby sites that would add glory, with all the points that the crew would then bring home."""
    board, reached, earned = view[Board], distances(view[Board], start), glory_points(view, landings)
    # A big world is easy to fall onto, and far too dear to leave.
    near = [
        site.id
        for site in board.sites.values()
        if (distance := reached.get(site.id))
        and distance.burns <= _FURTHEST_IN_BURNS
        and not (distance.glides_in or distance.landers)
    ]
    return {site: points for site in near if (points := glory_points(view, [*landings, site])) > earned}


def round_trips(view: View, kit: Kit, start: str, sites: dict[str, int]) -> Iterator[Lead]:
    board, strip = view[Board], view[FuelStrip]
    for site, points in sites.items():
        out = rough_passage(strip, kit, distances(board, start)[site], board.sites[site])
        back = rough_passage(strip, kit, distances(board, LEO)[site], board.sites[site])
        if out and back:
            both = Passage(out.steps + back.steps, out.years + back.years, out.hazards + back.hazards)
            yield Lead(Goal(site, points, then_home=True), both)
