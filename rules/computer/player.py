"""Choosing one action: the first legal one that any module's policy suggests."""

from collections.abc import Iterator

from rules.computer.policies import POLICIES
from rules.computer.policy import Policy
from rules.engine import Action, Answer, Decision, Refusal, View, check, consents_needed, offers, seat_name


def choose(view: View, seat: str) -> Action:
    """A legal action for a seat that is awaited or has an open decision. Raises a refusal for any other."""
    policies = [POLICIES[module] for module in reversed(view.game.modules) if module in POLICIES]
    if decisions := view.decisions_for(seat):
        suggestions = _answers(view, seat, decisions[0], policies)
    elif seat in view.awaited:
        suggestions = _moves(view, seat, policies)
    else:
        raise Refusal(f"Play is not waiting for {seat_name(seat)}.")
    for action in suggestions:
        # With no memory of being refused a favour, it would ask again for ever.
        if not check(view, seat, action) and not consents_needed(view, seat, action):
            return action
    raise Refusal(f"{seat_name(seat)} has no legal action.")


def _answers(view: View, seat: str, decision: Decision, policies: list[Policy]) -> Iterator[Action]:
    for policy in policies:
        if answerer := policy.answers.get(decision.kind):
            yield from (Answer(decision.id, r.choice, r.amount) for r in answerer(view, seat, decision))
    yield Answer(decision.id, decision.timeout)


def _moves(view: View, seat: str, policies: list[Policy]) -> Iterator[Action]:
    advisers = [staged for policy in policies for staged in policy.advisers]
    for _, adviser in sorted(advisers, key=lambda staged: staged[0]):
        yield from (action for action in adviser(view, seat) if not _opposed(view, seat, action, policies))
    # Only a module that has no policy, and will not let the turn end, gets this far.
    yield from offers(view, seat)


def _opposed(view: View, seat: str, action: Action, policies: list[Policy]) -> bool:
    objections = [objection for policy in policies for objection in policy.objections]
    legal = objections and not check(view, seat, action)
    return bool(legal) and any(objects(view, seat, action) for objects in objections)
