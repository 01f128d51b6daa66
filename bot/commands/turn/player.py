"""Who is playing, as which seat, and what that seat sees."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from msgspec import Struct

from bot.games import Match, Stale
from bot.games.service import require_in_play
from bot.ui import Context
from rules.engine import Action, Refusal, View, check, offers
from rules.solar.operations.operation import Operation
from rules.solar.turn import EndTurn

A = TypeVar("A", bound=Action)


class Stamp(Struct, frozen=True, array_like=True):
    """What a control was made for."""

    game_id: int
    seat: str
    turn: int


@dataclass(frozen=True)
class Player:
    ctx: Context
    match: Match
    seat: str

    @cached_property
    def view(self) -> View:
        return self.match.view(self.seat)

    @cached_property
    def offers(self) -> list[Action]:
        return offers(self.view, self.seat)

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.match.id, self.seat, self.view.game.turn)

    @property
    def has_the_move(self) -> bool:
        return self.view.awaited == [self.seat] and not self.view.blocking

    @property
    def ending(self) -> Action:
        return self.view.rules.own(EndTurn())

    def refusal(self, action: Action) -> Refusal | None:
        return check(self.view, self.seat, action)

    def legal(self, actions: Iterable[A]) -> list[A]:
        distinct = {repr(action): action for action in actions}  # One that holds another is unhashable.
        return [action for action in distinct.values() if not self.refusal(action)]

    def candidates(self, kind: type[A]) -> list[A]:
        """Legal or not. A module may have put its own action in the place of this kind."""
        played = self.view.rules.actions.get(kind.kind(), kind)
        return [action for action in played.candidates(self.view, self.seat) if isinstance(action, kind)]

    def describe(self, action: Action) -> str:
        return action.describe(self.view, self.seat) + self.fee_note(action)

    def fee_note(self, action: Action) -> str:
        """What ends the label of an operation that is not free."""
        with suppress(Refusal):
            if isinstance(action, Operation) and (fee := action.fee(self.view, self.seat)):
                return f" (fee {fee} WT)"
        return ""

    def require_the_move(self) -> None:
        if not self.has_the_move and (refusal := self.refusal(self.ending)):
            raise refusal

    def require_turn(self, stamp: Stamp) -> None:
        if stamp.turn != self.view.game.turn:
            raise Stale("That was for an earlier turn, so nothing has changed. `/turn` shows this one.")


async def player_of(ctx: Context, stamp: Stamp | None = None, decision: int | None = None) -> Player:
    """The user's seat in the channel's running game, whoever's turn it is."""
    match = await ctx.app.games.in_channel(ctx.channel_id, stamp.game_id if stamp else None)
    seat = match.seat_of(ctx.user.id, decision)
    require_in_play(match)
    if stamp and stamp.seat not in match.seats_of(ctx.user.id):
        raise Stale("That was for a seat that you no longer hold.")
    return Player(ctx, match, stamp.seat if stamp else seat)


async def mover_of(ctx: Context, stamp: Stamp | None = None) -> Player:
    """As `player_of`, but refuses unless the seat has the move, in the turn of the stamp."""
    player = await player_of(ctx, stamp)
    if stamp:
        player.require_turn(stamp)
    player.require_the_move()
    return player
