"""Writing a game's result in the transaction that ends it, so that it counts exactly once."""

from collections import Counter

import msgspec

from bot.chronicle.feats import feats_of
from bot.chronicle.history import History, read_history
from bot.chronicle.post import Chronicle
from bot.chronicle.results import Placing
from bot.games import Change, Match, Status
from bot.posts.post import enqueue
from bot.storage import Session
from bot.storage.tables.results import ResultRow


async def record_result(session: Session, change: Change) -> None:
    """A listener, after those that post the final score and count a stand-in's last turn."""
    match = change.after
    if match.status is not Status.FINISHED or change.before.status is Status.FINISHED:
        return
    history = await read_history(session, match)
    placings = _placings(match, history)
    players = {placing.seat: placing.player for placing in placings if placing.player}
    row = ResultRow(
        game_id=match.id,
        ranked=match.row.from_setup,
        placings=msgspec.to_builtins(placings, str_keys=True),
        feats=[]
        if history.adjusted
        else msgspec.to_builtins(feats_of(history.moments, match.view(), players)),
        at=match.row.changed_at,
    )
    await session.merge(row)
    enqueue(session, match, Chronicle())


def _placings(match: Match, history: History) -> list[Placing]:
    game = match.state.game
    assert game.result
    assisted = history.adjusted or history.rewound
    placings: list[Placing] = []
    for sharing in game.result.ranking:
        place = len(placings) + 1
        for seat in sharing:
            turns = history.turns(seat)
            played = dict(Counter(filter(None, turns)))
            vp, conceded = game.result.total(seat), seat in game.retired
            placings.append(
                Placing(seat, place, vp, conceded, len(turns), played, game.result.verdict, assisted)
            )
    return placings
