"""Declaring a command once, for both Discord and the terminal."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Concatenate, Generic, ParamSpec, TypedDict, Unpack

from bot.commands import PRACTISED, game_of
from bot.ui.calls import Call
from bot.ui.context import Context
from bot.ui.options import parameters_of
from bot.ui.replies import Reply

P = ParamSpec("P")
Handler = Callable[Concatenate[Context, P], Awaitable[Reply]]


class Traits(TypedDict, total=False):
    """All are off unless given."""

    public: bool
    """The whole channel sees the reply. Refusals stay private."""
    form: bool
    """The reply may be a form, which opens at once if the handler is quick."""
    dms: bool
    """Works outside a server too."""
    manager: bool
    """Only for those who manage the server."""
    game: str
    """Only for this kind of game, where the rest of its module is for any."""


class Command(Generic[P]):
    """A slash command, or with no description a handler that only buttons, menus and forms reach."""

    def __init__(
        self, name: str, description: str | None, run: Handler[P], traits: Traits, group: "Group | None"
    ) -> None:
        self.name = f"{group.name} {name}" if group else name
        self.description = description
        self.group = group
        self.run = run
        self.parameters = parameters_of(run)
        self.public = traits.get("public", False)
        self.opens_form = traits.get("form", False)
        self.works_in_dms = traits.get("dms", False)
        self.managers_only = traits.get("manager", False)
        self.can_be_practised = run.__module__.startswith(PRACTISED)
        self.game = traits.get("game") or game_of(run.__module__)

    def __call__(self, ctx: Context, /, *args: P.args, **kwargs: P.kwargs) -> Awaitable[Reply]:
        return self.run(ctx, *args, **kwargs)

    def call(self, *args: P.args, **kwargs: P.kwargs) -> Call:
        """What a button does: this command with these options, checked by mypy."""
        return self.partial(**dict(zip(self.parameters, args, strict=False)), **kwargs)

    def partial(self, **options: Any) -> Call:
        """What a menu or form does: it supplies the remaining options."""
        return Call(self.name, {key: value for key, value in options.items() if value is not None})


@dataclass(frozen=True)
class Declaration:
    """The decorator that makes a handler a command."""

    name: str
    description: str | None
    traits: Traits
    group: "Group | None" = None

    def __call__(self, run: Handler[P], /) -> Command[P]:
        return Command(self.name, self.description, run, self.traits, self.group)


@dataclass(frozen=True)
class Group:
    """The `game` of `/game new`."""

    name: str
    description: str

    def command(self, name: str, description: str, **traits: Unpack[Traits]) -> Declaration:
        return Declaration(name, description, traits, self)


def command(name: str, description: str, **traits: Unpack[Traits]) -> Declaration:
    return Declaration(name, description, traits)


def handler(name: str, **traits: Unpack[Traits]) -> Declaration:
    """Buttons already posted carry the name and the options' names, so keep both stable."""
    return Declaration(name, None, traits)
