"""What is saved about a war, and the two sides of a fight as plain figures."""

from typing import ClassVar, NamedTuple

from msgspec import Struct

from rules.components import Board
from rules.engine import Part, Refusal, View
from rules.solar.sites.claims import Claims
from rules.solar.stacks.model import Stack

RAYGUN, MISSILE, BUGGY = PLATFORMS = ("raygun", "missile", "buggy")
CARD, FACTORY, DOME = "card", "factory", "dome"

BUILDING_RAD_HARD = 8
ENTRENCHMENT = 2
CREWED_DEFENCE, UNCREWED_DEFENCE = 8, 6


class StrandedDome(Struct):
    """A colony without a factory of its own colour. With `grace`, it outlives its owner's present turn."""

    owner: str
    grace: bool = False


class Stranded(Part):
    key: ClassVar[str] = "stranded"
    in_positions: ClassVar[bool] = True

    domes: dict[str, StrandedDome] = {}

    def check(self, view: View) -> None:
        for site, dome in self.domes.items():
            name = view[Board].site(site).name
            if dome.owner not in view.game.seats:
                raise Refusal(f'The colony on {name} belongs to "{dome.owner}", who is not at the table.')
            if (claim := view[Claims].held.get(site)) and claim.colony:
                raise Refusal(f"{name} cannot have two colonies.", "T5")


class War(Part):
    """`fought` lists this turn's fights, each as its space and defender; `attacked` ends the turn's moves.

    `dug_in` are the cards that stood on a site as the turn began.
    """

    key: ClassVar[str] = "war"

    fought: list[tuple[str, str]] = []
    attacked: bool = False
    dug_in: list[str] = []


class Weapon(NamedTuple):
    """One platform of a card, factory or dome: the `source`, which is also a target's id.

    It works while its `supports` stand, and firing destroys what it has `spent`. It may cost `vent` steps of
    fuel for cooling, and a `fee` in WTs, which the module that sets it collects on `FIRED`. A missile
    that `spreads` tests a site's buildings along with the stack that it is aimed at.
    """

    platform: str
    source: str
    name: str
    group: str
    dice: int
    supports: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()
    vent: int = 0
    fee: int = 0
    spreads: bool = True

    @property
    def id(self) -> str:
        return f"{self.platform} {self.source}"


class Target(NamedTuple):
    """A card, factory or dome, or a `kind` that a module adds and removes on `STRUCK`.

    `group` is its stack, or else the ground. It is `proof` against some platforms. A buggy must first clear
    what it is `behind`, and then beat its `defence` if no human stands by; `loot` is stolen, not destroyed.
    `worth` is a rough price, for choosing targets.
    """

    id: str
    name: str
    kind: str
    group: str
    rad_hard: int
    worth: int
    human: bool = False
    entrenched: bool = False
    proof: tuple[str, ...] = ()
    behind: tuple[str, ...] = ()
    defence: int = UNCREWED_DEFENCE
    loot: bool = False


class Force(NamedTuple):
    """All that one seat has in one space."""

    seat: str
    weapons: tuple[Weapon, ...]
    targets: tuple[Target, ...]

    def without(self, lost: frozenset[str]) -> "Force":
        return Force(
            self.seat,
            tuple(w for w in self.weapons if lost.isdisjoint((w.source, *w.supports))),
            tuple(target for target in self.targets if target.id not in lost),
        )


def group_of(stack: Stack) -> str:
    return f"{stack.owner} {stack.id}"


def ground_of(seat: str) -> str:
    return f"{seat} ground"


def is_ground(group: str) -> bool:
    return group.endswith(" ground")
