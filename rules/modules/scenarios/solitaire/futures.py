"""The Futures that need rivals or politics, as one player meets them (V0, V4 G)."""

from dataclasses import replace

from rules.engine import View
from rules.modules.colonist.people import COLONIST, colonists
from rules.modules.endgame import requirements as needs
from rules.modules.endgame.model import Attempt, Future, Requirement
from rules.modules.endgame.printed.colonists import CULT_LEADER, PAN_SAPIENS
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks

_ARMS = 10
_BALLOTS = 10


def without_rivals(view: View, futures: dict[str, Future]) -> dict[str, Future]:
    altered = {
        key: replace(future, declares_war=False) if future.declares_war else future
        for key, future in futures.items()
    }
    if revolution := futures.get("revolution"):
        peaceful = tuple(each for each in revolution.requirements if each.key != needs.WAR.key)
        altered[revolution.id] = replace(revolution, requirements=peaceful, cost=_ARMS)
    if mind := futures.get(PAN_SAPIENS):
        minds = Requirement("minds", "other human colonists in its stack", _other_minds, 2)
        altered[mind.id] = replace(mind, requirements=(minds, needs.ITSELF), completion="epic", successes=2)
    if cult := futures.get(CULT_LEADER):
        ballots = Requirement("ballots", "ballot boxes on your other colonists", _followers, _BALLOTS)
        altered[cult.id] = replace(cult, requirements=(ballots,), completion="at-once")
    return altered


def _other_minds(attempt: Attempt) -> int:
    view, own = attempt.view, attempt.future.card
    stack = view[Stacks].holding(own)
    aboard = cargo.humans(view, stack) if stack else []
    return sum(piece.card != own and cargo.face_of(view, piece).kind == COLONIST for piece in aboard)


def _followers(attempt: Attempt) -> int:
    view, others = attempt.view, colonists(attempt.view, attempt.seat)
    return sum(cargo.face_of(view, piece).votes for piece in others if piece.card != attempt.future.card)
