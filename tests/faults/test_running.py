"""Whatever goes wrong around one running process. Each test has its own games, and audits them."""

import asyncio
import copy
import re
import sqlite3
from contextlib import closing

import psutil
import pytest
import pytest_asyncio
from sqlmodel import update

from bot.storage.tables.games import GameRow
from bot.throttle import MOST_AT_ONCE
from tests import standin
from tests.faults.rig import PATIENCE, Rig
from tests.standin import Upload, components_of, text_of

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def rig(tmp_path_factory):
    folder = tmp_path_factory.mktemp("running")
    url = f"sqlite:///{folder}/games.db?timeout=1"
    async with await standin.start() as discord, Rig(discord, url, folder) as rig:
        await rig.launch(LOG_LEVEL="debug", WORKER_PROCESSES="1")
        yield rig
        rig.assert_no_secret_logged()


def messages_of(table):
    return f"/channels/{table.channel}/messages"


async def post_like(table, words):
    def find():
        return [post for post in table.discord.history(table.channel) if words in text_of(post)]

    return (await table.discord.until(find, PATIENCE))[-1]


async def press_forged(table, user, message, custom_id):
    forged = copy.deepcopy(message) | {"components": [{"type": 1, "components": []}]}
    forged["components"][0]["components"].append(
        {"type": 2, "style": 1, "label": "?", "custom_id": custom_id}
    )
    return await (await table.discord.click(user, forged, custom_id)).answer(PATIENCE)


async def test_an_interaction_delivered_twice_acts_once(rig):
    table = await rig.table()
    for _ in range(2):
        await table.move()
        await rig.discord.dispatch("INTERACTION_CREATE", table.sent[-1].payload)
    await table.play_turn()
    assert await rig.audit(table) == 4


async def test_an_interaction_that_arrives_too_late_to_answer_does_nothing(rig):
    table = await rig.table()
    rig.discord.fail("POST", "/interactions/*/callback", 404, code=10062)
    late = await table.try_move()
    await rig.discord.until(
        lambda: f"Could not answer interaction {late.payload['id']}" in rig.output, PATIENCE
    )
    await table.play_turn()
    assert await rig.audit(table) == 2


async def test_an_acknowledgement_that_got_through_despite_an_error_is_honoured(rig):
    table = await rig.table()
    rig.discord.fail("POST", "/interactions/*/callback", 500, after_commit=True)
    await table.play_turn()
    assert await rig.audit(table) == 2


async def test_two_players_bidding_at_once_are_both_heard_and_their_limits_stay_out_of_the_log(rig):
    table = await rig.table(position="[seats.white]\n[seats.green]\nwts = 999\n[seats.red]\nwts = 9")
    white, green = table.users.values()  # White also holds Red.
    await table.slash(white, "research", deck="thruster", bid=0)
    bids = await asyncio.gather(table.slash(green, "bid", amount=987), table.slash(white, "bid", amount=7))
    assert all(bid.ephemeral for bid in bids)
    assert "paying White 8 WT" in text_of(await post_like(table, "Green wins"))
    assert "'bid' in channel" in rig.output and not re.search(r"(?<![,\d])987(?!\d| ms)", rig.output)


@pytest.mark.parametrize(("status", "after_commit"), [(429, False), (500, True), (503, False), (503, True)])
async def test_a_post_survives_discords_errors_and_is_not_repeated(rig, status, after_commit):
    table = await rig.table()
    await rig.all_posted(table)
    rig.discord.fail("POST", messages_of(table), status, after_commit=after_commit)
    await table.play_turn()
    await table.play_turn()
    assert await rig.audit(table) == 4
    assert status in [call.status for call in rig.discord.calls if call.path == messages_of(table)]


async def test_a_move_made_while_the_gateway_is_down_is_replayed_on_resuming(rig):
    table, resumes = await rig.table(), rig.discord.resumes
    await rig.discord.drop_gateway()
    await table.play_turn()
    assert rig.discord.resumes > resumes
    assert await rig.audit(table) == 2


async def test_a_move_lost_with_the_gateway_can_be_made_again(rig):
    table, identifies = await rig.table(), len(rig.discord.identifies)
    await rig.discord.drop_gateway(resumable=False)
    await table.try_move()
    await rig.discord.until(lambda: len(rig.discord.identifies) > identifies, PATIENCE)
    await table.play_turn()
    assert await rig.audit(table) == 2


@pytest.mark.skipif(not psutil.LINUX, reason="Only Linux can limit another process's files")
async def test_with_a_full_disk_nothing_is_confirmed_and_play_goes_on_once_there_is_room(rig):
    table, bot = await rig.table(), psutil.Process(rig.bots[0].process.pid)
    await rig.all_posted(table)
    room = bot.rlimit(psutil.RLIMIT_FSIZE)
    bot.rlimit(psutil.RLIMIT_FSIZE, (0, room[1]))
    try:
        assert "nothing has changed" in (await (await table.try_move()).answer(PATIENCE)).text
    finally:
        bot.rlimit(psutil.RLIMIT_FSIZE, room)
    await table.play_turn()
    assert await rig.audit(table) == 2


async def test_with_a_locked_database_nothing_is_confirmed_and_looking_still_works(rig):
    table = await rig.table()
    await rig.all_posted(table)
    with closing(sqlite3.connect(rig.app.database.file, isolation_level=None)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert "nothing has changed" in (await (await table.try_move()).answer(PATIENCE)).text
        assert "White" in (await table.slash(table.mover, "score")).text
    await table.play_turn()
    assert await rig.audit(table) == 2


async def test_a_damaged_game_and_unreachable_channels_hold_up_no_other(rig):
    damaged, forbidden, failing, sound = [await rig.table() for _ in range(4)]
    await rig.all_posted(forbidden)
    async with rig.app.database.write() as session:
        await session.exec(update(GameRow).filter_by(id=damaged.id).values(state=b"rot", autopilot_due=True))
    rig.discord.fail("POST", messages_of(forbidden), 403, code=50001)
    rig.discord.fail("POST", messages_of(failing), 502, times=10**6)
    assert "cannot be loaded" in (await damaged.move()).text
    for table in (forbidden, failing, sound):
        await table.play_turn()
    assert await rig.audit(sound) == 2
    await rig.discord.until(lambda: f"Game {forbidden.id}: posts are held" in rig.output, PATIENCE)
    assert failing.turns_posted() == forbidden.turns_posted() == []
    await forbidden.play_turn()
    assert await rig.audit(forbidden) == 4


async def test_forged_buttons_and_other_peoples_business_are_refused(rig):
    table, elsewhere = await rig.table(), await rig.table(rig.discord.add_guild())
    white, green = table.users.values()
    await table.slash(white, "research", deck="thruster", bid=0)
    panel = (await elsewhere.slash(elsewhere.mover, "turn")).message
    (income,) = [c["custom_id"] for c in components_of(panel) if c.get("label", "").startswith("Take income")]
    here, there = await post_like(table, "begins"), await post_like(elsewhere, "begins")
    versions = [(await rig.app.games.get(each.id)).row.version for each in (table, elsewhere)]
    unowned = income.replace(f":{elsewhere.mover}:", "::")
    for where, user, post, custom_id, cause in [
        (table, white, here, "not a ticket", "out of date"),
        (table, white, here, "1:::" + "0" * 32, "out of date"),
        (table, white, here, '1:::[["income",{"wts":99}]]', "out of date"),
        (elsewhere, elsewhere.users["green"], there, income, "shown to someone else"),
        (elsewhere, white, there, unowned, "not seated"),
        (table, elsewhere.mover, here, unowned, "another game"),
        (table, white, here, f'1:::[["lobby-start",{{"game_id":{elsewhere.id}}}]]', "another game"),
        (table, green, here, '1:::[["cards reset"]]', "Manage Server"),
    ]:
        answer = await press_forged(where, user, post, custom_id)
        assert answer.ephemeral and cause in answer.text, custom_id
    assert "Manage Server" in (await table.slash(green, "cards upload", file=Upload("a.csv", b"id"))).text
    assert versions == [(await rig.app.games.get(each.id)).row.version for each in (table, elsewhere)]


async def test_another_seats_decision_is_refused(rig):
    table = await rig.table(position="[seats.white]\n[seats.green]\nwts = 5")
    await table.slash(table.users["white"], "research", deck="thruster", bid=0)
    prompt = await post_like(table, "is auctioning")
    before = await rig.app.games.get(table.id)
    for user in (table.users["white"], rig.discord.add_user("onlooker")):
        assert (await (await rig.discord.click(user, prompt, "Pass")).answer(PATIENCE)).ephemeral
    assert (await rig.app.games.get(table.id)).row.state == before.row.state


async def test_a_flood_of_maps_is_cut_short_and_another_player_is_served_first(rig):
    table, other = await rig.table(), await rig.table()
    flood = [await rig.discord.slash(table.mover, table.channel, "market") for _ in range(30)]
    served = await other.slash(other.mover, "market")
    answers = [await each.answer(PATIENCE) for each in flood]
    drawn = [answer for answer in answers if answer.files]
    assert MOST_AT_ONCE <= len(drawn) < 15
    assert all("still working" in answer.text for answer in answers if not answer.files)
    assert served.files and sum(answer.at > served.at for answer in drawn) >= 2
