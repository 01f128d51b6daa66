"""Cargo transfer: forming stacks, and moving cards between stacks in one space (D1.1, E3-E6)."""

from collections.abc import Iterator, Sequence
from typing import Self

from rules.components import LEO, Cards
from rules.engine import Action, Consent, Refusal, Table, View, seat_name
from rules.solar import hooks
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import describe_tank
from rules.solar.stacks.model import (
    LEO_STACK,
    MAX_OUTPOSTS,
    OUTPOST,
    ROCKET,
    Piece,
    Stack,
    Stacks,
    stack_name,
)


class Transfer(Action, tag="transfer", frozen=True):
    """`to` is a stack id, or "outpost" for a new one. With `owner`, it is that seat's stack.

    A new stack is formed where the cards are, or `at` the other end of an elevator.
    """

    cards: tuple[str, ...]
    to: str
    owner: str | None = None
    at: str | None = None

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        stacks = view[Stacks]
        for source in stacks.of(seat):
            here = cargo.same_space(view, seat, source.at)
            others = [stack for at in here for stack in stacks.at(at) if stack is not source]
            targets = [*cargo.rockets(view), LEO_STACK if LEO in here else OUTPOST]
            targets += [stack.id for stack in others if stack.owner == seat and stack.id not in targets]
            cards = tuple(piece.card for piece in source.cards if _may_leave(view, source, piece))
            unlike = {cargo.face_of(view, piece).name: piece.card for piece in source.cards}
            loads = [cards] * (len(cards) > 1) + [(card,) for card in unlike.values()]
            yield from (cls(load, target) for target in targets for load in loads)
            yield from (cls(load, OUTPOST, at=far) for far in here[1:] if far != LEO for load in loads)
            if source.id == ROCKET and source.at != LEO:
                foreign = [piece for stack in others if stack.owner != seat for piece in stack.cards]
                yield from (cls((piece.card,), ROCKET) for piece in foreign if _is_crew(view, piece))

    def check(self, view: View, seat: str) -> None:
        cargo.check_named_once(self.cards, "D1.1")
        receiver = self.owner or seat
        if receiver not in view.playing:
            raise Refusal(f"{seat_name(receiver)} is not playing.", "D1.1")
        found = [cargo.locate(view, card) for card in self.cards]
        at = found[0][0].at
        for stack, piece in found:
            name = cargo.face_of(view, piece).name
            if stack.at not in cargo.same_space(view, seat, at):
                raise Refusal("Those cards are not all in one space.", "D1.1")
            if seat not in (receiver, stack.owner, piece.owner):
                raise Refusal(f"{name} is in {stack.title}, and that transfer is not yours to make.", "D1.1")
            if (stack.owner, stack.id) == (receiver, self.to):
                raise Refusal(f"{name} is already in that {stack.name}.", "D1.1")
            check_may_leave(view, stack, piece)
        pieces = [piece for _, piece in found]
        if self.at is not None and self.at not in cargo.same_space(view, seat, at):
            raise Refusal("Those cards are not in that space.", "D1.1")
        cargo.check_destination(view, receiver, self.to, self.at or at, pieces)
        arriving = [piece for piece in pieces if piece.owner != receiver and not _is_crew(view, piece)]
        hooks.ACQUIRABLE.check(view, receiver, arriving)
        check_room_for_humans(view, receiver, self.to, pieces)

    def consents(self, view: View, seat: str) -> list[Consent]:
        found = [cargo.locate(view, card) for card in self.cards]
        parties = [self.owner or seat] + [
            owner for stack, piece in found for owner in (stack.owner, piece.owner)
        ]
        names = cargo.names_of(view, [piece for _, piece in found])
        request = f"to move {names} into {self._target(seat)}"
        return [
            Consent(party, "transfer", request, "D1.1") for party in dict.fromkeys(parties) if party != seat
        ]

    def warnings(self, view: View, seat: str) -> list[str]:
        too_many = self.to == OUTPOST and len(view[Stacks].outposts(self.owner or seat)) >= MAX_OUTPOSTS
        return [f"Only {MAX_OUTPOSTS} outposts may remain when the turn ends."] if too_many else []

    def describe(self, view: View, seat: str) -> str:
        names = cargo.names_of(view, [cargo.locate(view, card)[1] for card in self.cards])
        target = (
            self._target(seat)
            if self.owner
            else "a new outpost"
            if self.to == OUTPOST
            else stack_name(self.to)
        )
        return f"Transfer {names} to {target}"

    def perform(self, table: Table, seat: str) -> None:
        names = cargo.names_of(table, [cargo.locate(table, card)[1] for card in self.cards])
        rocket = table[Stacks].get(seat, ROCKET)
        from_rocket = rocket is not None and any(map(rocket.piece, self.cards))
        announced = len(table.events)
        stack = hand_over(table, self.cards, self.owner or seat, self.to, self.at)
        target = f"the {stack.name}".replace("the outpost", "outpost") if stack.owner == seat else stack.title
        place = cargo.whereabouts(table, stack)
        changed = rocket if from_rocket and rocket and rocket.cards else stack
        figures = f"; the {changed.name} has {describe_tank(table, changed.tank)}" if changed.tank else ""
        text = f"{seat_name(seat)} moves {names} into {target}{place}{figures}."
        table.announce("transferred", seat, text, cards=list(self.cards), at=stack.at)
        # The transfer is told before whatever it caused, such as an emptied rocket's refund.
        table.events.insert(announced, table.events.pop())

    def _target(self, seat: str) -> str:
        return f"{seat_name(self.owner or seat)}'s {stack_name(self.to)}"


def hand_over(
    table: Table, cards: Sequence[str], receiver: str, stack_id: str, at: str | None = None
) -> Stack:
    """Move cards within their space. A crew keeps its owner; other cards go with the stack (R69)."""
    found = [cargo.locate(table, card) for card in cards]
    pieces = [piece for _, piece in found]
    for stack, piece in found:
        piece.traded |= stack.owner != receiver
        if not _is_crew(table, piece):
            piece.owner = receiver
    cargo.remove_cards(table, pieces)
    return cargo.add_cards(table, receiver, stack_id, at or found[0][0].at, pieces)


def check_may_leave(view: View, stack: Stack, piece: Piece) -> None:
    hooks.REMOVABLE.check(view, stack, piece)
    if piece.traded:
        text = f"{cargo.face_of(view, piece).name} changed hands this turn and stays put until the next."
        raise Refusal(text, "D3")


def _may_leave(view: View, stack: Stack, piece: Piece) -> bool:
    try:
        check_may_leave(view, stack, piece)
    except Refusal:
        return False
    return True


def _is_crew(view: View, piece: Piece) -> bool:
    return view[Cards][piece.card].kind == "crew"


def check_room_for_humans(view: View, seat: str, stack_id: str, pieces: Sequence[Piece]) -> None:
    """Crewed outposts cannot be scrapped to meet the limit, so there may never be too many (R63)."""
    arriving = {piece.card for piece in pieces if cargo.is_human(view, piece)}
    if not arriving or not stack_id.startswith(OUTPOST):
        return
    others = [stack for stack in view[Stacks].outposts(seat) if stack.id != stack_id]
    crewed = [stack for stack in others if {piece.card for piece in cargo.humans(view, stack)} - arriving]
    if len(crewed) >= MAX_OUTPOSTS:
        raise Refusal(f"That would leave more than {MAX_OUTPOSTS} outposts with humans in them.", "E6")
