"""What a player has missed."""

from bot.commands.turn.player import Player
from bot.games.history import standing_events
from bot.posts.wording import told
from bot.storage.tables.history import LogEntry

_ROOM = 800
"""Characters, so that the panel stays within one message."""


async def news(player: Player) -> list[str]:
    """The latest of all that has happened since the seat last ended a turn."""
    async with player.ctx.app.database.read() as session:
        events = await standing_events(session, player.match.id, LogEntry.year >= player.view.game.year - 1)
    ends = [n for n, event in enumerate(events) if (event.kind, event.seat) == ("turn-ended", player.seat)]
    missed = told(event for event in events[ends[-1] + 1 if ends else 0 :] if event.kind != "year")
    shown = list(missed)
    while len(shown) > 1 and sum(map(len, shown)) > _ROOM:
        shown.pop(0)
    if not shown:
        return []
    cut = f" ({len(missed) - len(shown)} earlier in `/game log`)" if shown != missed else ""
    return [f"**{'Since your last turn' if ends else 'So far'}**{cut}", *shown]
