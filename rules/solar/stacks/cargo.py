"""Reading a stack's cards, and the routines through which cards enter and leave stacks."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count as count_from
from typing import TypeVar

from msgspec.structs import replace

from rules.components import LEO, MAX_DRY_MASS, MAX_WET_MASS, ZONES, Board, Cards, Face, FuelStrip
from rules.components.cards import is_token
from rules.components.effects import Effect
from rules.engine import Refusal, Table, View, seat_name
from rules.solar import hooks
from rules.solar.flight.mover import DARK
from rules.solar.hooks import Rig, Use
from rules.solar.stacks.model import FREIGHTER, LEO_STACK, OUTPOST, ROCKET, Piece, Stack, Stacks, Tank
from rules.solar.wording import count, listed

E = TypeVar("E", bound=Effect)

_ABILITY = Use()


def face_of(view: View, piece: Piece) -> Face:
    face = view[Cards][piece.card].faces[piece.side]
    return face.heavy if piece.heavy and face.heavy else face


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


def depot(view: View, seat: str) -> str:
    return hooks.DEPOT.of(view, LEO, seat)


def same_space(view: View, seat: str, space: str) -> list[str]:
    """This space, and any that count as the same for the seat (R112)."""
    return [space, *hooks.JOINED_SPACES.ask(view, seat, space)]


def sunlight_ends(view: View, stack: Stack, piece: Piece) -> int:
    return hooks.SUNLIGHT_ENDS.of(view, DARK, stack, piece)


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


def working(view: View, stacks: Iterable[Stack]) -> list[Face]:
    return [
        face_of(view, piece) for stack in stacks for piece in stack.cards if not lacks(view, stack, piece)
    ]


def effects_in(view: View, stacks: Iterable[Stack], kind: type[E]) -> list[tuple[Face, E]]:
    """The abilities of this kind on operational cards."""
    return [
        (face_of(view, piece), effect)
        for stack in stacks
        for piece in stack.cards
        for effect in face_of(view, piece).having(kind)
        if not lacks(view, stack, piece)
    ]


def effects_of(view: View, seat: str, kind: type[E]) -> list[E]:
    return [effect for _, effect in effects_in(view, view[Stacks].of(seat), kind)]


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


def check_destination(view: View, seat: str, stack_id: str, at: str, pieces: Sequence[Piece]) -> None:
    """Can these cards, in this space, join the stack or form it? The id "outpost" asks for a new one."""
    stack, board, here = view[Stacks].get(seat, stack_id), view[Board], same_space(view, seat, at)
    if stack_id == FREIGHTER and not hooks.FREIGHTERS_RELOAD.of(view, False):
        raise Refusal("A freighter carries only the card that it was built with.", "E5")
    if stack_id == LEO_STACK and LEO not in here:
        raise Refusal(f"The LEO stack is always in LEO, and this is at {board.label(at)}.", "E3")
    if stack is None and stack_id not in (LEO_STACK, ROCKET, OUTPOST):
        view[Stacks].need(seat, stack_id)
    if stack and stack.at not in here:
        text = f"{stack.title} is at {board.label(stack.at)}, not at {board.label(at)}."
        hint = " There is only one rocket: turn that one into an outpost or withdraw it first."
        raise Refusal(text + hint * (stack_id == ROCKET), "D1.1")
    if stack:
        hooks.LOADABLE.check(view, stack, pieces)
    if stack_id == ROCKET or (stack and stack.tank):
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
        tank = Tank(1, 0) if stack_id == ROCKET else None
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
            (game.decks[table[Cards][piece.card].kind] if to_deck else game.hands[piece.owner]).append(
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
