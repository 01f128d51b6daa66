"""What one seat can see. Text, pictures, checks and computer players work from nothing else."""

from typing import Any, TypeVar, cast

from msgspec.structs import replace

from rules.engine.decisions import Decision, Reply
from rules.engine.game import HIDDEN, Game, Part
from rules.engine.hooks import WEALTH
from rules.engine.modules import Ruleset
from rules.engine.procedures import Procedure
from rules.engine.sheets import Component

T = TypeVar("T", bound=Part | Component)


class View:
    """A game to read, never to change. `view[Board]` is a component, `view[Stacks]` a module's state."""

    def __init__(self, rules: Ruleset, game: Game) -> None:
        self.rules = rules
        self.game = game

    def __getitem__(self, kind: type[T]) -> T:
        return cast(T, self.game.parts.get(kind.key) or self.rules.component(cast("type[Component]", kind)))

    @property
    def playing(self) -> list[str]:
        return [seat for seat in self.game.seats if seat not in self.game.retired]

    @property
    def blocking(self) -> list[Decision]:
        """The decisions that hold up the turn."""
        return [decision for decision in self.game.decisions if decision.frame is not None]

    @property
    def awaited(self) -> list[str]:
        """The seats without which play cannot go on."""
        if self.game.result:
            return []
        asked = {seat for decision in self.blocking for seat in decision.seats}
        return [seat for seat in self.game.seats if seat in asked] or [self.game.active]

    def decision(self, decision_id: int) -> Decision | None:
        return next((decision for decision in self.game.decisions if decision.id == decision_id), None)

    def decisions_for(self, seat: str) -> list[Decision]:
        return [decision for decision in self.game.decisions if seat in decision.seats]

    def asker(self, decision: Decision) -> Procedure:
        return self.game.asides[decision.id] if decision.frame is None else self.game.frames[decision.frame]

    def supposing(self, **changes: Any) -> "View":
        """The same game with some fields changed, such as a later year."""
        return View(self.rules, replace(self.game, **changes))

    def wealth(self, seat: str) -> int:
        """The most that a seat can pay: its WTs, and whatever counts as WTs."""
        return WEALTH.of(self, self.game.wts[seat], seat)

    def free_wts(self, seat: str) -> int:
        return self.wealth(seat) - sum(frame.frozen_wts(seat) for frame in self.game.frames)


def view_for(rules: Ruleset, game: Game, seat: str | None) -> View:
    """The one place where secrets are removed. With no seat, the view is an onlooker's."""
    return View(
        rules,
        replace(
            game,
            decks={name: cards[:1] + [HIDDEN] * (len(cards) - 1) for name, cards in game.decks.items()},
            frames=[frame.seen_by(seat) for frame in game.frames],
            asides={asked: aside.seen_by(seat) for asked, aside in game.asides.items()},
            decisions=[_without_secret_replies(decision, seat) for decision in game.decisions],
        ),
    )


def _without_secret_replies(decision: Decision, seat: str | None) -> Decision:
    if not decision.secret:
        return decision
    replies = {who: reply if who == seat else Reply(HIDDEN) for who, reply in decision.replies.items()}
    return replace(decision, replies=replies)


def seat_name(seat: str) -> str:
    return seat.capitalize()
