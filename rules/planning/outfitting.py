"""The lightest supports that would run a design, out of those that its owner has or could research (O)."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from rules.components import MAX_DRY_MASS, Cards, Face
from rules.components.chains import chains
from rules.engine import View
from rules.modules.colonization.hooks import ALWAYS_RUNNING
from rules.modules.support.module import SUPPORT
from rules.modules.support.running import job_for
from rules.planning.design import Fitting, imagined_rocket
from rules.solar.flight.launch import launches
from rules.solar.hooks import Use
from rules.solar.stacks import cargo
from rules.solar.stacks.model import ROCKET, Stack, Stacks

_MOST_RADIATORS = 4
_RADIATORS_TRIED = 7
"""Those with the least mass for each therm."""
_MOST_POWER_PLANTS = 100
"""Only so many sets of generators and reactors are tried, the lightest first."""
_TRIAL_LOADS = (0, 1, 2, 4)

Supports = frozenset[Fitting]


class Outfit(NamedTuple):
    """A whole design in `cards`, whose `supports` weigh `mass`. Those `vented` must afterburn."""

    cards: tuple[Fitting, ...]
    supports: tuple[Fitting, ...]
    mass: int
    vented: tuple[Fitting, ...]


class Outfitting(NamedTuple):
    """`dead` is what each card lacks as the design stands, and `hopeless` what it lacks even with every
    support on offer. The `outfits` run all the others, and `vented` cards work now only by afterburning.
    """

    dead: dict[Fitting, list[str]]
    hopeless: dict[Fitting, list[str]]
    vented: tuple[Fitting, ...]
    outfits: list[Outfit]


def outfitting(view: View, seat: str, cards: Sequence[Fitting]) -> Outfitting:
    """Up to three outfits: the lightest, the lightest with no afterburning, and the lightest already owned.

    One is left out if the design is already as good.
    """
    if SUPPORT.name not in view.game.modules:
        return Outfitting({}, {}, (), [])
    yard = _Yard(view, seat, cards)
    chosen = frozenset(cards) - set(yard.payload)
    owned = set(_owned(view, seat))
    tops = [view[Cards][deck[0]].front for deck in view.game.decks.values() if deck]
    offered = owned | set(_either_end(view, (Fitting(face.card, face.side) for face in tops)))
    taken = {fitting.card for fitting in offered}
    offered |= set(_either_end(view, (each for each in chosen if each.card not in taken)))
    dead, hopeless = yard.lacking(yard.users, chosen), yard.lacking(yard.users, _strongest(offered))
    users = [user for user in yard.users if user not in hopeless]
    outfits: list[Outfit] = []
    for pool, venting in (offered, True), (offered, False), (owned, True):
        best = yard.lightest(users, pool, owned, venting) if users else None
        if best is None or (outfit := yard.outfit(users, best)) in outfits:
            continue
        is_in_hand = pool is offered or chosen <= owned
        if not (is_in_hand and yard.mass(chosen) <= outfit.mass and yard.works(users, chosen, venting)):
            outfits.append(outfit)
    return Outfitting(
        dead, hopeless, yard.outfit([u for u in users if u not in dead], chosen).vented, outfits
    )


def _is_support(face: Face) -> bool:
    return face.kind in SUPPORT.decks


def _either_end(view: View, fittings: Iterable[Fitting]) -> Iterator[Fitting]:
    for fitting in fittings:
        if _is_support(face := (light := fitting._replace(heavy=False)).face(view)):
            yield from (light, light._replace(heavy=True)) if face.heavy else (light,)


def _owned(view: View, seat: str) -> Iterator[Fitting]:
    """In the hand or at the depot, bar those that keep a promoted Bernal running."""
    hand = [view[Cards][card].front for card in view.game.hands[seat]]
    yield from _either_end(view, (Fitting(face.card, face.side) for face in hand))
    for stack in view[Stacks].at(cargo.depot(view, seat), seat):
        rigs = [
            rig
            for hull in ALWAYS_RUNNING.ask(view, stack)
            for rig in cargo.rigs(view, stack, hull, Use())[:1]
        ]
        for piece in stack.cards:
            if not any(piece.card in rig.cards for rig in rigs):
                yield from (end for end in _either_end(view, [Fitting.of(piece)]) if end.heavy <= piece.heavy)


def _strongest(pool: Iterable[Fitting]) -> Supports:
    """Each card once, with radiators heavy where they can be."""
    return frozenset({fitting.card: fitting for fitting in sorted(pool)}.values())


class _Yard:
    """Tries supports on one payload. The rules' own `lacks` has the last word on each set."""

    def __init__(self, view: View, seat: str, cards: Sequence[Fitting]) -> None:
        self._view, self._seat = view, seat
        self.payload = [each for each in cards if not _is_support(each.face(view))]
        self.users = [each for each in self.payload if each.face(view).needs or each.face(view).therms]
        self._masses: dict[Fitting, int] = {}

    def mass(self, fittings: Iterable[Fitting]) -> int:
        return sum(map(self._weigh, fittings))

    def lacking(
        self, users: Iterable[Fitting], supports: Supports, venting: bool = True
    ) -> dict[Fitting, list[str]]:
        stack = self._stack(supports)
        return {
            user: missing
            for user in users
            if (missing := cargo.lacks(self._view, stack, user.piece(self._seat), self._use(user, venting)))
        }

    def works(self, users: Iterable[Fitting], supports: Supports, venting: bool) -> bool:
        return not self.lacking(users, supports, venting)

    def outfit(self, users: Sequence[Fitting], supports: Supports) -> Outfit:
        ordered = sorted(supports, key=lambda each: (SUPPORT.decks.index(each.face(self._view).kind), each))
        vented = tuple(self.lacking(users, supports, venting=False))
        return Outfit((*self.payload, *ordered), tuple(ordered), self.mass(supports), vented)

    def lightest(
        self, users: Sequence[Fitting], pool: set[Fitting], owned: set[Fitting], venting: bool
    ) -> Supports | None:
        """One that can move comes first. Ties go to no afterburning, fewer purchases, then more thrust."""
        if not self.works(users, _strongest(pool), venting):
            return None
        room, coolers = MAX_DRY_MASS - self.mass(self.payload), self._coolers(pool)
        ranked = []
        for plant, therms in self._power_plants(users, pool, venting).items():
            for cooler, cooling in coolers:
                if self.mass(cooler) > room:
                    break
                supports = plant | cooler
                if cooling < therms or self.mass(supports) > room or not self.works(users, supports, venting):
                    continue
                mass, thrust = self.mass(supports), self._thrust(supports)
                vents = not self.works(users, supports, venting=False)
                ranked.append(
                    (not thrust, mass, vents, len(supports - owned), -thrust, len(supports), sorted(supports))
                )
                if not thrust:
                    break
                room = mass
        return frozenset(min(ranked)[-1]) if ranked else None

    def _power_plants(
        self, users: Sequence[Fitting], pool: set[Fitting], venting: bool
    ) -> dict[Supports, int]:
        """Sets that feed every user, with the therms that each needs. Users share them (O1)."""
        plants: dict[Supports, int] = {frozenset(): 0}
        for user in users:
            use, grown = self._use(user, venting), dict[Supports, int]()
            for (plant, therms), feed in product(plants.items(), self._feeds(user, pool, use)):
                heat = max(
                    therms, sum(each.face(self._view).therms for each in (user, *feed)) - use.afterburning
                )
                heat = therms if use.purpose == "build" else heat
                grown[plant | feed] = min(heat, grown.get(plant | feed, heat))
            plants = dict(sorted(grown.items(), key=lambda each: self.mass(each[0]))[:_MOST_POWER_PLANTS])
        return plants

    def _feeds(self, user: Fitting, pool: set[Fitting], use: Use) -> list[Supports]:
        by_card = {each.card: each for each in pool if each.face(self._view).provides}
        job = job_for(self._view, self._stack(by_card.values()), user.piece(self._seat), use)
        if job is None:
            return [frozenset()]
        return [
            frozenset(by_card[unit.card] for unit in chain.power if unit.card in by_card)
            for chain in chains(job._replace(cooled=False))
        ]

    def _coolers(self, pool: set[Fitting]) -> list[tuple[Supports, int]]:
        """Sets of radiators with any supports of their own, lightest first, and their therms."""
        ways: dict[str, list[Supports]] = {}
        cooling = {each: each.face(self._view).cooling for each in pool}
        for each in sorted(filter(cooling.get, pool), key=lambda end: (self._weigh(end) / cooling[end], end)):
            if each.card in ways or len(ways) < _RADIATORS_TRIED:
                ways.setdefault(each.card, []).extend(
                    feed | {each} for feed in self._feeds(each, pool, Use())
                )
        sets = [
            frozenset[Fitting]().union(*picks)
            for size in range(_MOST_RADIATORS + 1)
            for radiators in combinations(ways.values(), size)
            for picks in product(*radiators)
        ]
        return [(cooler, sum(cooling[each] for each in cooler)) for cooler in sorted(sets, key=self.mass)]

    def _thrust(self, supports: Supports) -> int:
        """The most that the rocket has when nearly empty, or 0 if it cannot move."""
        for tanks in _TRIAL_LOADS:
            rocket = imagined_rocket(self._view, self._seat, [*self.payload, *sorted(supports)], tanks)
            fired = launches(self._view, rocket)
            if thrusts := [
                way.thrust.value for launch, way in fired if self._is_main_engine(launch.thruster)
            ]:
                return max(thrusts)
        return 0

    def _is_main_engine(self, card: str | None) -> bool:
        """A crew's own engine says nothing about the supports."""
        engines = [user.card for user in self.users if user.face(self._view).engine]
        return not engines or card in engines

    def _use(self, user: Fitting, venting: bool) -> Use:
        face = user.face(self._view)
        if face.kind == "refinery":
            return Use("build")
        afterburning = bool(venting and face.engine and face.engine.afterburn)
        return Use("move" if face.kind.endswith("thruster") else "operate", afterburning)

    def _stack(self, supports: Iterable[Fitting]) -> Stack:
        pieces = [each.piece(self._seat) for each in (*self.payload, *sorted(supports))]
        return Stack(self._seat, ROCKET, cargo.depot(self._view, self._seat), pieces)

    def _weigh(self, fitting: Fitting) -> int:
        if fitting not in self._masses:
            self._masses[fitting] = cargo.mass_of(self._view, [fitting.piece(self._seat)])
        return self._masses[fitting]
