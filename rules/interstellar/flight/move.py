"""The move: burning, the spaces entered, and what they do to the ship (Y.2B, Y.5, Y.6F)."""

from math import ceil

from rules.engine import Choice, Decision, Table
from rules.engine.wording import count
from rules.interstellar.charts.starmap import BEYOND, StarMap
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.ending.colony import wreck
from rules.interstellar.ending.scoring import conclude
from rules.interstellar.exploration import is_hazard
from rules.interstellar.flight.autopilot import burn_cost, next_step
from rules.interstellar.ship.berths import Crowding
from rules.interstellar.ship.equipment import adjust_mass, drive, fuel_steps, speed
from rules.interstellar.ship.losses import irradiate, lose_bernals, tell
from rules.interstellar.ship.model import BERNAL_MASS, Ship, ShipProcedure, ship_of


class Move(ShipProcedure, tag="ship-move"):
    left: int = 0
    entered: list[str] = []

    def proceed(self, table: Table, ship: Ship) -> None:
        if self.step == "start":
            self.step = "moving"
            self._set_out(table, ship)
        elif self.left:
            self._go_on(table, ship)
        elif self.step == "moving":
            self.step = "moved"
            self._arrive(table, ship)
        else:
            self.finish()
            _risk_antimatter(table, ship)

    def _set_out(self, table: Table, ship: Ship) -> None:
        _burn(table, ship)
        pace = speed(table, ship)
        if ship.lying:
            ship.lying = False
            if pace:
                tell(table, ship, "drift", "The ship spends this move finishing the last half-speed one.")
        else:
            self.left, ship.lying = ceil(pace), 0 < pace < 1

    def _go_on(self, table: Table, ship: Ship) -> None:
        starmap = table[StarMap]
        ways = ship.route[:1] or starmap.onward(ship.at, ship.came_from)
        if len(ways) == 1:
            self._enter(table, ship, ways[0])
            return
        choices = [Choice(way, f"Towards {starmap.label(starmap.far_end(ship.at, way))}") for way in ways]
        prompt = f"The ship is at {starmap.label(ship.at)} with no course beyond it. Which way?"
        table.ask(
            self,
            Decision(
                kind="junction",
                seats=[ship.captain],
                prompt=prompt,
                rule="Y.5B",
                choices=choices,
                timeout=ways[0],
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        self._enter(table, ship_of(table, self.ship), decision.reply.choice)

    def _enter(self, table: Table, ship: Ship, space: str) -> None:
        self.left -= 1
        if space == BEYOND:
            conclude(table, ship, "lost")
            return
        self.entered.append(space)
        ship.trail.append(ship.at)
        ship.at, ship.destination, ship.route = (
            space,
            ship.destination if ship.route else None,
            ship.route[1:],
        )
        if is_hazard(table, space):
            star = table[StarMap].label(space)
            die = table.roll(f"flare at {star}")
            tell(table, ship, "flare", f"The ship risks a flare at {star}, and rolls {die}.")
            if die == 1:
                wreck(table, ship, "a flare")

    def _arrive(self, table: Table, ship: Ship) -> None:
        starmap = table[StarMap]
        if self.entered:
            text = f"The ship moves {count(len(self.entered), 'space')}, to {starmap.label(ship.at)}."
            tell(table, ship, "ship-moved", text, path=self.entered)
        if not ship.bernals:
            if not starmap.clouds.isdisjoint(self.entered or [ship.at]):
                irradiate(table, ship, table.roll("radiation in the cloud"))
        elif starmap.clouds.isdisjoint(self.entered):
            return
        elif all(ship.bernals):
            ship.bernals = [False] * len(ship.bernals)
            tell(table, ship, "bernals-demoted", "The cloud overloads the shields: the Bernals are demoted.")
        else:
            lose_bernals(ship, 1)
            adjust_mass(table, ship, -BERNAL_MASS)
            tell(table, ship, "bernal-lost", f"Dust erodes a demoted Bernal, leaving {len(ship.bernals)}.")
            table.push(Crowding(ship=ship.id))


def _burn(table: Table, ship: Ship) -> None:
    step, engine, charts = next_step(table, ship), drive(table, ship), table[Charts]
    if engine is None or step == ship.step:
        return
    cost = burn_cost(engine, step - ship.step)
    ship.step, ship.wet = step, charts.burnt(ship.wet, ship.dry, cost)
    reached = f"step {step} (speed {charts.speeds[step]})" if step else "a dead stop"
    text = f"The engine burns {count(cost, 'fuel step')} to reach {reached}; {fuel_steps(table, ship)} left."
    tell(table, ship, "ship-burn", text, step=step)


def _risk_antimatter(table: Table, ship: Ship) -> None:
    steps, ship.antimatter = ship.antimatter, 0
    if steps:
        die = table.roll("antimatter")
        tell(
            table,
            ship,
            "antimatter",
            f"After {count(steps, 'step')} of beam-core braking, the roll is {die}.",
        )
        if die < steps:
            wreck(table, ship, "its antimatter", bail=True)
