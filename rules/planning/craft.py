"""A stack as a search sees it: the launches worth trying at each fuel level, and where it can refuel."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from rules.components import ZONES, Board, FuelStrip
from rules.components.effects import Sail
from rules.engine import Refusal, View
from rules.planning.moves import Moves, moves_for
from rules.solar.factions import POWERSAT, has_privilege, holders
from rules.solar.flight.launch import Ignition, Launch, ignite, terrain
from rules.solar.flight.mover import Drive, Terrain
from rules.solar.operations.refuel import Refuel
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import add_fuel
from rules.solar.stacks.model import Stack, Stacks


class Start(NamedTuple):
    """A launch, worked out. `family` is its drive apart from thrust and fuel."""

    launch: Launch
    drive: Drive
    position: int
    family: Drive
    moves: Moves


def imagine(view: View, stack: Stack) -> View:
    """The game with this stack in place of its owner's real one, and its cards nowhere else."""
    others = [
        replace(other, cards=[piece for piece in other.cards if not stack.piece(piece.card)])
        for other in view[Stacks].all
        if (other.owner, other.id) != (stack.owner, stack.id)
    ]
    return View(
        view.rules, replace(view.game, parts={**view.game.parts, Stacks.key: Stacks([*others, stack])})
    )


class Craft:
    """One set of cards with one grade of fuel. Losing a sail or digging dirt makes another craft."""

    def __init__(self, view: View, stack: Stack, *, borrowing: bool = False) -> None:
        self.view, self.stack, self.borrowing = view, stack, borrowing
        self.board, self.strip = view[Board], view[FuelStrip]
        self.faces = [cargo.face_of(view, piece) for piece in stack.cards]
        self.has_sail = any(face.having(Sail) for face in self.faces)
        self._solar = any(face.solar for face in self.faces)
        self._terrain = terrain(view, stack, borrowing=borrowing)
        self._starts: dict[tuple[str, int, Terrain], list[Start]] = {}
        self._ignitions: dict[tuple[str, int, Launch], Ignition | None] = {}
        self._variants = {self._variant_key(stack): self}

    def terrain_in(self, year: int) -> Terrain:
        """The terrain in a plan's year, counted from 1. In the Basic Game every year is alike."""
        return self._terrain

    def placed(self, at: str, position: int) -> Stack:
        tank = self.stack.tank
        return replace(self.stack, at=at, tank=tank and replace(tank, position=position))

    def steps(self, position: int) -> int:
        return self.strip.steps(position, self.stack.tank.dry) if self.stack.tank else 0

    def starts(self, at: str, position: int, year: int) -> list[Start]:
        """No start has less thrust and less fuel than another of its family."""
        key = (self._sunlight(at), position, self.terrain_in(year))
        if key not in self._starts:
            found: list[Start] = []
            fired = sorted(
                self._fired(at, position), key=lambda pair: (-pair[1].position, -pair[1].drive.thrust)
            )
            for launch, (_, drive, left) in fired:
                family = drive._replace(thrust=0, fuel=0)
                if not any(start.family == family and start.drive.thrust >= drive.thrust for start in found):
                    found.append(Start(launch, drive, left, family, moves_for(self.board, drive, key[2])))
            self._starts[key] = found
        return self._starts[key]

    @cached_property
    def strongest(self) -> tuple[Moves, ...]:
        """Each family at the most thrust that it could ever have: lightest, sunniest and afterburning."""
        sunniest = max(self.board.spaces.values(), key=lambda space: ZONES[space.zone].solar_modifier).id
        crafts = [self]
        if tank := self.stack.tank:
            crafts = [self._variant(replace(self.stack, tank=replace(tank, grade="isotope")))]
        if self.has_sail:
            crafts.append(crafts[0].scorched(crafts[0].full)[0])
        best: dict[Drive, Start] = {}
        for craft in crafts:
            for start in craft.starts(sunniest, craft.full, 1):
                if start.family not in best or start.drive.thrust > best[start.family].drive.thrust:
                    best[start.family] = start
        return tuple(start.moves for start in best.values())

    @property
    def full(self) -> int:
        """The fuel figure's highest position."""
        return len(self.strip.labels) - 1 if self.stack.tank else 0

    def scorched(self, position: int) -> tuple["Craft", int]:
        """The craft and its fuel figure once an aerobrake has burnt up its sails (G2, D2)."""
        pieces = zip(self.stack.cards, self.faces, strict=True)
        kept = [piece for piece, face in pieces if not face.having(Sail)]
        if tank := self.stack.tank:
            dry = cargo.dry_mass(self.view, kept)
            position, tank = self.strip.shift(position, dry - tank.dry), replace(tank, dry=dry)
        return self._variant(replace(self.stack, cards=kept, tank=tank)), position

    def refuels(self, at: str, position: int) -> Iterator[tuple[Refuel, "Craft", int]]:
        """Each source's full load, and the smaller loads that just stay in a lighter class."""
        stack, classes = self.placed(at, position), self.strip.classes
        if stack.tank is None:
            return
        view = imagine(self.view, stack)
        for refuel in Refuel.candidates(view, stack.owner):
            try:
                refuel.check_operation(view, stack.owner)
            except Refusal:
                continue
            if refuel.hijack or (refuel.consents(view, stack.owner) and not self.borrowing):
                continue
            offered = refuel.tanks(view, stack.owner)
            for tanks in range(offered, 0, -1):
                tank = replace(stack.tank)
                add_fuel(view, tank, tanks, refuel.grade)
                if tanks == offered or classes[tank.position] != classes[self.strip.shift(tank.position, 1)]:
                    action = replace(refuel, most=tanks if tanks < offered else None)
                    yield action, self._variant(replace(stack, tank=tank)), tank.position

    def _fired(self, at: str, position: int) -> Iterator[tuple[Launch, Ignition]]:
        """Fuel is dumped only to reach a lighter class, or to be rid of a grade that a thruster refuses."""
        if drift := self._ignite(at, position, Launch()):
            yield Launch(), drift
        if self.stack.tank is None:
            return
        levels = [position]
        for _ in range(self.steps(position)):
            levels.append(self.strip.burn(levels[-1], 1))
        classes, aboard = self.strip.classes, len(levels) - 1
        edges = [n for n in range(1, aboard + 1) if classes[levels[n]] != classes[levels[n - 1]]]
        for face in self.faces:
            if face.engine is None:
                continue
            push = self._lender if face.pushable else None
            ways = [(False, dump) for dump in dict.fromkeys((0, *edges, aboard))]
            if (cost := face.engine.afterburn) is not None and cost <= aboard:
                ways += [(True, edge - cost) for edge in (cost, *edges) if edge >= cost]
            for afterburn, dump in ways:
                if ignition := self._ignite(at, levels[dump], Launch(face.card, afterburn, 0, push)):
                    yield Launch(face.card, afterburn, dump, push), ignition

    def _ignite(self, at: str, position: int, launch: Launch) -> Ignition | None:
        key = (self._sunlight(at), position, launch)
        if key not in self._ignitions:
            try:
                self._ignitions[key] = ignite(self.view, self.placed(at, position), launch)
            except Refusal:
                self._ignitions[key] = None
        return self._ignitions[key]

    def _sunlight(self, at: str) -> str:
        """Where a craft stands matters to its thrust only through solar power."""
        return self.board.spaces[at].zone if self._solar else ""

    @cached_property
    def _lender(self) -> str | None:
        if not self.borrowing or has_privilege(self.view, self.stack.owner, POWERSAT):
            return None
        return next(iter(holders(self.view, POWERSAT)), None)

    def _variant(self, stack: Stack) -> "Craft":
        key = self._variant_key(stack)
        if key not in self._variants:
            self._variants[key] = Craft(self.view, stack, borrowing=self.borrowing)
            self._variants[key]._variants = self._variants
        return self._variants[key]

    @staticmethod
    def _variant_key(stack: Stack) -> tuple[str, ...]:
        return (stack.tank.grade if stack.tank else "", *(piece.card for piece in stack.cards))
