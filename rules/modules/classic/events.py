"""Where the first edition's event table differs (8.5B). The roller is the seat whose turn it is."""

from functools import lru_cache
from typing import ClassVar

from rules.components import LEO, Board, Cards
from rules.engine import PROCEDURE, Choice, Module, Procedure, Table, View
from rules.modules.colonization import hooks as colonization
from rules.modules.colonization.events import EVENT_NAMES, Event, heaviest, shelter_from_flares
from rules.modules.colonization.ffts import counts_as_wt
from rules.modules.colonization.hooks import Threat
from rules.solar import hooks
from rules.solar.operations.research import patents_in_hand
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack, Stacks


def from_the_roller(view: View) -> list[str]:
    """Those still playing, clockwise."""
    seats, first = view.game.seats, view.game.seats.index(view.game.active)
    return [seat for seat in seats[first:] + seats[:first] if seat in view.playing]


def _hardware(view: View, stack: Stack) -> list[Piece]:
    return [piece for piece in stack.cards if not counts_as_wt(view, stack, piece)]


class Calm(Procedure, tag="calm"):
    roll: int

    def advance(self, table: Table) -> None:
        self.finish()
        table.announce("event", None, f"The event roll is {self.roll}: nothing happens.", event="nothing")


class OldEvent(Event, tag="old-event"):
    """A glitch, a pad explosion or budget cuts."""

    rule: ClassVar[str] = "8.5B"

    def advance(self, table: Table) -> None:
        if self.step != "start":
            self.finish()
            self.order_the_decks(table, from_the_roller(table))
            return
        self.step = "struck"
        text = f"The event roll is {self.roll}: {EVENT_NAMES[self.event]}."
        table.announce("event", None, text, event=self.event)
        if self.event == "glitch":
            self._glitch(table, table.game.active)
        else:
            strike = self._explode if self.event == "pad" else self._cut
            for seat in from_the_roller(table):
                strike(table, seat)

    def _explode(self, table: Table, seat: str) -> None:
        for stack in table[Stacks].at(LEO, seat):
            self.ask_loss(table, seat, heaviest(table, _hardware(table, stack)))

    def _glitch(self, table: Table, seat: str) -> None:
        crewless = [stack for stack in table[Stacks].of(seat) if not cargo.humans(table, stack)]
        self.ask_loss(table, seat, [piece for stack in crewless for piece in _hardware(table, stack)])

    def _cut(self, table: Table, seat: str) -> None:
        white = [
            card for card in patents_in_hand(table, seat) if hooks.SIDE_UP.of(table, "", card) != "black"
        ]
        if white:
            choices = [Choice(card, table[Cards][card].front.name) for card in white]
            self._ask(table, seat, "discard-card", choices)


def _as_old(procedure: Procedure, *events: str) -> Procedure:
    if isinstance(procedure, Event) and procedure.event in events:
        return OldEvent(event=procedure.event, roll=procedure.roll)
    return procedure


def _calm(view: View, procedure: Procedure) -> Procedure:
    if isinstance(procedure, Event) and procedure.event == "inspiration":
        return Calm(roll=procedure.roll)
    return procedure


@lru_cache(maxsize=4)
def _exposed_spaces(board: Board) -> frozenset[str]:
    """All that can be reached from beside the Sun without entering a planet's belt."""
    reached = {next(space.id for space in board.spaces.values() if space.radiation == "sol")}
    frontier = list(reached)
    while frontier:
        for near in board.neighbours[frontier.pop()]:
            if near not in reached and board.spaces[near].radiation in ("", "sol"):
                reached.add(near)
                frontier.append(near)
    return frozenset(reached - board.sites.keys())


def _shelter(view: View, sheltered: bool, stack: Stack, piece: Piece, threat: Threat) -> bool:
    return sheltered or (threat == "flare" and stack.at not in _exposed_spaces(view[Board]))


NO_INSPIRATION = Module(
    name="no-inspiration",
    title="No Inspiration",
    summary="An event roll of 1 or 2 does nothing.",
    sections=("8.5B",),
    needs=("colonization",),
    procedures=(Calm,),
    hooks=(PROCEDURE.on(_calm),),
)

OWN_GLITCH = Module(
    name="own-glitch",
    title="The roller's glitch",
    summary="A glitch costs the roller alone any one card from a stack with no crew.",
    sections=("8.5B",),
    needs=("colonization",),
    procedures=(OldEvent,),
    hooks=(PROCEDURE.on(lambda view, procedure: _as_old(procedure, "glitch")),),
)

PAD_AND_CUTS = Module(
    name="pad-and-cuts",
    title="Pad explosions and cuts",
    summary="Every stack in LEO loses its heaviest card. Cuts take white cards, from the roller on.",
    sections=("8.5B",),
    needs=("colonization",),
    procedures=(OldEvent,),
    hooks=(PROCEDURE.on(lambda view, procedure: _as_old(procedure, "pad", "budget-cuts")),),
)

FLARE_SHELTER = Module(
    name="flare-shelter",
    title="Shelter from flares",
    summary="A flare spares only stacks on a site, or in or behind a planet's radiation belt.",
    sections=("8.5B",),
    needs=("colonization",),
    hooks=(colonization.SHELTERED.on(_shelter),),
    repeals=(colonization.SHELTERED.on(shelter_from_flares),),
)
