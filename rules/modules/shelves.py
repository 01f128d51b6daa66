"""How modules are offered to a table: in presets, and as options grouped on shelves."""

from typing import NamedTuple

from rules.engine import Module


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

    @property
    def players(self) -> str:
        if self.least_players < self.most_players:
            return f"{self.least_players} to {self.most_players} players"
        return "1 player" if self.most_players == 1 else f"{self.most_players} players"


class Shelf(NamedTuple):
    """Related modules. The `options` make one menu in the lobby; `fixed` ones come only with a preset."""

    title: str
    fixed: tuple[Module, ...] = ()
    options: tuple[Module, ...] = ()
    presets: tuple[Preset, ...] = ()


def names(*modules: Module) -> tuple[str, ...]:
    return tuple(module.name for module in modules)
