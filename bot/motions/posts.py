"""What the channel is told of a motion, and of seats that wait for players."""

from bot.games import Match, Status
from bot.motions.consent import SILENCE
from bot.motions.kinds import vacant_seats
from bot.posts.post import Occasion, Post
from bot.posts.turns import Handover
from bot.posts.wording import lines, seat_label, seat_labels, told
from bot.ui import Button, Call, Reply, escape
from rules.engine import seat_name


class Proposed(Post, frozen=True, tag="motion"):
    """`notified` are seats with no vote that may still object.

    `newcomer` is a name. Like any payload, it is wiped when the post has been sent.
    """

    motion: int
    mover: str | None
    text: str
    awaited: list[str]
    notified: list[str]
    newcomer: str | None

    async def compose(self, occasion: Occasion) -> Reply | None:
        now = occasion.now
        if not now.status.is_live:
            return None
        mover = seat_label(now, self.mover) if self.mover else "An onlooker"
        text = lines(
            f"**Motion {self.motion}** · {mover} proposes: **{escape(self.text)}.**",
            self.newcomer and f"The new player would be {escape(self.newcomer)}.",
            f"Waiting for {seat_labels(now, self.awaited, ping=True) or 'a server manager'}",
            f"-# One objection defeats it. After {SILENCE.days} days silence counts as consent: "
            "press Agree then to carry it.",
        )
        pings = [now.seats[colour].user_id for colour in (*self.awaited, *self.notified)]
        return Reply(text, buttons=vote_buttons(self.motion), pings=list(dict.fromkeys(filter(None, pings))))


class Carried(Handover, frozen=True, tag="carried"):
    """`seat` is one that has changed hands."""

    seat: str | None

    async def compose(self, occasion: Occasion) -> Reply:
        now = occasion.now
        holder = self.seat and f"Now playing: {seat_label(now, self.seat)}"
        return self._reply(now, lines("**The table decides**", *told(self.events), holder), "To play", [])


class SeatsVacant(Post, frozen=True, tag="seats-vacant"):
    async def compose(self, occasion: Occasion) -> Reply | None:
        now = occasion.now
        if now.status is not Status.PAUSED or not vacant_seats(now):
            return None
        text = "**Take your seats.** Play resumes when all are filled."
        return Reply(text, buttons=seat_buttons(now))


KINDS = (Proposed, Carried, SeatsVacant)


def vote_buttons(motion: int) -> list[Button]:
    def call(vote: str) -> Call:
        return Call("motion-vote", {"motion": motion, "vote": vote})

    return [
        Button("Agree", call("agree"), style="success", public=True),
        Button("Object", call("object"), style="danger", public=True),
        Button("Carry as manager", call("carry"), public=True),
    ]


def seat_buttons(match: Match) -> list[Button]:
    def call(colour: str, computer: bool) -> Call:
        return Call("seat-take", {"game_id": match.id, "colour": colour, "computer": computer})

    vacant = vacant_seats(match)
    return [
        *(Button(f"Take {seat_name(seat)}", call(seat, False), "primary", public=True) for seat in vacant),
        *(
            Button(
                f"Computer for {seat_name(seat)}", call(seat, True), public=True, new_row=seat == vacant[0]
            )
            for seat in vacant
        ),
    ]
