"""Answering an open decision."""

from collections.abc import Iterator
from typing import ClassVar, Self

from msgspec.structs import replace

from rules.engine.actions import Action, Timing
from rules.engine.decisions import Choice, Decision, Reply
from rules.engine.refusal import Refusal
from rules.engine.table import Table
from rules.engine.view import View, seat_name

_NO_LIMIT = 999


class Answer(Action, tag="answer", frozen=True):
    timing: ClassVar[Timing] = Timing.ANY_TIME

    decision: int
    choice: str
    amount: int | None = None

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for decision in view.decisions_for(seat):
            for choice in decision.choices:
                yield cls(decision.id, choice.id, choice.least)

    def check(self, view: View, seat: str) -> None:
        decision = view.decision(self.decision)
        if decision is None:
            raise Refusal("That question has already been settled.")
        if seat in decision.replies:
            raise Refusal("You have already answered that, and an answer binds.", decision.rule)
        if seat not in decision.seats:
            asked = " and ".join(map(seat_name, decision.seats))
            raise Refusal(f"That question is for {asked}.", decision.rule)
        _check_reply(view, seat, decision, Reply(self.choice, self.amount))

    def describe(self, view: View, seat: str) -> str:
        decision = view.decision(self.decision)
        labels = {choice.id: choice.label for choice in decision.choices} if decision else {}
        label = labels.get(self.choice, self.choice)
        return label if self.amount is None else f"{label}: {self.amount}"

    def perform(self, table: Table, seat: str) -> None:
        decision = table.decision(self.decision)
        assert decision is not None
        # Undo must not take back what another player has said, nor a sealed bid.
        table.irreversible |= seat != table.game.active or decision.secret
        record_reply(table, seat, decision, Reply(self.choice, self.amount))


def open_choices(view: View, seat: str, decision: Decision) -> list[Choice]:
    """The choices that this seat can really take, each with the largest number that it could give."""
    choices = []
    for choice in decision.choices:
        try:
            _check_reply(view, seat, decision, Reply(choice.id, choice.least))
        except Refusal:
            continue
        choices.append(choice if choice.least is None else replace(choice, most=_most(view, seat, choice)))
    return choices


def record_reply(table: Table, seat: str, decision: Decision, reply: Reply) -> None:
    decision.seats.remove(seat)
    decision.replies[seat] = reply
    if not decision.seats:
        asker = table.asker(decision)
        table.close(decision)
        asker.answered(table, decision)


def forced_reply(view: View, seat: str, decision: Decision) -> Reply | None:
    """The reply of a seat that has no real choice. WTs are public, so skipping it gives nothing away."""
    if seat in view.game.retired:
        return Reply(decision.timeout)
    # A free-standing decision is never forced: what bars a choice now may have passed by the time it is read.
    if decision.frame is None:
        return None
    choices = open_choices(view, seat, decision)
    if len(choices) != 1 or choices[0].least != choices[0].most:
        return None
    return Reply(choices[0].id, choices[0].least)


def _most(view: View, seat: str, choice: Choice) -> int:
    most = _NO_LIMIT if choice.most is None else choice.most
    return min(most, view.wealth(seat)) if choice.spends else most


def _check_reply(view: View, seat: str, decision: Decision, reply: Reply) -> None:
    choice = next((choice for choice in decision.choices if choice.id == reply.choice), None)
    if choice is None:
        labels = ", ".join(choice.label for choice in decision.choices)
        raise Refusal(f"That is not one of the answers: {labels}.", decision.rule)
    wts = view.wealth(seat)
    if choice.cost > wts:
        raise Refusal(f"That costs {choice.cost} WT and you have {wts}.", decision.rule, cost=choice.cost)
    if choice.least is None:
        if reply.amount is not None:
            raise Refusal(f'"{choice.label}" takes no number.', decision.rule)
    elif reply.amount is None or reply.amount < choice.least:
        raise Refusal(f'"{choice.label}" needs a number of at least {choice.least}.', decision.rule)
    elif choice.spends and reply.amount > wts:
        raise Refusal(f"You have {wts} WT, so you cannot go to {reply.amount}.", decision.rule, wts=wts)
    elif reply.amount > (most := _most(view, seat, choice)):
        raise Refusal(f'"{choice.label}" goes no higher than {most}.', decision.rule, most=most)
    view.asker(decision).check_reply(view, seat, decision, reply)
