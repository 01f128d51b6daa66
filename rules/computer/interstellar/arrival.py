"""At the destination: stop by any means, wake whoever makes the landing safer or larger, and settle."""

from collections.abc import Iterator

from rules.computer.interstellar.targets import chance_of_a_world
from rules.engine import Action, View
from rules.interstellar.ending.colony import FoundColony, has_lander
from rules.interstellar.flight.autopilot import flight_plan
from rules.interstellar.operations.duties import School
from rules.interstellar.operations.pilot import Brake, StarDive
from rules.interstellar.operations.scientist import Explore
from rules.interstellar.risks.personal import has_midwife
from rules.interstellar.ship.model import Ship, ship_of
from rules.interstellar.ship.passengers import rad_hardness, suited


def wake(view: View, ship: Ship, profession: str) -> Iterator[Action]:
    """Sleepers who are suited to it, the hardiest first, in case there is no midwife."""
    sleepers = [each for each in ship.passengers if each.asleep and profession in suited(view, each)]
    for sleeper in sorted(sleepers, key=lambda each: -rad_hardness(view, each)):
        yield School(sleeper.card, (profession,))


def arrive(view: View, seat: str) -> Iterator[Action]:
    ship = ship_of(view, seat)
    if (
        ship.preparation
        or not ship.trail
        or ship.at != ship.destination
        or not chance_of_a_world(view, ship.at)
    ):
        return
    if ship.stopped:
        yield from _land(view, ship)
    elif not flight_plan(view, ship):
        yield from Brake.candidates(view, seat)
        # One dive stops a beehive, but takes only one step off a starship.
        if ship.step == 1:
            if not ship.alert_humans:
                yield from wake(view, ship, "spacewalker")
                yield from wake(view, ship, "domestic")
            yield StarDive()


def _land(view: View, ship: Ship) -> Iterator[Action]:
    if not has_lander(view, ship):
        yield from (School(each.card, ("spacewalker",)) for each in ship.alert)
        yield from wake(view, ship, "spacewalker")
    yield from (Explore(each.card) for each in ship.alert)
    # Those who bail out asleep each risk waking alone, so even one midwife is a gain.
    if has_midwife(view, ship) or not has_lander(view, ship):
        yield from wake(view, ship, "biotech")
        yield from wake(view, ship, "domestic")
    for profession in ("biotech", "domestic"):
        yield from (School(each.card, (profession,)) for each in ship.alert if profession not in each.discs)
    yield FoundColony()
