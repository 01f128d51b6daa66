"""A Future as data: its card, what it requires, and how it is completed (U1)."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rules.components import Board, Site
from rules.engine import Table, View
from rules.solar.hooks import Use
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stacks

_AT_REST = Use()

Completion = Literal["at-once", "epic", "exit", "impact", "election"]
"""Unasked on its owner's turn; by Epic Hazard Ops; by leaving Sol; when a comet lands; on winning a vote."""


class Attempt(NamedTuple):
    """A seat's try at a Future. `at` is where the Future's card is, if the seat has it in play."""

    view: View
    seat: str
    future: "Future"
    at: str | None = None
    performer: Piece | None = None

    @property
    def spaces(self) -> list[str]:
        return cargo.same_space(self.view, self.seat, self.at) if self.at else []

    @property
    def sites(self) -> list[Site]:
        sites = self.view[Board].sites
        return [sites[space] for space in self.spaces if space in sites]

    @property
    def present(self) -> list[Piece]:
        """The seat's cards that are with the Future's card, itself included."""
        stacks = [stack for space in self.spaces for stack in self.view[Stacks].at(space)]
        return [piece for stack in stacks for piece in stack.cards if piece.owner == self.seat]


class Requirement(NamedTuple):
    """Met once `count` gives `needed`. A module that alters a Future finds a requirement by its `key`.

    One that is about sites says which would do, and what the seat must `hold` there.
    """

    key: str
    text: str
    count: Callable[[Attempt], int]
    needed: int = 1
    where: Callable[[View, Site], bool] | None = None
    hold: Literal["claim", "factory", "colony", "card", ""] = ""


@dataclass(frozen=True)
class Future:
    """A seat may score one of each `kind`. With `vp` it is worth that, whichever star it takes.

    `successes` is how many Epic Hazard Ops must succeed, and `cost` the WTs paid for each.
    `reward` and `ruin` are what else follows a success and a failure, and `effect` says so to players.
    Its card must be operational for this `use`.
    """

    id: str
    name: str
    card: str
    kind: str
    rule: str
    requirements: tuple[Requirement, ...]
    completion: Completion = "at-once"
    vp: int | None = None
    successes: int = 1
    cost: int = 0
    declares_war: bool = False
    takes_a_busted_star: bool = False
    reward: Callable[[Table, Attempt], None] | None = None
    ruin: Callable[[Table, Attempt], None] | None = None
    effect: str = ""
    use: Use = _AT_REST
