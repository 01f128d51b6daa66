"""Patents, crews and achievements, each with its sides (B1, B2, I)."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, TypeVar

from rules.components.board import SPECTRAL_TYPES
from rules.components.effects import Effect, read_effects
from rules.components.rows import Row, rows
from rules.engine import Component, Refusal
from rules.names import Names

E = TypeVar("E", bound=Effect)

GRADES = ("dirt", "water", "isotope")
"""Fuel grades, lowest first."""

PLATFORMS = ("raygun", "buggy", "missile")

_SHEETS = {
    "thruster": "cards/thrusters.csv",
    "robonaut": "cards/robonauts.csv",
    "refinery": "cards/refineries.csv",
    "crew": "cards/crew.csv",
    "glory": "cards/glories.csv",
    "venture": "cards/ventures.csv",
}


class Engine(NamedTuple):
    """A thrust triangle (F1). `fuel` is steps a burn; `afterburn` is the steps that buy +1 thrust."""

    thrust: int
    fuel: Fraction
    afterburn: int | None
    grade: str

    def __str__(self) -> str:
        return f"{self.thrust}•{self.fuel}"


@dataclass(frozen=True, slots=True, kw_only=True)
class Face:
    """One side of a card. `mass` is the Basic Game's; `basis` says where each figure comes from."""

    card: str
    kind: str
    side: str
    name: str
    aliases: tuple[str, ...]
    mass: int
    advanced_mass: int
    rad_hard: int
    engine: Engine | None
    solar: bool
    pushable: bool
    isru: int | None
    platforms: tuple[str, ...]
    needs: tuple[str, ...]
    vp: int
    text: str
    effects: tuple[Effect, ...]
    basis: str

    def having(self, kind: type[E]) -> list[E]:
        return [effect for effect in self.effects if isinstance(effect, kind)]


@dataclass(frozen=True, slots=True)
class Card:
    """`kind` names a patent's deck, or is crew, glory or venture. The side dealt face up comes first."""

    id: str
    kind: str
    letter: str
    faces: dict[str, Face]

    @property
    def front(self) -> Face:
        return next(iter(self.faces.values()))

    @property
    def is_human(self) -> bool:
        return self.kind == "crew"


class Cards(Component):
    key = "cards/"

    def __init__(self, files: Mapping[str, str]) -> None:
        self.all: dict[str, Card] = {}
        for kind, sheet in _SHEETS.items():
            for row in rows(files, sheet):
                face, letter = _face(kind, row), row.one_of("letter", (*SPECTRAL_TYPES, ""))
                card = self.all.setdefault(face.card, Card(face.card, kind, letter, {}))
                if letter != card.letter:
                    raise row.error("letter", f"the card's other side has {card.letter}; both need the same")
                card.faces[face.side] = face

    def __getitem__(self, card_id: str) -> Card:
        if card_id not in self.all:
            raise Refusal(f'There is no card "{card_id}".', "B1")
        return self.all[card_id]

    def of_kind(self, kind: str) -> list[Card]:
        return [card for card in self.all.values() if card.kind == kind]

    @cached_property
    def names(self) -> Names[str]:
        """Card ids, by the name of either side."""
        return Names("card", {card.id: spellings(card) for card in self.all.values()})

    @cached_property
    def face_names(self) -> Names[tuple[str, str]]:
        """Card ids and sides, by the name of that side."""
        faces = [face for card in self.all.values() for face in card.faces.values()]
        return Names("card", {(face.card, face.side): (face.name, *face.aliases) for face in faces})


def spellings(card: Card) -> list[str]:
    return [*(name for face in card.faces.values() for name in (face.name, *face.aliases)), card.id]


def _face(kind: str, row: Row) -> Face:
    is_hardware = kind not in ("glory", "venture")
    if unknown := set(row.items("platforms")) - set(PLATFORMS):
        raise row.error("platforms", f'"{unknown.pop()}" should be raygun, buggy or missile')
    return Face(
        card=row.text("card"),
        kind=kind,
        side=row.text("side"),
        name=row.text("name"),
        aliases=row.items("aliases"),
        mass=row.whole("basic_mass", 0, 23) if is_hardware else 0,
        advanced_mass=row.whole("mass", 0, 23) if is_hardware else 0,
        rad_hard=row.whole("rad_hard", 0, 20) if is_hardware else 0,
        engine=_engine(row) if row.text("thrust") or kind == "thruster" else None,
        solar=row.flag("solar"),
        pushable=row.flag("pushable"),
        isru=row.whole("isru", 0, 5) if row.text("platforms") else None,
        platforms=row.items("platforms"),
        needs=row.items("needs", ";"),
        vp=0 if is_hardware else row.whole("vp", 0, 20),
        text=row.text("ability") or row.text("condition"),
        effects=read_effects(row),
        basis=row.text("basis"),
    )


def _engine(row: Row) -> Engine:
    top, _, bottom = row.text("fuel").partition("/")
    if not all(part.isdecimal() and len(part) <= 2 for part in (top, bottom or "1")) or not int(bottom or 1):
        raise row.error("fuel", f'"{row.text("fuel")}" should be a whole number or a fraction such as 1/2')
    return Engine(
        row.whole("thrust", 0, 20),
        Fraction(int(top), int(bottom or 1)),
        row.optional_whole("afterburn", 1, 20),
        row.one_of("fuel_grade", GRADES),
    )
