"""The supports, and any thruster, that will carry the Bernal out to its Lab and keep it promoted there."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from cachetools import LRUCache, cached
from msgspec.structs import replace

from rules.components import MAX_DRY_MASS, ZONES, Board, Cards, Face, FuelStrip, Site
from rules.components.advanced_effects import Collimator
from rules.computer.futures.agenda import Agenda
from rules.computer.futures.places import lab_site
from rules.computer.missions.conditions import flight_conditions
from rules.computer.missions.designs import Shelf, Supply, from_hand, may_boost
from rules.computer.missions.distances import distances
from rules.computer.missions.kit import kit_of
from rules.computer.missions.stand_ins import stand_ins
from rules.computer.worth import WTS_A_YEAR
from rules.engine import View
from rules.modules.bernal.stations import BERNAL, home_orbit, hull, is_home, is_promoted
from rules.modules.support.module import SUPPORT
from rules.planning import Trip, fewest_tanks
from rules.solar.operations.boost import as_boosted
from rules.solar.stacks import cargo
from rules.solar.stacks.model import ROCKET, Piece, Stack, Stacks, Tank

_VOYAGE_YEARS, _YEARS_FOR_A_SEASON = 10, 8
_ENGINES = ("thruster", "robonaut")
_TUG, _THIRSTIEST = -2, 4
_YEARS_TO_FIND = 4
_TOUGH, _FLARE_PROOF = 4, 6
_MOST_TRIED = 8


class Refit(NamedTuple):
    """`pieces` are the seat's own. It has still to find a card from each deck that is `lacking`."""

    pieces: tuple[Piece, ...] = ()
    lacking: tuple[str, ...] = ()


def voyages(view: View, bernal: Stack, site: Site) -> list[Trip]:
    """Safest first. One hazard is spare, for a factory's assist, so no trip crosses a deadly belt."""
    years = _VOYAGE_YEARS + _YEARS_FOR_A_SEASON * bool(site.synodic)
    least = distances(view[Board], home_orbit(view, bernal.owner))[site.id].hazards
    return [Trip(site.id, max_years=years, max_hazards=hazards) for hazards in range(least + 2)]


def has_time_to_spare(view: View, seat: str) -> bool:
    """Until there is a factory to fly to, the rocket has first call on cards and operations."""
    rocket = view[Stacks].get(seat, ROCKET)
    return lab_site(view, seat) is not None or bool(rocket and rocket.at != cargo.depot(view, seat))


def refit_for(view: View, seat: str, agenda: Agenda, gaining: Sequence[str] = ()) -> Refit | None:
    """The cheapest, supposing that the seat is `gaining` some more patents. None once the Bernal has left."""
    bernal, site = view[Stacks].need(seat, BERNAL), lab_site(view, seat)
    if not is_home(view, bernal):
        return None
    own = [Supply(piece) for piece in bernal.cards if piece.owner == seat]
    if has_time_to_spare(view, seat):
        hand = [card for card in (*view.game.hands[seat], *gaining) if may_boost(view, seat, card)]
        own += [supply for card in hand for supply in from_hand(view, seat, card)]
        own += _stand_ins(view, seat, {supply.piece.card for supply in own})
    elif not is_promoted(view, bernal):
        return None
    people = [as_boosted(view, seat, card) for card in agenda.keeps if view[Cards][card].is_human]
    fixed = [replace(hull(view, bernal), side="purple"), *people]
    for outfit in islice(_outfits(view, seat, fixed, own), _MOST_TRIED):
        if site is None or _can_reach(view, seat, site, [*fixed, *(supply.piece for supply in outfit)]):
            lacking = (view[Cards][supply.piece.card].kind for supply in outfit if supply.delay)
            return Refit(tuple(supply.piece for supply in outfit if not supply.delay), tuple(lacking))
    return None


def _stand_ins(view: View, seat: str, owned: set[str]) -> list[Supply]:
    """A nuclear generator, a strong, light thruster and a tough radiator join the usual ones."""
    fronts = [card.front for card in view[Cards].all.values() if card.id not in owned]
    generators = [face for face in fronts if face.kind == "generator" and face.needs and face.therms]
    thrusters = {face: face.engine.thrust for face in fronts if face.kind == "thruster" and face.engine}
    radiators = [face for face in fronts if face.cooling and not face.needs and _is_tough(face)]
    extras = [
        *sorted(generators, key=lambda face: (face.therms, face.advanced_mass))[:1],
        *sorted(thrusters, key=lambda face: face.advanced_mass - thrusters[face])[:1],
        *sorted(radiators, key=lambda face: face.advanced_mass)[:1],
    ]
    found = [supply for supply in stand_ins(view, seat) if supply.piece.card not in owned]
    return found + [supply for face in extras for supply in from_hand(view, seat, face.card, _YEARS_TO_FIND)]


def _is_tough(face: Face) -> bool:
    return not face.cooling or (face.rad_hard or 0) >= _TOUGH


def _outfits(view: View, seat: str, fixed: list[Piece], own: list[Supply]) -> Iterator[tuple[Supply, ...]]:
    """Those strong enough to move a full Bernal in the Ceres zone. One that is all aboard comes first."""
    shell = cargo.face_of(view, fixed[0])
    faces = [(supply, cargo.face_of(view, supply.piece)) for supply in own]
    lasting = [(supply, face) for supply, face in faces if not face.solar or shell.having(Collimator)]
    engines = [(supply, face) for supply, face in lasting if face.kind in _ENGINES and face.engine]
    supports = [supply for supply, face in lasting if face.kind in SUPPORT.decks]
    undimmed = [supply for supply in supports if cargo.face_of(view, supply.piece).thrust_mod >= 0]
    tough = [supply for supply in undimmed if _is_tough(cargo.face_of(view, supply.piece))]
    found: list[tuple[Supply, ...]] = []
    for shelf in (Shelf(view, supports), Shelf(view, undimmed), Shelf(view, tough)):
        found += shelf.outfits([shell])
        found += [(engine, *outfit) for engine, face in engines for outfit in shelf.outfits([shell, face])]

    def cost(outfit: tuple[Supply, ...]) -> tuple[bool, float]:
        pieces = [supply.piece for supply in outfit]
        wts = cargo.mass_of(view, pieces) + sum(s.boost + s.delay * WTS_A_YEAR for s in outfit)
        wts += sum(_fragility(cargo.face_of(view, piece)) for piece in pieces)
        return any(not view[Stacks].need(seat, BERNAL).piece(piece.card) for piece in pieces), wts

    distinct = {tuple((s.piece.card, s.piece.heavy) for s in outfit): outfit for outfit in found}
    for outfit in sorted(distinct.values(), key=cost):
        kit = kit_of(view, seat, [*fixed, *(supply.piece for supply in outfit)])
        if kit.dry <= MAX_DRY_MASS and any(
            motor.thrust + _TUG + ZONES["ceres"].solar_modifier * motor.solar > 0
            and motor.fuel <= _THIRSTIEST
            for motor in kit.motors
        ):
            yield outfit


def _fragility(face: Face) -> int:
    """In WTs. A promoted Bernal shelters everything but its radiators."""
    return max(0, _FLARE_PROOF - (face.rad_hard or 0)) if face.cooling else 0


def _reach_key(view: View, seat: str, site: Site, pieces: list[Piece]) -> Hashable:
    cards = tuple((piece.card, piece.side, piece.heavy) for piece in pieces)
    return flight_conditions(view.supposing(year=1), seat), site.id, cards


@cached(LRUCache(256), key=_reach_key)
def _can_reach(view: View, seat: str, site: Site, pieces: list[Piece]) -> bool:
    """On a full tank. The year hardly matters, since a voyage may wait for its season."""
    strip, home = view[FuelStrip], view[Stacks].need(seat, BERNAL).at
    full = Stack(seat, BERNAL, home, pieces, Tank(cargo.dry_mass(view, pieces), len(strip.labels) - 1))
    return fewest_tanks(view.supposing(year=1), full, voyages(view, full, site)[-1]) is not None
