"""Orders for the move, which stand until they are changed (Y.5)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.engine import Refusal, Table, View
from rules.engine.wording import count, listed
from rules.interstellar.charts.starmap import StarMap
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.exploration import is_hazard
from rules.interstellar.ship.equipment import drive
from rules.interstellar.ship.losses import tell
from rules.interstellar.ship.model import Ship, ship_of
from rules.interstellar.ship.orders import Order, check_captain

_MOST_WAYPOINTS = 4
_LONGEST_COURSE = 150


class SetCourse(Order, tag="set-course", frozen=True):
    """The shortest way to a star or any other space, through each of `via` in turn."""

    in_flight: ClassVar[bool | None] = None

    to: str
    via: tuple[str, ...] = ()

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        ship, starmap = ship_of(view, seat), view[StarMap]
        stars = sorted(starmap.stars, key=lambda star: starmap.distance(ship.at, star))
        return (cls(star) for star in stars if star not in (ship.destination, ship.at))

    def route(self, view: View, ship: Ship) -> list[str]:
        starmap, path = view[StarMap], [ship.at]
        if len(self.via) > _MOST_WAYPOINTS:
            raise Refusal(f"A course can name at most {_MOST_WAYPOINTS} places on the way.", "Y.5B")
        for stop in (*self.via, self.to):
            leg = starmap.route(path[-1], path[-2] if len(path) > 1 else ship.came_from, starmap.need(stop))
            if leg is None:
                raise Refusal(f"There is no way to {starmap.label(stop)} without a U-turn.", "Y.5B")
            path += leg
        if len(path) > _LONGEST_COURSE:
            raise Refusal(f"A course can be at most {_LONGEST_COURSE} spaces long.", "Y.5B")
        return path[1:]

    def check_aboard(self, view: View, ship: Ship) -> None:
        check_captain(view, ship)
        if ship.beehive and ship.stopped and not ship.preparation:
            raise Refusal("A beehive that has stopped never moves again.", "Y.4D")
        self.route(view, ship)

    def cautions(self, view: View, ship: Ship) -> list[str]:
        flares = [view[StarMap].label(space) for space in self.route(view, ship) if is_hazard(view, space)]
        return [f"A flare at {listed(flares)} wrecks the ship on a 1, unless it is claimed first."] * bool(
            flares
        )

    def label(self, view: View, ship: Ship) -> str:
        return (
            f"set course for {view[StarMap].label(self.to)} ({count(len(self.route(view, ship)), 'space')})"
        )

    def carry_out(self, table: Table, ship: Ship) -> None:
        ship.route, ship.destination = self.route(table, ship), self.to
        text = f"The course is for {table[StarMap].label(self.to)}, {count(len(ship.route), 'space')} away."
        tell(table, ship, "course", text, to=self.to)


class Throttle(Order, tag="throttle", frozen=True):
    """Burn towards this step of the speed track, turn after turn. With none, the autopilot flies."""

    step: int | None = None

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        ship = ship_of(view, seat)
        thrust = engine.thrust if (engine := drive(view, ship)) else 0
        steps = (None, *range(ship.step - thrust, ship.step + thrust + 1))
        return (cls(step) for step in steps if step != ship.throttle)

    def check_aboard(self, view: View, ship: Ship) -> None:
        check_captain(view, ship)
        if ship.beehive:
            raise Refusal("A beehive has no throttle: it moves at one pace until it is braked.", "Y.1B")
        if self.step is None:
            return
        if not 0 <= self.step < len(view[Charts].speeds):
            raise Refusal(f"The speed track runs from step 0 to {len(view[Charts].speeds) - 1}.", "Y.5B")
        if self.step < ship.step and (engine := drive(view, ship)) and not engine.slows:
            raise Refusal("A beam-rider cannot burn to slow down: it needs a pilot's brakes.", "Y.4D")

    def cautions(self, view: View, ship: Ship) -> list[str]:
        return [] if drive(view, ship) else ["The engine is not operational, so it cannot burn for now."]

    def label(self, view: View, ship: Ship) -> str:
        if self.step is None:
            return "let the autopilot burn, to stop at the destination"
        verb = "hold" if self.step == ship.step else "burn to"
        return f"{verb} step {self.step} (speed {view[Charts].speeds[self.step]})"

    def carry_out(self, table: Table, ship: Ship) -> None:
        tell(table, ship, "throttle", f"The helm's order is to {self.label(table, ship)}.")
        ship.throttle = self.step
