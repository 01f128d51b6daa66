"""The chronicle's pictures. These run in a worker process, which also does the unpacking."""

from bot.games import Match
from bot.ui import Picture
from render.chronicle import score_chart
from rules.engine import View
from rules.solar.scoring import total_score


def draw_scores(match: Match, snapshots: list[bytes]) -> Picture:
    """`snapshots` are the states in which each year began."""
    views = _history(match, snapshots)
    # A year begins with the scores that the one before it ended with.
    by_year = {view.game.year - 1: view for view in views[:-1]} | {views[-1].game.year: views[-1]}
    scores = {seat: [total_score(view, seat) for view in by_year.values()] for seat in views[-1].game.seats}
    names = {colour: seat.name for colour, seat in match.seats.items() if seat.name}
    drawn = score_chart(list(by_year), scores, names, match.kind.period)
    return Picture(drawn.name, drawn.data, drawn.alt)


def draw_time_lapse(match: Match, snapshots: list[bytes]) -> Picture:
    drawn = match.kind.time_lapse(_history(match, snapshots))
    return Picture(drawn.name, drawn.data, drawn.alt)


def _history(match: Match, snapshots: list[bytes]) -> list[View]:
    return [*(match.unpack(snapshot).view() for snapshot in snapshots), match.view()]
