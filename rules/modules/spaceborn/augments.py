"""What each augmentation does (4D3). Life-support is in `parenthood`."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Self

from msgspec import structs

from rules.components import Board, Face, Need
from rules.engine import Action, Modifier, Refusal, Table, View
from rules.modules.combat.model import RAYGUN, Force, Weapon, group_of
from rules.modules.spaceborn.chits import (
    BATTERY,
    ISOTOPE,
    JARS,
    SHIELD,
    WARDEN,
    Augmentations,
    augmentations,
    wearer,
)
from rules.modules.spaceborn.union import Shift
from rules.solar import hooks
from rules.solar.hooks import Tap
from rules.solar.operations.industrialize import Industrialize
from rules.solar.operations.prospect import Prospect
from rules.solar.sites.claims import spare_domes
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece

_BUGGY, _WARDEN_ISRU = "buggy", 1
_SHIELD_RAD_HARD = 9
_PULSED = Need("generator", ("p",))


def augment(view: View, face: Face, piece: Piece) -> Face:
    chits = view[Augmentations].worn.get(piece.card) if face.kind == "colonist" else None
    return _augmented(face, tuple(chits)) if chits else face


@lru_cache(maxsize=1024)
def _augmented(face: Face, chits: tuple[str, ...]) -> Face:
    if BATTERY in chits and _PULSED not in face.provides:
        face = replace(face, provides=(*face.provides, _PULSED))
    if WARDEN in chits:
        isru = _WARDEN_ISRU if face.isru is None else min(face.isru, _WARDEN_ISRU)
        face = replace(face, isru=isru, platforms=tuple(dict.fromkeys([*face.platforms, _BUGGY])))
    if SHIELD in chits:
        face = replace(face, rad_hard=max(face.rad_hard or 0, _SHIELD_RAD_HARD))
    return face


def check_other_platforms(view: View, seat: str, action: Action) -> None:
    """The warden's rating is its buggy's alone: a raygun or missile keeps the printed one."""
    if (
        isinstance(action, Prospect)
        and action.platform != _BUGGY
        and WARDEN in augmentations(view, action.card)
    ):
        state = view[Augmentations]
        bare = structs.replace(state, worn={**state.worn, action.card: []})
        action.check_operation(view.supposing(parts={**view.game.parts, state.key: bare}), seat)


def arm_the_shield(view: View, force: Force, space: str) -> Force:
    """Its gun is a raygun of one die, as a Bernal's is (T3)."""
    if not (piece := wearer(view, force.seat, SHIELD)):
        return force
    stack = cargo.locate(view, piece.card)[0]
    gun = Weapon(RAYGUN, piece.card, cargo.face_of(view, piece).name, group_of(stack), dice=1)
    if stack.at != space or gun.id in [weapon.id for weapon in force.weapons]:
        return force
    return force._replace(weapons=(*force.weapons, gun))


def extra_isotope(view: View, seat: str, tap: Tap) -> Iterator[Modifier]:
    if (tap.method, tap.grade) != ("factory", ISOTOPE) or ISOTOPE in view[Shift].used:
        return
    if piece := wearer(view, seat, ISOTOPE):
        at = cargo.locate(view, piece.card)[0].at
        near = [
            *cargo.same_space(view, seat, at),
            *(s.id for s in hooks.FACTORIES_IN_REACH.ask(view, seat, at)),
        ]
        if any(site.id in near for site in tap.sites):
            yield Modifier(1, "isotope augmentation")


def note_extra_isotope(table: Table, seat: str, tap: Tap) -> None:
    table[Shift].used += [ISOTOPE for _ in extra_isotope(table, seat, tap)]


class JarIndustrialize(Industrialize, tag="industrialize-with-jars", frozen=True):
    """The `robonaut` is the colonist with the jars, which stays on as the factory's colony (4D3c)."""

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        if piece := wearer(view, seat, JARS):
            for stack, refinery in cargo.in_play(view, seat, "refinery"):
                yield from (
                    cls(at, refinery.card, piece.card) for at in cargo.same_space(view, seat, stack.at)
                )

    def check_operation(self, view: View, seat: str) -> None:
        piece = wearer(view, seat, JARS)
        if piece is None or piece.card != self.robonaut:
            raise Refusal("Only your colonist with the jars augmentation can take a robonaut's place.", "4D3")
        if not cargo.is_human(view, piece):
            raise Refusal("A robot cannot found a colony until it is emancipated.", "4D6")
        if spare_domes(view, seat) < 1:
            raise Refusal("All of your domes are in use.", "B6")
        super().check_operation(view, seat)

    def describe(self, view: View, seat: str) -> str:
        spent = cargo.names_of(view, self.spent(view))
        return f"Industrialize and settle {view[Board].label(self.site)} with {spent}"

    def _check_tool(self, view: View, seat: str, card: str, kind: str) -> Face:
        return super()._check_tool(view, seat, card, "colonist" if kind == "robonaut" else kind)
