"""ISRU ratings and hydration, as changed by the cards at hand. Prospecting and refuelling share them."""

from typing import TypeVar

from rules.components import Board, Face, Site
from rules.components.effects import Effect, IsruChange, PushBonus, Scoop
from rules.engine import Modifier, Refusal, Total, View
from rules.solar.flight.launch import check_push, pusher
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack, Stacks

E = TypeVar("E", bound=Effect)


def effects_at(view: View, space: str, kind: type[E]) -> list[tuple[Face, E]]:
    """The cards speak of a space and not of an owner, so a rival's refinery helps too."""
    return [
        (face, effect) for face in cargo.working(view, view[Stacks].at(space)) for effect in face.having(kind)
    ]


def hydration(view: View, site: Site) -> int:
    if "aerostat" not in site.traits:
        return site.hydration
    near = (site.id, *view[Board].adjacent(site.id))
    return max(
        [site.hydration, *(scoop.hydration for space in near for _, scoop in effects_at(view, space, Scoop))]
    )


def isru_rating(view: View, stack: Stack, piece: Piece, push: str | None = None) -> Total:
    face = cargo.face_of(view, piece)
    if face.isru is None:
        raise Refusal(f"{face.name} has no ISRU rating.", "ISRU")
    check_push(view, piece.owner, face, push)
    terms = [Modifier(face.isru, face.name)]
    terms += [
        Modifier(change.amount, source.name) for source, change in effects_at(view, stack.at, IsruChange)
    ]
    if pusher(view, piece.owner, face, push):
        terms += [Modifier(bonus.isru, "powersat") for bonus in face.having(PushBonus)]
    # 0 is the best rating there is.
    terms.append(Modifier(max(0, -sum(term.amount for term in terms)), "no rating is below 0"))
    return Total("ISRU", tuple(terms))


def check_wet_enough(view: View, site: Site, rating: Total, rule: str) -> None:
    if rating.value > (water := hydration(view, site)):
        text = f"{site.name} has hydration {water}, which needs ISRU {water} or lower. You have {rating}."
        raise Refusal(text, rule, hydration=water, isru=rating.value)
