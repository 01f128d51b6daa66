"""How modules are offered to a table: in presets, and as options grouped on shelves."""

from collections.abc import Collection
from typing import NamedTuple

from rules.engine import Module, Refusal, seat_name


class Preset(NamedTuple):
    """`modules` are always on. A table may add `options`; left out, they are all the options that fit."""

    name: str
    title: str
    summary: str
    modules: tuple[str, ...]
    options: tuple[str, ...] = ("*",)
    least_players: int = 2
    most_players: int = 5
    usual_players: int = 3
    needs_colour: str | None = None
    bars_colour: str | None = None

    @property
    def players(self) -> str:
        if self.least_players < self.most_players:
            return f"{self.least_players} to {self.most_players} players"
        return "1 player" if self.most_players == 1 else f"{self.most_players} players"

    def colour_rank(self, colour: str) -> int:
        """For sorting colours in the order in which to seat them."""
        return (colour == self.bars_colour) - (colour == self.needs_colour)

    def check_colours(self, colours: Collection[str]) -> None:
        if self.bars_colour and self.bars_colour in colours:
            raise Refusal(f"Nobody can play {seat_name(self.bars_colour)} in {self.title}.", "C")
        if self.needs_colour and self.needs_colour not in colours:
            raise Refusal(f"Somebody must play {seat_name(self.needs_colour)} in {self.title}.", "C")


class Shelf(NamedTuple):
    """Related modules. The `options` make one menu in the lobby; `fixed` ones come only with a preset."""

    title: str
    fixed: tuple[Module, ...] = ()
    options: tuple[Module, ...] = ()
    presets: tuple[Preset, ...] = ()


def names(*modules: Module) -> tuple[str, ...]:
    return tuple(module.name for module in modules)
