"""Where a game stands: the text of the pinned post and of `/game status`."""

from bot.games import Match, Status
from bot.games.preferences import pace_text
from bot.posts.endings import final_score
from bot.posts.post import Occasion, Post
from bot.posts.wording import lines, seat_label, seat_labels
from bot.ui import Reply, escape
from rules.engine import View


class StatusChanged(Post, frozen=True, tag="status"):
    """The outbox edits this into the pinned post."""

    async def compose(self, occasion: Occasion) -> Reply:
        return Reply(status_text(occasion.now))


def status_text(match: Match) -> str:
    if match.status is Status.ABANDONED:
        return f"**Game {match.id}** was abandoned."
    view = match.view()
    game = view.game
    heading = f"**Game {match.id}** · {match.kind.period} {game.year}"
    if game.result:
        return lines(f"{heading} · finished: {escape(game.result.reason)}", final_score(match, game.result))
    return lines(
        f"{heading} · **paused**" if match.status is Status.PAUSED else heading,
        *(_standing(match, view, seat) for seat in game.seats),
        *(
            f"**Waiting for** {seat_labels(match, decision.seats)}: {escape(decision.prompt)}"
            for decision in game.decisions
        ),
        None if view.blocking else f"**To play:** {seat_label(match, game.active)}",
        f"-# {pace_text(match)}",
    )


def _standing(match: Match, view: View, seat: str) -> str:
    if seat in view.game.retired:
        return f"{seat_label(match, seat)}: has left"
    return f"{seat_label(match, seat)}: {', '.join(match.kind.standing(view, seat))}"
