import asyncio

import pytest
from sqlmodel import func, select, update

from bot.games import AlreadyDone, Stale, Status
from bot.games.history import public_log
from bot.storage.tables.games import GameRow, SheetsRow
from bot.storage.tables.history import TurnSnapshot
from rules.engine import Answer, Refusal
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.turn import Concede, EndTurn
from tests.support.stored_games import ANN, BOB, CAT, ON_HYGIEA, PROSPECT_HYGIEA, open_game, open_question


@pytest.fixture
def app(host):
    return host.app


async def wts(app, game_id):
    return (await app.games.get(game_id)).view().game.wts["white"]


async def test_an_auction_survives_a_restart(host):
    game = await open_game(host.app)
    await host.app.games.submit(game, "white", Research("thruster"))
    await host.app.games.submit(game, "green", Answer(await open_question(host.app, game), "bid", 3))
    before = (await host.app.games.get(game)).state
    after = (await (await host.start()).games.get(game)).state
    assert (after.game, after.chance) == (before.game, before.chance)
    assert after.view().awaited == ["red"]


async def test_a_repeated_key_does_nothing_even_at_the_same_moment(app):
    game = await open_game(app)
    tries = [app.games.submit(game, "white", Income(), key="click") for _ in range(3)]
    results = await asyncio.gather(*tries, return_exceptions=True)
    assert sorted(type(result).__name__ for result in results) == ["AlreadyDone", "AlreadyDone", "Played"]
    assert await wts(app, game) == 6


async def test_a_key_stays_used_after_an_undo_but_not_after_a_refusal(app):
    game = await open_game(app)
    with pytest.raises(Refusal, match="White's turn"):
        await app.games.submit(game, "green", Income(), key="click")
    await app.games.submit(game, "white", Income(), key="click")
    await app.games.undo(game, ["white"])
    with pytest.raises(AlreadyDone):
        await app.games.submit(game, "white", Income(), key="click")


async def test_simultaneous_bids_both_count(app):
    game = await open_game(app)
    await app.games.submit(game, "white", Research("thruster"))
    asked = await open_question(app, game)
    await asyncio.gather(
        app.games.submit(game, "green", Answer(asked, "bid", 2)),
        app.games.submit(game, "red", Answer(asked, "bid", 4)),
    )
    (last_word,) = (await app.games.get(game)).view().game.decisions
    assert "Red at 3 WT" in last_word.prompt


async def test_a_batch_is_all_or_nothing(app):
    game = await open_game(app)
    with pytest.raises(Refusal):
        await app.games.submit(game, "white", Income(), Income())
    assert await wts(app, game) == 4
    played = await app.games.submit(game, "white", Income(), EndTurn())
    assert (await wts(app, game), played.match.view().awaited) == (6, ["green"])


async def test_a_batch_cannot_peek_at_a_roll(app):
    game = await open_game(app, ON_HYGIEA)
    with pytest.raises(Refusal, match="one at a time"):
        await app.games.submit(game, "white", PROSPECT_HYGIEA, Income())


async def test_a_button_from_an_earlier_turn_is_stale(app):
    game = await open_game(app)
    turn = (await app.games.get(game)).view().game.turn
    await app.games.submit(game, "white", EndTurn(), turn=turn)
    await app.games.submit(game, "green", EndTurn())
    await app.games.submit(game, "red", EndTurn())
    with pytest.raises(Stale, match="earlier turn"):
        await app.games.submit(game, "white", EndTurn(), turn=turn)
    async with app.database.read() as session:
        began = await session.exec(select(TurnSnapshot.year, TurnSnapshot.seat).order_by(TurnSnapshot.number))
        assert began.all() == [(1, "white"), (1, "green"), (1, "red"), (2, "white")]


async def test_a_paused_game_refuses_actions_and_undo(app):
    game = await open_game(app)
    await app.games.submit(game, "white", Income())
    async with app.games.editing(game) as (_, match):
        match.row.status = Status.PAUSED
    for attempt in (app.games.submit(game, "white", EndTurn()), app.games.undo(game, ["white"])):
        with pytest.raises(Refusal, match="paused"):
            await attempt


async def test_a_failing_listener_leaves_the_game_as_it_was(app):
    async def full_disk(session, change):
        raise OSError

    game = await open_game(app)
    app.games.listeners.append(full_disk)
    with pytest.raises(OSError):
        await app.games.submit(game, "white", Income(), key="click")
    async with app.database.read() as session:
        assert len(await public_log(session, game)) == 1
    app.games.listeners.pop()
    await app.games.submit(game, "white", Income(), key="click")
    assert await wts(app, game) == 6


async def test_a_channel_has_one_live_game_and_keeps_its_finished_ones(app):
    first = await open_game(app)
    with pytest.raises(Refusal, match="already has a game"):
        await open_game(app)
    await app.games.submit(first, "green", Concede())
    await app.games.submit(first, "red", Concede())
    second = await app.games.get(await open_game(app))
    old = await app.games.get(first)
    assert (old.status, (await app.games.find(1)).id) == (Status.FINISHED, second.id)
    assert second.view().game.turn > old.state.chance.ids
    with pytest.raises(Stale):
        await app.games.in_channel(1, first)
    async with app.database.read() as session:
        assert await session.scalar(select(func.count()).select_from(SheetsRow)) == 1


async def test_someone_with_several_seats_acts_as_the_awaited_one(app):
    game = await open_game(app, red=ANN)
    assert (await app.games.get(game)).seat_of(ANN.id) == "white"
    match = (await app.games.submit(game, "white", Research("thruster"))).match
    assert (match.seat_of(ANN.id), match.seat_of(BOB.id)) == ("red", "green")
    with pytest.raises(Refusal, match="not seated"):
        match.seat_of(CAT.id)


async def test_a_damaged_game_says_so_and_can_be_abandoned(app):
    game = await open_game(app)
    async with app.database.write() as session:
        await session.exec(update(GameRow).values(state=b"rubbish"))
    with pytest.raises(Refusal, match="cannot be loaded"):
        await app.games.submit(game, "white", Income())
    async with app.games.editing(game) as (_, match):
        match.row.status = Status.ABANDONED
    assert await open_game(app) != game
