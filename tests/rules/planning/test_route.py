from fractions import Fraction
from heapq import heappop, heappush
from itertools import pairwise

import pytest

from rules.components import LEO
from rules.engine import Refusal
from rules.planning import routes
from rules.solar.flight.mover import Drive, Flight, Mover, Terrain
from tests.support.game import BOARD

ANY_LANDING = Terrain(frozenset(BOARD.sites), assists_through_landers=True)
SIGNPOSTS = pytest.mark.parametrize("signpost", BOARD.signposts, ids=lambda signpost: signpost.path[-1])


def mover_at(thrust, terrain=ANY_LANDING):
    """At two steps a burn, a half lander costs exactly one."""
    return Mover(BOARD, Drive.of(thrust, Fraction(2), 999), terrain)


def burns_of(mover, flight):
    return mover.drive.steps(flight.fuel) / 2


def flights_along(mover, path):
    flights = [mover.start]
    for here, there in pairwise(path):
        links = [link for link in BOARD.exits[here] if link.end.id == there]
        steps = [mover.step(flight, link) for flight in flights for link in links]
        flights = [step for step in steps if isinstance(step, Flight)]
    return flights


def burns_with_a_stop_at_each_corner(mover, path):
    """None if the path cannot be flown."""
    stops = [n for n, space in enumerate(path) if not BOARD.spaces[space].is_lander]
    hops = [flights_along(mover, path[first : last + 1]) for first, last in pairwise(stops)]
    return sum(burns_of(mover, flights[0]) for flights in hops) if all(hops) else None


@SIGNPOSTS
def test_the_mover_charges_what_a_signpost_says(signpost):
    assert burns_with_a_stop_at_each_corner(mover_at(12), signpost.path) == signpost.burns


@SIGNPOSTS
def test_a_signposts_landing_thrust_is_the_least_that_lands(signpost):
    needed = signpost.landing_thrust or 1
    assert burns_with_a_stop_at_each_corner(mover_at(needed, Terrain()), signpost.path) == signpost.burns
    assert burns_with_a_stop_at_each_corner(mover_at(needed - 1, Terrain()), signpost.path) is None


@SIGNPOSTS
def test_the_search_does_at_least_as_well_as_a_signpost(signpost):
    assert routes(BOARD, LEO, 3)[signpost.path[-1]].burns <= signpost.burns


def plain_search(start, thrust, by):
    """Dijkstra over every flight record, with nothing pruned."""
    mover, best, seen = mover_at(thrust), {start: (0, 0)}, set()
    queue = [((0, 0), 0, 1, start, mover.start)]
    while queue:
        _, burns, year, at, flight = heappop(queue)
        if (at, flight) in seen:
            continue
        seen.add((at, flight))
        options = []
        if flight.via >= 0 and mover.may_stop(flight):
            best.setdefault(at, (burns, year))
            options += [(burns, year + 1, at, mover.start)] * (at not in BOARD.sites)
        for link in BOARD.exits[at]:
            if isinstance(onward := mover.step(flight, link), Flight):
                options.append((burns + burns_of(mover, onward), year, link.end.id, onward._replace(fuel=0)))
        for option in options:
            heappush(queue, (option[:2] if by == "burns" else option[1::-1], *option))
    return best


@pytest.mark.parametrize("by", ["burns", "years"])
@pytest.mark.parametrize(("start", "thrust"), [(LEO, 1), (LEO, 3), (LEO, 7), ("ceres", 2), ("ida", 4)])
def test_every_way_is_the_best_and_can_be_flown(start, thrust, by):
    ways, mover = routes(BOARD, start, thrust, by), mover_at(thrust)
    assert {end: (way.burns, way.years) for end, way in ways.items()} == plain_search(start, thrust, by)
    for end in ways.keys() & BOARD.sites.keys():
        at, burns = start, 0
        for move in ways[end].moves:
            burns += min(burns_of(mover, flight) for flight in flights_along(mover, (at, *move)))
            at = move[-1]
        assert (at, burns) == (end, ways[end].burns)
        assert not BOARD.sites.keys() & set(ways[end].path[1:-1])


def test_a_thrust_below_one_is_refused():
    with pytest.raises(Refusal, match="from 1 to 99"):
        routes(BOARD, LEO, 0)
