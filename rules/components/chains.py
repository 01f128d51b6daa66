"""The chains of supports that can run a card (O1, O2, O5, R28). Pure, so that answers can be cached."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from rules.components import Face, Need
from rules.components.advanced_effects import FlightOnly, Heatsink, UniversalGenerators
from rules.engine.wording import count


class Unit(NamedTuple):
    card: str
    face: Face


class Job(NamedTuple):
    """A card to run, and its stack. `alongside` are cards that run at the same time and share the cooling.

    `vented` therms come from afterburning. A `fixed` job is a Bernal or a factory rather than a flight.
    A chain that holds any of the `flushed` cards has one therm more.
    """

    root: Unit
    stack: tuple[Unit, ...]
    alongside: tuple[Unit, ...] = ()
    dark: bool = False
    cooled: bool = True
    vented: int = 0
    fixed: bool = False
    flushed: tuple[str, ...] = ()


class Chain(NamedTuple):
    """`power` feeds the root, and alone modifies a thruster. `others` are radiators and the like."""

    power: tuple[Unit, ...]
    others: tuple[Unit, ...]


@lru_cache(maxsize=4096)
def chains(job: Job) -> tuple[Chain, ...]:
    """Each way of powering the root that can also be cooled, with the most sparing choice of radiators."""
    found = []
    for powered in dict.fromkeys(_fed(job, (job.root,), frozenset([job.root]))):
        if whole := next(_completed(job, powered), None):
            others = whole - powered - set(job.alongside)
            found.append(Chain(_in_stack_order(job, powered - {job.root}), _in_stack_order(job, others)))
    return tuple(found)


def shortfall(job: Job) -> list[str]:
    """What a card with no chain lacks, in words."""
    powered = list(_fed(job, (job.root, *job.alongside), frozenset([job.root, *job.alongside])))
    if not powered:
        return [missing for unit in (job.root, *job.alongside) for missing in _unfed(job, unit, {unit})]
    needed = min(sum(unit.face.therms for unit in chain) for chain in powered)
    radiators = [unit for unit in job.stack if unit.face.cooling]
    if dead := [missing for unit in radiators for missing in _unfed(job, unit, {unit})]:
        return [f"{count(needed, 'therm')} of working radiators", *dead]
    has = sum(unit.face.cooling for unit in radiators) + job.vented + max(_flushed(job, c) for c in powered)
    if has >= needed:
        return ["cooling for the supports of its radiators"]
    return [f"{count(needed - has, 'therm')} of cooling (it needs {needed} and has {has})"]


def _flushed(job: Job, chain: frozenset[Unit]) -> int:
    return any(unit.card in job.flushed for unit in chain) if job.flushed else 0


def _providers(job: Job, user: Unit, need: Need) -> list[Unit]:
    universal = need.kind == "generator" and any(unit.face.having(UniversalGenerators) for unit in job.stack)

    def provides(face: Face) -> bool:
        if (job.dark and face.solar) or (job.fixed and face.having(FlightOnly)):
            return False
        types = {letter for supply in face.provides if supply.kind == need.kind for letter in supply.types}
        extra = {"e", "p"} if universal else set()
        return bool(types and (types | extra | ({"solar"} if face.solar else set())) & set(need.types))

    return [unit for unit in job.stack if unit != user and provides(unit.face)]


def _fed(job: Job, waiting: tuple[Unit, ...], chain: frozenset[Unit]) -> Iterator[frozenset[Unit]]:
    """Every way to meet the needs of the waiting cards, and of the supports that this brings in."""
    if not waiting:
        yield chain
        return
    user, needs = waiting[0], waiting[0].face.needs
    for picks in product(*(_providers(job, user, need) for need in needs)):
        # A need that is listed twice takes two cards.
        if len({(need.kind, pick) for need, pick in zip(needs, picks, strict=True)}) == len(needs):
            new = tuple(pick for pick in dict.fromkeys(picks) if pick not in chain)
            yield from _fed(job, waiting[1:] + new, chain.union(new))


def _completed(job: Job, powered: frozenset[Unit]) -> Iterator[frozenset[Unit]]:
    radiators = [unit for unit in job.stack if unit.face.cooling] if job.cooled else []
    sets = [chosen for size in range(len(radiators) + 1) for chosen in combinations(radiators, size)]
    for chosen in sorted(sets, key=lambda units: sum(bool(unit.face.having(Heatsink)) for unit in units)):
        cooling, extra = sum(unit.face.cooling for unit in chosen) + job.vented, (*job.alongside, *chosen)
        for whole in _fed(job, extra, powered.union(extra)):
            if not job.cooled or sum(unit.face.therms for unit in whole) <= cooling + _flushed(job, whole):
                yield whole


def _unfed(job: Job, user: Unit, seen: set[Unit]) -> list[str]:
    if next(_fed(job, (user,), frozenset([user])), None):
        return []
    missing = []
    for need in dict.fromkeys(user.face.needs):
        providers = _providers(job, user, need)
        if len(providers) < user.face.needs.count(need):
            article = "a second" if providers else "an" if str(need)[0] in "aeiou" else "a"
            sunless = " that works without sunlight" * bool(
                _providers(job._replace(dark=False), user, need) != providers
            )
            missing.append(f"{article} {need}{sunless}{f' for {user.face.name}' * (user != job.root)}")
        elif not any(next(_fed(job, (unit,), frozenset([unit])), None) for unit in providers):
            missing += [
                lack
                for unit in providers[:1]
                if unit not in seen
                for lack in _unfed(job, unit, seen | {unit})
            ]
    return missing or [f"working supports for {user.face.name}"]


def _in_stack_order(job: Job, units: frozenset[Unit]) -> tuple[Unit, ...]:
    return tuple(unit for unit in job.stack if unit in units)
