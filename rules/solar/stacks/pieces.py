"""What a card in play is, and where it is."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules.components import LEO, Board, Cards, Face
from rules.engine import Refusal, View, seat_name
from rules.engine.wording import listed
from rules.solar import hooks
from rules.solar.stacks.model import LEO_STACK, Piece, Stack, Stacks


def face_of(view: View, piece: Piece) -> Face:
    face = view[Cards][piece.card].faces[piece.side]
    return hooks.FACE.of(view, face.heavy if piece.heavy and face.heavy else face, piece)


def names_of(view: View, pieces: Iterable[Piece]) -> str:
    names = Counter(face_of(view, piece).name for piece in pieces)
    return listed(name if copies == 1 else f"{copies} × {name}" for name, copies in names.items())


def mass_of(view: View, pieces: Iterable[Piece]) -> int:
    return sum(hooks.MASS.of(view, face_of(view, piece).mass, piece) for piece in pieces)


def dry_mass(view: View, pieces: Iterable[Piece]) -> int:
    return max(1, mass_of(view, pieces))


def is_human(view: View, piece: Piece) -> bool:
    return hooks.HUMAN.of(view, view[Cards][piece.card].is_human, piece)


def humans(view: View, stack: Stack) -> list[Piece]:
    return [piece for piece in stack.cards if is_human(view, piece)]


def preciousness(view: View, piece: Piece) -> int:
    """For choosing what to give up: white before black before purple, and machines before humans."""
    return {"black": 4, "purple": 16}.get(piece.side, 1) + 2 * is_human(view, piece)


def card_name(view: View, card: str) -> str:
    """The name of a card that is not in play. A crew goes by the side that its seat chose."""
    sides = view[Cards][card].faces
    return sides.get(hooks.SIDE_UP.of(view, "", card), view[Cards][card].front).name


def whereabouts(view: View, stack: Stack) -> str:
    """Words to follow a stack's name, such as " at Deimos". The LEO stack needs none."""
    return "" if stack.id == LEO_STACK else f" at {view[Board].label(stack.at)}"


def depot(view: View, seat: str) -> str:
    return hooks.DEPOT.of(view, LEO, seat)


def same_space(view: View, seat: str, space: str) -> list[str]:
    """This space, and any that count as the same for the seat (R112)."""
    return [space, *hooks.JOINED_SPACES.ask(view, seat, space)]


def in_play(view: View, seat: str | None = None, kind: str | None = None) -> list[tuple[Stack, Piece]]:
    """The cards in stacks, of one owner or kind."""
    return [
        (stack, piece)
        for stack in view[Stacks].all
        for piece in stack.cards
        if seat in (None, piece.owner) and (kind is None or view[Cards][piece.card].kind == kind)
    ]


def without(view: View, cards: Sequence[str]) -> View:
    """The position as it would be with these cards gone from their stacks, for testing a limit."""
    stacks = [
        replace(stack, cards=[piece for piece in stack.cards if piece.card not in cards])
        for stack in view[Stacks].all
    ]
    return view.supposing(parts={**view.game.parts, Stacks.key: replace(view[Stacks], all=stacks)})


def locate(view: View, card: str) -> tuple[Stack, Piece]:
    name = card_name(view, card)
    for stack in view[Stacks].all:
        if piece := stack.piece(card):
            return stack, piece
    raise Refusal(f"{name} is not in any stack.", "E")


def locate_own(view: View, seat: str, card: str) -> tuple[Stack, Piece]:
    stack, piece = locate(view, card)
    if piece.owner != seat:
        raise Refusal(f"{face_of(view, piece).name} belongs to {seat_name(piece.owner)}.", "E6")
    return stack, piece


def check_in_hand(view: View, seat: str, cards: Sequence[str], rule: str) -> None:
    check_named_once(cards, rule)
    for card in cards:
        if card not in view.game.hands[seat]:
            raise Refusal(f"{card_name(view, card)} is not in {seat_name(seat)}'s hand.", rule)


def check_named_once(cards: Sequence[str], rule: str) -> None:
    if not cards:
        raise Refusal("Name at least one card.", rule)
    if len(set(cards)) < len(cards):
        raise Refusal("A card is named twice.", rule)
