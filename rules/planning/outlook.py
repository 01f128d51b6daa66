"""The best that a label could still achieve, as one number by which the search orders its work."""

from msgspec.structs import replace

from rules.planning.floors import FINE, NOTHING, Floor, eased, floors
from rules.planning.labels import Move, Stop
from rules.planning.pace import HORIZON, NEVER, Tradeoffs, Turning, turning_to
from rules.planning.plans import Objective, Trip

_WEIGHTS = {"fuel": (1 << 24, 1 << 12, 1), "years": (1 << 12, 1 << 24, 1), "safety": (1 << 12, 1, 1 << 24)}
"""Of fuel, years and hazards: the objective comes first, and the others break ties."""

_FULL = NEVER * FINE


class Outlook:
    """A rank of None means that the trip cannot be finished from there within its limits."""

    def __init__(self, first: Stop, trip: Trip, by: Objective, *, timed: bool, hasty: bool = False) -> None:
        """`timed` buys a closer estimate of the years, which pays only where they bind."""
        craft = first.craft
        self._trip, self._origin, self._safest, self._weights = (
            trip,
            craft.stack.at,
            by == "safety",
            _WEIGHTS[by],
        )
        self._max_hazards = NEVER if trip.max_hazards is None else trip.max_hazards
        self._pace, self._rate = None if trip.refuel else craft.pace, craft.top_thrust
        self._haste = 1 if hasty else 0
        self._turning: list[Turning] = []
        self.floors = [dict.fromkeys(craft.board.spaces, NOTHING)]
        if trip.to:
            goals = (*trip.via, trip.to)
            self.floors = floors(craft.potentials, goals, refuel=trip.refuel)
            if craft.pace is None:
                heaviest = len(craft.strip.labels) - 1 if trip.refuel else first.position
                self.floors = [eased(stage, craft.windfall(heaviest)) for stage in self.floors]
            self._beyond = [
                stage.get(goal, NOTHING).burns for stage, goal in zip(self.floors[1:], goals, strict=False)
            ]
            self._beyond.append(0)
            if timed and not craft.has_slingshots:
                bare = craft.plain_terrain._replace(factories=frozenset())
                self._turning = [turning_to(craft.board, bare, goal) for goal in goals]

    def may_refuel(self, stop: Stop) -> bool:
        trip = self._trip
        return trip.refuel and stop.at == (trip.via[stop.stage - 1] if stop.stage else self._origin)

    def of_stop(self, stop: Stop) -> int | None:
        floor = self.floors[stop.stage].get(stop.at)
        if floor is None:
            return None
        years = stop.year
        if self._trip.to and (stop.at != self._trip.to or stop.stage < len(self._trip.via)):
            options = self._turning[stop.stage].at_rest.get(stop.at) if self._turning else None
            years += max(1, self._years(floor, options, 0, stop.left, stop.stage))
        left = _FULL if self.may_refuel(stop) else stop.left * FINE
        return self._rank(floor, left, stop.spent * FINE, stop.hazards, years, stop.year)

    def of_move(self, move: Move, floor: Floor) -> int | None:
        unit, years = move.start.unit, move.year
        free = move.hop.bonus.free if move.hop and move.hop.bonus else 0
        if self._turning and move.hop:
            options = self._turning[move.stage].in_flight.get(move.hop.lane)
            years += self._years(floor, options, move.spare, move.left // unit, move.stage)
        elif floor.burns > move.spare + free:
            years += self._burning(floor.burns - move.spare - free, move.left // unit)
        if free:
            floor = _discounted(floor, free * move.start.burn * FINE // unit)
        left, spent = move.left * FINE // unit, move.spent * FINE // unit
        return self._rank(floor, left, spent, move.hazards, years, move.year)

    def _years(self, floor: Floor, options: Tradeoffs | None, spare: int, steps: int, stage: int) -> int:
        """The further years needed, when `spare` TMPs are left in this one."""
        best = self._burning(floor.burns - spare, steps)
        if options is None or best >= HORIZON:
            return best
        soonest, best, beyond = best, HORIZON, self._beyond[stage] - spare
        for years, burns in reversed(options):
            burning = self._burning(burns + beyond, steps)
            if burning >= years:
                return max(soonest, min(best, burning))
            best = years
        return max(soonest, best)

    def _burning(self, burns: int, steps: int) -> int:
        if burns <= 0:
            return 0
        if self._pace is None:
            return -(-burns // self._rate)
        years = self._pace[steps]
        return years[burns] if burns < len(years) else years[-1]

    def _rank(self, floor: Floor, left: int, spent: int, hazards: int, years: int, now: int) -> int | None:
        if years > self._trip.max_years:
            return None
        rank, years = None, years + self._haste * (years - now)
        for fuel, risks in floor.prices:
            if fuel > left + floor.ahead:
                break
            if hazards + risks <= self._max_hazards:
                of_fuel, of_years, of_hazards = self._weights
                rank = (
                    -(-(spent + fuel) // FINE) * of_fuel + years * of_years + (hazards + risks) * of_hazards
                )
                if not self._safest:
                    break
        return rank


def _discounted(floor: Floor, fuel: int) -> Floor:
    """Free burns in hand can save at most the fuel that they stand for."""
    return replace(floor, prices=[(max(0, price - fuel), hazards) for price, hazards in floor.prices])
