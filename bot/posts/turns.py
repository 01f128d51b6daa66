"""The posts that tell of play and hand it to the mover."""

from typing import ClassVar

from bot.games import Match, Status
from bot.games.preferences import MAPS
from bot.posts.post import Occasion, Post
from bot.posts.wording import lines, seat_label, seat_labels, told
from bot.ui import Button, Call, Picture, Reply
from rules.engine import Event, seed_fingerprint

TAKE_TURN = Button("Take turn", Call("turn"), style="primary", public=True)


class Handover(Post, frozen=True):
    """Ends by saying whose move it is, and pings them unless they have been overtaken by events.

    `mover` is None when play waits on a question instead, which has a prompt of its own.
    """

    events: list[Event]
    turn: int
    mover: str | None

    def calls_on(self, now: Match) -> list[str]:
        if self.mover is None or now.status is not Status.RUNNING:
            return []
        view = now.view()
        return [self.mover] if view.game.turn == self.turn and not view.blocking else []

    def _reply(self, now: Match, text: str, lead: str, pictures: list[Picture]) -> Reply:
        pings = now.users_at(self.calls_on(now))
        last = self.mover and f"**{lead}:** {seat_label(now, self.mover, ping=bool(pings))}"
        return Reply(
            lines(text, last), pictures=pictures, pings=pings, buttons=self._buttons(now) if pings else []
        )

    def _buttons(self, now: Match) -> list[Button]:
        label = self.mover and now.kind.quiet_turn(now.view(), self.mover)
        ending = Call("turn-end", {"stamp": [now.id, self.mover, self.turn]})
        return [TAKE_TURN, *([Button(label, ending, public=True)] if label else [])]


class Started(Handover, frozen=True, tag="started"):
    keeps_view: ClassVar[bool] = True

    async def compose(self, occasion: Occasion) -> Reply:
        now, then = occasion.now, occasion.then
        fingerprint = seed_fingerprint(now.state.chance.seed)
        text = lines(
            f"**Game {now.id} begins.** {seat_labels(now, then.game.seats)}",
            *told(self.events),
            f"-# The dice seed is shown at the end. Its fingerprint: {fingerprint}",
        )
        return self._reply(
            now, text, "First to play", await occasion.pictures.of_turn(then, self.events, now.names)
        )


class TurnEnded(Handover, frozen=True, tag="turn"):
    """`seat` is None for a step of the set-up, such as an idea turn of the Quick Start."""

    keeps_view: ClassVar[bool] = True

    seat: str | None
    year: int

    async def compose(self, occasion: Occasion) -> Reply:
        now = occasion.now
        when = f"{now.kind.period.title()} {self.year}"
        heading = f"**{when}** · {seat_label(now, self.seat)}" if self.seat else "**Set-up**"
        text = lines(heading, *(told(self.events) or ["- The turn passes with nothing done."]))
        pictures = (
            await occasion.pictures.of_turn(occasion.then, self.events, now.names)
            if self._has_map(now)
            else []
        )
        return self._reply(now, text, "Next", pictures)

    def _has_map(self, now: Match) -> bool:
        if self.seat is None:
            return self.mover is not None
        return MAPS.of(now) == "always" or (MAPS.of(now) == "people" and not now.seats[self.seat].computer)


class Resumed(Handover, frozen=True, tag="resumed"):
    """Others have answered, and the mover must hear that the turn goes on."""

    async def compose(self, occasion: Occasion) -> Reply | None:
        now = occasion.now
        if not now.users_at(self.calls_on(now)):
            return None
        return self._reply(now, lines("**So far this turn**", *told(self.events)), "Back to", [])


class Corrected(Handover, frozen=True, tag="corrected"):
    seat: str

    async def compose(self, occasion: Occasion) -> Reply:
        now, undone = occasion.now, told(self.events)
        heading = f"**Correction:** {seat_label(now, self.seat)} takes back their last action."
        if undone:
            heading += " This no longer stands:"
        return self._reply(now, lines(heading, *undone), "To play", [])


class News(Post, frozen=True, tag="news"):
    """Something done out of turn, such as a deal struck or a game conceded."""

    events: list[Event]

    async def compose(self, occasion: Occasion) -> Reply:
        return Reply(lines("**Meanwhile**", *told(self.events)))
