"""Who is asking, and where."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from msgspec import Struct

if TYPE_CHECKING:
    from bot.app import App


class User(Struct, frozen=True):
    """`name` is the display name as its owner typed it: `escape` it before it goes into a reply's text."""

    id: int
    name: str
    is_bot: bool = False


@dataclass(frozen=True)
class Context:
    app: "App"
    user: User
    server_id: int | None
    """None in a direct message."""
    channel_id: int
    is_manager: bool
    key: str
    """The same for a repeated interaction, and for every press of one single-use button."""
    entered: dict[str, Any] = field(default_factory=dict)
    """During autocomplete, the other options as far as they have been typed. Any may be missing."""
