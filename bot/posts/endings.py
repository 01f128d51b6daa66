"""The last post of a game."""

from typing import ClassVar

from bot.games import Match
from bot.posts.post import Occasion, Post
from bot.posts.wording import lines, seat_label, told
from bot.ui import Reply, escape
from rules.engine import Event, Result


class Finished(Post, frozen=True, tag="finished"):
    keeps_view: ClassVar[bool] = True

    events: list[Event]

    async def compose(self, occasion: Occasion) -> Reply:
        now, then = occasion.now, occasion.then
        assert then.game.result
        text = lines(
            f"**Game {now.id} ends in {now.kind.period} {then.game.year}**",
            *told(self.events),
            final_score(now, then.game.result),
            "-# The dice seed, to check against the first post and the rolls in `/game log`: "
            + now.state.chance.seed,
        )
        pictures = await occasion.pictures.of_turn(then, self.events, now.names)
        return Reply(text, pictures=pictures, pings=now.users_at(list(now.seats)))


def final_score(match: Match, result: Result) -> str:
    rows, place = [], 1
    for sharing in result.ranking:
        for seat in sharing:
            shared = "=" if len(sharing) > 1 else ""
            rank = f"**#{place}{shared}** " * (len(result.scores) > 1)
            rows.append(f"{rank}{seat_label(match, seat)}: {_standing(result, seat)}")
            rows += [f"- {escape(line.label)}: {line.points}" for line in result.scores[seat]]
        place += len(sharing)
    return lines(*rows)


def _standing(result: Result, seat: str) -> str:
    vp, verdict = result.total(seat), result.verdict
    if verdict is None:
        return f"**{vp} VP**"
    note = escape(verdict.note) * (seat in verdict.winners or not verdict.winners)
    return f"**{'won' if seat in verdict.winners else 'lost'}**{note}" + f" · {vp} VP" * bool(vp)
