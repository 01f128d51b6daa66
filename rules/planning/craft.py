"""A stack as a search sees it: the launches worth trying at each fuel level, and where it can refuel."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from rules.components import ZONES, Board, Face, FuelStrip
from rules.components.advanced_effects import StartBonus
from rules.components.effects import Sail
from rules.components.faces import GRADES
from rules.engine import Refusal, View
from rules.planning.floors import Potential
from rules.planning.moves import Moves, moves_for, without_bonuses
from rules.planning.pace import Pace
from rules.planning.seasons import Seasons
from rules.solar.factions import privileges
from rules.solar.flight.launch import Launch, best_push, hull_of, ignite, ways_to_fire
from rules.solar.flight.mover import Drive, Terrain
from rules.solar.operations.refuel import Refuel
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import add_fuel
from rules.solar.stacks.model import Stack, Stacks


class Start(Struct, frozen=True, gc=False):
    """A launch, worked out. `family` numbers its drive apart from thrust and fuel.

    `left` and `afterburn` are steps, and `levels` gives the fuel figure's position by the steps left.
    `as_sunny` holds the spaces where the same launch would give no less thrust. In `moves` the seasonal
    flybys give nothing; in `boosted` they pay.
    """

    launch: Launch
    moves: Moves
    family: int
    thrust: int
    unit: int
    burn: int
    half_burn: int
    left: int
    afterburn: int
    levels: list[int]
    as_sunny: frozenset[str]
    boosted: Moves


def imagine(view: View, stack: Stack) -> View:
    """The game with this stack in place of its owner's real one, and its cards nowhere else."""
    others = [
        replace(other, cards=[piece for piece in other.cards if not stack.piece(piece.card)])
        for other in view[Stacks].all
        if (other.owner, other.id) != (stack.owner, stack.id)
    ]
    parts = {**view.game.parts, Stacks.key: Stacks([*others, stack])}
    return View(view.rules, replace(view.game, parts=parts))


class Craft:
    """One set of cards with one grade of fuel. Losing a sail or digging dirt makes another craft.

    A craft never refers to a search's labels, which the garbage collector does not follow.
    """

    def __init__(self, view: View, stack: Stack, *, borrowing: bool = False) -> None:
        self.view, self.stack, self.borrowing = view, stack, borrowing
        self.board, self.strip = view[Board], view[FuelStrip]
        self.faces = [cargo.face_of(view, piece) for piece in stack.cards]
        self.has_sail = any(face.having(Sail) for face in self.faces)
        self._solar = any(face.solar for face in self.faces)
        self.seasons = Seasons(view, stack, borrowing=borrowing)
        self._terrain = self.seasons.terrain_in(1)._replace(
            out_of_season=frozenset(), idle_flybys=self.seasons.flybys
        )
        self._starts: dict[tuple[str, int], list[Start]] = {}
        self._drives: dict[tuple[str, int, Launch, bool], Drive | None] = {}
        self._families: dict[Drive, int] = {}
        self._variants = {_variant_key(stack): self}

    @property
    def has_slingshots(self) -> bool:
        return self._terrain.slingshots

    @property
    def plain_terrain(self) -> Terrain:
        return without_bonuses(self._terrain)

    def placed(self, at: str, position: int) -> Stack:
        tank = self.stack.tank
        return replace(self.stack, at=at, tank=tank and replace(tank, position=position))

    def steps(self, position: int) -> int:
        return self.strip.steps(position, self.stack.tank.dry) if self.stack.tank else 0

    def starts(self, at: str, position: int) -> list[Start]:
        """No start has both less thrust and less fuel than another of its family."""
        key, ground = (self._place(at), position), self._terrain
        if key in self._starts:
            return self._starts[key]
        aboard, found = self.steps(position), self._starts.setdefault(key, [])
        levels = [*self._levels[:aboard], position]
        for launch, drive in self._fired(at, aboard, moved=self._moves_count):
            family = self._families.setdefault(_family(drive), len(self._families))
            if any(start.family == family and start.thrust >= drive.thrust for start in found):
                continue
            left = drive.steps(drive.fuel) if launch.thruster else aboard
            found.append(
                Start(
                    launch,
                    moves_for(self.board, drive, ground),
                    family,
                    drive.thrust,
                    drive.unit,
                    drive.burn,
                    drive.half_burn,
                    left,
                    aboard - launch.dump - left,
                    levels,
                    self._as_good(at, drive),
                    moves_for(self.board, drive, ground._replace(idle_flybys=frozenset())),
                )
            )
        return found

    @cached_property
    def potentials(self) -> tuple[Potential, ...]:
        """Each family at the most thrust that it could ever have: lightest, and afterburning."""
        best: dict[Drive, dict[str, Drive]] = {}
        for zone, at in _one_space_a_zone(self.board).items():
            for craft in self._at_best:
                for drive in craft._strongest(at):
                    by_zone = best.setdefault(_family(drive), {})
                    if zone not in by_zone or drive.thrust > by_zone[zone].thrust:
                        by_zone[zone] = drive

        def plain(drive: Drive) -> Moves:
            return moves_for(
                self.board,
                drive._replace(pivots=0, oberth=0, belt_boost=False, belt_burns=0),
                self.plain_terrain,
            )

        return tuple(
            Potential(
                family,
                tuple((zone, plain(drive)) for zone, drive in by_zone.items()),
                self.has_slingshots,
                tuple(
                    at for at, least in self._terrain.skims if any(d.lift >= least for d in by_zone.values())
                ),
            )
            for family, by_zone in best.items()
        )

    @cached_property
    def top_thrust(self) -> int:
        return max([1, *(moves.thrust for potential in self.potentials for _, moves in potential.zones)])

    @cached_property
    def pace(self) -> Pace | None:
        """None if losing a heavy sail could change how many steps the fuel is worth."""
        craft, lightest = self._at_best[0], self._at_best[-1]
        if craft._levels[0] != lightest._levels[0]:
            return None
        sunniest = next(iter(_one_space_a_zone(self.board).values()))
        return Pace(lambda steps: [drive for _, drive in craft._fired(sunniest, steps)])

    def windfall(self, position: int) -> int:
        """The most steps that the fuel could gain when a heavy sail burns up and leaves the craft lighter."""
        lighter = (self.scorched(lower) for lower in self._levels[: self.steps(position) + 1])
        return max(craft.steps(shifted) - steps for steps, (craft, shifted) in enumerate(lighter))

    def scorched(self, position: int) -> tuple["Craft", int]:
        """The craft and its fuel figure once an aerobrake has burnt up its sails (G2, D2)."""
        craft = self._without_sails
        if self.stack.tank and craft.stack.tank:
            position = self.strip.shift(position, craft.stack.tank.dry - self.stack.tank.dry)
        return craft, position

    def refuels(self, at: str, position: int) -> Iterator[tuple[Refuel, "Craft", int]]:
        """Each source's full load, and the smaller loads that just stay in a lighter class."""
        stack, classes = self.placed(at, position), self.strip.classes
        if stack.tank is None:
            return
        view = imagine(self.view, stack)
        for refuel in Refuel.candidates(view, stack.owner):
            if refuel.craft != stack.id:
                continue
            try:
                refuel.check_operation(view, stack.owner)
            except Refusal:
                continue
            if refuel.hijack or (refuel.consents(view, stack.owner) and not self.borrowing):
                continue
            if refuel.grade not in self._useful_grades:
                continue
            offered = refuel.tanks(view, stack.owner)
            for tanks in range(offered, 0, -1):
                tank = replace(stack.tank)
                add_fuel(view, tank, tanks, refuel.grade)
                if tanks == offered or classes[tank.position] != classes[self.strip.shift(tank.position, 1)]:
                    action = replace(refuel, most=tanks if tanks < offered else None)
                    yield action, self._variant(replace(stack, tank=tank)), tank.position

    @cached_property
    def _useful_grades(self) -> set[str]:
        """Mining isotope can tie up a claim disc (S2), so it is left to craft that need it."""
        return {"dirt", "water", *(face.engine.grade for face in self.faces if face.engine)}

    @cached_property
    def _levels(self) -> list[int]:
        """The fuel figure's position with 0, 1, 2… steps aboard."""
        if self.stack.tank is None:
            return [0]
        levels = [len(self.strip.labels) - 1]
        for _ in range(self.steps(levels[0])):
            levels.append(self.strip.burn(levels[-1], 1))
        return levels[::-1]

    @cached_property
    def _class_tops(self) -> list[int]:
        """The most steps that each mass class can hold, bar the heaviest."""
        classes = [self.strip.classes[position] for position in self._levels]
        return [steps for steps in range(len(classes) - 1) if classes[steps] != classes[steps + 1]]

    def _fired(self, at: str, aboard: int, *, moved: bool = False) -> list[tuple[Launch, Drive]]:
        """Fullest first. Fuel is dumped only to reach a lighter class, or to be rid of a refused grade."""
        drift = Launch(push=self._push(None))
        found = [(drift, drive)] if (drive := self._drive(at, aboard, drift, moved=moved)) else []
        for launch, cost in self._ways:
            tops = [top + cost for top in self._class_tops]
            for kept in dict.fromkeys((aboard, *tops, *([] if launch.afterburn else [0]))):
                if kept <= aboard and (drive := self._drive(at, kept, launch, moved=moved)):
                    found.append((replace(launch, dump=aboard - kept), drive))
        return sorted(found, key=lambda pair: (-pair[1].steps(pair[1].fuel), -pair[1].thrust))

    @cached_property
    def _ways(self) -> list[tuple[Launch, int]]:
        """Each thruster, afterburning or not, on each chain of supports; and the steps to afterburn."""
        if self.stack.tank is None:
            return []
        sunniest = self.placed(next(iter(_one_space_a_zone(self.board).values())), 0)
        ways = []
        for launch in ways_to_fire(self.view, sunniest):
            face = next(face for face in self.faces if face.card == launch.thruster)
            cost = face.engine.afterburn if face.engine and launch.afterburn else 0
            ways.append((replace(launch, push=self._push(face)), (cost or 0) + launch.open_cycle))
        return ways

    def _strongest(self, at: str) -> Iterator[Drive]:
        for launch, cost in [(Launch(push=self._push(None)), 0), *self._ways]:
            if cost < len(self._levels) and (drive := self._drive(at, cost, launch)):
                yield drive

    def _drive(self, at: str, aboard: int, launch: Launch, *, moved: bool = False) -> Drive | None:
        """Unless `moved`, the owner keeps what the craft's present place gives, as a bound may."""
        key = self._place(at), aboard, launch, moved
        if key not in self._drives:
            stack = self.placed(at, self._levels[aboard])
            try:
                drive = ignite(imagine(self.view, stack) if moved else self.view, stack, launch).drive
                # A figure that this game never reads would only multiply the tables.
                self._drives[key] = drive if self.has_slingshots else drive._replace(oberth=0)
            except Refusal:
                self._drives[key] = None
        return self._drives[key]

    def _place(self, at: str) -> str:
        """Where a craft stands matters to its drive through solar power, and in a few favoured spaces."""
        return at if at in self._favoured else self.board.spaces[at].zone if self._solar else ""

    @cached_property
    def _moves_count(self) -> bool:
        """Whether leaving costs the owner a privilege, as when a Bernal leaves home (Q3)."""
        seat, elsewhere = self.stack.owner, next(at for at in self.board.spaces if at != self.stack.at)
        away = imagine(self.view, replace(self.stack, at=elsewhere))
        return privileges(away, seat) != privileges(self.view, seat)

    @cached_property
    def _favoured(self) -> frozenset[str]:
        """Where a module may improve a launch: beside the owner's other stacks, at factories, in belts."""
        if not self.has_slingshots:
            return frozenset()
        spaces = [other.at for other in self.view[Stacks].of(self.stack.owner) if other.id != self.stack.id]
        spaces += [self.stack.at] * self._moves_count
        if any(face.having(StartBonus) for face in self.faces):
            spaces += self.view[Claims].factories()
            spaces += [space.id for space in self.board.spaces.values() if space.radiation]
        return frozenset(spaces)

    def _as_good(self, at: str, drive: Drive) -> frozenset[str]:
        if at in self._favoured:
            return frozenset()
        return _as_sunny(self.board, self.board.spaces[at].zone if drive.solar else "")

    def _push(self, thruster: Face | None) -> str | None:
        """A rival whose beam would beat the owner's own."""
        hull = hull_of(self.view, self.stack)
        face = hull.face if hull else thruster
        for rival in self.view.playing if self.borrowing and (hull or thruster) else ():
            with suppress(Refusal):
                best_push(self.view, self.stack.owner, face, rival)
                return rival
        return None

    @cached_property
    def _at_best(self) -> list["Craft"]:
        """With fuel that every thruster takes, before and after losing any sails."""
        tank = self.stack.tank
        pure = self._variant(replace(self.stack, tank=tank and replace(tank, grade=GRADES[-1])))
        return [pure, pure._without_sails] if self.has_sail else [pure]

    @cached_property
    def _without_sails(self) -> "Craft":
        pieces = zip(self.stack.cards, self.faces, strict=True)
        kept, tank = [piece for piece, face in pieces if not face.having(Sail)], self.stack.tank
        return self._variant(
            replace(self.stack, cards=kept, tank=tank and replace(tank, dry=cargo.dry_mass(self.view, kept)))
        )

    def _variant(self, stack: Stack) -> "Craft":
        key = _variant_key(stack)
        if key not in self._variants:
            self._variants[key] = Craft(self.view, stack, borrowing=self.borrowing)
            self._variants[key]._variants = self._variants
        return self._variants[key]


def _variant_key(stack: Stack) -> tuple[str, ...]:
    return (stack.tank.grade if stack.tank else "", *(piece.card for piece in stack.cards))


def _family(drive: Drive) -> Drive:
    return drive._replace(thrust=0, fuel=0)


@lru_cache(maxsize=8)
def _one_space_a_zone(board: Board) -> dict[str, str]:
    """Sunniest first."""
    found = {space.zone: space.id for space in board.spaces.values()}
    return {zone: found[zone] for zone in ZONES if zone in found}


@lru_cache(maxsize=32)
def _as_sunny(board: Board, zone: str) -> frozenset[str]:
    spaces = board.spaces.values()
    return frozenset(space.id for space in spaces if not zone or ZONES[space.zone].rank <= ZONES[zone].rank)
