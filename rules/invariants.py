"""What must hold in every state, for simulations and tests to check."""

from rules.catalogue import load_state
from rules.engine import FAULTS, State, View, open_choices, save_game


def faults(state: State) -> list[str]:
    """Empty for a sound state."""
    whole = View(state.rules, state.game)
    found = FAULTS.ask(whole) + _waiting_faults(state)
    overdrawn = (seat for seat in state.game.seats if min(state.game.wts[seat], whole.free_wts(seat)) < 0)
    found += [f"{seat} has negative WTs" for seat in overdrawn]
    if load_state(save_game(state.game), state.chance, state.rules.sheets).game != state.game:
        found.append("the game changes when it is saved and loaded")
    return found


def _waiting_faults(state: State) -> list[str]:
    game, view = state.game, state.view()
    if game.result:
        return []
    found = []
    if game.frames and not view.blocking:
        found.append("a procedure is unfinished but waits for nobody")
    if not set(view.awaited) <= set(view.playing):
        found.append("play waits for a seat that has left")
    for decision in game.decisions:
        for seat in decision.seats:
            if decision.timeout not in [
                choice.id for choice in open_choices(state.view(seat), seat, decision)
            ]:
                found.append(f"{seat} cannot give the time-out answer to a {decision.kind} decision")
    return found
