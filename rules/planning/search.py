"""A best-first search over stops and moves in flight. It drops a label only when another beats it."""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from math import inf

from msgspec.structs import replace

from rules.planning.craft import Craft
from rules.planning.floors import FINE
from rules.planning.labels import Move, Stop
from rules.planning.moves import Hop, Moves
from rules.planning.outlook import Outlook
from rules.planning.plans import MAX_YEARS, Objective, Trip

_SERIAL_BITS = 24
_LAST_SERIAL = (1 << _SERIAL_BITS) - 1


class Search:
    """With no `to` in the trip, it goes everywhere.

    A `patient` search lets a saving of fuel beat any loss of years. It is far smaller and still finds the
    least fuel, but it cannot keep to a limit on years, and may miss a quicker way at the same cost.
    A `hasty` search counts the years ahead twice, and so soon finds a quick way, if not the quickest.
    """

    def __init__(
        self, first: Stop, trip: Trip, by: Objective, *, patient: bool = False, hasty: bool = False
    ) -> None:
        self.trip, self.patient = trip, patient
        self.effort = 0
        # Free burns make a label about twice the work, as few of their hops are tabulated yet.
        self._label_effort = 2 if first.craft.has_slingshots else 1
        timed = by == "years" or trip.max_years < MAX_YEARS
        self._outlook = Outlook(first, trip, by, timed=timed, hasty=hasty)
        self._bold = by != "safety" and trip.max_hazards is None
        self._labels: list[Stop | Move] = []
        self._queue: list[int] = []
        self._rested: dict[tuple[Craft, int], dict[str, tuple[Stop, ...]]] = defaultdict(dict)
        self._flown: dict[tuple[Craft, int, int, bool], dict[int, tuple[Move, ...]]] = defaultdict(dict)
        self._rest(replace(first, stage=self._passing(0, (first.at,))))

    @property
    def finished(self) -> bool:
        return not self._queue

    def best(self, effort: int) -> Stop | None:
        """None if there is no way, or if the effort ran out first; it may then be asked again."""
        to, stage = self.trip.to, len(self.trip.via)
        return next((stop for stop in self.stops(effort) if stop.at == to and stop.stage == stage), None)

    def stops(self, effort: float = inf) -> Iterator[Stop]:
        """Best first, until `effort` more labels have been taken up."""
        queue, labels, limit = self._queue, self._labels, self.effort + effort
        while queue and self.effort < limit:
            self.effort += self._label_effort
            label = labels[~heappop(queue) & _LAST_SERIAL]
            if isinstance(label, Move):
                self._fly(label)
            else:
                yield label
                self._leave(label)

    def _offer(self, label: Stop | Move, rank: int | None) -> None:
        # Among equals the newest comes first, which carries one way through to its end.
        if rank is not None:
            heappush(self._queue, rank << _SERIAL_BITS | _LAST_SERIAL - len(self._labels))
            self._labels.append(label)

    def _passing(self, stage: int, path: tuple[str, ...]) -> int:
        via = self.trip.via
        for space in path:
            while stage < len(via) and via[stage] == space:
                stage += 1
        return stage

    def _rest(self, stop: Stop) -> None:
        rested = self._rested[stop.craft, stop.stage]
        rivals = rested.get(stop.at, ())
        if not self._outdone(rivals, stop.year, stop.left, stop.spent, stop.hazards):
            rested[stop.at] = (stop, *rivals)
            self._offer(stop, self._outlook.of_stop(stop))

    def _outdone(self, rivals: tuple[Stop, ...], year: int, left: int, spent: int, hazards: int) -> bool:
        """Unless hazards are being counted, they only break ties."""
        for rival in rivals:
            if (
                rival.left >= left
                and rival.spent <= spent
                and (rival.year <= year or (self.patient and rival.spent < spent))
                and (rival.hazards <= hazards or (self._bold and (rival.year < year or rival.spent < spent)))
            ):
                return True
        return False

    def _leave(self, stop: Stop) -> None:
        if isinstance(stop.how, Move) and stop.how.is_last:
            return
        if self._outlook.may_refuel(stop):
            self._refuel(stop)
        year, floor = stop.year + 1, self._outlook.floors[stop.stage][stop.at]
        if year > self.trip.max_years:
            return
        for start in stop.craft.starts(stop.at, stop.position):
            if start.left * FINE < floor.needed:
                continue
            thrust, unit, spent = start.thrust, start.unit, stop.spent + stop.left - start.left
            move = Move(
                stop, start, year, thrust, thrust, start.left * unit, spent * unit, stop.hazards, stop.stage
            )
            if start.left == stop.left:
                self._go_on(move)
            else:
                self._offer(move, self._outlook.of_move(move, floor))

    def _refuel(self, stop: Stop) -> None:
        """The operation may come after one year's move or before the next; a scoop takes the move too."""
        for refuel, craft, position in stop.craft.refuels(stop.at, stop.position):
            scoops = refuel.method == "scoop"
            operated = max(stop.operated + 1, stop.year + scoops)
            year, left = max(stop.year, operated - 1 + scoops), craft.steps(position)
            fuller = replace(stop, craft=craft, position=position, left=left, year=year, operated=operated)
            self._rest(replace(fuller, previous=stop, how=refuel))

    def _fly(self, move: Move) -> None:
        stop, start, hop = move.stop, move.start, move.hop
        if hop is None:
            self._go_on(move)
            return
        craft, left, spent = stop.craft, move.left // start.unit, -(-move.spent // start.unit)
        position = start.levels[left]
        if move.scorched:
            craft, position = craft.scorched(position)
            if not craft.stack.cards or craft.stack.tank is None:
                return
            left = craft.steps(position)
        self._rest(
            Stop(
                craft,
                hop.end,
                position,
                left,
                spent,
                move.year,
                stop.operated,
                move.hazards,
                move.stage,
                stop,
                move,
            )
        )
        self._go_on(move)

    def _go_on(self, move: Move) -> None:
        hops = _hops_after(move, move.start.moves)
        seasons = move.stop.craft.seasons
        if seasons.comets and any(hop.end in seasons.comets or hop.end in seasons.flybys for hop in hops):
            for hop, year in _in_season(move, hops):
                self._extend(move, (hop,), year)
        else:
            self._extend(move, hops, move.year)

    def _extend(self, move: Move, hops: tuple[Hop, ...], year: int) -> None:
        stop, start, thrust = move.stop, move.start, move.thrust
        craft, unit = stop.craft, start.unit
        for hop in hops:
            bonus = hop.bonus
            fuel = hop.burns * start.burn + hop.half_burns * start.half_burn
            left, spare = move.left - fuel, move.spare - hop.tmps
            if spare < 0 or left < 0:
                continue
            stage = self._passing(move.stage, hop.path) if self.trip.via else move.stage
            floor = self._outlook.floors[stage].get(hop.end)
            if floor is None or (left * FINE < floor.needed * unit and not (bonus and bonus.free)):
                continue
            spent, hazards = move.spent + fuel, move.hazards + hop.hazards
            if hop.belts and craft.has_slingshots:
                lift = start.moves.mover.drive.lift
                if (radiation := craft.seasons.belt_hazards(hop.belts, lift, year)) is None:
                    continue
                hazards += radiation
            scorched = move.scorched or (hop.aerobrakes and craft.has_sail)
            # A stop here that could make this same start this year, with no less fuel, has more TMPs too.
            resting = self._rested[craft, stage].get(hop.end)
            if (
                resting
                and not scorched
                and not (bonus and bonus.free)
                and hop.end in start.as_sunny
                and self._outdone(
                    resting,
                    year - 1,
                    -(-left // unit) + start.afterburn,
                    spent // unit - start.afterburn,
                    hazards,
                )
            ):
                continue
            flown = self._flown[craft, start.family, stage, scorched]
            rivals = flown.get(hop.lane, ())
            for rival in rivals:
                if (
                    rival.left >= left
                    and rival.spare >= spare
                    and rival.thrust >= thrust
                    and (not craft.has_slingshots or _as_well_off(rival.hop, hop))
                    and rival.spent <= spent
                    and (rival.year <= year or (self.patient and rival.spent + unit <= spent))
                    and (
                        rival.hazards <= hazards
                        or (self._bold and (rival.year < year or rival.spent + unit <= spent))
                    )
                ):
                    break
            else:
                onward = Move(
                    stop, start, year, thrust, spare, left, spent, hazards, stage, scorched, hop, move
                )
                flown[hop.lane] = (onward, *rivals)
                self._offer(onward, self._outlook.of_move(onward, floor))


def _hops_after(move: Move, moves: Moves) -> tuple[Hop, ...]:
    return moves.after(move.hop) if move.hop else moves.leaving(move.stop.at)


def _in_season(move: Move, hops: tuple[Hop, ...]) -> Iterator[tuple[Hop, int]]:
    """Each hop with the year in which the whole move must be flown, waiting for a season if need be."""
    seasons, start = move.stop.craft.seasons, move.start
    for hop in hops:
        year = seasons.next_open(hop.end, move.year) if hop.end in seasons.comets else move.year
        if start.moves.mover.drive.starship:
            year = move.year
        taken = seasons.flybys & hop.bonus.boosts if hop.bonus else ()
        if year is None or not all(seasons.is_open(flyby, year) for flyby in taken):
            continue
        if hop.end not in seasons.flybys or not seasons.is_open(hop.end, year):
            yield hop, year
    for hop in _hops_after(move, start.boosted):
        if hop.end in seasons.flybys and (year := seasons.next_open(hop.end, move.year)):
            yield hop, year


def _as_well_off(rival: Hop | None, hop: Hop) -> bool:
    """In free burns and pivots. Which flybys each has used up is overlooked, as it seldom matters."""
    mine, theirs = hop.bonus, rival.bonus if rival else None
    if theirs is None:
        return mine is None or mine.free == 0
    return theirs.pivots <= (mine.pivots if mine else 0) and theirs.free >= (mine.free if mine else 0)
