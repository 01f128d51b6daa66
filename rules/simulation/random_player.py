"""A player with no plan, for finding what the rules do in positions that nobody would aim for."""

from collections.abc import Iterator
from random import Random

from rules.engine import Action, Answer, Decision, Timing, View, check, offers, open_choices
from rules.simulation.improvising import IMPROVISERS

_USUAL_WEIGHT = 8.0
_WEIGHTS = {
    "end-turn": 3.0,
    "income": 3.0,
    "research": 3.0,
    "sell": 1.5,
    "boost": 5.0,
    "fly": 12.0,
    "transfer": 2.0,
    "load-fuel": 4.0,
    "prospect": 40.0,
    "industrialize": 40.0,
    "propose": 0.5,
    "retract": 1.0,
    "cash-fuel": 0.5,
    "dump-fuel": 0.3,
    "grind": 0.5,
    "decommission": 0.3,
    "discard": 0.15,
    "disband-colony": 2.0,
    "pack-wts": 0.3,
    "bank-ffts": 0.3,
    "pour-ffts": 0.6,
    "bottle-fuel": 0.2,
    "refuel-ffts": 2.0,
    "lighten": 1.0,
    "activism": 2.0,
    "ask-cycler": 0.4,
    "ask-beam": 1.0,
    "revoke-beam": 1.0,
    "hitch": 2.0,
    "unhitch": 1.0,
    "swap-cubes": 1.5,
    "recruit": 2.0,
    "hostile-recruit": 20.0,
    "vent": 40.0,
    "claim-future": 30.0,
    "leave-sol": 30.0,
    "end-voyage": 0.025,
    "star-dive": 0.3,
    "scrap": 0.2,
    "stow": 0.15,
    "enlist": 0.4,
    "govern": 0.05,
    "launch": 4.0,
    "set-course": 0.15,
    "throttle": 1.0,
    "declare-late": 0.2,
    "pass-contract": 0.5,
}
"""Building outweighs undoing, so that games get somewhere. A kind that is not listed has the usual weight."""

_CONCEDING = 0.001


class RandomPlayer:
    """With `concedes`, a seat now and then leaves the game."""

    def __init__(self, rng: Random, *, concedes: bool = False) -> None:
        self._rng = rng
        self._concedes = concedes

    def choose(self, view: View, seat: str) -> Action:
        """A legal action for a seat that is awaited or has an open decision."""
        if decisions := view.decisions_for(seat):
            return self._answer(view, seat, self._rng.choice(decisions))
        action = next(self._actions(view, seat, list(view.rules.actions.values())), None)
        if action is None:
            raise LookupError(f"{seat} is awaited and has no legal action")
        return action

    def interject(self, view: View, seat: str) -> Action | None:
        """Something that may be done while play is waiting for others: an answer, an offer, a counter."""
        if view.decisions_for(seat) and self._rng.random() < 0.7:
            return self.choose(view, seat)
        kinds = [kind for kind in view.rules.actions.values() if kind.timing is Timing.ANY_TIME]
        return next(self._actions(view, seat, kinds), None)

    def _answer(self, view: View, seat: str, decision: Decision) -> Action:
        choices = open_choices(view, seat, decision)
        self._rng.shuffle(choices)
        for choice in choices:
            amount = choice.least
            if amount is not None and choice.most is not None:
                # Mostly near the least, or one auction would take every WT.
                most = choice.most if self._rng.random() < 0.2 else min(choice.most, amount + 2)
                amount = self._rng.randint(amount, most)
            if not check(view, seat, answer := Answer(decision.id, choice.id, amount)):
                return answer
        return Answer(decision.id, decision.timeout)

    def _actions(self, view: View, seat: str, kinds: list[type[Action]]) -> Iterator[Action]:
        """One of each kind that is possible, the kinds drawn by weight."""
        rng = self._rng
        if not (self._concedes and rng.random() < _CONCEDING):
            kinds = [kind for kind in kinds if kind.kind() != "concede"]
        kinds.sort(key=lambda kind: rng.expovariate(_WEIGHTS.get(kind.kind(), _USUAL_WEIGHT)))
        for kind in kinds:
            improvise = IMPROVISERS.get(kind.kind())
            improvised = improvise(view, seat, rng) if improvise else None
            legal = [improvised] if improvised and not check(view, seat, improvised) else []
            if not legal or rng.random() < 0.4:
                legal = offers(view, seat, [kind]) or legal
            if legal:
                yield rng.choice(legal)
