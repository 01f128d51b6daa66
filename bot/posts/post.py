"""A post as it waits in the outbox: plain data, worded only when its time comes."""

import secrets
from dataclasses import dataclass
from typing import ClassVar

from msgspec import Struct, json

from bot.games import Match
from bot.posts.pictures import Pictures
from bot.storage import Database, Session
from bot.storage.packing import pack_game
from bot.storage.tables.outbox import OutboxRow
from bot.ui import Reply
from rules.engine import View


@dataclass(frozen=True)
class Occasion:
    """`now` is the game as the post goes out, which may be well after what it tells of."""

    now: Match
    pictures: Pictures
    database: Database
    _public_state: bytes | None

    @property
    def then(self) -> View:
        """What an onlooker saw when the post was queued. Only for a post that `keeps_view`."""
        return self.now.unpack(self._public_state).view()


class Post(Struct, frozen=True, tag_field="kind"):
    """A new kind is a tagged subclass, added to `Outbox.kinds`."""

    keeps_view: ClassVar[bool] = False

    @classmethod
    def kind(cls) -> str:
        return str(cls.__struct_config__.tag)

    def calls_on(self, now: Match) -> list[str]:
        """The seats that it still needs something from. If any is a person's, the autopilot goes first."""
        return []

    async def compose(self, occasion: Occasion) -> Reply | None:
        """None if there is no longer anything to say."""
        raise NotImplementedError


class Notice(Post, frozen=True, tag="notice"):
    """Ready-made Markdown. It should call players by colour, so that no name outlives an erasure."""

    text: str

    async def compose(self, occasion: Occasion) -> Reply:
        return Reply(self.text)


def enqueue(session: Session, match: Match, post: Post) -> None:
    if match.row.is_practice:
        return
    session.add(
        OutboxRow(
            game_id=match.id,
            number=match.row.version,
            kind=post.kind(),
            payload=json.encode(post),
            state=pack_game(match.view().game) if post.keeps_view else None,
            nonce=secrets.token_hex(10),
            at=match.row.changed_at,
        )
    )
