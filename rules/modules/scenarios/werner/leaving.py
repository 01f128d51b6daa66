"""Sending Werner off as a starship's passenger, to try for the Interstellar victory (V1, Y.1D)."""

from rules.components import Board
from rules.engine import Refusal, Table, Verdict, View
from rules.modules.endgame.departures import record_departure, take_off_the_map
from rules.modules.exploration.starshots import Starshot
from rules.modules.scenarios.werner.ageing import werner
from rules.solar.hooks import Ending
from rules.solar.scoring import end_at_once
from rules.solar.stacks.model import Stacks


class SendWerner(Starshot, tag="starshot", frozen=True):
    def check(self, view: View, seat: str) -> None:
        super().check(view, seat)
        if not view[Stacks].need(seat, self.craft).piece(werner(view)):
            raise Refusal("Werner must be aboard the starship.", "V1")

    def warnings(self, view: View, seat: str) -> list[str]:
        return ["This ends the game with no TW thruster Future. Only the voyage can then bring a victory."]

    def describe(self, view: View, seat: str) -> str:
        return f"Send Werner to the stars in your {view[Stacks].need(seat, self.craft).name}"

    def perform(self, table: Table, seat: str) -> None:
        stack = table[Stacks].need(seat, self.craft)
        table.announce("starshot", seat, f"Werner sets out from {table[Board].label(stack.at)}.", at=stack.at)
        verdict = Verdict(grade="for now", detail="until his child reaches a new world")
        end_at_once(table, Ending("Werner has left for the stars", "V1", verdict))
        record_departure(table, stack)
        take_off_the_map(table, stack)
