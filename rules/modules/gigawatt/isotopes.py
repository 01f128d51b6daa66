"""Isotope fuel: where it is mined, and the one spectral type that each player may hold (S2, R51, R131)."""

from collections.abc import Iterator
from dataclasses import replace
from math import prod
from typing import ClassVar

from rules.components import Cards, Site
from rules.components.advanced_effects import IsotopeFactor
from rules.engine import Action, Part, Refusal, Table, View, seat_name
from rules.engine.wording import listed
from rules.modules.colonization import hooks
from rules.modules.colonization.ffts import ffts
from rules.modules.colonization.labs import Promote
from rules.solar.hooks import Fuel, Tap
from rules.solar.operations.produce import Produce
from rules.solar.operations.refuel import Refuel
from rules.solar.sites.claims import Claims, spectral_of
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack, Stacks, Tank

GW_THRUSTER = "gw-thruster"
ISOTOPE = "isotope"


class Isotopes(Part):
    """`types` is each seat's spectral type. `labels` gives each isotope FFT's, which survives a trade."""

    key: ClassVar[str] = "isotopes"

    types: dict[str, str] = {}
    labels: dict[str, str] = {}


def thruster_isotope(view: View, seat: str) -> str | None:
    built = cargo.in_play(view, seat, GW_THRUSTER)
    return cargo.face_of(view, built[0][1]).isotope if built else None


def isotope_grade(view: View) -> Iterator[str]:
    yield ISOTOPE


def isotope_yield(view: View, fuel: Fuel, seat: str, stack: Stack, tap: Tap) -> Fuel:
    if tap.grade != ISOTOPE:
        return fuel
    sites = isotope_sources(view, seat, tap)
    if not sites:
        offered = listed(sorted({spectral_of(view, site) for site in tap.sites}))
        raise Refusal(
            f"Your thruster burns {thruster_isotope(view, seat)} isotope, not the {offered} found here.", "S2"
        )
    claims = view[Claims]
    marked = thruster_isotope(view, seat) or ISOTOPE in claims.set_aside.get(seat, ())
    if not marked and not claims.spare_discs(seat):
        raise Refusal(
            "With no GW thruster built, a claim disc must mark your isotope, and none is spare.", "S2"
        )
    if tap.method != "factory":
        return fuel
    if stack.at not in hooks.PORTS.ask(view, claims.held[sites[0].id].owner):
        sites = [site for site in sites if site.id in cargo.same_space(view, seat, stack.at)]
    if not sites:
        raise Refusal("A Bernal draws isotope from its dirtsides only once it is promoted.", "S2")
    factor = prod(effect.factor for effect in cargo.effects_of(view, seat, IsotopeFactor))
    how = f"1 from each {sites[0].spectral} factory"
    return Fuel(len(sites) * factor, how + f", × {factor} (colonist)" * (factor > 1))


def note_the_type(table: Table, seat: str, tap: Tap) -> None:
    if tap.grade == ISOTOPE:
        _set_type(table, seat, isotope_sources(table, seat, tap)[0].spectral)


def keep_isotopes_pure(table: Table) -> None:
    isotopes = table[Isotopes]
    labels: dict[str, str] = {}
    for seat in table.game.seats:
        burns = thruster_isotope(table, seat)
        arrived = [isotopes.labels.get(piece.card) for piece in _isotope_ffts(table, seat)]
        if spectral := burns or isotopes.types.get(seat) or next(filter(None, arrived), None):
            _set_type(table, seat, spectral)
            labels |= {piece.card: spectral for piece in _isotope_ffts(table, seat)}
        _place_marker(table, seat, needed=not burns and _holds_isotope(table, seat))
    isotopes.labels = labels


def warn_of_spoiling(view: View, seat: str, action: Action) -> Iterator[str]:
    kept, coming = view[Isotopes].types.get(seat), _type_after(view, seat, action)
    if kept and coming and coming != kept and _holds_isotope(view, seat):
        yield f"Your isotope type becomes {coming}, so all your {kept} isotope will count as water."


def _type_after(view: View, seat: str, action: Action) -> str | None:
    match action:
        case Produce(card=card):
            return view[Cards][card].faces["black"].isotope
        case Promote(card=card):
            return view[Cards][card].faces["purple"].isotope
        case Refuel() if action.grade == ISOTOPE:
            return isotope_sources(view, seat, action.tap(view, seat))[0].spectral
    return None


def isotope_sources(view: View, seat: str, tap: Tap) -> list[Site]:
    sites = [replace(site, spectral=spectral_of(view, site)) for site in tap.sites]
    kinds = [site.spectral for site in sites]
    kept = view[Isotopes].types.get(seat)
    wanted = thruster_isotope(view, seat) or (kept if kept in kinds else kinds[0])
    if tap.method == "factory" and hooks.ANY_ISOTOPE.of(view, False, seat):
        return [replace(site, spectral=wanted) for site in sites]
    return [site for site in sites if site.spectral == wanted]


def _isotope_ffts(view: View, seat: str) -> list[Piece]:
    return [piece for stack in view[Stacks].of(seat) for piece in ffts(view, stack, ISOTOPE)]


def _isotope_tanks(view: View, seat: str) -> list[Tank]:
    fuelled = [stack.tank for stack in view[Stacks].of(seat) if cargo.fuel_steps(view, stack)]
    return [tank for tank in fuelled if tank and tank.grade == ISOTOPE]


def _holds_isotope(view: View, seat: str) -> bool:
    return bool(_isotope_ffts(view, seat) or _isotope_tanks(view, seat))


def _set_type(table: Table, seat: str, spectral: str) -> None:
    """Isotope of any other type turns to water."""
    isotopes = table[Isotopes]
    before, isotopes.types[seat] = isotopes.types.get(seat, spectral), spectral
    others = [p for p in _isotope_ffts(table, seat) if isotopes.labels.get(p.card, before) != spectral]
    tanks = _isotope_tanks(table, seat) if before != spectral else []
    for piece in others:
        piece.side = "water"
    for tank in tanks:
        tank.grade = "water"
    if others or tanks:
        text = f"{seat_name(seat)} keeps {spectral} isotope, so the other isotope fuel now counts as water."
        table.announce("isotope-changed", seat, text)


def _place_marker(table: Table, seat: str, *, needed: bool) -> None:
    claims = table[Claims]
    marks = claims.set_aside.get(seat, [])
    if ISOTOPE in marks and not needed:
        marks.remove(ISOTOPE)
    elif needed and ISOTOPE not in marks and claims.spare_discs(seat):
        claims.set_aside.setdefault(seat, []).append(ISOTOPE)
