"""Whether a card is operational, and the abilities of those that are."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from rules.components import ZONES, Board, Face
from rules.components.effects import Effect
from rules.engine import Refusal, View
from rules.engine.wording import listed
from rules.solar import hooks
from rules.solar.hooks import Rig, Use
from rules.solar.stacks.model import Piece, Stack, Stacks
from rules.solar.stacks.pieces import face_of, preciousness

E = TypeVar("E", bound=Effect)


_ABILITY = Use()


def sunlight_ends(view: View, stack: Stack, piece: Piece) -> int:
    return hooks.SUNLIGHT_ENDS.of(view, view[Board].dark, stack, piece)


def solar_modifier(view: View, stack: Stack, piece: Piece) -> int:
    zone = view[Board].zones[view[Board].spaces[stack.at].zone]
    return hooks.SOLAR_MODIFIER.of(view, zone.solar_modifier, stack, piece)


def in_the_dark(view: View, stack: Stack, piece: Piece) -> bool:
    return ZONES[view[Board].spaces[stack.at].zone].rank >= sunlight_ends(view, stack, piece)


def lacks(view: View, stack: Stack, piece: Piece, use: Use = _ABILITY) -> list[str]:
    """Why a card is not operational; empty if it is."""
    face = face_of(view, piece)
    # A colonist's own hands work without the sun; only its equipment fails.
    needs_sun = face.solar and not (face.kind == "colonist" and use.purpose == "operate")
    dark = needs_sun and in_the_dark(view, stack, piece)
    return (["sunlight"] if dark else []) + hooks.LACKS.ask(view, stack, piece, use)


def check_operational(view: View, stack: Stack, piece: Piece, use: Use = _ABILITY) -> None:
    if missing := lacks(view, stack, piece, use):
        rule = "B4" if missing == ["sunlight"] else "O1"
        raise Refusal(f"{face_of(view, piece).name} does not work here: it lacks {listed(missing)}.", rule)


def rigs(view: View, stack: Stack, piece: Piece, use: Use) -> list[Rig]:
    return [] if lacks(view, stack, piece, use) else hooks.RIGS.of(view, [Rig()], stack, piece, use)


def choose_rig(
    view: View, stack: Stack, piece: Piece, use: Use, supports: Sequence[str] | None = None
) -> Rig:
    """The best way to run a card, or the best that uses no cards but the `supports`."""
    check_operational(view, stack, piece, use)
    for rig in hooks.RIGS.of(view, [Rig()], stack, piece, use):
        if supports is None or set(rig.cards) <= set(supports):
            return rig
    raise Refusal(f"Those supports cannot run {face_of(view, piece).name}.", "O1")


def with_supports(view: View, stack: Stack, piece: Piece, use: Use) -> list[Piece]:
    """An operational card, and the least valuable supports that will run it."""
    chains = [
        [other for other in stack.cards if other.card in rig.cards and other is not piece]
        for rig in rigs(view, stack, piece, use)
    ]
    return [piece, *min(chains, key=lambda chain: sum(preciousness(view, other) for other in chain))]


def working(view: View, stacks: Iterable[Stack]) -> list[Face]:
    return [
        face_of(view, piece) for stack in stacks for piece in stack.cards if not lacks(view, stack, piece)
    ]


def abilities_of(view: View, piece: Piece, kind: type[E]) -> list[E]:
    effects = hooks.ABILITIES.of(view, face_of(view, piece).effects, piece)
    return [effect for effect in effects if isinstance(effect, kind)]


def effects_in(view: View, stacks: Iterable[Stack], kind: type[E]) -> list[tuple[Face, E]]:
    """The abilities of this kind on operational cards."""
    return [
        (face_of(view, piece), effect)
        for stack in stacks
        for piece in stack.cards
        for effect in abilities_of(view, piece, kind)
        if not lacks(view, stack, piece)
    ]


def effects_of(view: View, seat: str, kind: type[E]) -> list[E]:
    own = [effect for _, effect in effects_in(view, view[Stacks].of(seat), kind)]
    shared = dict.fromkeys(hooks.FACTION_ABILITIES.ask(view, seat))
    return own + [effect for effect in shared if isinstance(effect, kind) and effect not in own]
