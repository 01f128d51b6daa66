import re

import pytest
from sqlmodel import select

from bot.storage.tables.games import GameRow
from bot.storage.tables.outbox import OutboxRow
from bot.storage.tables.pace import Deadline
from bot.storage.tables.results import ResultRow

BOOST = "/boost cards:crew, Mirror Steamer, Cat Fusion"
LAUNCH = f"{BOOST}\n/transfer cards:all\n/fuel load:6"


async def follow(table, shown, *, typing=False, fly="Fly, rolling"):
    """Do as the tutorial says until it ends. Returns the commands that it taught."""
    taught = []
    for _ in range(70):
        if "You have built your first factory" in shown.text:
            return taught
        if step := re.search(r"Type `(/(\w+).*)`, or press", shown.text):
            taught.append(step[2])
            shown = await table.say(step[1] if typing else f"!Run /{step[2]}")
        else:
            onward = [label for label in shown.buttons if label in ("Fly", fly, "Confirm")]
            assert onward, (shown.text, shown.buttons)
            shown = await table.say(f"!{onward[0]}")
    raise AssertionError(f"The tutorial never ends: {taught}")


async def rows(table, kind):
    async with table.app.database.read() as session:
        return list(await session.exec(select(kind)))


@pytest.mark.parametrize("app_options", [{"dice": [2]}])
async def test_the_whole_mission_typed_in_a_dm(table):
    taught = await follow(table, await table.say("ann#dm: /tutorial"), typing=True)
    assert " ".join(taught) == (
        "boost transfer fuel fly end fly prospect end refuel transfer fly end "
        "research end boost transfer fuel fly end fly industrialize"
    )
    assert [await rows(table, kind) for kind in (OutboxRow, Deadline, ResultRow)] == [[], [], []]
    assert "only in a server's channel" in (await table.refused("/income")).text


@pytest.mark.parametrize(("app_options", "fly"), [({"dice": [1]}, "Fly, rolling"), ({}, "Fly, paying 4 WT")])
async def test_a_burnt_or_poorer_crew_still_builds_the_factory(table, fly):
    assert "income" in await follow(table, await table.say("ann: /tutorial"), fly=fly)
    assert table.posts == []


async def test_the_step_follows_detours_undo_and_restarts(table):
    await table.say("ann: /tutorial")
    assert "Type `/end`" in (await table.say("/income")).text
    assert f"Type `{BOOST}" in (await table.say("/undo")).text
    await table.say("/boost cards:crew")
    await table.restart()
    assert "Type `/end`" in (await table.say("/tutorial")).text
    assert "Type `/boost cards:Mirror Steamer, Cat" in (await table.say("/end")).text
    assert "Mirror Steamer" in (await table.say("?/boost cards:mir")).text


async def test_a_stranded_pupil_has_a_way_back(table):
    await table.play(f"ann: /tutorial\n{LAUNCH}\n/fly to:Shackleton\n!Fly")
    shown = await table.say("/fuel dump:5")
    shown = await table.say("!Confirm") if "Confirm" in shown.buttons else shown
    assert "cannot go on" in shown.text
    assert f"Type `{BOOST}" in (await table.say("!Restart this part")).text
    assert len(await rows(table, GameRow)) == 1


@pytest.mark.parametrize("app_options", [{"dice": [2]}])
@pytest.mark.parametrize(("reached", "first"), [("part 2", "refuel"), ("part 3", "research")])
async def test_each_later_part_can_be_finished_from_its_start(table, reached, first):
    shown = await table.say("ann: /tutorial")
    while reached not in shown.text:
        shown = await table.say("!1")
    assert (await follow(table, await table.say("!Restart this part")))[0] == first


async def test_a_real_game_in_the_channel_is_left_alone(table):
    await table.start_from("[seats.red]\n[seats.green]")
    await table.play("red: /help\ngreen: /help")
    before, posts = (await table.match()).row.version, len(table.posts)
    assert "another channel" in (await table.refused("red: /tutorial")).text
    await table.play(f"cat: /tutorial\n{LAUNCH}\n/undo\nred#dm: /tutorial\n/income\n/end")
    assert ((await table.match()).row.version, len(table.posts)) == (before, posts)
    await table.say("red: /income")
    assert (await table.match()).row.version == before + 1


async def test_an_old_button_does_nothing_once_the_pupil_has_a_real_seat(table):
    await table.play("ann: /tutorial\nbob: /game new\nann: /game join")
    assert "behind you" in (await table.refused("ann: !Run /boost")).text


async def test_leaving(table):
    await table.say("ann: /tutorial")
    await table.say("!Leave the tutorial")
    assert "no game in this channel" in (await table.refused("/income")).text


async def test_in_discord_it_is_private(server):
    step = await server.click("ann", await server.slash("ann", "tutorial"), "Run /boost")
    assert "/transfer" in step.content
    assert "/boost" in (await server.slash("ann", "undo")).content
    assert server.seen_by("bob") == []


async def test_the_rival_lets_an_auction_go(table):
    await table.say("ann: /tutorial")
    after_waiting = (await table.say("/research deck:refinery")).text.partition("Waiting for")[2]
    assert re.search(r"^- Red .*CVD Molding", after_waiting, re.MULTILINE)


async def test_erasing_a_pupil_closes_the_practice_game_quietly(table):
    await table.play("ann#dm: /tutorial\n/privacy\n!Erase my data…\n!Erase for good")
    (game,) = await rows(table, GameRow)
    assert (game.status.is_live, game.preferences, await rows(table, OutboxRow)) == (False, {}, [])
