"""A turn queued in advance: rehearsed on the seat's own view, and played only while it goes as rehearsed."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from rules.components import Board
from rules.engine import (
    Action,
    Answer,
    Chance,
    Refusal,
    State,
    Table,
    Timing,
    View,
    apply,
    check,
    run,
    warnings_for,
)
from rules.engine.permission import consents_needed
from rules.orders import voyages
from rules.solar.flight.fly import Fly
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks
from rules.solar.turn import EndTurn, begin_turn

MOST_STEPS = 12

# A 2 survives a hazard and a belt, and claims nearly any site. The real dice are never touched.
_SUPPOSED_DICE = (2,) * 500
_HOPED_FOR = {"favour": "allow", "felony": "allow", "hazard": "roll", "steer": "plan"}


class Step(Struct, frozen=True):
    """An action, with what was true when it was rehearsed. `holdings` maps each thing owned to its state."""

    action: dict[str, Any]
    label: str
    cautions: list[str]
    holdings: dict[str, str]


def plan_turn(view: View, seat: str, actions: Sequence[Action]) -> list[Step]:
    """Refuses unless each action would be legal after those before it."""
    return _rehearse(view, seat, actions)[0]


def supposed_turn(view: View, seat: str, actions: Sequence[Action] = ()) -> View:
    """The seat's next turn after these actions, if nobody else changes anything and the dice are kind."""
    return _rehearse(view, seat, actions)[1].view(seat)


def objection(view: View, seat: str, step: Step) -> str | None:
    """Why the player should be asked instead of this step being played now."""
    holdings = _holdings(view, seat)
    for thing in {**step.holdings, **holdings}:
        was, now = step.holdings.get(thing, "not there"), holdings.get(thing, "not there")
        if was != now:
            return f"Your {thing} was expected to be {was}, but is {now}."
    action = view.rules.action_from(step.action)
    if refusal := check(view, seat, action):
        return str(refusal)
    if (label := action.describe(view, seat)) != step.label:
        return f'It would now be "{label}".'
    return next((caution for caution in _cautions(view, seat, action) if caution not in step.cautions), None)


def _rehearse(view: View, seat: str, actions: Sequence[Action]) -> tuple[list[Step], State]:
    if len(actions) > MOST_STEPS:
        raise Refusal(f"A queued turn can have at most {MOST_STEPS} steps.")
    if seat not in view.playing:
        raise Refusal("You have left this game.")
    chance = Chance.from_number(0, _SUPPOSED_DICE)
    state = _settled(run(State(view.rules, view.game, chance), lambda table: _skip_to(table, seat)).state)
    steps: list[Step] = []
    for number, action in enumerate(actions, 1):
        now = state.view(seat)
        if action.timing is not Timing.OWN_TURN:
            raise Refusal("That can be done at any time, so it is not queued.")
        if refusal := check(now, seat, action):
            raise Refusal(f"Step {number} would not be legal. {refusal.reason}", refusal.rule)
        label = action.describe(now, seat)
        steps.append(Step(action.fields(), label, _cautions(now, seat, action), _holdings(now, seat)))
        if action.kind() != EndTurn.kind():
            state = _settled(apply(state, seat, action).state)
        elif number < len(actions):
            raise Refusal("Your queued turn already ends. Remove its last step to add another.")
    return steps, state


def _skip_to(table: Table, seat: str) -> None:
    game = table.game
    game.year += game.seats.index(seat) <= game.seats.index(game.active)
    game.frames, game.asides, game.decisions = [], {}, []
    (voyages.skip_to if voyages.is_voyage(table) else begin_turn)(table, seat)


def _settled(state: State) -> State:
    """Every question answered as the mover would hope."""
    while asked := state.view().blocking:
        decision = asked[0]
        hoped = _HOPED_FOR.get(decision.kind)
        choice = next((each.id for each in decision.choices if each.id == hoped), decision.timeout)
        state = apply(state, decision.seats[0], Answer(decision.id, choice)).state
    return state


def _cautions(view: View, seat: str, action: Action) -> list[str]:
    cautions = warnings_for(view, seat, action)
    cautions += [f"You need leave {consent.request}." for consent in consents_needed(view, seat, action)]
    if isinstance(action, Fly):
        course = action.course(view, seat)
        cautions += [f"There is a hazard at {view[Board].label(risk.at)}." for risk in course.risks]
    return cautions


def _holdings(view: View, seat: str) -> dict[str, str]:
    """WTs and hand cards are left out: they come and go, and `check` notices when one is missed."""
    if voyages.is_voyage(view):
        return voyages.holdings(view, seat)
    board, holdings = view[Board], {}
    for stack in view[Stacks].of(seat):
        if stack.cards:
            fuel = f" and {cargo.fuel_steps(view, stack)} steps of fuel" if stack.tank else ""
            holdings[stack.name] = (
                f"at {board.label(stack.at)} with {cargo.names_of(view, stack.cards)}{fuel}"
            )
    for site, claim in view[Claims].held.items():
        if claim.owner == seat:
            holdings[f"holding on {board.label(site)}"] = "a factory" if claim.factory else "a claim"
    return holdings
