"""Under way: keep the engine running, claim what a wisp can reach, and breed sleepers in a beehive."""

from collections.abc import Iterator

from rules.computer.interstellar.arrival import wake
from rules.computer.interstellar.targets import best_star, chance_of_a_world
from rules.engine import Action, View
from rules.interstellar.charts.starmap import StarMap
from rules.interstellar.ending.quitting import EndVoyage
from rules.interstellar.exploration import is_hazard
from rules.interstellar.flight.autopilot import flight_plan
from rules.interstellar.flight.helm import SetCourse
from rules.interstellar.operations.biotech import Bioengineer
from rules.interstellar.operations.engineer import Print, prints_badly
from rules.interstellar.operations.network import Wisp
from rules.interstellar.operations.scientist import Promote
from rules.interstellar.operations.spacewalker import PatchRadiator, RepairShields
from rules.interstellar.ship import decks, equipment
from rules.interstellar.ship.model import Ship, ship_of
from rules.interstellar.ship.passengers import is_passenger_card
from rules.interstellar.turn import EndTurn

_MOST_STRESS = 2
_OLD_FOR_A_ROBOT = 2


def keep_watch(view: View, seat: str) -> Iterator[Action]:
    ship = ship_of(view, seat)
    if ship.preparation:
        return
    if (star := best_star(view, ship)) and _needs_a_course(view, ship):
        yield SetCourse(star)
    yield from _repairs(view, ship)
    for worker in ship.alert:
        yield from (Wisp(worker.card, space) for space in _worth_a_wisp(view, ship))
        yield RepairShields(worker.card)
        if ship.beehive:
            yield Bioengineer(worker.card)
        if worker.kind == "robot" and worker.age >= _OLD_FOR_A_ROBOT and not prints_badly(ship):
            yield Print(worker.card, worker.card)
        if worker.stress < _MOST_STRESS:
            yield from (Wisp(worker.card, star) for star in view[StarMap].stars)


def _needs_a_course(view: View, ship: Ship) -> bool:
    if ship.destination:
        return not chance_of_a_world(view, ship.destination)
    return ship.beehive or ship.stopped or not ship.trail or bool(equipment.drive(view, ship))


def _worth_a_wisp(view: View, ship: Ship) -> list[str]:
    return [space for space in ship.route if is_hazard(view, space)] + ship.route[-1:]


def _repairs(view: View, ship: Ship) -> Iterator[Action]:
    if ship.beehive or equipment.drive(view, ship):
        return
    engine = equipment.engine(view, ship)
    parts = [card for card in decks.hand(view, ship) if not is_passenger_card(view, card)]
    for worker in ship.alert:
        yield from (Print(worker.card, card) for card in parts)
        yield from (PatchRadiator(worker.card, card) for card in parts)
        if engine:
            yield Promote(worker.card, engine.card)
    # A sleeper is woken only when the burn is near or the ship is crawling, since time awake is what kills.
    wanted = "engineer" if parts else "scientist" if engine and engine.side == "black" else ""
    speed = equipment.speed(view, ship)
    pressing = speed < 1 or len(ship.route) <= (ship.step + 2) * speed
    if wanted and pressing and not any(wanted in each.discs for each in ship.alert):
        yield from wake(view, ship, wanted)


def sail_on(view: View, seat: str) -> Iterator[Action]:
    ship = ship_of(view, seat)
    if not ship.preparation and _is_hopeless(view, ship):
        yield EndVoyage()
    yield EndTurn()


def _is_hopeless(view: View, ship: Ship) -> bool:
    if not ship.humans and not any("biotech" in each.discs for each in ship.alert):
        return True
    if ship.destination is None or not chance_of_a_world(view, ship.destination):
        return True
    mending = any(each.duty for each in ship.alert) and not equipment.drive(view, ship)
    return ship.stopped and not ship.beehive and not flight_plan(view, ship) and not mending
