"""Reading a stack's cards, and the routines through which cards enter and leave stacks."""

from collections.abc import Iterable, Sequence
from itertools import count as count_from

from rules.components import LEO, MAX_DRY_MASS, MAX_WET_MASS, ZONES, Board, Cards, Face, FuelStrip
from rules.engine import Refusal, Table, View, seat_name
from rules.solar import hooks
from rules.solar.stacks.model import LEO_STACK, OUTPOST, ROCKET, Piece, Stack, Stacks, Tank
from rules.solar.wording import count, listed


def face_of(view: View, piece: Piece) -> Face:
    return view[Cards][piece.card].faces[piece.side]


def names_of(view: View, pieces: Iterable[Piece]) -> str:
    return listed(face_of(view, piece).name for piece in pieces)


def mass_of(view: View, pieces: Iterable[Piece]) -> int:
    return sum(hooks.MASS.of(view, face_of(view, piece).mass, piece) for piece in pieces)


def dry_mass(view: View, pieces: Iterable[Piece]) -> int:
    return max(1, mass_of(view, pieces))


def humans(view: View, stack: Stack) -> list[Piece]:
    return [piece for piece in stack.cards if view[Cards][piece.card].is_human]


def depot(view: View, seat: str) -> str:
    return hooks.DEPOT.of(view, LEO, seat)


def lacks(view: View, stack: Stack, piece: Piece) -> list[str]:
    """Why a card is not operational; empty if it is."""
    dark = face_of(view, piece).solar and not ZONES[view[Board].spaces[stack.at].zone].has_solar_power
    return (["sunlight"] if dark else []) + hooks.LACKS.ask(view, stack, piece)


def check_operational(view: View, stack: Stack, piece: Piece) -> None:
    if missing := lacks(view, stack, piece):
        raise Refusal(f"{face_of(view, piece).name} does not work here: it lacks {listed(missing)}.", "B4")


def working(view: View, stacks: Iterable[Stack]) -> list[Face]:
    return [
        face_of(view, piece) for stack in stacks for piece in stack.cards if not lacks(view, stack, piece)
    ]


def locate(view: View, card: str) -> tuple[Stack, Piece]:
    name = view[Cards][card].front.name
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
            raise Refusal(f"{view[Cards][card].front.name} is not in {seat_name(seat)}'s hand.", rule)


def check_named_once(cards: Sequence[str], rule: str) -> None:
    if not cards:
        raise Refusal("Name at least one card.", rule)
    if len(set(cards)) < len(cards):
        raise Refusal("A card is named twice.", rule)


def check_destination(view: View, seat: str, stack_id: str, at: str, pieces: Sequence[Piece]) -> None:
    """Can these cards, in this space, join the stack or form it? The id "outpost" asks for a new one."""
    stack, board = view[Stacks].get(seat, stack_id), view[Board]
    if stack_id == LEO_STACK and at != LEO:
        raise Refusal(f"The LEO stack is always in LEO, and this is at {board.label(at)}.", "E3")
    if stack is None and stack_id not in (LEO_STACK, ROCKET, OUTPOST):
        view[Stacks].need(seat, stack_id)
    if stack and stack.at != at:
        text = f"{stack.title} is at {board.label(stack.at)}, not at {board.label(at)}."
        hint = " There is only one rocket: turn that one into an outpost or withdraw it first."
        raise Refusal(text + hint * (stack_id == ROCKET), "D1.1")
    if stack_id == ROCKET:
        _check_mass(view, stack, dry_mass(view, [*(stack.cards if stack else ()), *pieces]))


def _check_mass(view: View, rocket: Stack | None, dry: int) -> None:
    if dry > MAX_DRY_MASS:
        raise Refusal(
            f"The dry mass would be {dry}, and the most is {MAX_DRY_MASS}.", "Maximum Mass", dry=dry
        )
    if (
        rocket
        and rocket.tank
        and (excess := dry - rocket.tank.dry - view[FuelStrip].room(rocket.tank.position)) > 0
    ):
        text = f"The wet mass would pass {MAX_WET_MASS}. Get rid of {count(excess, 'tank')} of fuel first."
        raise Refusal(text, "Maximum Mass", excess=excess)


def add_cards(table: Table, seat: str, stack_id: str, at: str, pieces: Sequence[Piece]) -> Stack:
    """Put cards into a stack, forming it if need be."""
    stacks = table[Stacks]
    if stack_id == OUTPOST:
        stack_id = next(name for n in count_from(1) if not stacks.get(seat, name := f"{OUTPOST}-{n}"))
    stack = stacks.get(seat, stack_id)
    if stack is None:
        stack = Stack(seat, stack_id, at, tank=Tank(1, 0) if stack_id == ROCKET else None)
        stacks.all.append(stack)
    stack.cards += pieces
    tidy(table, stack)
    return stack


def remove_cards(table: Table, pieces: Sequence[Piece]) -> None:
    """Take cards out of whichever stacks hold them, with one adjustment for each stack (R6)."""
    leaving = {piece.card for piece in pieces}
    for stack in list(table[Stacks].all):
        if any(piece.card in leaving for piece in stack.cards):
            stack.cards = [piece for piece in stack.cards if piece.card not in leaving]
            tidy(table, stack)


def decommission(table: Table, pieces: Sequence[Piece], *, voluntary: bool) -> None:
    """The one way in which cards leave play: each returns to its owner's hand."""
    homes = [(locate(table, piece.card)[0], piece) for piece in pieces]
    remove_cards(table, pieces)
    for stack, piece in homes:
        table.game.hands[piece.owner].append(piece.card)
        hooks.DECOMMISSIONED.fire(table, stack, piece, voluntary)


def destroy(table: Table, stack: Stack) -> None:
    """The fuel is lost with the cards (R38)."""
    stack.tank, stack.flying = None, False
    decommission(table, list(stack.cards), voluntary=False)


def tidy(table: Table, stack: Stack) -> None:
    """Make the dry mass adjustment (D2), and take an emptied stack off the map.

    An empty rocket that still has fuel stays, away from the depot, so that it can be loaded again.
    """
    if stack.flying:
        return
    if tank := stack.tank:
        dry = dry_mass(table, stack.cards)
        tank.position, tank.dry = table[FuelStrip].shift(tank.position, dry - tank.dry), dry
    if not stack.cards and (not fuel_steps(table, stack) or stack.at == depot(table, stack.owner)):
        withdraw(table, stack)


def withdraw(table: Table, stack: Stack) -> None:
    if tanks := cashable_tanks(table, stack):
        table.pay(None, stack.owner, tanks)
        table.announce(
            "fuel-cashed", stack.owner, f"{stack.title} returns {tanks} WT to the depot.", wts=tanks
        )
    table[Stacks].all.remove(stack)


def fuel_steps(view: View, stack: Stack) -> int:
    return view[FuelStrip].steps(stack.tank.position, stack.tank.dry) if stack.tank else 0


def cashable_tanks(view: View, stack: Stack) -> int:
    if not stack.tank or stack.tank.grade == "dirt" or stack.at != depot(view, stack.owner):
        return 0
    return view[FuelStrip].whole_tanks(stack.tank.position, stack.tank.dry)
