"""How background work reaches channels and people, and the ways in which that fails."""

from typing import Literal, Protocol

from bot.ui.replies import Reply


class Messenger(Protocol):
    """Every method may raise a `DeliveryError`.

    A `nonce` is any string that is the same on each attempt at one post: a retry within a few minutes
    returns the earlier message instead of a copy.
    """

    async def send(self, channel_id: int, reply: Reply, *, nonce: str) -> int:
        """The id of the message; if long text took several, of the last, which has the buttons."""

    async def edit(self, channel_id: int, message_id: int, reply: Reply) -> None:
        """Replace the text, pictures and buttons."""

    async def pin(self, channel_id: int, message_id: int) -> None: ...

    async def unpin(self, channel_id: int, message_id: int) -> None: ...

    async def dm(self, user_id: int, reply: Reply, *, nonce: str) -> int: ...

    async def create_thread(self, channel_id: int, name: str) -> int:
        """The channel id of a new public thread."""


class DeliveryError(Exception):
    """Its text says what went wrong in words fit for players. Only `TryLater` is worth retrying as it is."""


class Gone(DeliveryError):
    def __init__(self, what: Literal["channel", "message", "user"]) -> None:
        super().__init__(f"That {what} no longer exists.")
        self.what = what


class MissingPermission(DeliveryError):
    def __init__(self, *permissions: str) -> None:
        super().__init__(f"I need a server manager to allow me {' and '.join(permissions)} in that channel.")
        self.permissions = permissions


class ThreadClosed(DeliveryError):
    """Sending a message reopens an archived thread, but not a locked one."""

    def __init__(self, *, locked: bool) -> None:
        super().__init__(
            "That thread is locked. A moderator can unlock it."
            if locked
            else "That thread is archived. Any new message reopens it."
        )
        self.locked = locked


class ClosedDMs(DeliveryError):
    def __init__(self) -> None:
        super().__init__("I cannot send you direct messages. Allow them in this server's privacy settings.")


class Unsendable(DeliveryError):
    """Discord objects to the message itself, so only a different one can get through."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"Discord refused the message: {reason}")


class TryLater(DeliveryError):
    def __init__(self, seconds: float | None = None) -> None:
        super().__init__("Discord is busy or out of reach.")
        self.seconds = seconds
