"""What changes from year to year for one craft: comets, seasonal flybys and the danger of the belts."""

from functools import cached_property

from rules.components import Space
from rules.engine import View
from rules.solar import hooks
from rules.solar.flight.launch import terrain
from rules.solar.flight.mover import Terrain
from rules.solar.stacks.model import Stack

_CYCLE = 12
"""Years after which every season has come round."""

FATAL = 6
"""A belt weighs one hazard for each face of the die that loses a card."""


def first_year(view: View, seat: str) -> int:
    """The game's year at the seat's present or next turn."""
    game = view.game
    return game.year + (game.seats.index(seat) < game.seats.index(game.active))


class Seasons:
    """Years are a plan's, counted from 1. A search flies as if every season were open, and then makes a
    move that needs one wait for it at its start.
    """

    def __init__(self, view: View, stack: Stack, *, borrowing: bool) -> None:
        self._view, self._stack, self._borrowing = view, stack, borrowing
        self._terrains: dict[int, Terrain] = {}
        self._belts: dict[tuple[str, int, int], int] = {}

    def view_in(self, year: int) -> View:
        return self._view.supposing(year=first_year(self._view, self._stack.owner) + year - 1)

    def terrain_in(self, year: int) -> Terrain:
        if year not in self._terrains:
            self._terrains[year] = terrain(self.view_in(year), self._stack, borrowing=self._borrowing)
        return self._terrains[year]

    @cached_property
    def comets(self) -> frozenset[str]:
        return frozenset(site for ground in self._cycle for site in ground.out_of_season)

    @cached_property
    def flybys(self) -> frozenset[str]:
        """Those that give nothing in some years."""
        return frozenset(space for ground in self._cycle for space in ground.idle_flybys)

    def is_open(self, space: str, year: int) -> bool:
        ground = self.terrain_in(year)
        return space not in ground.out_of_season and space not in ground.idle_flybys

    def next_open(self, space: str, year: int) -> int | None:
        return next((later for later in range(year, year + _CYCLE) if self.is_open(space, later)), None)

    def belt_hazards(self, belts: tuple[Space, ...], thrust: int, year: int) -> int | None:
        """None if a loss is certain."""
        total = 0
        for belt in belts:
            key = belt.radiation, thrust, year
            if key not in self._belts:
                chances = hooks.LOSS_CHANCE.ask(self.view_in(year), self._stack, belt, thrust)
                self._belts[key] = round(FATAL * max(chances, default=0))
            if self._belts[key] == FATAL:
                return None
            total += self._belts[key]
        return total

    @cached_property
    def _cycle(self) -> list[Terrain]:
        now = self.terrain_in(1)
        changes = now.out_of_season or now.idle_flybys
        return [self.terrain_in(year + 1) for year in range(_CYCLE)] if changes else [now]
