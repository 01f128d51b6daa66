"""The three ways out of the solar system (Y.1C)."""

from collections.abc import Iterator
from typing import Self

from rules.engine import Refusal, Table, View
from rules.engine.wording import listed
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.exploration import is_back_at_sol
from rules.interstellar.risks.events import EventRoll
from rules.interstellar.ship.equipment import drive
from rules.interstellar.ship.losses import irradiate, tell
from rules.interstellar.ship.model import Ship, ShipProcedure
from rules.interstellar.ship.orders import Order

EXIT_NAMES = {"neptune": "Neptune", "oort": "Oort", "jupiter": "Jupiter-Sol-Jupiter"}
EXIT_RISKS = {
    "oort": "The Oort exit costs a radiation roll for every card, and an event roll.",
    "jupiter": "The Jupiter exit's radiation is the highest of three dice, for all but those in the vats.",
}


def check_exit(way: str) -> None:
    if way not in EXIT_NAMES:
        raise Refusal(f"Choose a Sol exit from {listed(EXIT_NAMES)}.", "Y.1C")


class SolExit(ShipProcedure, tag="sol-exit"):
    """A rocket that has `flown` to the Oort exit has already run its risks."""

    way: str
    flown: bool = False

    def proceed(self, table: Table, ship: Ship) -> None:
        if self.step == "start":
            self.step = "out"
            if self.way == "jupiter":
                irradiate(table, ship, max(table.roll("a close pass") for _ in range(3)), vats=False)
            elif self.way == "oort" and not self.flown:
                irradiate(table, ship, table.roll("radiation on the way to the Oort cloud"))
                table.push(EventRoll(ship=ship.id))
            return
        self.finish()
        ship.step, ship.lying = table[Charts].exits[self.way] if drive(table, ship) else 0, False
        pace = f"step {ship.step}" if ship.step else "a dead stop"
        tell(table, ship, "sol-exit", f"The ship takes the {EXIT_NAMES[self.way]} exit, at {pace}.")


class RetryExit(Order, tag="retry-exit", frozen=True):
    way: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(way) for way in EXIT_RISKS)

    def check_aboard(self, view: View, ship: Ship) -> None:
        check_exit(self.way)
        if ship.beehive or not is_back_at_sol(ship):
            raise Refusal(
                "Only a starship that has come back to a dead stop at Sol takes an exit again.", "Y.7A"
            )
        if "exit" in ship.braked:
            raise Refusal("The ship has already tried an exit this turn.", "Y.7A")

    def cautions(self, view: View, ship: Ship) -> list[str]:
        return [EXIT_RISKS[self.way]] if self.way in EXIT_RISKS else []

    def label(self, view: View, ship: Ship) -> str:
        return f"leave Sol again by the {EXIT_NAMES[self.way]} exit"

    def carry_out(self, table: Table, ship: Ship) -> None:
        ship.braked.append("exit")
        table.push(SolExit(ship=ship.id, way=self.way))
