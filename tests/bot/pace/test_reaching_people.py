from datetime import UTC, datetime

import pytest

from bot.pace.availability import quiet_ends
from bot.storage.tables.pace import NotifySettings
from bot.ui import ClosedDMs, Gone, MissingPermission, ThreadClosed, TryLater
from rules.solar.turn import EndTurn


def dms(exchange):
    return [shown.text for shown in exchange.messages if shown.channel == "dm"]


def failing(error):
    async def fail(*_, **__):
        raise error

    return fail


async def test_direct_messages_are_opt_in_and_take_over_the_reminders(table, paced):
    assert dms(await table.say("red: /notify dms:yes"))
    assert not dms(await paced.act("white", EndTurn()))
    handed = await paced.act("green", EndTurn())
    assert paced.pinged(handed) == ["red"] and "your turn" in dms(handed)[0]
    reminded = await table.wait(hours=12)
    assert len(dms(reminded)) == 1 and not reminded.posts


async def test_closed_direct_messages_fall_back_to_the_channel(table, paced, monkeypatch):
    monkeypatch.setattr(table.messenger, "dm", failing(ClosedDMs()))
    assert "privacy settings" in (await table.say("white: /notify dms:yes")).text
    reminded = await table.wait(hours=12)
    assert paced.pinged(reminded) == ["white"] and "privacy settings" in reminded.text


async def test_quiet_hours_hold_the_ping_and_the_time_out_until_morning(table, paced):
    await paced.prefer(pace="hours", expiry="default")
    assert "it is 21:00" in (await table.say("green: /notify quiet:20-8 zone:tokyo")).text
    assert paced.pinged(await paced.act("white", EndTurn())) == []
    assert not (await table.wait(hours=10)).posts
    morning = await table.wait(hours=1)
    assert paced.pinged(morning) == ["green"] and "2 hours" in morning.text
    await table.wait(hours=2)
    assert (await paced.game()).active == "red"


def test_quiet_hours_follow_summer_time_and_spare_live_games():
    settings = NotifySettings(person_id=1, time_zone="Europe/Berlin", quiet_from=22, quiet_until=8)
    night = datetime(2030, 3, 30, 22, tzinfo=UTC)
    assert quiet_ends(settings, "day", night) == datetime(2030, 3, 31, 6, tzinfo=UTC)
    assert quiet_ends(settings, "live", night) is None


@pytest.mark.parametrize("early", [False, True])
async def test_a_holiday_stops_the_clock_and_the_return_restarts_it(table, paced, early):
    await paced.prefer(expiry="default")
    assert "White is away for 10 days" in (await table.say("white: /notify holiday:10")).text
    assert not (await table.wait(days=9)).posts
    back = await (table.say("white: /notify holiday:0") if early else table.wait(days=1))
    assert paced.pinged(back) == ["white"] and "24 hours" in back.text
    await table.wait(days=1)
    assert (await paced.game()).active == "green"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("quiet:22-8", "time zone"),
        ("quiet:10pm zone:Berlin", "24-hour"),
        ("quiet:1-23 zone:Berlin", "holiday"),
        ("zone:UTC+2", "by a city"),
        ("zone:../../qqqq", "no time zone"),
        ("holiday:31", "at most 30"),
    ],
)
async def test_bad_settings_are_refused(table, options, words):
    assert words in (await table.refused(f"ann#dm: /notify {options}")).text


async def test_time_zones_autocomplete(table):
    assert "America/Sao_Paulo" in (await table.say("ann: ?/notify zone:são pa")).text


@pytest.mark.parametrize("error", [ThreadClosed(locked=True), MissingPermission("Send Messages"), TryLater()])
async def test_nobody_times_out_while_posts_cannot_arrive(table, paced, monkeypatch, error):
    await paced.prefer(expiry="default")
    await table.say("green: /notify dms:yes")
    with monkeypatch.context() as broken:
        broken.setattr(table.messenger, "send", failing(error))
        told = dms(await paced.act("white", EndTurn()))
        for _ in range(3):
            told += dms(await table.wait(days=1))
        assert (await paced.game()).active == "green"
        if not isinstance(error, TryLater):
            assert sum(str(error) in text for text in told) == 1
            assert str(error) in (await table.say("red#elsewhere: /games")).text
    assert "green" in paced.pinged(await table.wait(hours=1))
    await table.wait(hours=1)
    await table.wait(hours=22)
    assert (await paced.game()).active == "green"
    await table.wait(hours=2)
    assert (await paced.game()).active == "red"


async def test_a_game_whose_channel_is_deleted_can_be_moved(table, paced, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(table.messenger, "send", failing(Gone("channel")))
        await paced.act("white", EndTurn())
    await table.say("red: /games")
    assert "new thread" in (await table.refused("!Move game 1 here")).text
    await table.say("red#fresh: /games")
    moved = await table.say("!Move game 1 here")
    assert paced.pinged(moved) == ["green"] and {post.channel for post in moved.posts} == {"fresh"}
    await table.say("green#fresh: /end")


async def test_a_reminder_is_sent_to_an_archived_thread_on_discord(server, clock):
    thread_id = await server.bot.messenger.create_thread(server.channel.id, "Table 1")
    server.channel = server.channel.threads[0]
    await server.slash("ann", "game new")
    await server.slash("bob", "game join")
    await server.slash("ann", "game start")
    await (await server.bot.fetch_channel(thread_id)).edit(archived=True)
    clock.advance(hours=12)
    await server.catch_up()
    assert "Time left: 12 hours" in server.channel.last_message.content
