"""What a set of cards can do with the supports aboard, and the cheapest supports that would run it (O)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from math import prod
from typing import NamedTuple

from rules.components import Face
from rules.components.advanced_effects import Heatsink, Lethal
from rules.components.chains import Job, Unit, chains
from rules.engine import View
from rules.modules.support.module import SUPPORT

_MOST_RADIATORS = 2
_OUTFITS_TRIED = 2
_FIXED = ("robonaut", "refinery", "bernal")
"""These end up in a factory or a station, which a support that works only in flight cannot power."""


class Offer(NamedTuple):
    """A support that could be had, and the WTs that getting it and carrying it would cost."""

    face: Face
    cost: float


def needs_supports(view: View) -> bool:
    return SUPPORT.name in view.game.modules


@lru_cache(maxsize=8192)
def as_supported(faces: tuple[Face, ...]) -> tuple[Face, ...]:
    """The cards that work in this company. An engine has the figures that its supports give it."""
    supports = tuple(face for face in faces if face.provides or face.cooling)
    return tuple(running for face in faces if (running := _running(face, supports)))


@lru_cache(maxsize=8192)
def outfits(tools: tuple[Face, ...], offers: tuple[Offer, ...]) -> list[tuple[Face, ...]]:
    """The cheapest sets of supports that run every tool. Radiators serve a move and an operation alike."""
    costs = dict(offers)
    sources = tuple(face for face in costs if face.provides and not face.having(Lethal))
    # A heatsink's heavy end works once, and a refrigerator would need a chain of its own.
    radiators = tuple(
        offer
        for offer in offers
        if offer.face.cooling
        and not offer.face.needs
        and (offer.face.heavy or not offer.face.having(Heatsink))
    )
    options = [_powers(tool, sources) for tool in tools]
    found: dict[frozenset[Face], float] = {}

    def extend(done: int, used: frozenset[Face], heat: int) -> None:
        """Power the next tool in every way that could still be among the cheapest."""
        cooling = _cheapest_cooling(heat, radiators)
        if cooling is None:
            return
        whole = used.union(cooling)
        cost = round(sum(map(costs.__getitem__, whole)), 6)
        if len(found) >= _OUTFITS_TRIED and cost >= sorted(found.values())[_OUTFITS_TRIED - 1]:
            return
        if done == len(tools):
            if len({face.card for face in whole}) == len(whole):
                found[whole] = cost
            return
        tool = tools[done]
        for power in options[done]:
            therms = (tool.therms + sum(face.therms for face in power)) * _runs_hot(tool)
            extend(done + 1, used.union(power), max(heat, therms))

    if all(options):
        extend(0, frozenset(), 0)
    cheapest = sorted(found, key=found.__getitem__)[:_OUTFITS_TRIED]
    return [tuple(face for face in costs if face in outfit) for outfit in cheapest]


def _runs_hot(face: Face) -> bool:
    """A refinery only ever builds a factory, which takes no radiators (O1)."""
    return face.kind != "refinery"


def _units(faces: Sequence[Face]) -> tuple[Unit, ...]:
    return tuple(Unit(face.card, face) for face in faces)


@lru_cache(maxsize=4096)
def _powers(tool: Face, sources: tuple[Face, ...]) -> list[tuple[Face, ...]]:
    job = Job(Unit(tool.card, tool), _units(sources), cooled=False, fixed=tool.kind in _FIXED)
    return [tuple(unit.face for unit in chain.power) for chain in chains(job)]


@lru_cache(maxsize=1024)
def _cheapest_cooling(therms: int, radiators: tuple[Offer, ...]) -> tuple[Face, ...] | None:
    def enough() -> Iterator[tuple[Offer, ...]]:
        for size in range(_MOST_RADIATORS + 1):
            for chosen in combinations(radiators, size):
                distinct = len({offer.face.card for offer in chosen}) == size
                if distinct and sum(offer.face.cooling for offer in chosen) >= therms:
                    yield chosen

    best = min(enough(), key=lambda chosen: sum(offer.cost for offer in chosen), default=None)
    return None if best is None else tuple(offer.face for offer in best)


@lru_cache(maxsize=8192)
def _running(face: Face, supports: tuple[Face, ...]) -> Face | None:
    if not (face.needs or face.therms):
        return face
    found = chains(
        Job(Unit(face.card, face), _units(supports), cooled=_runs_hot(face), fixed=face.kind in _FIXED)
    )
    if not found or not face.engine or face.kind == "gw-thruster":
        return face if found else None
    powers = ([unit.face for unit in chain.power] for chain in found)
    power = max(powers, key=lambda faces: sum(support.thrust_mod for support in faces))
    engine = face.engine._replace(
        thrust=face.engine.thrust + sum(support.thrust_mod for support in power),
        fuel=face.engine.fuel * prod(support.fuel_mod for support in power),
    )
    return replace(face, engine=engine, solar=face.solar or any(support.solar for support in power))
