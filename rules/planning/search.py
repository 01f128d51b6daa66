"""A best-first search over stops and moves in flight, keeping whatever nothing else beats outright."""

from collections.abc import Iterator
from heapq import heappop, heappush
from math import ceil
from typing import Any, NamedTuple

from rules.engine import Refusal
from rules.planning.bounds import NOTHING, Floor, floors
from rules.planning.craft import Craft, Start
from rules.planning.moves import Hop
from rules.planning.plans import Objective, Trip
from rules.solar.operations.refuel import Refuel
from rules.solar.turn import check_unmoved, may_operate

_ROUNDING = 1e-6


class Stop(NamedTuple):
    """At rest, with the moves of `year` years and the operations of `operated` years behind it.

    `stage` counts the goals passed. It came from `previous` by a refuel, or by a start and a trail of hops.
    """

    craft: Craft
    at: str
    position: int
    year: int
    operated: int
    spent: int
    hazards: int
    stage: int
    previous: "Stop | None" = None
    how: Refuel | Start | None = None
    trail: Any = None


def origin(craft: Craft, position: int) -> Stop:
    """Year 1 is the owner's present turn, of which the move or the operation may be gone, or its next."""
    view, stack = craft.view, craft.stack
    moved = operated = False
    if view.game.active == stack.owner:
        operated = not may_operate(view, stack.owner)
        try:
            check_unmoved(view, stack)
        except Refusal:
            moved = True
    return Stop(craft, stack.at, position, int(moved), int(operated), 0, 0, 0)


class Search:
    """With no `to` in the trip, it goes everywhere. `effort` is the most labels that it may take up."""

    def __init__(self, first: Stop, trip: Trip, by: Objective, effort: int) -> None:
        self.trip, self.by, self.effort = trip, by, effort
        craft = first.craft
        self.goals = (*trip.via, trip.to) if trip.to else ()
        self.floors: list[dict[str, Floor]] = [dict.fromkeys(craft.board.spaces, NOTHING)]
        if self.goals:
            self.floors = floors(craft.strongest, self.goals, [trip.refuel] * len(self.goals))
        self.top_thrust = max([1, *(moves.mover.drive.thrust for moves in craft.strongest)])
        self.max_hazards = 999 if trip.max_hazards is None else trip.max_hazards
        self.first = first
        self.queue: list[Any] = []
        self.count = 0
        self.rested: dict[Any, list[tuple[int, int, int, int]]] = {}
        self.flown: dict[Any, dict[Any, list[tuple[int, int, int, int, int, int]]]] = {}
        self._rest(first._replace(stage=self._advance(0, (first.at,))))

    @property
    def exhausted(self) -> bool:
        return self.effort <= 0

    def best(self) -> Stop | None:
        return next(
            (stop for stop in self.stops() if stop.at == self.trip.to and stop.stage == len(self.goals) - 1),
            None,
        )

    def stops(self) -> Iterator[Stop]:
        queue = self.queue
        while queue and self.effort > 0:
            self.effort -= 1
            label = heappop(queue)[-1]
            if type(label) is Stop:
                yield label
                self._leave(label)
            else:
                self._fly(*label)

    def _advance(self, stage: int, path: tuple[str, ...]) -> int:
        via = self.trip.via
        for space in path:
            while stage < len(via) and via[stage] == space:
                stage += 1
        return stage

    def _push(self, fuel: float, years: float, hazards: float, label: Any) -> None:
        self.count -= 1
        if self.by == "fuel":
            heappush(self.queue, (fuel, years, hazards, self.count, label))
        elif self.by == "years":
            heappush(self.queue, (years, fuel, hazards, self.count, label))
        else:
            heappush(self.queue, (hazards, fuel, years, self.count, label))

    def _may_refuel(self, stop: Stop) -> bool:
        return self.trip.refuel and stop.at == (self.goals[stop.stage - 1] if stop.stage else self.first.at)

    def _rest(self, stop: Stop) -> None:
        craft, at, position, year, _, spent, hazards, stage = stop[:8]
        floor = self.floors[stage].get(at)
        if floor is None:
            return
        left = craft.steps(position)
        rivals = self.rested.setdefault((craft, stage, at), [])
        for y, f, s, h in rivals:
            if y <= year and f >= left and s <= spent and h <= hazards:
                return
        rivals.append((year, left, spent, hazards))
        years = year + ceil(floor.tmps / self.top_thrust)
        if years <= self.trip.max_years:
            self._push(spent + ceil(floor.fuel - _ROUNDING), years, hazards + floor.hazards, stop)

    def _leave(self, stop: Stop) -> None:
        craft, year = stop.craft, stop.year + 1
        if self._may_refuel(stop):
            for refuel, refuelled, position in craft.refuels(stop.at, stop.position):
                scoops = refuel.method == "scoop"
                operated = max(stop.operated + 1, stop.year + scoops)
                self._rest(
                    stop._replace(
                        craft=refuelled,
                        position=position,
                        year=max(stop.year, operated - 1 + scoops),
                        operated=operated,
                        previous=stop,
                        how=refuel,
                        trail=None,
                    )
                )
        if year > self.trip.max_years:
            return
        floor, aboard = self.floors[stop.stage][stop.at], craft.steps(stop.position)
        for start in craft.starts(stop.at, stop.position, year):
            drive = start.drive
            left = craft.steps(start.position)
            if left < floor.fuel_needed - _ROUNDING:
                continue
            spent = stop.spent + aboard - left
            years = year + ceil(max(0, floor.tmps - max(1, drive.thrust)) / self.top_thrust)
            label = (
                stop,
                start,
                None,
                left * drive.unit,
                spent * drive.unit,
                stop.hazards,
                stop.stage,
                False,
            )
            self._push(spent + ceil(floor.fuel - _ROUNDING), years, stop.hazards + floor.hazards, label)

    def _fly(
        self,
        stop: Stop,
        start: Start,
        trail: Any,
        left: int,
        spent: int,
        hazards: int,
        stage: int,
        scorched: bool,
    ) -> None:
        craft, year, drive = stop.craft, stop.year + 1, start.drive
        unit, thrust = drive.unit, drive.thrust
        if trail is None:
            hops = start.moves.leaving(stop.at)
        else:
            hop: Hop = trail[0]
            hops = start.moves.after(hop)
            position = craft.strip.burn(start.position, craft.steps(start.position) - left // unit)
            landed, position = craft.scorched(position) if scorched else (craft, position)
            if not landed.stack.cards:
                return
            self._rest(
                Stop(
                    landed,
                    hop.end,
                    position,
                    year,
                    stop.operated,
                    drive.steps(spent),
                    hazards,
                    stage,
                    stop,
                    start,
                    trail,
                )
            )
        for hop in hops:
            _, lane, end, tmps, fuel, risks, aerobrakes, path = hop
            now = self._advance(stage, path) if self.trip.via else stage
            floor = self.floors[now].get(end)
            if floor is None:
                continue
            f, s, h, t = left - fuel, spent + fuel, hazards + risks, thrust - tmps
            if f < floor.fuel_needed * unit - _ROUNDING or h + floor.hazards > self.max_hazards:
                continue
            years = year + ceil(max(0, floor.tmps - t) / self.top_thrust)
            if years > self.trip.max_years:
                continue
            burnt = scorched or (aerobrakes and craft.has_sail)
            rivals = self.flown.setdefault((craft, start.family, now, burnt), {}).setdefault(lane, [])
            for y2, f2, s2, h2, t2, thrust2 in rivals:
                if y2 <= year and f2 >= f and t2 >= t and h2 <= h and s2 <= s and thrust2 >= thrust:
                    break
            else:
                rivals.append((year, f, s, h, t, thrust))
                label = (stop, start, (hop, trail), f, s, h, now, burnt)
                self._push(ceil(s / unit + floor.fuel - _ROUNDING), years, h + floor.hazards, label)
