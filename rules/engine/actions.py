"""What a seat can do."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, ClassVar, Self

from msgspec import Struct, json

if TYPE_CHECKING:
    from rules.engine.table import Table
    from rules.engine.view import View

REFEREE = "referee"
"""Acts in place of a seat when the table overrules the game."""


class Timing(Enum):
    OWN_TURN = auto()
    ANY_TIME = auto()
    OVERRULING = auto()


class Consent(Struct, frozen=True):
    """Leave that an action needs from another seat. `request` completes "Red asks Green …".

    A `felony` cannot be priced, only vetoed. Silence refuses, unless `assumed`.
    `proceeds` is the WTs that the action will bring, out of which a price may be paid.
    """

    owner: str
    favour: str
    request: str
    rule: str
    felony: bool = False
    assumed: bool = False
    proceeds: int = 0


class Action(Struct, tag_field="kind", frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A seat's request, as plain data. Its tag is its saved kind."""

    timing: ClassVar[Timing] = Timing.OWN_TURN

    @classmethod
    def kind(cls) -> str:
        return str(cls.__struct_config__.tag)

    def fields(self) -> dict[str, Any]:
        """As JSON values. `Ruleset.action_from` reads them back."""
        return json.decode(json.encode(self), type=dict[str, Any])

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterable[Self]:
        """The ways worth putting on a menu. The referee drops those that `check` refuses."""
        return ()

    def check(self, view: View, seat: str) -> None:
        """Raise a refusal if this is not legal. It sees only the seat's view, and never rolls."""

    def consents(self, view: View, seat: str) -> list[Consent]:
        return []

    def warnings(self, view: View, seat: str) -> list[str]:
        """What is legal about this but probably ruinous."""
        return []

    def describe(self, view: View, seat: str) -> str:
        """A menu label, in the imperative."""
        raise NotImplementedError

    def perform(self, table: Table, seat: str) -> None:
        raise NotImplementedError
