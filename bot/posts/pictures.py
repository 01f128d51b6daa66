"""The pictures in posts. A post goes out without its picture rather than not at all."""

import logging
from collections.abc import Callable

from bot.pool import Pool
from bot.ui import Picture
from render import turn_picture
from render.cards.pictures import card_picture
from rules.engine import Event, View

log = logging.getLogger(__name__)


class Pictures:
    def __init__(self, pool: Pool, *, enabled: bool = True) -> None:
        self._pool = pool
        self._enabled = enabled

    async def of_turn(self, view: View, events: list[Event]) -> list[Picture]:
        return await self._drawn(_draw_turn, view, events)

    async def of_card(self, view: View, card_id: str) -> list[Picture]:
        return await self._drawn(_draw_card, view, card_id)

    async def _drawn(self, draw: Callable[..., Picture], *subject: object) -> list[Picture]:
        if not self._enabled:
            return []
        try:
            return [await self._pool.run(draw, *subject)]
        except Exception:
            log.exception("Could not draw a picture")
            return []


def _draw_turn(view: View, events: list[Event]) -> Picture:
    drawn = turn_picture(view, events)
    return Picture(drawn.name, drawn.data, drawn.alt)


def _draw_card(view: View, card_id: str) -> Picture:
    drawn = card_picture(view, card_id)
    return Picture(drawn.name, drawn.data, drawn.alt)
