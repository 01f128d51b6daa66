"""Building, loading and flying a freighter with a card (P2-P4, R121)."""

from collections.abc import Iterator, Sequence

from rules.components import LEO, ZONES, Board, Card, Cards, Face, Site, Space
from rules.components.advanced_effects import BeamRider, SelfLanding, StartBonus, UnpushedRange
from rules.engine import Modifier, Refusal, Total, View, seat_name
from rules.modules.colonization import hooks
from rules.modules.freighter.fleet import CUBE, Fleet, big_cube, hull_piece, is_cube, specification
from rules.solar.flight.mover import Drive, Terrain
from rules.solar.hooks import Hull, Market
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, Piece, Stack

_BEAMS = ("powersat", "push factory")


def builds_freighter(view: View, builds: bool, card: Card, to: str) -> bool:
    return card.kind == FREIGHTER


def reload_freighters(view: View, reload: bool) -> bool:
    return True


def beam_riders_need_a_push_site(view: View, producible: bool, seat: str, card: Card, site: Site) -> bool:
    return "push" in site.traits if card.front.having(BeamRider) else producible


def beam_riders_have_no_market(
    view: View, market: Market | None, stack: Stack, piece: Piece
) -> Market | None:
    if (face := cargo.face_of(view, piece)).having(BeamRider):
        raise Refusal(f"{face.name} can be sold only from the hand.", "P3")
    return market


def only_one_freighter(view: View, seat: str, pieces: Sequence[Piece]) -> None:
    if any(view[Cards][piece.card].kind == FREIGHTER for piece in pieces) and big_cube(view, seat):
        raise Refusal(f"{seat_name(seat)} may have only one freighter card built at a time.", "P2")


def cubes_are_dedicated(view: View, stack: Stack, piece: Piece) -> None:
    if is_cube(view, piece):
        name = cargo.face_of(view, piece).name
        raise Refusal(f"{name} is a craft, not cargo. Hitch it to tow it, or unhitch it.", "Dedicated Card")


def check_load(view: View, stack: Stack, pieces: Sequence[Piece]) -> None:
    if stack.kind == CUBE:
        raise Refusal("A mobile factory carries no cargo.", "P6")
    if stack.kind != FREIGHTER or not (hull := hull_piece(view, stack)):
        return
    face = cargo.face_of(view, hull)
    docks = [*view[Claims].factories(), *hooks.PORTS.ask(view, None)]
    if face.factory_loading_only and (stack.at == LEO or stack.at not in docks):
        raise Refusal(
            f"{face.name} takes on cargo only at a factory or a promoted Bernal, never in LEO.", "P4"
        )
    _check_limit(view, face, [*(piece for piece in stack.cards if piece is not hull), *pieces])


def _check_limit(view: View, face: Face, load: Sequence[Piece]) -> None:
    if (mass := cargo.mass_of(view, load)) > face.load_limit:
        raise Refusal(
            f"{face.name} carries up to mass {face.load_limit}, and that makes {mass}.", "P4", mass=mass
        )


def hull_of(view: View, hull: Hull | None, stack: Stack) -> Hull | None:
    if stack.kind not in (FREIGHTER, CUBE) or not stack.cards:
        return hull
    piece = hull_piece(view, stack)
    return Hull(specification(view, piece)) if piece else None


def start_bonuses(view: View, stack: Stack, face: Face | None) -> Iterator[Modifier]:
    """An ability of the card, so small cubes do without it (P6)."""
    for bonus in face.having(StartBonus) if face and stack.kind == FREIGHTER else ():
        if bonus.place == "factory" and stack.at in view[Claims].factories():
            yield Modifier(bonus.thrust, "starting at a factory")
        elif bonus.place == "radiation" and view[Board].spaces[stack.at].radiation:
            yield Modifier(bonus.thrust, "starting in a radiation belt")


def fit_hull(view: View, drive: Drive, stack: Stack, face: Face | None, thrust: Total) -> Drive:
    if face is None or face.kind != FREIGHTER:
        return drive
    if stack.kind == CUBE:
        # Small cubes copy the card's thrust triangle and red field, but none of its abilities (P6).
        return drive._replace(pivots=drive.pivots + face.pivots, sail=False, starship=False)
    _check_limit(view, face, [piece for piece in stack.cards if piece.card != face.card])
    pushed = any(term.source in _BEAMS for term in thrust.terms)
    limits = [] if pushed else [ZONES[limit.zone].rank for limit in face.having(UnpushedRange)]
    return drive._replace(
        pivots=drive.pivots + face.pivots,
        lands=max((landing.size for landing in face.having(SelfLanding)), default=0),
        reach=min([drive.reach, *limits]),
    )


def explain_range(view: View, stack: Stack, space: Space) -> None:
    hull = hull_piece(view, stack) if stack.kind == FREIGHTER else None
    for limit in cargo.face_of(view, hull).having(UnpushedRange) if hull else ():
        raise Refusal(
            f"Unless it is pushed, this freighter cannot go past the {ZONES[limit.zone].name} zone.", "P4"
        )


def assist_themselves(view: View, terrain: Terrain, stack: Stack) -> Terrain:
    """A promoted cube is its own factory, at anyone's claim (R123)."""
    if stack.kind in (FREIGHTER, CUBE) and stack.owner in view[Fleet].promoted:
        return terrain._replace(own_assists=frozenset(view[Claims].held))
    return terrain
