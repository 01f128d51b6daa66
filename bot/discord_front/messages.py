"""A reply as the arguments of discord.py's `send` and `edit`."""

from io import BytesIO
from typing import Any

import discord

from bot.discord_front.components import build_view
from bot.discord_front.fitting import Attachment, fit, shorten
from bot.ui import Picture, Reply
from bot.ui.dispatcher import Dispatcher
from bot.ui.tickets import TicketIssuer

MOST_PINGS = 100

Arguments = dict[str, Any]


async def as_new_messages(
    reply: Reply, dispatcher: Dispatcher, viewer: int | None, salt: str | None = None
) -> list[Arguments]:
    """One message, or a few for long text. The last has the pictures and buttons."""
    texts, attachments = fit(reply)
    view = await _view(reply, dispatcher, viewer, salt)
    if not (texts[0] or attachments or view.children):
        texts = ["Done."]
    messages: list[Arguments] = [{"content": text, "allowed_mentions": _pings(reply)} for text in texts]
    if attachments:
        messages[-1]["files"] = [_file(each) for each in attachments]
    if view.children:
        messages[-1]["view"] = view
    return messages


async def as_edit(reply: Reply, dispatcher: Dispatcher, viewer: int | None) -> Arguments:
    if reply.page:
        return {"view": await _view(reply, dispatcher, reply.page.owner, reply.page.salt)}
    (text,), attachments = fit(reply, most_messages=1)
    view = await _view(reply, dispatcher, viewer, None)
    return {
        "content": text if text or attachments or view.children else "Done.",
        "attachments": [_file(each) for each in attachments],
        "view": view,
        "allowed_mentions": _pings(reply),
    }


async def _view(
    reply: Reply, dispatcher: Dispatcher, viewer: int | None, salt: str | None
) -> discord.ui.View:
    issuer = TicketIssuer(dispatcher.registry, viewer, salt)
    view = build_view(reply, issuer)
    await issuer.save(dispatcher.store)
    return view


def _pings(reply: Reply) -> discord.AllowedMentions:
    users = [discord.Object(user) for user in dict.fromkeys(reply.pings)][:MOST_PINGS]
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)


def _file(attachment: Attachment) -> discord.File:
    alt = shorten(attachment.alt, 1024) if isinstance(attachment, Picture) else None
    return discord.File(BytesIO(attachment.data), attachment.filename, description=alt)
