"""A handler's parameters as options, and the checks on what arrives for them."""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import msgspec

from bot.ui.context import Context
from bot.ui.replies import File, Item
from rules.engine import Refusal
from rules.names import Names

Suggest = Callable[[Context, str], Awaitable[Iterable[Item | str]]]

LONGEST_TEXT = 6000
_YES = ("yes", "y", "true", "on", "1")
_NO = ("no", "n", "false", "off", "0")


@dataclass(frozen=True)
class Option:
    """Goes in `Annotated[...]`. A bare string there is short for `Option(that string)`.

    `least` and `most` bound a number. `choices` maps each value to its label; a `Literal` type needs none.
    `suggest` autocompletes, but users can still send text that it never offered.
    """

    description: str = ""
    least: int | None = None
    most: int | None = None
    choices: Mapping[str, str] | None = None
    suggest: Suggest | None = None
    max_length: int = LONGEST_TEXT
    max_bytes: int = 1_000_000
    name: str | None = None
    """What users see, when that cannot be a Python name (`from`)."""


@dataclass(frozen=True)
class Upload:
    """A file that is not fetched until its size has been checked."""

    filename: str
    size: int
    fetch: Callable[[], Awaitable[bytes]]


@dataclass(frozen=True)
class Parameter:
    keyword: str
    kind: Any
    required: bool
    may_be_none: bool
    option: Option

    @property
    def name(self) -> str:
        return self.option.name or self.keyword

    @property
    def choices(self) -> Mapping[str, str]:
        if get_origin(self.kind) is Literal:
            return self.option.choices or {value: value for value in get_args(self.kind)}
        return self.option.choices or {}

    @property
    def takes_list(self) -> bool:
        return get_origin(self.kind) in (list, tuple)

    async def read(self, value: object) -> object:
        """The value as the handler's type, whether it was typed, picked or carried by a button."""
        if isinstance(value, Upload):
            if value.size > self.option.max_bytes:
                raise Refusal(f"That file has {value.size:,} bytes; the limit is {self.option.max_bytes:,}.")
            return File(value.filename, await value.fetch())
        if self.choices:
            return self._choice(str(value))
        if self.kind is int:
            return self._number(value)
        if self.kind is bool:
            return self._yes_or_no(value)
        if self.kind is str and len(str(value)) > self.option.max_length:
            raise Refusal(f"{self.name} is too long: the limit is {self.option.max_length:,} characters.")
        return msgspec.convert(value, self.kind, strict=False)

    def _choice(self, typed: str) -> str:
        if typed in self.choices:
            return typed
        spellings = {value: (label, value) for value, label in self.choices.items()}
        try:
            return Names(self.name, spellings).find(typed)
        except Refusal as refusal:
            raise Refusal(f"{refusal.reason} The choices are: {', '.join(self.choices)}.") from None

    def _number(self, value: object) -> int:
        try:
            number = int(str(value))
        except ValueError:
            raise Refusal(f"{self.name} must be a whole number.") from None
        if self.option.least is not None and number < self.option.least:
            raise Refusal(f"{self.name} must be at least {self.option.least}.")
        if self.option.most is not None and number > self.option.most:
            raise Refusal(f"{self.name} must be at most {self.option.most}.")
        return number

    def _yes_or_no(self, value: object) -> bool:
        answer = str(value).strip().lower()
        if answer not in _YES + _NO:
            raise Refusal(f"{self.name} must be yes or no.")
        return answer in _YES


def parameters_of(handler: Callable[..., object]) -> dict[str, Parameter]:
    """Everything after the context, by keyword."""
    hints = get_type_hints(handler, include_extras=True)
    bare_hints = get_type_hints(handler)
    parameters = {}
    for declared in list(inspect.signature(handler).parameters.values())[1:]:
        kind, note = _without_none(hints[declared.name]), Option()
        if get_origin(kind) is Annotated:
            kind, note = get_args(kind)[:2]
        parameters[declared.name] = Parameter(
            declared.name,
            _without_none(kind),
            required=declared.default is declared.empty,
            may_be_none=NoneType in get_args(bare_hints[declared.name]),
            option=Option(note) if isinstance(note, str) else note,
        )
    return parameters


def _without_none(kind: Any) -> Any:
    others = [member for member in get_args(kind) if member is not NoneType]
    return others[0] if get_origin(kind) in (Union, UnionType) and len(others) == 1 else kind
