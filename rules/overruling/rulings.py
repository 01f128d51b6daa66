"""Overruling a game so that it stays sound: an adjustment, other figures, or a return to an earlier state."""

from dataclasses import replace

from rules.catalogue import ruleset
from rules.engine import REFEREE, Action, Outcome, Refusal, Sheets, State, Table, apply, run
from rules.invariants import faults
from rules.overruling.actions import check_at_rest
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks


def adjust(state: State, action: Action) -> Outcome:
    return _sound(apply(state, REFEREE, action))


def refigure(state: State, sheets: Sheets) -> Outcome:
    """The same game with other component figures."""
    check_at_rest(state.view())
    return _sound(run(replace(state, rules=ruleset(tuple(state.game.modules), sheets)), _reweigh))


def take_up(state: State) -> Outcome:
    """Play on from a state that people have seen past: unseen cards are shuffled, and old buttons fail."""

    def freshen(table: Table) -> None:
        game = table.game
        for deck, cards in game.decks.items():
            game.decks[deck] = cards[:1] + table.chance.shuffled(sorted(cards[1:]))
        table.begin_turn(game.active)
        asides, game.asides = game.asides, {}
        for decision in game.decisions:
            aside, decision.id = asides.get(decision.id), table.chance.next_id()
            if aside:
                game.asides[decision.id] = aside
        if Stacks.key in game.parts:
            _reweigh(table)
        table.irreversible = True

    return _sound(run(state, freshen))


def _reweigh(table: Table) -> None:
    """A card's mass may have been corrected. Its craft keeps its tanks of fuel, as on any change of mass."""
    for stack in list(table[Stacks].all):
        if stack.tank and not stack.flying and stack.tank.dry != cargo.dry_mass(table, stack.cards):
            cargo.check_mass(table, stack.tank, stack.cards)
            cargo.tidy(table, stack)


def _sound(outcome: Outcome) -> Outcome:
    if found := faults(outcome.state):
        raise Refusal(f"That would leave an impossible position: {found[0].rstrip('.')}.")
    return outcome
