"""The routines through which cards enter and leave stacks, with their mass adjustments."""

from collections.abc import Iterable, Sequence
from itertools import count as count_from

from rules.components import LEO, MAX_DRY_MASS, MAX_WET_MASS, Board, Cards, FuelStrip
from rules.components.cards import is_token
from rules.engine import Refusal, Table, View
from rules.engine.wording import count
from rules.solar import hooks
from rules.solar.stacks.model import FREIGHTER, LEO_STACK, OUTPOST, ROCKET, Piece, Stack, Stacks, Tank
from rules.solar.stacks.pieces import depot, dry_mass, face_of, locate, same_space


def rockets(view: View) -> tuple[str, ...]:
    return hooks.ROCKETS.of(view, (ROCKET,))


def check_destination(view: View, seat: str, stack_id: str, at: str, pieces: Sequence[Piece]) -> None:
    """Can these cards, in this space, join the stack or form it? The id "outpost" asks for a new one."""
    stack, board, here = view[Stacks].get(seat, stack_id), view[Board], same_space(view, seat, at)
    if stack_id == FREIGHTER and not hooks.FREIGHTERS_RELOAD.of(view, False):
        raise Refusal("A freighter carries only the card that it was built with.", "E5")
    if stack_id == LEO_STACK and LEO not in here:
        raise Refusal(f"The LEO stack is always in LEO, and this is at {board.label(at)}.", "E3")
    if stack is None and stack_id not in (LEO_STACK, *rockets(view), OUTPOST):
        view[Stacks].need(seat, stack_id)
    if stack and stack.at not in here:
        text = f"{stack.title} is at {board.label(stack.at)}, not at {board.label(at)}."
        hint = " There is only one rocket: turn that one into an outpost or withdraw it first."
        raise Refusal(text + hint * (rockets(view) == (stack_id,)), "D1.1")
    if stack:
        hooks.LOADABLE.check(view, stack, pieces)
    if stack_id in rockets(view) or (stack and stack.tank):
        check_mass(view, stack.tank if stack else None, [*(stack.cards if stack else ()), *pieces])


def check_mass(view: View, tank: Tank | None, pieces: Iterable[Piece]) -> None:
    """Would a craft with this tank be within both limits, were these its cards? (R23)"""
    if (dry := dry_mass(view, pieces)) > MAX_DRY_MASS:
        raise Refusal(
            f"The dry mass would be {dry}, and the most is {MAX_DRY_MASS}.", "Maximum Mass", dry=dry
        )
    if tank and (excess := dry - tank.dry - view[FuelStrip].room(tank.position)) > 0:
        text = f"The wet mass would pass {MAX_WET_MASS}. Get rid of {count(excess, 'tank')} of fuel first."
        raise Refusal(text, "Maximum Mass", excess=excess)


def new_token(table: Table, card: str, side: str, owner: str) -> Piece:
    table[Stacks].tokens_made += 1
    return Piece(f"{card}#{table[Stacks].tokens_made}", side, owner)


def free_stack_id(view: View, seat: str, kind: str) -> str:
    return next(name for n in count_from(1) if not view[Stacks].get(seat, name := f"{kind}-{n}"))


def add_cards(table: Table, seat: str, stack_id: str, at: str, pieces: Sequence[Piece]) -> Stack:
    """Put cards into a stack, forming it if need be."""
    if stack_id == OUTPOST:
        stack_id = free_stack_id(table, seat, OUTPOST)
    stack = table[Stacks].get(seat, stack_id)
    if stack is None:
        tank = Tank(1, 0) if stack_id in rockets(table) else None
        stack = Stack(seat, stack_id, LEO if stack_id == LEO_STACK else at, tank=tank)
        table[Stacks].all.append(stack)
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


def decommission(table: Table, pieces: Sequence[Piece], *, voluntary: bool, hazard: bool = False) -> None:
    """The one way in which cards leave play: as a rule, each returns to its owner's hand."""
    cause: hooks.Cause = "choice" if voluntary else "hazard" if hazard else "damage"
    homes, leaving = [(locate(table, piece.card)[0], piece) for piece in pieces], []
    for stack, piece in homes:
        if remains := hooks.REMAINS.of(table, None, piece, cause):
            stack.cards[stack.cards.index(piece)] = remains
            if (left := face_of(table, remains)) is not (before := face_of(table, piece)):
                text = f"{before.name} survives as {left.name}."
                table.announce("survived", piece.owner, text, card=piece.card, at=stack.at)
        else:
            leaving.append((stack, piece, hooks.RETURNS_TO_DECK.of(table, False, piece)))
    for stack, piece, _ in leaving:
        stack.cards.remove(piece)
    for stack in {id(stack): stack for stack, _ in homes}.values():
        if not voluntary and not stack.cards:
            stack.tank = None
        tidy(table, stack)
    for _, piece, to_deck in leaving:
        if not is_token(piece.card):
            game = table.game
            (game.decks[table[Cards][piece.card].deck] if to_deck else game.hands[piece.owner]).append(
                piece.card
            )
    for stack, piece, _ in leaving:
        hooks.DECOMMISSIONED.fire(table, stack, piece, voluntary)


def destroy(table: Table, stack: Stack) -> None:
    """A failed hazard. The fuel is lost with the cards (R38)."""
    if stack.tank:
        stack.tank.position = table[FuelStrip].position(stack.tank.dry)
    decommission(table, list(stack.cards), voluntary=False, hazard=True)


def tidy(table: Table, stack: Stack) -> None:
    """Make the dry mass adjustment (D2), and take an emptied stack off the map.

    An empty rocket that still has fuel stays, away from the depot, so that it can be loaded again.
    """
    if stack.flying:
        return
    if tank := stack.tank:
        strip, dry = table[FuelStrip], dry_mass(table, stack.cards)
        tank.position, tank.dry = (
            strip.shift(tank.position, min(dry - tank.dry, strip.room(tank.position))),
            dry,
        )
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
