"""Which colonist wears each augmentation chit (4D3, 4D6)."""

from collections.abc import Iterable
from typing import ClassVar

from rules.components import Cards
from rules.components.contracts import CYBERNETICS
from rules.engine import Part, Refusal, Table, View, seat_name
from rules.engine.wording import listed
from rules.modules.colonist.people import colonists
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack

ISOTOPE, BATTERY, LIFE_SUPPORT, JARS, WARDEN, SHIELD = CYBERNETICS
SUMMARIES = {
    ISOTOPE: "1 more isotope a turn from a factory",
    BATTERY: "a pulsed generator",
    LIFE_SUPPORT: "a promoted child after 10 years",
    JARS: "takes the robonaut's place in a factory, and settles it",
    WARDEN: "a buggy of ISRU 1",
    SHIELD: "rad-hardness 9, and a gun",
}


class Augmentations(Part):
    """`worn` lists each colonist's chits, by card id. `children` gives the year each child comes of age."""

    key: ClassVar[str] = "augmentations"
    in_positions: ClassVar[bool] = True

    worn: dict[str, list[str]] = {}
    children: dict[str, int] = {}

    def check(self, view: View) -> None:
        if found := faults(view):
            raise Refusal(found[0], "4D4")


def augmentations(view: View, card: str) -> list[str]:
    """Empty in a game without them."""
    return view[Augmentations].worn.get(card, []) if Augmentations.key in view.game.parts else []


def augmented(view: View, seat: str | None = None) -> list[Piece]:
    return [piece for piece in colonists(view, seat) if augmentations(view, piece.card)]


def chits_on(view: View, pieces: Iterable[Piece]) -> list[str]:
    return [chit for piece in pieces for chit in augmentations(view, piece.card)]


def wearer(view: View, seat: str, chit: str) -> Piece | None:
    return next((piece for piece in colonists(view, seat) if chit in augmentations(view, piece.card)), None)


def return_chits(table: Table, stack: Stack, piece: Piece, voluntary: bool) -> None:
    state = table[Augmentations]
    if chits := state.worn.pop(piece.card, None):
        child = " The child is lost too." * (state.children.pop(piece.card, None) is not None)
        text = f"{seat_name(piece.owner)} takes back {cargo.face_of(table, piece).name}'s {listed(chits)}."
        table.announce("chits-returned", piece.owner, text + child, card=piece.card)


def drop_stray_chits(table: Table) -> None:
    """For a colonist that an overruling or a contract has taken out of play by some other door."""
    state = table[Augmentations]
    for card in set(state.worn) - {piece.card for piece in colonists(table)} if state.worn else ():
        del state.worn[card]
        state.children.pop(card, None)


def keep_their_owner(view: View, seat: str, pieces: Iterable[Piece]) -> None:
    for piece in pieces:
        if augmentations(view, piece.card) and cargo.locate(view, piece.card)[1].owner != seat:
            raise Refusal(f"{cargo.face_of(view, piece).name} is augmented, and cannot change hands.", "4D3")


def faults(view: View) -> list[str]:
    state, in_play = view[Augmentations], {piece.card for piece in colonists(view)}
    found = [
        f'"{chit}" is no augmentation. They are {listed(CYBERNETICS)}.'
        for chits in state.worn.values()
        for chit in chits
        if chit not in CYBERNETICS
    ]
    found += [
        f"{view[Cards][card].front.name} has augmentations, but is not a colonist in play."
        for card in state.worn
        if card not in in_play
    ]
    found += [
        f"{view[Cards][card].front.name} has a child, but no life-support."
        for card in state.children
        if LIFE_SUPPORT not in augmentations(view, card)
    ]
    for seat in view.game.seats:
        chits = chits_on(view, colonists(view, seat))
        found += [f"{seat_name(seat)} has only one {chit} chit." for chit in chits if chits.count(chit) > 1]
    return found
