"""`/game rewind` in an Interstellar game."""

from rules.interstellar.ending.quitting import EndVoyage
from rules.interstellar.turn import EndTurn
from tests.support.starship_table import CRUISE, RIVAL, ship_at


async def test_a_rewind_takes_back_the_move_and_the_end_of_a_voyage(table):
    await table.start_from(CRUISE + RIVAL, dice=[6] * 40)
    game_id = (await table.match()).id

    async def act(seat, action):
        await table.app.games.submit(game_id, seat, action)

    await act("white", EndTurn())
    before = [await ship_at(table, seat) for seat in ("white", "red")]
    await act("red", EndTurn())
    await act("white", EndVoyage())
    assert (await ship_at(table)).at != before[0].at

    await table.play("white: /game rewind seat:red year:6\nred: !Agree")

    assert [await ship_at(table, seat) for seat in ("white", "red")] == before
    await act("red", EndTurn())
    game = (await table.match()).state.game
    assert (game.year, game.active) == (7, "white")
