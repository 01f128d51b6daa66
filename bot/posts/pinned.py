"""Keeping a game's pinned post in place."""

from contextlib import suppress

from bot.games import Match
from bot.ui import DeliveryError, Gone, Messenger, MissingPermission, Reply, ThreadClosed, TryLater


async def show_status(messenger: Messenger, match: Match, status: Reply) -> int:
    """The id of the message that now holds the status."""
    channel_id, message_id = match.row.channel_id, match.row.status_message_id
    if message_id is None:
        return await _post(messenger, match, status)
    try:
        await messenger.edit(channel_id, message_id, status)
    except Gone as gone:
        if gone.what != "message":
            raise
        return await _post(messenger, match, status)
    except ThreadClosed:
        return message_id  # The next post reopens the thread, and another status follows it.
    if not match.status.is_live:
        with suppress(MissingPermission):
            await messenger.unpin(channel_id, message_id)
    return message_id


async def _post(messenger: Messenger, match: Match, status: Reply) -> int:
    channel_id = match.row.channel_id
    # The same until a message is recorded, and new for the one that replaces a deleted message.
    nonce = f"status:{channel_id}:{match.id}:{match.row.status_message_id}"
    message_id = await messenger.send(channel_id, status, nonce=nonce)
    try:
        if match.status.is_live:
            await messenger.pin(channel_id, message_id)
    except TryLater:
        raise
    except DeliveryError as error:
        note = Reply(f"-# I could not pin the status above, but will keep it current. {error}")
        await messenger.send(channel_id, note, nonce=f"unpinned:{message_id}")
    return message_id
