"""What the solitaires and the cooperative game of Exodus leave in the records."""

from datetime import UTC, datetime

import pytest

from bot.chronicle.ratings import ratings
from bot.chronicle.results import GameResult, Placing
from rules.engine import Verdict


@pytest.mark.parametrize(("winners", "rated"), [((), 0), (("red", "green"), 0), (("red",), 2)])
def test_a_game_won_or_lost_together_changes_no_rating(winners, rated):
    placings = [
        Placing(seat, person, 0, False, 1, {person: 1}, Verdict(winners))
        for person, seat in enumerate(("red", "green"), 1)
    ]
    result = GameResult(1, "exodus-coop", placings, [], datetime(2030, 1, 1, tzinfo=UTC))
    assert len(ratings([result])) == rated


async def test_a_solitaire_played_from_set_up_reaches_its_leaderboard(table):
    await table.play(
        "ann: /game new preset:exodus-solitaire\nann: /game start\nann: /do concede\nann: !Confirm"
    )
    board = await table.play("ann: /campaign leaderboard preset:exodus-solitaire")
    assert "Exodus solitaire" in board.text and "won 0 of 1" in board.text
