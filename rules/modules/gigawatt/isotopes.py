"""Isotope fuel: where it is mined, and the one spectral type that each player may hold (S2, R51, R131)."""

from collections.abc import Iterator
from math import prod
from typing import ClassVar

from rules.components import Site
from rules.components.advanced_effects import IsotopeFactor
from rules.engine import Part, Refusal, Table, View, seat_name
from rules.modules.colonization import hooks
from rules.modules.colonization.ffts import ffts
from rules.solar.hooks import Fuel, Tap
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack, Stacks
from rules.solar.wording import listed

GW_THRUSTER = "gw-thruster"
ISOTOPE = "isotope"


class Isotopes(Part):
    """`types` is each seat's spectral type. `holders` last held each isotope FFT, which shows a trade."""

    key: ClassVar[str] = "isotopes"

    types: dict[str, str] = {}
    holders: dict[str, str] = {}


def thruster_isotope(view: View, seat: str) -> str | None:
    built = cargo.in_play(view, seat, GW_THRUSTER)
    return cargo.face_of(view, built[0][1]).isotope if built else None


def isotope_grade(view: View) -> Iterator[str]:
    yield ISOTOPE


def isotope_yield(view: View, fuel: Fuel, seat: str, stack: Stack, tap: Tap) -> Fuel:
    if tap.grade != ISOTOPE:
        return fuel
    sites = _sources(view, seat, tap)
    if not sites:
        offered = listed(sorted({site.spectral for site in tap.sites}))
        raise Refusal(
            f"Your thruster burns {thruster_isotope(view, seat)} isotope, and here is {offered}.", "S2"
        )
    claims = view[Claims]
    marked = thruster_isotope(view, seat) or ISOTOPE in claims.set_aside.get(seat, ())
    if not marked and not claims.spare_discs(seat):
        raise Refusal(
            "With no GW thruster built, a claim disc must mark your isotope, and none is spare.", "S2"
        )
    if tap.method != "factory":
        return fuel
    if stack.at not in (site.id for site in tap.sites) and stack.at not in hooks.PORTS.ask(view, None):
        raise Refusal("A Bernal draws isotope from its dirtsides only once it is promoted.", "S2")
    factor = prod(effect.factor for effect in cargo.effects_of(view, seat, IsotopeFactor))
    how = f"1 from each {sites[0].spectral} factory"
    return Fuel(len(sites) * factor, how + f", × {factor} (colonist)" * (factor > 1))


def note_the_type(table: Table, seat: str, tap: Tap) -> None:
    if tap.grade == ISOTOPE:
        _change_type(table, seat, _sources(table, seat, tap)[0].spectral)


def keep_isotopes_pure(table: Table) -> None:
    isotopes, held = table[Isotopes], {}
    for seat in table.game.seats:
        if burns := thruster_isotope(table, seat):
            _change_type(table, seat, burns)
        for piece in _isotope_ffts(table, seat):
            arriving = isotopes.types.get(isotopes.holders.get(piece.card, seat))
            if arriving and isotopes.types.setdefault(seat, arriving) != arriving:
                piece.side = "water"
            else:
                held[piece.card] = seat
        _place_marker(table, seat, needed=not burns and _holds_isotope(table, seat))
    isotopes.holders = held


def _sources(view: View, seat: str, tap: Tap) -> list[Site]:
    kinds = [site.spectral for site in tap.sites]
    kept = view[Isotopes].types.get(seat)
    wanted = thruster_isotope(view, seat) or (kept if kept in kinds else kinds[0])
    return [site for site in tap.sites if site.spectral == wanted]


def _isotope_ffts(view: View, seat: str) -> list[Piece]:
    return [piece for stack in view[Stacks].of(seat) for piece in ffts(view, stack, ISOTOPE)]


def _holds_isotope(view: View, seat: str) -> bool:
    tanks = [stack for stack in view[Stacks].of(seat) if stack.tank and stack.tank.grade == ISOTOPE]
    return bool(_isotope_ffts(view, seat)) or any(cargo.fuel_steps(view, stack) for stack in tanks)


def _change_type(table: Table, seat: str, spectral: str) -> None:
    types = table[Isotopes].types
    if types.get(seat, spectral) != spectral and _holds_isotope(table, seat):
        for piece in _isotope_ffts(table, seat):
            piece.side = "water"
        for stack in table[Stacks].of(seat):
            if stack.tank and stack.tank.grade == ISOTOPE:
                stack.tank.grade = "water"
        text = f"{seat_name(seat)}'s isotope is now {spectral}, so the {types[seat]} fuel counts as water."
        table.announce("isotope-changed", seat, text)
    types[seat] = spectral


def _place_marker(table: Table, seat: str, *, needed: bool) -> None:
    claims = table[Claims]
    marks = claims.set_aside.get(seat, [])
    if ISOTOPE in marks and not needed:
        marks.remove(ISOTOPE)
    elif needed and ISOTOPE not in marks and claims.spare_discs(seat):
        claims.set_aside.setdefault(seat, []).append(ISOTOPE)
