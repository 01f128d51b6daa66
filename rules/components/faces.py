"""One side of a card, and how it is read from a row."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple, TypeVar

from rules.components.board import SPECTRAL_TYPES
from rules.components.contracts import Contract, read_contract
from rules.components.effect_reader import read_effects
from rules.components.effects import Effect
from rules.components.rows import Row

E = TypeVar("E", bound=Effect)

GRADES = ("dirt", "water", "isotope")
"""Fuel grades, lowest first."""

PLATFORMS = ("raygun", "buggy", "missile")
SPECIALTIES = ("engineering", "science", "finance")
COLONY_TYPES = (*SPECTRAL_TYPES, "ocean", "astrobiology", "atmospheric", "push")
"""The colonies that a card may name for its promotion (4D7a)."""

SUPPORT_TYPES = {
    "generator": {"e": "electric", "p": "pulsed", "solar": "solar"},
    "reactor": {"n": "neutron", "b": "burst", "x": "exotic"},
}


class Engine(NamedTuple):
    """A thrust triangle (F1). `fuel` is steps a burn; `afterburn` steps buy `afterburn_thrust`."""

    thrust: int
    fuel: Fraction
    afterburn: int | None
    grade: str
    afterburn_thrust: int = 1

    def __str__(self) -> str:
        return f"{self.thrust}•{self.fuel}"


class Need(NamedTuple):
    """A generator or reactor of any one of these types (O2). The same shape says what a card provides."""

    kind: str
    types: tuple[str, ...]

    def __str__(self) -> str:
        *most, last = (SUPPORT_TYPES[self.kind][letter] for letter in self.types)
        return f"{', '.join(most)}{' or ' * bool(most)}{last} {self.kind}"


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Face:
    """`mass` is the Basic Game's. `basis` says where each figure comes from.

    `therms` is the cooling that the card needs, and `cooling` what it gives. A radiator's face is its light
    end, and `heavy` the other. `rad_hard` is None on what radiation cannot touch.
    """

    card: str
    kind: str
    side: str
    name: str
    aliases: tuple[str, ...]
    mass: int
    advanced_mass: int
    rad_hard: int | None
    engine: Engine | None
    solar: bool
    pushable: bool
    isru: int | None
    platforms: tuple[str, ...]
    vp: int
    text: str
    effects: tuple[Effect, ...]
    basis: str
    needs: tuple[Need, ...]
    therms: int
    provides: tuple[Need, ...]
    thrust_mod: int
    fuel_mod: Fraction
    cooling: int = 0
    heavy: "Face | None" = None
    specialties: tuple[str, ...]
    loyalty: str
    votes: int
    load_limit: int
    factory_loading_only: bool
    pivots: int
    isotope: str
    starship: str
    jons_law: bool
    home_orbit: str
    future: str
    promotion_colony: str
    contract: Contract | None = None

    def having(self, kind: type[E]) -> list[E]:
        return [effect for effect in self.effects if isinstance(effect, kind)]


def read_face(kind: str, row: Row) -> Face:
    if kind != "radiator":
        return _face(kind, row)
    light, heavy = (_radiator_end(row, end) for end in ("light", "heavy"))
    return replace(light, heavy=heavy)


def _radiator_end(row: Row, end: str) -> Face:
    mass, rad_hard = row.whole(f"{end}_mass", 0, 23), row.whole(f"{end}_rad_hard", 0, 20)
    face = _face("radiator", replace(row, cells={**row.cells, "mass": str(mass), "rad_hard": str(rad_hard)}))
    name = f"{face.name} (heavy)" if end == "heavy" else face.name
    return replace(face, name=name, cooling=row.whole(f"{end}_therms", 1, 20))


def _face(kind: str, row: Row) -> Face:
    is_hardware = kind not in ("glory", "venture")
    advanced_mass = row.whole("mass", 0, 23) if is_hardware else 0
    needs, therms = _supports(row, "needs")
    return Face(
        card=row.text("card"),
        kind=kind,
        side=row.text("side"),
        name=row.text("name"),
        aliases=row.items("aliases"),
        mass=row.whole("basic_mass", 0, 23) if "basic_mass" in row.cells else advanced_mass,
        advanced_mass=advanced_mass,
        rad_hard=row.whole("rad_hard", 0, 20) if is_hardware and kind != "bernal" else None,
        engine=_engine(row)
        if kind.endswith("thruster") or (row.text("thrust") and kind != "freighter")
        else None,
        solar=row.flag("solar"),
        pushable=row.flag("pushable"),
        isru=row.whole("isru", 0, 5) if row.text("platforms") else None,
        platforms=_some_of(row, "platforms", PLATFORMS),
        vp=0 if is_hardware else row.whole("vp", 0, 20),
        text=row.text("condition") or row.text("ability"),
        effects=read_effects(row),
        basis=row.text("basis"),
        needs=needs,
        therms=therms,
        provides=_supports(row, "provides")[0],
        thrust_mod=row.optional_whole("thrust_mod", -20, 20) or 0,
        fuel_mod=row.fraction("fuel_mod") if row.text("fuel_mod") else Fraction(1),
        specialties=_some_of(row, "specialisations", SPECIALTIES),
        loyalty=row.text("loyalty"),
        votes=row.optional_whole("votes", 0, 20) or 0,
        load_limit=row.whole("load_limit", 0, 50) if kind == "freighter" else 0,
        factory_loading_only=row.flag("factory_loading_only"),
        pivots=row.optional_whole("pivots", 0, 9) or 0,
        isotope=row.one_of("isotope", (*SPECTRAL_TYPES, "")),
        starship=row.one_of("starship", ("yes", "beehive", "no", "")).removeprefix("no"),
        jons_law=row.flag("jons_law"),
        home_orbit=row.text("home_orbit"),
        future=row.text("future"),
        promotion_colony=row.one_of("promotion_colony", (*COLONY_TYPES, "")),
        contract=read_contract(row) if kind == "contract" else None,
    )


def _engine(row: Row) -> Engine:
    # A gigawatt thruster always afterburns for one step, and gains more than 1 by it (S3).
    gain = row.optional_whole("afterburn_thrust", 1, 20)
    steps = 1 if gain else row.optional_whole("afterburn", 1, 20)
    return Engine(
        row.whole("thrust", 0, 20), row.fraction("fuel"), steps, row.one_of("fuel_grade", GRADES), gain or 1
    )


def _some_of(row: Row, column: str, allowed: tuple[str, ...]) -> tuple[str, ...]:
    for item in row.items(column):
        if item not in allowed:
            raise row.error(column, f'"{item}" should be one of: {", ".join(allowed)}')
    return row.items(column)


def _supports(row: Row, column: str) -> tuple[tuple[Need, ...], int]:
    needs, therms = [], 0
    for term in row.items(column, ";"):
        kind, _, types = term.partition(":")
        if kind == "therms" and types.isdecimal() and len(types) <= 2:
            therms += int(types)
        elif set(types.split("|")) <= set(SUPPORT_TYPES.get(kind, ())):
            needs.append(Need(kind, tuple(types.split("|"))))
        else:
            raise row.error(column, f'"{term}" should look like generator:e, reactor:n|b or therms:2')
    return tuple(needs), therms
