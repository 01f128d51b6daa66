"""Drawing in the worker processes. A post goes out without its picture rather than not at all."""

import logging
from collections.abc import Callable, Mapping

import render
from bot.kinds import kind_of
from bot.pool import Pool
from bot.ui import Picture
from render.cards import card_picture
from rules.engine import Event, View

log = logging.getLogger(__name__)


class Pictures:
    def __init__(self, pool: Pool, *, enabled: bool = True) -> None:
        self._pool = pool
        self._enabled = enabled

    async def of_turn(self, view: View, events: list[Event], names: Mapping[str, str]) -> list[Picture]:
        return await self.of(kind_of(view.game.preset).turn_picture, view, events, names)

    async def of_card(self, view: View, card_id: str) -> list[Picture]:
        return await self.of(card_picture, view, card_id)

    async def of(self, render_it: Callable[..., render.Picture], *subject: object) -> list[Picture]:
        """Whatever a function of `render` draws."""
        return await self.drawn(_rendered, render_it, *subject)

    async def asked_for(self, render_it: Callable[..., render.Picture], *subject: object) -> Picture:
        """For when the picture is the answer: it is always drawn, and a refusal reaches the asker."""
        return await self._pool.run(_rendered, render_it, *subject)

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
