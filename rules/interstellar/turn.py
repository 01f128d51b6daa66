"""The sequence of play (Y.2). With several ships, each phase goes round them all (Y.1G)."""

from collections.abc import Iterator
from math import ceil
from typing import ClassVar, Self

from rules.engine import Procedure, Refusal, Table, View, seat_name
from rules.engine.wording import count
from rules.interstellar.charts.starmap import StarMap
from rules.interstellar.ending.quitting import end_hopeless_voyage
from rules.interstellar.ending.scoring import finish_game
from rules.interstellar.exploration import free_worlds
from rules.interstellar.flight.autopilot import flight_plan, next_step, spaces_ahead
from rules.interstellar.flight.move import Move
from rules.interstellar.operations.assignments import due
from rules.interstellar.operations.duties import power_down
from rules.interstellar.risks.events import EventRoll
from rules.interstellar.risks.goo import feed_goo
from rules.interstellar.ship.control import controller
from rules.interstellar.ship.equipment import is_paced, speed, supports
from rules.interstellar.ship.losses import tell
from rules.interstellar.ship.model import OLDEST, Fleet, Ship, ShipProcedure, ship_of
from rules.interstellar.ship.orders import Order

YEAR_LIMIT = "year_limit"
"""The key in `Game.settings`. `Game.year` counts turns."""


class EndTurn(Order, tag="end-turn", frozen=True):
    """Assignments are carried out; then the ship moves, rolls its event and ages.

    Before a shared ship's launch, it passes on any more ideas.
    """

    in_flight: ClassVar[bool | None] = None

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        yield cls()

    def check_aboard(self, view: View, ship: Ship) -> None:
        if ship.preparation and (len(ship.seats) == 1 or view.game.active in ship.preparation.passed):
            raise Refusal("The ship has not left yet: finish fitting it out, and launch.", "Y.1A")

    def cautions(self, view: View, ship: Ship) -> list[str]:
        if ship.preparation:
            return []
        here, leaving = view[StarMap].label(ship.at), bool(spaces_ahead(view, ship)) or not ship.route
        if ship.at in free_worlds(view) and ship.stopped:
            return [f"You could found a colony at {here} now."]
        if ship.at in free_worlds(view) and next_step(view, ship) and leaving and not ship.lying:
            return [f"The ship will fly on past {here}, which is habitable."]
        if ship.destination is None:
            return ["No course is set."]
        if not ship.beehive and ship.throttle is None and not flight_plan(view, ship):
            return ["The engine cannot stop the ship at its destination, so the autopilot will not burn."]
        return []

    def label(self, view: View, ship: Ship) -> str:
        return "buy no more ideas" if ship.preparation else "end the turn"

    def carry_out(self, table: Table, ship: Ship) -> None:
        table.push(NextTurn())
        if ship.preparation:
            ship.preparation.passed.append(table.game.active)
        else:
            table.push(Routine(ship=ship.id))


class Routine(ShipProcedure, tag="routine"):
    """One assignment at a time, since each may change what the next can do."""

    def proceed(self, table: Table, ship: Ship) -> None:
        own = [each for each in ship.alert if controller(table, ship, each.card) == table.game.active]
        if operation := next((first for each in own for first in due(table, ship, each)), None):
            operation.carry_out(table, ship)
        else:
            self.finish()


class NextTurn(Procedure, tag="next-watch"):
    """From one seat's turn to the next. `pending` is the phases still to run, each with its ship."""

    pending: list[tuple[str, str]] = []

    def advance(self, table: Table) -> None:
        fleet, game = table[Fleet], table.game
        if self.step == "start":
            self._hand_over(table)
        elif self.pending:
            phase, ship = self.pending.pop(0)
            if not fleet.ships[ship].fate:
                _PHASES[phase](table, fleet.ships[ship])
        elif not fleet.sailing:
            finish_game(table)
        elif game.year >= game.settings.get(YEAR_LIMIT, game.year + 1):
            finish_game(table, f"the table's limit of {count(game.year, 'turn')} is up")
        else:
            fleet.resolving = False
            _pass_turns(table, 1)
            self._begin(table, open_turn(table))

    def _hand_over(self, table: Table) -> None:
        fleet, mover = table[Fleet], table.game.active
        table.announce("turn-ended", mover, f"{seat_name(mover)}'s turn ends.")
        for ship in fleet.ships.values():
            ship.placed = {}
        if fitting := next((ship for ship in fleet.sailing if ship.preparation), None):
            self._begin(table, _next_fitter(table, fitting))
        elif not fleet.sailing:
            finish_game(table)
        elif not fleet.acted:
            self._begin(table, open_turn(table))
        elif later := [seat for ship in fleet.under_way for seat in ship.seats if seat not in fleet.acted]:
            self._begin(table, later[0])
        else:
            self.step, fleet.resolving = "resolving", True
            self.pending = [(phase, ship.id) for phase in _PHASES for ship in fleet.under_way]

    def _begin(self, table: Table, seat: str) -> None:
        self.finish()
        begin_turn(table, seat)


def _next_fitter(view: View, ship: Ship) -> str:
    """Ideas go round a shared ship's table until everyone has passed. Then the captain launches."""
    assert ship.preparation
    seats, after = view.game.seats, view.game.seats.index(view.game.active) + 1
    waiting = [
        s for s in seats[after:] + seats[:after] if s in ship.seats and s not in ship.preparation.passed
    ]
    return waiting[0] if waiting else ship.captain


def _pass_turns(table: Table, turns: int) -> None:
    table.game.year += turns
    for ship in table[Fleet].sailing:
        ship.late = max(0, ship.late - turns)


def open_turn(table: Table) -> str:
    """Announce the turn, and say who is first."""
    fleet = table[Fleet]
    _pass_turns(table, min(ship.late for ship in fleet.sailing))
    fleet.acted, turn = [], table.game.year
    years = 24 if len(fleet.ships) == 1 and fleet.sailing[0].beehive else 12
    table.announce(
        "year", None, f"Turn {turn} begins, in year {years * (turn - 1)} of the voyage.", year=turn
    )
    return fleet.under_way[0].captain


def begin_turn(table: Table, seat: str) -> None:
    table.begin_turn(seat)
    if not ship_of(table, seat).preparation:
        table[Fleet].acted.append(seat)
    table.announce("turn", seat, f"It is {seat_name(seat)}'s turn.")


def _close_operations(table: Table, ship: Ship) -> None:
    for passenger in ship.passengers:
        if passenger.kind == "robonaut" and passenger.discs and not supports(table, ship, passenger):
            power_down(table, ship, passenger, ", for lack of supports")
        passenger.tired = passenger.used[-1] if passenger.used and is_paced(table, ship) else ""
        passenger.duty, passenger.used, passenger.done, passenger.fought = "", [], [], []
    ship.braked = []


def _move(table: Table, ship: Ship) -> None:
    table.push(Move(ship=ship.id))


def _rests(view: View, ship: Ship) -> bool:
    return is_paced(view, ship) and ship.lying


def _roll_event(table: Table, ship: Ship) -> None:
    if not _rests(table, ship):
        table.push(EventRoll(ship=ship.id))


def ageing(view: View, ship: Ship) -> int:
    """The slots that alert cards move, given the Bernals' age once they have moved (Y.2D)."""
    if ship.bernals and ship.bernal_age < OLDEST:
        return 2 if ship.beehive else 1
    return 3 if ship.beehive else 1 + ceil(speed(view, ship))


def _age(table: Table, ship: Ship) -> None:
    if _rests(table, ship):
        return
    ship.bernal_age = min(OLDEST, ship.bernal_age + (2 if ship.beehive else 1))
    slots = ageing(table, ship)
    for passenger in ship.passengers:
        if passenger.asleep:
            passenger.stress = max(0, passenger.stress - 1)
        else:
            passenger.age = min(OLDEST, passenger.age + slots)
    if ship.alert:
        tell(table, ship, "aged", f"Everyone out of the vats ages by {slots}.", slots=slots)
    feed_goo(table, ship)


def _close_turn(table: Table, ship: Ship) -> None:
    for passenger in ship.passengers:
        passenger.duty = ""
    ship.seats = ship.seats[1:] + ship.seats[:1]
    end_hopeless_voyage(table, ship)


_PHASES = {
    "operations": _close_operations,
    "move": _move,
    "event": _roll_event,
    "age": _age,
    "end": _close_turn,
}


def pass_on(table: Table) -> None:
    """When play comes to rest with a seat whose voyage is over, or who has left."""
    mover = table.game.active
    if not table.game.frames and (mover in table.game.retired or ship_of(table, mover).fate):
        table.push(NextTurn())
