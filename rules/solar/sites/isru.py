"""ISRU ratings and hydration, as changed by the cards at hand. Prospecting and refuelling share them."""

from typing import TypeVar

from rules.components import Board, Face, Site
from rules.components.effects import Effect, IsruChange, PushBonus, Scoop
from rules.engine import Modifier, Refusal, Table, Total, View
from rules.solar import hooks
from rules.solar.flight.launch import best_push
from rules.solar.hooks import Use
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack, Stacks

E = TypeVar("E", bound=Effect)


def effects_at(view: View, space: str, kind: type[E]) -> list[tuple[Face, E]]:
    """The cards speak of a space and not of an owner, so a rival's refinery helps too."""
    return cargo.effects_in(view, view[Stacks].at(space), kind)


def hydration(view: View, site: Site) -> int:
    if "aerostat" not in site.traits:
        return hooks.HYDRATION.of(view, site.hydration, site)
    near = (site.id, *view[Board].adjacent(site.id))
    return max(
        [site.hydration, *(scoop.hydration for space in near for _, scoop in effects_at(view, space, Scoop))]
    )


def isru_rating(
    view: View, stack: Stack, piece: Piece, push: str | None = None, *, prospecting: bool = False
) -> Total:
    face = cargo.face_of(view, piece)
    if face.isru is None:
        raise Refusal(f"{face.name} has no ISRU rating.", "ISRU")
    site = view[Board].sites.get(stack.at)
    terms = [Modifier(face.isru, face.name), *hooks.ISRU_MODIFIERS.ask(view, stack, piece, prospecting)]
    for source, change in effects_at(view, stack.at, IsruChange):
        if not change.trait or (site and change.trait in site.traits):
            terms.append(Modifier(change.amount, source.name))
    beam = best_push(view, piece.owner, face, push)
    if beam and beam.source == "powersat" and face.having(PushBonus):
        terms += [Modifier(bonus.isru, beam.source) for bonus in face.having(PushBonus)]
    elif push:
        raise Refusal(f"Being pushed does nothing for the ISRU of {face.name}.", "ISRU")
    # 0 is the best rating there is.
    terms.append(Modifier(max(0, -sum(term.amount for term in terms)), "no rating is below 0"))
    return Total("ISRU", tuple(terms))


def check_wet_enough(view: View, site: Site, rating: Total, rule: str) -> None:
    if rating.value > (water := hydration(view, site)):
        text = f"{site.name} has hydration {water}, which needs ISRU {water} or lower. You have {rating}."
        raise Refusal(text, rule, hydration=water, isru=rating.value)


def use_tool(table: Table, card: str) -> None:
    stack, piece = cargo.locate(table, card)
    hooks.USED.fire(table, stack, piece, cargo.choose_rig(table, stack, piece, Use("operate")))
