"""What the bot says, in terms that suit both Discord and the terminal. Nothing here has a size limit."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from bot.ui.calls import Call
from bot.ui.markdown import mention

Style = Literal["plain", "primary", "success", "danger"]


class Picture(Struct, frozen=True):
    filename: str
    data: bytes
    alt: str


class File(Struct, frozen=True):
    """A download in a reply, or an upload given to a command."""

    filename: str
    data: bytes


class Item(Struct, frozen=True):
    """One line of a menu, or one autocomplete suggestion. Labels are plain text."""

    label: str
    value: str
    description: str = ""
    selected: bool = False


class Field(Struct, frozen=True):
    """A box in a form. What is typed becomes the call's option `name`; an empty box leaves it out."""

    name: str
    label: str
    default: str = ""
    placeholder: str = ""
    required: bool = True
    paragraph: bool = False


class Form(Struct, frozen=True):
    """One to five boxes, and the call that receives them."""

    title: str
    call: Call
    fields: Sequence[Field]


class Button(Struct, frozen=True):
    """Belongs to the user it was shown to, unless `public`. In a channel post by the bot, it is anyone's.

    A button that works `once` is spent by its first press that is not refused.
    """

    label: str
    call: Call
    style: Style = "plain"
    public: bool = False
    once: bool = False
    disabled: bool = False
    new_row: bool = False


class Select(Struct, frozen=True):
    """A menu. The value picked becomes the call's option `option`: a list, if the handler takes a list."""

    placeholder: str
    call: Call
    option: str
    items: Sequence[Item]
    least: int = 1
    most: int = 1
    public: bool = False
    once: bool = False


class Page(Struct, frozen=True):
    """Which part of an overlong set of menus and buttons to show. Only the framework sets it."""

    number: int
    salt: str
    owner: int | None


class Reply(Struct, frozen=True):
    """`text` is Markdown: pass whatever users wrote through `escape`. Only users in `pings` are notified.

    `replace` updates the message that was clicked, provided that it is as private or public as this reply.
    `public` overrides the visibility that the command was declared with.
    """

    text: str = ""
    pictures: Sequence[Picture] = ()
    files: Sequence[File] = ()
    buttons: Sequence[Button] = ()
    selects: Sequence[Select] = ()
    form: Form | None = None
    pings: Sequence[int] = ()
    rule: str | None = None
    replace: bool = False
    public: bool | None = None
    page: Page | None = None

    @property
    def text_with_pings(self) -> str:
        """A ping notifies only someone who is mentioned."""
        unmentioned = [mention(user) for user in self.pings if mention(user) not in self.text]
        return "\n".join(filter(None, [" ".join(unmentioned), self.text.rstrip()]))
