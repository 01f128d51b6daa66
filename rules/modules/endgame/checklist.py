"""How near a seat is to a Future. The rules, `/futures` and the computer players all read this one list."""

from typing import NamedTuple

from rules.components import Cards
from rules.engine import Refusal, View, seat_name
from rules.engine.wording import count, listed
from rules.modules.colonist.people import COLONIST
from rules.modules.endgame.model import Attempt, Future, Requirement
from rules.modules.endgame.stars import Stars, futures, why_closed
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stacks

IMPACT_YEARS = 12


class Step(NamedTuple):
    """A requirement as it stands. `key` is the requirement's, or else `card` or `disc`."""

    key: str
    text: str
    have: int
    needed: int = 1

    @property
    def met(self) -> bool:
        return self.have >= self.needed

    def __str__(self) -> str:
        return self.text + f" ({min(self.have, self.needed)} of {self.needed})" * (self.needed > 1)


def attempt_at(view: View, seat: str, future: Future, performer: Piece | None = None) -> Attempt:
    """With no `performer` named, an Epic Hazard Op goes to the colonist at hand who suits it best."""
    stack = view[Stacks].holding(future.card)
    piece = stack.piece(future.card) if stack else None
    attempt = Attempt(view, seat, future, stack.at if stack and piece and piece.owner == seat else None)
    if performer or future.completion != "epic":
        return attempt._replace(performer=performer)
    tries = [attempt._replace(performer=colonist) for colonist in colonists_present(attempt)]
    return max(tries, key=lambda one: sum(step.met for step in steps(one)), default=attempt)


def colonists_present(attempt: Attempt) -> list[Piece]:
    return [piece for piece in attempt.present if attempt.view[Cards][piece.card].kind == COLONIST]


def steps(attempt: Attempt) -> list[Step]:
    found = [_card_step(attempt), *(_step(attempt, each) for each in attempt.future.requirements)]
    claims, seat = attempt.view[Claims], attempt.seat
    if cost := attempt.future.cost:
        found.append(Step("cost", f"{cost} WT to pay", attempt.view.wealth(seat), cost))
    if not claims.spare_discs(seat) and not claims.withdrawable(seat):
        found.append(Step("disc", "a claim disc for the star, spare or on a claim with no factory", 0))
    return found


def checklist(view: View, seat: str, future: Future) -> list[Step]:
    return steps(attempt_at(view, seat, future))


def open_futures(view: View, seat: str) -> list[Future]:
    return [future for future in futures(view).values() if not why_closed(view, seat, future)]


def held_futures(view: View, seat: str) -> list[Future]:
    """The open Futures whose cards the seat has, in its hand or in play."""
    held = {*view.game.hands[seat], *(piece.card for _, piece in cargo.in_play(view, seat))}
    return [future for future in open_futures(view, seat) if future.card in held]


def promoted_futures(view: View, seat: str, completion: str) -> list[Future]:
    """The open Futures of this sort whose cards the seat has promoted. Quick when there are none."""
    purple = {piece.card for _, piece in cargo.in_play(view, seat) if piece.side == "purple"}
    return [
        future
        for future in (futures(view).values() if purple else ())
        if future.card in purple and future.completion == completion and not why_closed(view, seat, future)
    ]


def is_ready(attempt: Attempt) -> bool:
    return all(step.met for step in steps(attempt))


def check_ready(attempt: Attempt, completion: str) -> None:
    future = attempt.future
    if future.completion != completion:
        raise Refusal(f"{future.name} is not completed that way. {last_step(future)}", future.rule)
    if reason := why_closed(attempt.view, attempt.seat, future):
        raise Refusal(reason, "U1")
    if missing := [str(step) for step in steps(attempt) if not step.met]:
        raise Refusal(f"{future.name} still needs {'; '.join(missing)}.", future.rule)


def last_step(future: Future) -> str:
    match future.completion:
        case "at-once":
            return "It is yours, on your turn, as soon as all this holds."
        case "epic":
            ops = "an Epic Hazard Op" if future.successes == 1 else count(future.successes, "Epic Hazard Op")
            return f"Then succeed at {ops}."
        case "exit":
            return "Then leave the solar system, surviving a crash roll that cannot be paid off."
        case "impact":
            return f"Then aim the comet, and keep its factory for {IMPACT_YEARS} years."
        case "election":
            return "Then win an election."


def successes(view: View, seat: str, future_id: str) -> int:
    return view[Stars].successes.get(future_id, []).count(seat)


def _step(attempt: Attempt, requirement: Requirement) -> Step:
    return Step(requirement.key, requirement.text, int(requirement.count(attempt)), requirement.needed)


def _card_step(attempt: Attempt) -> Step:
    view, card = attempt.view, attempt.view[Cards][attempt.future.card]
    wanted = f"{card.faces['purple'].name}, promoted and operational"
    if attempt.at is None:
        return Step("card", f"{wanted} ({card.front.name} is {_whereabouts(attempt)})", 0)
    stack, piece = cargo.locate(view, card.id)
    if piece.side != "purple":
        return Step("card", f"{wanted} (promote {cargo.face_of(view, piece).name} in a Lab)", 0)
    if missing := cargo.lacks(view, stack, piece, attempt.future.use):
        return Step("card", f"{wanted} (it lacks {listed(missing)})", 0)
    return Step("card", wanted, 1)


def _whereabouts(attempt: Attempt) -> str:
    view, card = attempt.view, attempt.future.card
    if view[Stacks].holding(card):
        return f"{seat_name(cargo.locate(view, card)[1].owner)}'s"
    holder = next((seat for seat, hand in view.game.hands.items() if card in hand), None)
    if holder is None:
        return "in the deck"
    return "in hand" if holder == attempt.seat else f"in {seat_name(holder)}'s hand"
