"""The starship event roll (Y.2C)."""

from rules.engine import Table
from rules.engine.wording import listed
from rules.interstellar.charts.tracks import Charts, ShipEvent
from rules.interstellar.risks.goo import outbreak
from rules.interstellar.risks.mutiny import Mutiny
from rules.interstellar.risks.personal import accident, alzheimers, cancer, is_exposed
from rules.interstellar.ship.losses import discard, lose_gear, tell
from rules.interstellar.ship.model import Gear, Passenger, Ship, ShipProcedure
from rules.interstellar.ship.passengers import colour, face, name

RISK_NAMES = {
    "accident": "accidents",
    "alzheimers": "Alzheimer's",
    "gray-goo": "gray goo",
    "mutiny": "mutiny",
    "cancer": "cancer",
}


def _mutiny(table: Table, ship: Ship, passenger: Passenger) -> None:
    table.push(Mutiny(ship=ship.id, mutineers=[passenger.card]))


_RISKS = {
    "accident": accident,
    "alzheimers": alzheimers,
    "gray-goo": outbreak,
    "mutiny": _mutiny,
    "cancer": cancer,
}


def is_at_risk(passenger: Passenger, disc: str, risk: str) -> bool:
    return disc in map(colour, passenger.discs) and is_exposed(passenger, risk)


def event_text(event: ShipEvent) -> str:
    risks = [f"{RISK_NAMES[risk]} ({'red discs' if disc == 'red' else disc})" for disc, risk in event.risks]
    return listed(risks + [event.also.replace("-", " ")] * bool(event.also))


class EventRoll(ShipProcedure, tag="ship-event"):
    """`pending` holds a colour of disc, its risk and a passenger for each roll still to be made."""

    die: int = 0
    pending: list[tuple[str, str, str]] = []

    def proceed(self, table: Table, ship: Ship) -> None:
        if not self.die:
            self.die = table.roll("starship event")
            event = table[Charts].events[self.die]
            tell(table, ship, "ship-event", f"Event roll {self.die}: {event_text(event)}.", roll=self.die)
            self.pending = [
                (disc, risk, passenger.card)
                for disc, risk in event.risks
                for passenger in ship.passengers
                if is_at_risk(passenger, disc, risk)
            ]
        elif self.pending:
            disc, risk, card = self.pending.pop(0)
            if (passenger := ship.passenger(card)) and is_at_risk(passenger, disc, risk):
                _RISKS[risk](table, ship, passenger)
        else:
            self.finish()
            if also := table[Charts].events[self.die].also:
                {"glitch": _glitch, "meteoroid": _meteoroid, "stressed-robots": _hijack}[also](table, ship)


def _heaviest(table: Table, among: list[Gear]) -> Gear | None:
    most = max((face(table, gear).advanced_mass for gear in among), default=0)
    tied = [gear for gear in among if face(table, gear).advanced_mass == most]
    return table.chance.shuffled(tied)[0] if tied else None


def _glitch(table: Table, ship: Ship) -> None:
    if gear := _heaviest(table, [each for each in ship.stack if each.side == "black"]):
        lose_gear(table, ship, gear, "a glitch")


def _meteoroid(table: Table, ship: Ship) -> None:
    gear = _heaviest(table, [each for each in ship.stack if face(table, each).cooling])
    if gear and gear.heavy:
        lose_gear(table, ship, gear, "a meteoroid")
    elif gear:
        tell(table, ship, "gear-lost", f"A meteoroid destroys {name(table, gear)} for good.", card=gear.card)
        discard(table, ship, gear.card)


def _hijack(table: Table, ship: Ship) -> None:
    for robot in [each for each in ship.alert if each.kind == "robot" and each.stress]:
        if (die := table.roll(f"stress of {name(table, robot)}")) < robot.stress:
            text = f"{name(table, robot)} tries to seize the ship, rolling {die} with {robot.stress} stress"
            tell(table, ship, "hijack", f"{text}. It is scrapped, and there is another event roll.")
            discard(table, ship, robot.card)
            table.push(EventRoll(ship=ship.id))
