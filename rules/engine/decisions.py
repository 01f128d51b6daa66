"""Questions that play is waiting on, as plain data."""

from msgspec import Struct


class Choice(Struct, frozen=True, omit_defaults=True):
    """One way to answer. With `least` set it takes a number, up to `most`.

    `cost` is the WTs that a seat must have to choose it; with `spends`, the number is WTs too.
    """

    id: str
    label: str
    cost: int = 0
    least: int | None = None
    most: int | None = None
    spends: bool = False


class Reply(Struct, frozen=True, omit_defaults=True):
    choice: str
    amount: int | None = None


class Decision(Struct, kw_only=True):
    """A question to one or more seats at once. It closes when the last of `seats` has replied.

    `about` names what is at stake (a card, a deck, who asks), for standing orders and pictures.
    `timeout` is the choice that silence gives. Others never see the replies to a `secret` decision.
    `frame` is the depth of the procedure that asked; a free-standing decision has None and holds nobody up.
    """

    id: int = 0
    kind: str
    seats: list[str]
    prompt: str
    rule: str
    choices: list[Choice]
    timeout: str
    about: dict[str, str] = {}
    secret: bool = False
    frame: int | None = None
    replies: dict[str, Reply] = {}

    @property
    def reply(self) -> Reply:
        """The answer to a decision that was put to one seat."""
        (only,) = self.replies.values()
        return only
