"""The part of a position that describes an Interstellar ship under way."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from rules.interstellar.fitting.manifest import Age, Count, Roll

Die = Annotated[int, Meta(ge=1, le=6)]


class _Section(Struct, forbid_unknown_fields=True, omit_defaults=True):
    pass


class PassengerPosition(_Section):
    """The card's name chooses its side. With no `discs`, humans sleep and machines take their first."""

    card: str
    discs: list[str] | None = None
    age: Age | None = None
    stress: Count = 0
    invented: bool = False
    reactor: bool = True
    augmentations: list[str] = []
    goo: Count | None = None
    assignments: list[dict[str, Any]] = []


class ShipPosition(_Section):
    """`bernals` counts them all, `demoted` ones included. With no `dry` mass, the cards are weighed.

    `claims` gives the exploration roll of each site that this ship explored.
    """

    passengers: list[PassengerPosition | str] = []
    stack: list[str] = []
    graveyard: list[str] = []
    discarded: list[str] = []
    beehive: bool | None = None
    bernals: Count = 0
    demoted: Count = 0
    bernal_age: Age = 1
    cubes: Count = 0
    politics: str | None = None
    breakthroughs: list[str] = []
    data: dict[str, Count] = {}
    dry: Count | None = None
    wet: Count | None = None
    step: Count | None = None
    throttle: Count | None = None
    lying: bool = False
    at: str = "Sol"
    came_from: str | None = None
    course: str | None = None
    via: list[str] = []
    claims: dict[str, Roll] = {}
    desperate: bool = False
    earth_lost: bool = False
    carried_vp: Count = 0


class SkyPosition(_Section):
    """What no ship in this game scores for: sites `explored` and `colonies` founded by earlier ones."""

    explored: dict[str, Roll] = {}
    glimpses: dict[str, Die] = {}
    colonies: list[str] = []
