"""Who holds the seats of a game that was opened from a position."""

from collections.abc import Callable
from typing import Self

from bot.app import App
from bot.games.lobby import Deal
from bot.storage.people import remember
from bot.storage.tables.games import SeatRow
from bot.ui import User
from rules.solar.factions import COLOURS


class OpenSeats:
    """Each seat starts with the speaker named after its colour. Any other new speaker takes the next one."""

    def __init__(self, game_id: int, waiting: dict[int, str]) -> None:
        self._game_id = game_id
        self._waiting = waiting
        self._spoken: set[int] = set()

    @classmethod
    async def open(
        cls, app: App, position: str | Deal, server_id: int, channel_id: int, user: Callable[[str], User]
    ) -> Self:
        players = {colour: user(colour) for colour in COLOURS}
        match = await app.lobby.open_position(server_id, channel_id, user("host"), position, players)
        return cls(match.id, {players[colour].id: colour for colour in match.seats})

    async def offer(self, app: App, speaker: User) -> None:
        is_new = speaker.id not in self._spoken
        self._spoken.add(speaker.id)
        own_colour = self._waiting.pop(speaker.id, None)
        if own_colour or not is_new or not self._waiting:
            return
        colour = self._waiting.pop(next(iter(self._waiting)))
        async with app.games.editing(self._game_id) as (session, _):
            seat = await session.get_one(SeatRow, (self._game_id, colour))
            seat.person_id = await remember(session, speaker)
