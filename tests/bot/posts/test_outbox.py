import pytest
from sqlmodel import select, update

from bot.storage.tables.outbox import OutboxRow
from bot.storage.tables.pace import Deadline
from bot.ui import MissingPermission, ThreadClosed, TryLater, Unsendable
from rules.engine import HIDDEN, Answer
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.turn import EndTurn
from tests.support.databases import BOTH_KINDS
from tests.support.stored_games import BOB, open_game, open_question

pytestmark = pytest.mark.parametrize("database_kind", BOTH_KINDS)


def headings(posts):
    return [post.text.partition("\n")[0].split()[-2] for post in posts]


def pinned_text(mailbox):
    return mailbox.messages[max(mailbox.pinned)].text


@pytest.mark.parametrize("fault", [TryLater(), ConnectionResetError()])
async def test_a_failed_post_is_retried_later_with_the_same_nonce_and_keeps_its_place(
    app, begun, posted, mailbox, clock, fault
):
    game = await begun()
    mailbox.faults["send", 1], mailbox.nonces = fault, []
    await app.games.submit(game, "white", EndTurn())
    await app.games.submit(game, "green", EndTurn())
    for seconds, tries in ((0, 1), (1, 1), (1, 2), (3, 2), (1, 3)):
        clock.advance(seconds=seconds)
        assert (await posted(), len(mailbox.nonces)) == ([], tries)
    mailbox.faults.clear()
    clock.advance(seconds=8)
    assert headings(await posted()) == ["White", "Green"]
    assert len(set(mailbox.nonces[:4])) == 1


async def test_unsent_posts_go_out_once_after_a_restart(host, app, begun, posted, mailbox):
    await app.games.submit(await begun(), "white", EndTurn())
    for expected in (["White"], []):
        (await host.start()).connect(mailbox)
        assert headings(await posted()) == expected


async def test_a_forbidden_channel_is_tried_hourly_or_when_a_player_acts(app, begun, posted, mailbox, clock):
    game = await begun(green=None)
    mailbox.faults["send", 1], mailbox.nonces = MissingPermission("Send Messages"), []
    await app.games.submit(game, "white", EndTurn())
    for _ in range(3):
        await posted()
        clock.advance(minutes=20)
    assert len(mailbox.nonces) == 1
    await posted()
    assert len(mailbox.nonces) == 2
    assert "Send Messages" in (await app.games.get(game)).row.post_problem
    await open_game(app, channel=2)
    assert len(await posted()) == 1
    mailbox.faults.clear()
    await app.games.submit(game, "red", Income())
    assert headings(await posted()) == ["White", "Green"]


async def test_a_post_that_may_have_arrived_is_corrected_rather_than_dropped(
    app, begun, posted, mailbox, clock
):
    game = await begun()
    mailbox.faults["send", 1] = TryLater()
    await app.games.submit(game, "white", EndTurn())
    await posted()
    await app.games.undo(game, ["white"])
    mailbox.faults.clear()
    clock.advance(minutes=1)
    turn, correction = await posted()
    assert not turn.pings
    assert "Correction" in correction.text


async def test_an_unreadable_post_does_not_block_the_rest(app, begun, posted):
    game = await begun()
    await app.games.submit(game, "white", EndTurn())
    async with app.database.write() as session:
        await session.exec(update(OutboxRow).values(payload=b"rubbish"))
    await app.games.submit(game, "green", EndTurn())
    assert headings(await posted()) == ["Green"]


async def test_rows_hold_only_what_an_onlooker_sees(app):
    game = await open_game(app)
    async with app.database.read() as session:
        row = (await session.exec(select(OutboxRow).filter_by(kind="started"))).one()
    assert set((await app.games.get(game)).unpack(row.state).game.decks["thruster"][1:]) == {HIDDEN}


async def test_the_pinned_post_follows_the_game_and_comes_back_if_deleted(app, begun, posted, mailbox):
    game = await begun()
    await app.games.submit(game, "white", Research("thruster"))
    await posted()
    assert "**Waiting for** 🟢 Green (Bob), 🔴 Red (Cat)" in pinned_text(mailbox)
    del mailbox.messages[mailbox.pinned.pop()]
    await app.games.submit(game, "green", Answer(await open_question(app, game), "pass"))
    await posted()
    assert "**Waiting for** 🔴 Red (Cat)" in pinned_text(mailbox)


async def test_trouble_with_the_pinned_post_stops_nothing_else(app, posted, mailbox):
    mailbox.faults = {("pin", 1): MissingPermission("Pin Messages"), ("edit", 1): ThreadClosed(locked=False)}
    game = await open_game(app)
    assert "Pin Messages" in (await posted())[-1].text
    for seat in ("white", "green"):
        await app.games.submit(game, seat, EndTurn())
        assert headings(await posted()) == [seat.capitalize()]


async def test_held_posts_are_tried_for_a_month_even_with_no_clock_running(
    app, begun, posted, mailbox, clock
):
    game = await begun()
    async with app.games.editing(game) as (_, match):
        match.row.preferences = {"pace": "none"}
    await app.games.submit(game, "white", EndTurn())
    mailbox.faults["send", 1] = MissingPermission("Send Messages")
    await posted()
    async with app.database.write() as session:
        await session.exec(update(Deadline).values(wake_at=None))
    mailbox.faults.clear()
    clock.advance(hours=1)
    assert headings(await posted()) == ["White"]
    assert (await app.games.get(game)).row.post_problem is None

    mailbox.faults["send", 1] = MissingPermission("Send Messages")
    await app.games.submit(game, "green", EndTurn())
    await posted()
    mailbox.nonces.clear()
    clock.advance(days=31)
    assert (await posted(), mailbox.nonces) == ([], [])


@pytest.mark.parametrize(
    ("objectionable", "words"),
    [(lambda reply: reply.buttons, "**Next:**"), (lambda reply: "Year" in reply.text, "/game log")],
)
async def test_a_post_that_discord_will_not_take_goes_in_a_plainer_form(
    app, begun, posted, mailbox, objectionable, words
):
    async def fussy(channel_id, reply, *, nonce, send=mailbox.send):
        if objectionable(reply):
            raise Unsendable("no")
        return await send(channel_id, reply, nonce=nonce)

    game = await begun()
    mailbox.send = fussy
    await app.games.submit(game, "white", EndTurn())
    (post,) = await posted()
    assert words in post.text and post.pings == [BOB.id]


async def test_a_rationed_edit_of_the_pinned_post_delays_no_turn(app, begun, posted, mailbox, clock):
    game = await begun()
    mailbox.faults["edit", 1] = TryLater(3600)
    for seat in ("white", "green"):
        await app.games.submit(game, seat, EndTurn())
        assert headings(await posted()) == [seat.capitalize()]
    mailbox.faults.clear()
    clock.advance(minutes=1)
    await posted()
    assert "**To play:** 🔴 Red" in pinned_text(mailbox)
