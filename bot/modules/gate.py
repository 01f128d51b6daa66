"""A module's commands are listed in every channel, so each first checks that the game has the module."""

from collections.abc import Callable, Iterable

from bot.commands.turn.naming import card_items, suggesting
from bot.commands.turn.player import A, Player, mover_of, player_of
from bot.ui import Context, Item
from bot.ui.options import Suggest
from rules.engine import Module, Refusal


async def player_in(ctx: Context, module: Module) -> Player:
    player = await player_of(ctx)
    if module.name not in player.view.game.modules:
        raise Refusal(f"{module.title} is not part of this game.", module.sections[0])
    return player


async def mover_in(ctx: Context, module: Module) -> Player:
    await player_in(ctx, module)
    return await mover_of(ctx)


def only_in(module: Module, suggest: Suggest) -> Suggest:
    """For autocomplete that reads the module's own state."""

    async def gated(ctx: Context, typed: str) -> Iterable[Item | str]:
        await player_in(ctx, module)
        return await suggest(ctx, typed)

    return gated


def suggesting_cards(kind: type[A], cards_of: Callable[[A], Iterable[str]]) -> Suggest:
    """Autocomplete from the cards that the legal ways of an action name."""

    def cards(player: Player) -> Iterable[str]:
        ways = player.legal(player.candidates(kind))
        return dict.fromkeys(card for way in ways for card in cards_of(way))

    return suggesting(lambda player: card_items(player.view, cards(player)))
