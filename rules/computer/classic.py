"""Playing under the first edition's government."""

from collections.abc import Iterator

from rules.components import Cards
from rules.computer.colonization.elections import vote
from rules.computer.policy import Policy
from rules.engine import Action, Decision, Reply, View
from rules.modules.colonization.politics import binds
from rules.solar.operations.research import Research, patents_in_hand


def bid_for_power(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    """It raises by the least that will do, as far as it would have bid in secret."""
    if "election" not in decision.about:
        return
    ceiling = max((reply.amount or 0 for reply in vote(view, seat, decision)), default=0)
    for choice in decision.choices:
        if choice.least is not None and 0 < choice.least <= ceiling:
            yield Reply(choice.id, choice.least)
    yield Reply(decision.timeout)


def is_futile(view: View, seat: str, action: Action) -> bool:
    """Buying what would be discarded, or more of what cannot be sold."""
    match action:
        case Research(deck="reactor") if binds(view, seat, "anti-nuke"):
            return True
        case Research() if binds(view, seat, "militarism"):
            return any(view[Cards][card].kind == action.deck for card in patents_in_hand(view, seat))
    return False


OPEN_ELECTIONS = Policy(answers={"bid": bid_for_power, "last-word": bid_for_power})
OLD_POLICIES = Policy(objections=(is_futile,))
