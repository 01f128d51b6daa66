import pytest

from bot.ui import MissingPermission
from rules.engine import Answer
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.turn import EndTurn
from tests.support.stored_games import ON_HYGIEA, PROSPECT_HYGIEA, open_question


@pytest.fixture
async def act(table):
    await table.start_from(ON_HYGIEA + "wts = 99")
    game_id = (await table.match()).id
    return lambda seat, *actions: table.app.games.submit(game_id, seat, *actions)


@pytest.mark.parametrize("command", ["/game status", "/game log", "/game settings", "/game join", "/undo"])
async def test_a_channel_with_no_game_says_how_to_open_one(table, command):
    assert "/game new" in (await table.refused(f"ann: {command}")).text


async def test_status_offers_each_player_what_awaits_them(table, act):
    assert (await table.say("white: /game status")).buttons == ["Take turn"]
    assert (await table.say("green: /game status")).buttons == []
    await act("white", Research("thruster"))
    await table.catch_up()
    assert "Pass" in (await table.say("green: /game status")).buttons


async def test_status_explains_held_posts_and_tries_them_again(table, act, monkeypatch):
    async def forbidden(*_, nonce):
        raise MissingPermission("Attach Files")

    with monkeypatch.context() as patch:
        patch.setattr(table.messenger, "send", forbidden)
        await act("white", EndTurn())
        assert (await table.catch_up()).posts == []
    status = await table.say("green: /game status")
    assert "Attach Files" in status.reply.text
    assert "Next:" in status.posts[0].text


async def test_the_log_shows_rolls_and_events_but_no_secret_limit(table, act):
    await act("white", PROSPECT_HYGIEA)
    await act("white", EndTurn())
    await act("green", Research("thruster"))
    asked = await open_question(table.app, (await table.match()).id)
    await act("red", Answer(asked, "bid", 77))
    await act("white", Answer(asked, "pass"))
    log = (await table.say("white: /game log")).reply.text
    assert "Red bids 1 WT" in log
    assert "77" not in log
    rolls = (await table.say("white: /game log kind:rolls")).reply.text
    assert "(draw " in rolls
    assert "bids" not in rolls


async def test_the_log_pages_and_filters(table, act, monkeypatch):
    monkeypatch.setattr("bot.commands.game.log._PAGE_LENGTH", 200)
    for seat in ("white", "green", "red") * 3:
        await act(seat, Income(), EndTurn())
    await table.catch_up()
    latest = await table.say("white: /game log")
    assert ("Year 4 begins" in latest.text, latest.buttons) == (True, ["First", "Earlier"])
    first = await table.say("white: !First")
    assert ("page 1 of" in first.text, first.buttons) == (True, ["Later", "Latest"])
    (line,) = (await table.say("white: /game log seat:Green year:2 kind:income")).text.splitlines()[2:]
    assert line.startswith("- Green")
    assert "Nothing in the log" in (await table.say("white: /game log year:50")).text
    assert "no seat" in (await table.refused("white: /game log seat:purple")).text


async def test_undo_says_what_it_took_back_and_the_log_remembers(table, act):
    income = await act("white", Income())
    assert "White acted last" in (await table.refused("green: /undo")).text
    assert income.events[0].text in (await table.say("white: /undo")).text
    assert "(taken back)" in (await table.say("green: /game log")).text
