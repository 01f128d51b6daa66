"""What `/futures` and `/glories` share: whose checklist it is, and how a line is ticked."""

from collections.abc import Sequence
from typing import Annotated

from bot.commands.looking.onlookers import player_items, player_names
from bot.commands.turn import Player, action_menu
from bot.games import Match
from bot.ui import Context, Item, Option, Select, escape
from rules.engine import Action
from rules.engine.wording import sentence


async def _suggest_player(ctx: Context, typed: str) -> list[Item]:
    return player_items(await ctx.app.games.in_channel(ctx.channel_id), typed)


Whose = Annotated[str | None, Option("A colour or a name. Yours if left out", suggest=_suggest_player)]


def seat_meant(ctx: Context, match: Match, player: str | None) -> str:
    if player:
        return player_names(match).find(player)
    return match.seat_of(ctx.user.id) if match.seats_of(ctx.user.id) else match.view().game.active


def ticked(text: str, done: bool) -> str:
    return f"{'✅' if done else '⬜'} {escape(sentence(text))}"


def legal_ways(player: Player, kinds: Sequence[type[Action]]) -> list[Action]:
    played = [kind for kind in kinds if kind.kind() in player.view.rules.actions]
    return [way for kind in played for way in player.legal(player.candidates(kind))]


def menu_for(ctx: Context, match: Match, seat: str, kinds: Sequence[type[Action]]) -> list[Select]:
    """What the caller could do about it now, if the checklist is the caller's own."""
    if seat not in match.seats_of(ctx.user.id):
        return []
    player = Player(ctx, match, seat)
    ways = legal_ways(player, kinds)
    return [action_menu(player, "Do it now", ways)] if ways else []
