"""The registry through which modules and other features add to the turn panel."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from bot.commands import game_of
from bot.commands.turn.player import Player
from bot.ui import Button, Reply, Select
from rules.engine import Action


class Section(NamedTuple):
    """`lines` are Markdown. Buttons styled "primary" lead the panel, and the others follow Undo.

    `reminders` are plain sentences, which the player must confirm before the turn ends.
    """

    lines: Sequence[str] = ()
    buttons: Sequence[Button] = ()
    selects: Sequence[Select] = ()
    reminders: Sequence[str] = ()


class Frame(NamedTuple):
    """A kind of game's own part of the panel. `lines` head it, and `to_do` follows "Your turn."."""

    lines: Sequence[str]
    to_do: str
    buttons: Sequence[Button]
    selects: Sequence[Select]


Framer = Callable[[Player], Frame]
Maker = Callable[[Player], Awaitable[Section]]
Screen = Callable[[Player], Awaitable[Reply]]
Remedy = Callable[[Player, Action], Iterable[Action]]
S = TypeVar("S", bound=Screen)


class PanelRegistry:
    """Makers are asked on and off the seat's turn: `player.has_the_move` tells which."""

    def __init__(self) -> None:
        self._of_modules: dict[str, list[Maker]] = {}
        self._of_features: list[Maker] = []
        self._silenced: dict[str, tuple[str, ...]] = {}
        self.frames: dict[str, Framer] = {}
        self.screens: dict[str, tuple[str, Screen]] = {}
        self.remedies: list[Remedy] = []

    def add(self, module: str, *makers: Maker) -> None:
        """For games that have the rules module of this name."""
        self._of_modules.setdefault(module, []).extend(makers)

    def frame(self, game: str, framer: Framer) -> None:
        self.frames[game] = framer

    def silence(self, module: str, *others: str) -> None:
        """In games that have this module, the others' sections mean nothing and are left out."""
        self._silenced[module] = others

    def feature(self, maker: Maker) -> Maker:
        """A decorator, for a section in every game that its module serves."""
        self._of_features.append(maker)
        return maker

    def remedy(self, remedy: Remedy) -> Remedy:
        """A decorator, for what could be done first to make a risky action safe."""
        self.remedies.append(remedy)
        return remedy

    def screen(self, kind: type[Action], label: str) -> Callable[[S], S]:
        """A decorator, for a kind of action that deserves better than a list of its offers.

        Kinds with one label share one line of the panel's menu.
        """

        def register(screen: S) -> S:
            self.screens[kind.kind()] = label, screen
            return screen

        return register

    async def sections(self, player: Player) -> list[Section]:
        modules = player.view.game.modules
        silenced = {other for name in modules for other in self._silenced.get(name, ())}
        makers = [
            maker for name in modules if name not in silenced for maker in self._of_modules.get(name, ())
        ]
        makers += [
            each for each in self._of_features if game_of(each.__module__) in (None, player.match.kind.module)
        ]
        return [await maker(player) for maker in makers]


PANEL = PanelRegistry()
