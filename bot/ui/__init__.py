"""Commands and replies that know nothing of Discord or the terminal."""

from bot.ui.calls import Call, CallStore, StoredCall
from bot.ui.commands import Command, Group, command, handler
from bot.ui.context import Context, User
from bot.ui.markdown import escape, mention
from bot.ui.messenger import (
    ClosedDMs,
    DeliveryError,
    Gone,
    Messenger,
    MissingPermission,
    ThreadClosed,
    TryLater,
    Unsendable,
)
from bot.ui.options import Option
from bot.ui.replies import Button, Field, File, Form, Item, Picture, Reply, Select

__all__ = [
    "Button",
    "Call",
    "CallStore",
    "ClosedDMs",
    "Command",
    "Context",
    "DeliveryError",
    "Field",
    "File",
    "Form",
    "Gone",
    "Group",
    "Item",
    "Messenger",
    "MissingPermission",
    "Option",
    "Picture",
    "Reply",
    "Select",
    "StoredCall",
    "ThreadClosed",
    "TryLater",
    "Unsendable",
    "User",
    "command",
    "escape",
    "handler",
    "mention",
]
