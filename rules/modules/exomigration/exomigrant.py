"""Exomigration: the colonist on top of the deck votes (W4)."""

from collections.abc import Iterator
from typing import ClassVar

from rules.components import Cards
from rules.engine import Module, Part, Table, View, seat_name
from rules.engine.wording import count
from rules.modules.colonist.people import COLONIST, loyalty, purple_cards
from rules.modules.colonization import hooks
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece


class Exomigrant(Part):
    """The top colonist is `promoted` for the length of one election."""

    key: ClassVar[str] = "exomigrant"

    promoted: bool = False


def exomigrant(view: View) -> Piece | None:
    """An emancipated robot counts as human, and votes for its emancipator."""
    for card in view.game.decks[COLONIST][:1]:
        piece = Piece(card, "purple" if view[Exomigrant].promoted else view[Cards][card].front.side, "")
        if cargo.is_human(view, piece):
            return piece
    return None


def ballot(view: View) -> Iterator[tuple[str, int]]:
    """It has no employer, so war does not change it."""
    if (piece := exomigrant(view)) and (colour := loyalty(view, piece)):
        yield colour, cargo.face_of(view, piece).votes


def _roll_for_its_side(table: Table) -> None:
    if not exomigrant(table):
        return
    why = ""
    if (purple := purple_cards(table)) > 1:
        roll = table.roll("the exomigrant")
        table[Exomigrant].promoted = roll < purple
        why = f" (rolled {roll}; less than {purple} promotes it)"
    piece = exomigrant(table)
    assert piece is not None
    for colour, votes in ballot(table):
        text = f"From the deck, {cargo.names_of(table, [piece])} gives {seat_name(colour)}"
        table.announce("exomigrant", None, f"{text} {count(votes, 'vote')}{why}.", card=piece.card)


def _turn_it_back(table: Table, winner: str | None, mandate: bool) -> None:
    table[Exomigrant].promoted = False


EXOMIGRATION = Module(
    name="exomigration",
    title="Exomigration",
    summary="The human colonist on top of the deck votes in every election.",
    sections=("W4",),
    needs=("colonist",),
    parts=(Exomigrant,),
    hooks=(
        hooks.ELECTION_CALLED.on(_roll_for_its_side),
        hooks.VOTES.on(ballot),
        hooks.ELECTION_HELD.on(_turn_it_back),
    ),
)
