"""A seat's colonists against its limit, and the elevator that one of them builds (R)."""

from collections.abc import Iterator

from render.board.layers import FIXTURES, Fixture
from render.cards import blocks
from render.cards.blocks import Block, column, text
from render.mat import HALF, MAT_PANELS, Panel, titled
from render.style import INK, MUTED
from rules.components.advanced_effects import Elevator
from rules.engine import View, seat_name
from rules.engine.wording import count, listed
from rules.modules.colonist import people
from rules.modules.colonist.module import COLONIST_MODULE
from rules.modules.colonization.politics import at_war
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece


def colonists_panel(view: View, seat: str) -> Iterator[Panel]:
    pieces = people.colonists(view, seat)
    humans = sum(not people.is_robot(view, piece) for piece in pieces)
    limit = f"{count(humans, 'human')}, limit {people.colonist_limit(view, seat)}"
    votes = sum(number for side, number in people.votes(view) if side == seat)
    ballot = f"Colonists give {seat_name(seat)} {count(votes, 'vote')}."
    rows = [_colonist(view, piece) for piece in pieces]
    body = titled("Colonists", limit, HALF, *rows, text(ballot, 21, MUTED), icon="person")
    yield Panel(body, f"Colonists: {limit}. {ballot}")


def elevator_ends(view: View) -> Iterator[Fixture]:
    for piece in people.colonists(view):
        for elevator in cargo.face_of(view, piece).having(Elevator):
            for end in (elevator.top, elevator.bottom):
                yield Fixture(end, piece.owner, "elevator", "elevator")


def _colonist(view: View, piece: Piece) -> Block:
    face = cargo.face_of(view, piece)
    side = piece.owner if at_war(view) else people.loyalty(view, piece)
    facts = ["robot"] * people.is_robot(view, piece)
    facts.append(listed(face.specialties) if face.specialties else "no specialty")
    if side and face.votes and cargo.is_human(view, piece):
        facts.append(f"{count(face.votes, 'vote')} for {seat_name(side)}")
    return column([text(face.name, 23, INK, "Semibold", HALF), blocks.paragraph(" · ".join(facts), HALF, 21)])


MAT_PANELS.add(COLONIST_MODULE.name, colonists_panel)
FIXTURES.add(COLONIST_MODULE.name, elevator_ends)
