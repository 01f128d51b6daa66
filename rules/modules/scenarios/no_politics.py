"""No Politics or Events: one policy for the whole game, and a single election at its end (V12, R158)."""

from collections.abc import Iterator
from typing import ClassVar

from rules.components import Government
from rules.engine import Choice, Decision, Module, Part, Procedure, ScoreLine, Table, View, seat_name
from rules.modules.bernal.privileges import diplomatic_immunity
from rules.modules.colonization import hooks as colonization
from rules.modules.colonization.elections import Activism, Election
from rules.modules.colonization.politics import IN_POWER_VP, Politics, current_spot, move_politics, offer_war
from rules.modules.scenarios.solitaire.module import nobody_in_power
from rules.solar import hooks

_ROLL = "roll"
_BY_ROLL = ("capitalism", "paleoconservatism", "nationalism", "press-gangs", "egalitarianism", "anti-nuke")
_REWRITTEN = {
    "paleoconservatism": "research comes without supports",
    "nationalism": "income is 1 WT",
    "press-gangs": "nobody is in power to use it",
}


class Mandate(Part):
    """Whether the closing election has been `called`, and its `winner`."""

    key: ClassVar[str] = "closing-vote"

    called: bool = False
    winner: str | None = None


class Charter(Procedure, tag="charter"):
    """Everyone names a spot at once. Unless all name the same one, a die picks it."""

    def advance(self, table: Table) -> None:
        spots = [
            Choice(spot.id, f"{spot.name}, cards sell for {spot.price}")
            for spot in table[Government].spots.values()
        ]
        table.ask(
            self,
            Decision(
                kind="charter",
                seats=list(table.playing),
                prompt="Which Politics shall hold for the whole game? Unless all agree, a die decides.",
                rule="V12",
                choices=[*spots, Choice("abstain", "Whatever the others want"), Choice(_ROLL, "Roll for it")],
                timeout="abstain",
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        self.finish()
        wishes = {reply.choice for reply in decision.replies.values()} - {"abstain"}
        if len(wishes) == 1 and _ROLL not in wishes:
            move_politics(table, None, wishes.pop())
            return
        roll = table.roll("the Politics")
        table.announce("charter", None, f"No Politics is agreed, so a die decides: rolled {roll}.")
        move_politics(table, None, _BY_ROLL[roll - 1])


def _no_events(view: View, rolled: bool) -> bool:
    return False


def _agree(table: Table) -> None:
    table.push(Charter())


def _set_aside(view: View, above: bool, seat: str) -> bool:
    """The usual meaning of a rewritten policy binds nobody."""
    return above or current_spot(view).policy in _REWRITTEN


def _binds(view: View, seat: str, policy: str) -> bool:
    return current_spot(view).policy == policy and not diplomatic_immunity(view, False, seat)


def _bare_patents(view: View, free: bool, seat: str) -> bool:
    return free and not _binds(view, seat, "paleoconservatism")


def _lean_income(view: View, wts: int, seat: str) -> int:
    return 1 if _binds(view, seat, "nationalism") else wts


def _policy_words(view: View, words: str, policy: str) -> str:
    return _REWRITTEN.get(policy, words)


def _call_the_election(table: Table) -> None:
    """The Endgame Module may have called one already."""
    table[Mandate].called = True
    if not any(isinstance(frame, Election) for frame in table.game.frames):
        table.announce("closing-vote", None, f"The game closes with an election, for {IN_POWER_VP} VP.")
        table.push(Election())


def _no_choice_of_spot(view: View, mandate: bool, winner: str, margin: int) -> bool:
    return False


def _seat_the_winner(table: Table, winner: str | None, mandate: bool) -> None:
    if winner and table[Mandate].called:
        table[Mandate].winner = winner
        printed = Government.of(table.rules.sheets).spots.values()
        spot = next(spot for spot in printed if spot.in_power == winner)
        table[Politics].spot = spot.id
        text = f"{seat_name(winner)} wins the election, and the Politics goes to {spot.name}."
        table.announce("politics", winner, text, spot=spot.id)


def _score(view: View, seat: str) -> Iterator[ScoreLine]:
    yield ScoreLine("the closing election", IN_POWER_VP * (view[Mandate].winner == seat))


NO_POLITICS = Module(
    name="no-politics",
    title="No Politics or Events",
    summary="One agreed policy all game, no event rolls, and a single election at the end for 5 VP.",
    sections=("V12",),
    needs=("colonization",),
    clashes=("solitaire", "political-struggle", "political-threshold", "mandatory-elections", "burn-events"),
    parts=(Mandate,),
    procedures=(Charter,),
    hooks=(
        hooks.OPENING.on(_agree),
        colonization.ROLLS_EVENTS.on(_no_events),
        colonization.ABOVE_POLICY.on(_set_aside),
        colonization.FREE_SUPPORTS.on(_bare_patents),
        hooks.INCOME.on(_lean_income),
        colonization.POLICY_WORDS.on(_policy_words),
        hooks.CLOSING.on(_call_the_election),
        colonization.MANDATE.on(_no_choice_of_spot),
        colonization.ELECTION_HELD.on(_seat_the_winner),
        hooks.SCORE.on(_score),
    ),
    repeals=(Activism, hooks.TURN_BEGAN.on(offer_war)),
    patch=nobody_in_power,
)
