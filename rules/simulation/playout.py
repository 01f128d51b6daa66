"""Playing one game to its end."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from random import Random

from rules.computer import choose
from rules.engine import Action, Answer, State, apply
from rules.simulation.audit import Audit, Fault
from rules.simulation.random_player import RandomPlayer
from rules.solar.scoring import total_score

MOST_ACTIONS_A_TURN = 500
_INTERJECTING = 0.06


@dataclass
class Report:
    """`actions` and `decisions` count what was done and what was answered, and `events` what happened."""

    state: State
    random_seats: list[str]
    years: int = 0
    actions: Counter[str] = field(default_factory=Counter)
    decisions: Counter[str] = field(default_factory=Counter)
    events: Counter[str] = field(default_factory=Counter)

    @property
    def ended_by(self) -> str | None:
        """The section whose rule ended the game, such as J1."""
        result = self.state.game.result
        return result.rule if result else None

    @property
    def finished(self) -> bool:
        """By the game's own ending, rather than by a year limit or by concessions."""
        return self.ended_by is not None

    @property
    def scores(self) -> dict[str, int]:
        game, view = self.state.game, self.state.view()
        return {s: game.result.total(s) if game.result else total_score(view, s) for s in game.seats}

    @property
    def winners(self) -> list[str]:
        result = self.state.game.result
        return result.winners if result else []

    @property
    def computer_won(self) -> bool:
        """Whether a computer player has more points than every random one."""
        best = max(self.scores.values())
        return all(self.scores[seat] < best for seat in self.random_seats)


def play_out(
    state: State,
    seed: int,
    random_seats: Collection[str] = (),
    max_years: int = 80,
    *,
    checks: bool = True,
    menus_every: int = 1,
) -> Report:
    """Play for at most `max_years`, with the computer in every seat that is not random.

    Raises a `Fault` that says where, if a check fails or the rules or a player raise anything.
    """
    rng = Random(f"players {seed}")
    report = Report(state, [seat for seat in state.game.seats if seat in random_seats])
    # Conceding would hand the computer games that it had not won.
    random_player = RandomPlayer(rng, concedes=len(report.random_seats) == len(state.game.seats))
    audit = Audit(Random(f"audit {seed}"), menus_every) if checks else None
    first_year, last_action = state.game.year, "set-up"
    turns: Counter[int] = Counter()
    try:
        while True:
            if audit:
                audit.inspect(state)
            if state.game.result or state.game.year >= first_year + max_years:
                break
            seat, action = _next_action(state, report.random_seats, random_player, rng)
            last_action = f"{seat}'s {action}"
            turns[state.game.turn] += 1
            if turns[state.game.turn] > MOST_ACTIONS_A_TURN:
                raise Fault(f"{state.game.active}'s turn never ends")
            if audit:
                audit.note(state, seat, action)
            _count(report, state, action)
            outcome = apply(state, seat, action)
            report.events.update(event.kind for event in outcome.events)
            state = outcome.state
    except Exception as error:
        cause = error if isinstance(error, Fault) else repr(error)
        raise Fault(f"Seed {seed}, year {state.game.year}, at {last_action}: {cause}") from error
    report.state, report.years = state, min(state.game.year - first_year + 1, max_years)
    return report


def _next_action(
    state: State, random_seats: list[str], random_player: RandomPlayer, rng: Random
) -> tuple[str, Action]:
    table = state.view()
    bystanders = [seat for seat in table.playing if seat in random_seats]
    if bystanders and rng.random() < _INTERJECTING:
        seat = rng.choice(bystanders)
        if action := random_player.interject(state.view(seat), seat):
            return seat, action
    # The computer answers an offer at once; a random seat may leave one open for a while.
    prompt = [seat for seat in table.playing if seat not in random_seats and table.decisions_for(seat)]
    seat = rng.choice(prompt or table.awaited)
    return seat, (random_player.choose if seat in random_seats else choose)(state.view(seat), seat)


def _count(report: Report, state: State, action: Action) -> None:
    report.actions[action.kind()] += 1
    if isinstance(action, Answer) and (decision := state.view().decision(action.decision)):
        report.decisions[decision.kind] += 1
