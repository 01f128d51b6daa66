"""Answering one interaction: acknowledge at once, do the work, then show the reply to the right eyes.

The first response fixes who sees it, and only the handler knows whether it will refuse. So every
acknowledgement is private or invisible, and a public reply follows as a message of its own.
"""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

import discord

from bot.discord_front.components import build_modal
from bot.discord_front.messages import Arguments, as_edit, as_new_messages
from bot.ui import Reply
from bot.ui.dispatcher import UNSHOWN, Dispatcher, Refused
from bot.ui.tickets import TicketIssuer

log = logging.getLogger(__name__)

FORM_PATIENCE = 1.5
"""Seconds, of Discord's three, that a handler has to produce a form that opens at once."""

_ALREADY_ACKNOWLEDGED = 40060

Work = Callable[[], Coroutine[Any, Any, Reply]]


class Response:
    def __init__(self, interaction: discord.Interaction, dispatcher: Dispatcher) -> None:
        self._interaction = interaction
        self._dispatcher = dispatcher
        self._user = interaction.user.id
        self._has_placeholder = False

    async def give(self, work: Work, *, may_open_form: bool) -> None:
        """If the acknowledgement fails the work is not begun: the user was told it failed, and will retry."""
        try:
            if may_open_form:
                reply = await self._open_form_or_acknowledge(work)
            else:
                await self._acknowledge()
                reply = await work()
            if reply is not None:
                await self._show_or_apologise(reply)
        except discord.HTTPException as error:
            log.warning("Could not answer interaction %s: %s", self._interaction.id, error)

    async def _acknowledge(self) -> None:
        self._has_placeholder = self._interaction.message is None
        try:
            await self._interaction.response.defer(ephemeral=True, thinking=self._has_placeholder)
        except discord.HTTPException as error:
            # A retry after a server error finds that the first try got through. The user saw no failure.
            if error.code != _ALREADY_ACKNOWLEDGED:
                raise

    async def _open_form_or_acknowledge(self, work: Work) -> Reply | None:
        """A form cannot follow a deferral. If it is late, the reply offers it behind a button instead."""
        preparing = asyncio.create_task(self._with_modal(work))
        await asyncio.wait([preparing], timeout=FORM_PATIENCE)
        if preparing.done() and (modal := preparing.result()[1]):
            await self._interaction.response.send_modal(modal)
            return None
        try:
            await self._acknowledge()
        finally:
            reply, _ = await preparing
        return reply

    async def _with_modal(self, work: Work) -> tuple[Reply, discord.ui.Modal | None]:
        reply = await work()
        if reply.form is None:
            return reply, None
        issuer = TicketIssuer(self._dispatcher.registry, self._user)
        try:
            modal = build_modal(reply.form, issuer)
            await issuer.save(self._dispatcher.store)
        except Exception:
            log.exception("Could not prepare a form")
            return Reply("I could not open that form. Please try again.", public=False), None
        return reply, modal

    async def _show_or_apologise(self, reply: Reply) -> None:
        try:
            await self._show(reply)
        except discord.NotFound:
            raise
        except Exception:
            log.exception("Could not show the reply to interaction %s", self._interaction.id)
            await self._show(Reply(reply.text if isinstance(reply, Refused) else UNSHOWN, public=False))

    async def _show(self, reply: Reply) -> None:
        interaction = self._interaction
        if reply.replace and self._may_replace(reply):
            await interaction.edit_original_response(**await as_edit(reply, self._dispatcher, self._user))
            return
        messages = await as_new_messages(reply, self._dispatcher, self._user)
        discard_placeholder = self._has_placeholder and reply.public
        if self._has_placeholder:
            # Until the placeholder is filled, a follow-up would land in it, privately.
            first: Arguments = {"content": "Posted in the channel."} if reply.public else messages.pop(0)
            await interaction.edit_original_response(attachments=first.pop("files", []), **first)
            self._has_placeholder = False
        for message in messages:
            await interaction.followup.send(**message, ephemeral=not reply.public)
        if discard_placeholder:
            await interaction.delete_original_response()

    def _may_replace(self, reply: Reply) -> bool:
        """A private panel must never overwrite a public post, nor a public reply hide in a private one."""
        clicked = self._interaction.message
        if clicked is None:
            return False
        return self._interaction.guild_id is None or clicked.flags.ephemeral != reply.public
