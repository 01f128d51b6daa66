"""The pictures in posts. A post goes out without its picture rather than not at all."""

import logging
from collections.abc import Callable

import render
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
        return await self.drawn(_draw_turn, view, events)

    async def of_card(self, view: View, card_id: str) -> list[Picture]:
        return await self.drawn(_draw_card, view, card_id)

    async def of(self, render_it: Callable[..., render.Picture], *subject: object) -> list[Picture]:
        """Whatever a function of `render` draws."""
        return await self.drawn(_rendered, render_it, *subject)

    async def drawn(self, draw: Callable[..., Picture], *subject: object) -> list[Picture]:
        if not self._enabled:
            return []
        try:
            return [await self._pool.run(draw, *subject)]
        except Exception:
            log.exception("Could not draw a picture")
            return []


def _rendered(render_it: Callable[..., render.Picture], *subject: object) -> Picture:
    drawn = render_it(*subject)
    return Picture(drawn.name, drawn.data, drawn.alt)


def _draw_turn(view: View, events: list[Event]) -> Picture:
    return _rendered(turn_picture, view, events)


def _draw_card(view: View, card_id: str) -> Picture:
    return _rendered(card_picture, view, card_id)
