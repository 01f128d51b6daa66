"""The words and posts that chase a player."""

from datetime import timedelta

from bot.games import Match, Status
from bot.kinds import kind_of
from bot.pace.deadlines import PLAY
from bot.posts.post import Occasion, Post
from bot.posts.prompts import choice_buttons
from bot.posts.turns import TAKE_TURN
from bot.posts.wording import lines, seat_label
from bot.storage.tables.pace import Deadline
from bot.ui import Button, Call, ClosedDMs, Reply, escape
from rules.engine import REMINDERS, Decision, View
from rules.engine.wording import count

MEND_POSTS = (
    "Once that is mended, `/game status` there sends them. Or use `/games` in a new thread to move it."
)


class Reminder(Post, frozen=True, tag="reminder"):
    seat: str
    offer: int
    turn: int
    time_left: str
    dms_closed: bool

    async def compose(self, occasion: Occasion) -> Reply | None:
        now = occasion.now
        if now.status is not Status.RUNNING:
            return None
        view = now.view()
        task = awaited_for(view, self.seat, self.offer)
        if not task or (self.offer == PLAY and view.game.turn != self.turn):
            return None
        decision = _question(view, self.seat, self.offer)
        return Reply(
            lines(
                f"⏰ {seat_label(now, self.seat, ping=True)}: {task} {self.time_left}".rstrip(),
                *(f"⚠️ {escape(text)}" for text in REMINDERS.ask(view, self.seat)),
                f"-# {ClosedDMs()} Or turn them off with `/notify`." if self.dms_closed else None,
            ),
            buttons=choice_buttons(decision) if decision else [TAKE_TURN],
            pings=now.users_at([self.seat]),
        )


class StandingIn(Post, frozen=True, tag="standing-in"):
    seat: str

    async def compose(self, occasion: Occasion) -> Reply:
        now = occasion.now
        user_id = now.seats[self.seat].user_id
        return Reply(
            f"⌛ Time is up for {seat_label(now, self.seat)}. A computer stands in until they are back.",
            buttons=[come_back_button(now, "Take my seat back")],
            pings=[user_id] if user_id else [],
        )


def come_back_button(match: Match, label: str) -> Button:
    return Button(label, Call("come-back", {"game_id": match.id}), style="primary", public=True)


def awaited_for(view: View, seat: str, offer: int) -> str | None:
    """As a sentence in Markdown, or None if the seat is no longer awaited for it."""
    if decision := _question(view, seat, offer):
        return f"your answer is awaited. {escape(decision.prompt)}"
    when = f"{kind_of(view.game.preset).period} {view.game.year}"
    return f"it is your turn in {when}." if offer == PLAY and seat in view.awaited else None


def clock_text(clock: Deadline, left: timedelta | None) -> str:
    if clock.held == "holiday":
        return "The clock is stopped for your holiday."
    if left is None:
        return ""
    if left > timedelta():
        return f"{'Time left:' if clock.offer == PLAY else 'It lapses in'} {span(left)}."
    return f"Overdue by {span(-left)}." if -left >= timedelta(minutes=1) else "Time is up."


def span(length: timedelta) -> str:
    for unit, least in (("day", 2), ("hour", 2)):
        if (many := length / timedelta(**{f"{unit}s": 1})) >= least:
            return count(round(many), unit)
    return count(max(1, round(length / timedelta(minutes=1))), "minute")


def game_link(match: Match) -> str:
    return f"**Game {match.id}** in <#{match.row.channel_id}>"


def _question(view: View, seat: str, offer: int) -> Decision | None:
    asked = view.decisions_for(seat)
    return next((each for each in asked if (PLAY if each.frame is not None else each.id) == offer), None)
