"""Setting out for another star, once a game (Y.1B-D)."""

from collections.abc import Iterator
from typing import Self

from rules.components import Board
from rules.engine import Action, Refusal, ScoreLine, Table, View, seat_name
from rules.modules.bernal.stations import promoted_stations
from rules.modules.endgame.checklist import promoted_futures
from rules.modules.endgame.departures import Departures, is_at_exit, record_departure, take_off_the_map
from rules.modules.endgame.stars import Stars, futures
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, ROCKET, Stack, Stacks

STARSHOT_VP = 3
_BEEHIVE_ARK = "beehive-ark"


def has_shot(view: View, seat: str) -> bool:
    """A starship that left for a Future counts."""
    return bool(view[Departures].of(seat))


def score_starshot(view: View, seat: str) -> Iterator[ScoreLine]:
    yield ScoreLine("starshot", STARSHOT_VP * has_shot(view, seat))


def _is_starship(view: View, stack: Stack) -> bool:
    capable = any(cargo.face_of(view, piece).starship for piece in stack.cards)
    return capable and stack.id in (ROCKET, FREIGHTER) and is_at_exit(view, stack)


def _is_beehive(view: View, stack: Stack) -> bool:
    if stack.at not in view[Claims].factories() or not view[Board].sites[stack.at].synodic:
        return False
    engines = [face for face in cargo.working(view, [stack]) if face.starship == "beehive"]
    return bool(engines) and stack in promoted_stations(view)


def _is_ark(view: View, stack: Stack) -> bool:
    achieved = Stars.key in view.game.parts and _BEEHIVE_ARK in view[Stars].of(stack.owner)
    return achieved and stack.piece(futures(view)[_BEEHIVE_ARK].card) is not None


class Starshot(Action, tag="starshot", frozen=True):
    craft: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(stack.id) for stack in view[Stacks].of(seat))

    def check(self, view: View, seat: str) -> None:
        if has_shot(view, seat):
            raise Refusal("Each player makes only one starshot.", "Y.1")
        stack = view[Stacks].need(seat, self.craft)
        if not (_is_starship(view, stack) or _is_beehive(view, stack) or _is_ark(view, stack)):
            raise Refusal(
                "A starshot takes a rocket or freighter with a starship engine at a Sol exit, a promoted "
                "Bernal with a beehive engine on an industrialized synodic comet, or the Beehive Ark.",
                "Y.1",
            )

    def warnings(self, view: View, seat: str) -> list[str]:
        stack = view[Stacks].need(seat, self.craft)
        voyages = promoted_futures(view, seat, "exit") if Stars.key in view.game.parts else []
        forgone = [
            f"This does not attempt the {one.name} Future." for one in voyages if stack.piece(one.card)
        ]
        return [f"This decommissions {cargo.names_of(view, stack.cards)}.", *forgone]

    def describe(self, view: View, seat: str) -> str:
        return f"Make a starshot with your {view[Stacks].need(seat, self.craft).name} ({STARSHOT_VP} VP)"

    def perform(self, table: Table, seat: str) -> None:
        stack = table[Stacks].need(seat, self.craft)
        text = (
            f"{seat_name(seat)} makes a starshot from {table[Board].label(stack.at)}, worth {STARSHOT_VP} VP."
        )
        table.announce("starshot", seat, text, at=stack.at)
        record_departure(table, stack)
        take_off_the_map(table, stack)
