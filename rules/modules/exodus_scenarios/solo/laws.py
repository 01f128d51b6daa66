"""What the four solitaire laws do (4G3b-f)."""

from rules.engine import Action, Choice, Decision, Procedure, Table, View
from rules.modules.colonization.events import EVENT_NAMES, Event, EventRoll
from rules.modules.colonization.hooks import Operator
from rules.modules.colonization.operators import Roster
from rules.modules.colonization.sunspots import sector
from rules.modules.exodus_scenarios.solo.assembly import (
    Assembly,
    Ideology,
    in_force,
    lobby_fee,
    spend_delegate,
)
from rules.modules.isobank.money import inflate
from rules.modules.scenarios.solitaire.research import SUPPORT_PRICE
from rules.modules.scenarios.solitaire.symposium import Symposium
from rules.modules.support.module import free_supports
from rules.solar.operations.boost import Boost

ASSISTANCE = 2
ACCEPT = "accept"
_SUBSIDIZED_SUPPORT = 1
_INSPIRATION, _BLUE_EVENT = "inspiration", "election"


def launch_contractor(view: View, able: list[Operator], seat: str, action: Action) -> list[Operator]:
    """Each boost has a contractor of its own, who works for nothing."""
    if isinstance(action, Boost) and in_force(view, "individuality"):
        return [Operator(f"launch-contractor-{len(view[Roster].shifts)}", "")]
    return able


def may_still_boost(view: View, may_operate: bool, seat: str) -> bool:
    return may_operate or (in_force(view, "individuality") and bool(view.game.hands[seat]))


def subsidy(view: View, price: int | None, seat: str, card: str) -> int | None:
    if price is None or not in_force(view, "equality"):
        return price
    return price - (SUPPORT_PRICE - _SUBSIDIZED_SUPPORT) * len(free_supports(view, seat, card))


def assisted_fee(view: View, fee: int, seat: str) -> int:
    return max(0, fee - _relief(view, seat)) if view[Assembly].assisted else fee


def _relief(view: View, seat: str) -> int:
    """It is taken off before monetization doubles the fee (4A7g)."""
    return inflate(view, ASSISTANCE, seat)


def end_assistance(table: Table) -> None:
    if sector(table) != "blue":
        table[Assembly].assisted = False


def debate_events(view: View, procedure: Procedure) -> Procedure:
    """Only an event that comes straight from its roll."""
    frames = view.game.frames
    if frames and isinstance(frames[-1], EventRoll) and isinstance(procedure, Event | Symposium):
        return Debate(
            event=procedure.event if isinstance(procedure, Event) else _BLUE_EVENT, roll=procedure.roll
        )
    return procedure


class Debate(Procedure, tag="event-debate"):
    """Between an event's roll and its effect, a delegate may be spent on changing it."""

    event: str
    roll: int

    def advance(self, table: Table) -> None:
        assembly = table[Assembly]
        name = "World Science Symposium" if self.event == _BLUE_EVENT else EVENT_NAMES[self.event]
        ways: dict[Ideology, str] = {
            "authority": "Cancel it" if self.event == _INSPIRATION else "Make it an Inspiration"
        }
        if self._is_assistance(table):
            name = "International Assistance"
        elif self.event == _BLUE_EVENT:
            ways["unity"] = "Make it International Assistance"
        choices = [
            Choice(ideology, f"{label}, for a delegate" + f" and {fee} WT" * bool(fee), cost=fee)
            for ideology, label in ways.items()
            for fee in [lobby_fee(table, ideology)]
            if assembly.delegates.get(ideology)
        ]
        table.ask(
            self,
            Decision(
                kind="regime-change",
                seats=[table.playing[0]],
                prompt=f"The event roll is {self.roll}: {name}. Does it stand?",
                rule="4G3",
                choices=[Choice(ACCEPT, "Let it stand"), *choices],
                timeout=ACCEPT,
                about={"event": self.event},
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        self.finish()
        ((seat, reply),) = decision.replies.items()
        if reply.choice == "authority":
            spend_delegate(table, seat, "authority")
            if self.event == _INSPIRATION:
                table.announce("event-cancelled", seat, "The Inspiration is cancelled.")
            else:
                table.push(Event(event=_INSPIRATION, roll=self.roll))
        elif reply.choice == "unity":
            spend_delegate(table, seat, "unity")
            self._assist(table)
        elif self._is_assistance(table):
            self._assist(table)
        else:
            table.push(Event(event=self.event, roll=self.roll))

    def _is_assistance(self, view: View) -> bool:
        return self.event == _BLUE_EVENT and in_force(view, "unity")

    def _assist(self, table: Table) -> None:
        table[Assembly].assisted = True
        wts = _relief(table, table.playing[0])
        relief = f"Buying off a hazard costs {wts} WT less until the blue sector ends."
        text = f"The event roll is {self.roll}: International Assistance. {relief}"
        table.announce("event", None, text, event="assistance")
