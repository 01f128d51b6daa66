"""The leaderboard of solitaire results, and what a solitaire counts for elsewhere."""

from datetime import UTC, datetime

import pytest

from bot.campaigns.points import standings
from bot.chronicle.ratings import ratings
from bot.chronicle.results import GameResult, Placing
from bot.chronicle.solitaires import entries
from rules.engine import Verdict

BOARD = "ann: /campaign leaderboard preset:mars-flotilla"
START = "ann: /game new preset:mars-flotilla\nann: /game start\nann: /scenario place deck:robonaut ship:0"
GIVE_UP = "ann: /scenario launch\nann: !Confirm"


@pytest.fixture
def app_options():
    return {"seed": 1}


def game(game_id, person, *, won, merit=(), assisted=False):
    verdict = Verdict(("red",) * won, merit=merit)
    placing = Placing("red", 1, 0, False, 1, {person: 1} if person else {}, verdict, assisted)
    return GameResult(game_id, "ceo", [placing], [], datetime(2030, 1, game_id, tzinfo=UTC))


def test_wins_stand_above_losses_then_merit_then_the_earlier_game():
    results = [
        game(1, 7, won=False, merit=(99,)),
        game(2, 8, won=True, merit=(3,)),
        game(3, 9, won=True, merit=(5,)),
        game(4, 8, won=True, merit=(5,)),
        game(5, 8, won=False),
        game(6, 7, won=True, merit=(9,), assisted=True),
        game(7, None, won=True, merit=(9,)),
    ]
    board = [(entry.person_id, entry.game_id, entry.wins, entry.games) for entry in entries(results)]
    assert board == [(9, 3, 1, 1), (8, 4, 2, 3), (7, 1, 0, 1)]


def test_a_solitaire_rates_nobody_and_only_a_win_is_a_campaign_win():
    results = [game(1, 7, won=False), game(2, 8, won=True)]
    table = standings(result.placings for result in results)
    assert ratings(results) == [] and [(s.person_id, s.points, s.wins) for s in table] == [
        (8, 12, 1),
        (7, 2, 0),
    ]


async def test_a_clean_game_is_listed_until_its_player_is_erased(table):
    ended = await table.play(f"{START}\n{GIVE_UP}")
    assert "personal best" in ended.posts[1].text
    assert "ann: lost (0 of 11 ships from 1 card) in game 1" in (await table.say(BOARD)).text
    await table.play("ann: /privacy\nann: !Erase my data\nann: !Erase for good")
    shown = (await table.say(BOARD.replace("ann", "bob"))).text
    assert "former player" in shown and "ann" not in shown


@pytest.mark.parametrize(
    "help_taken", ["ann: /game adjust seat:white wts:1", "ann: /game rewind year:1\nann: !Confirm"]
)
async def test_an_adjusted_or_rewound_game_is_not_listed(table, help_taken):
    ended = await table.play(f"{START}\n{help_taken}\n{GIVE_UP}")
    assert "not on the leaderboard" in ended.posts[1].text
    assert "Nobody on this server has a result" in (await table.refused(BOARD)).text


async def test_a_game_from_a_position_is_not_listed(table):
    await table.start_from('preset = "mars-flotilla"\n[seats.red]')
    await table.play(GIVE_UP.replace("ann", "red"))
    assert "Nobody on this server has a result" in (await table.refused(BOARD)).text
