import discord
import pytest

from bot.ui import (
    Button,
    Call,
    ClosedDMs,
    Gone,
    MissingPermission,
    Picture,
    Reply,
    ThreadClosed,
    TryLater,
)


@pytest.fixture
def modules():
    return ["tests.support.sample_commands"]


def with_map(text, name):
    return Reply(text, [Picture(name, b"png", "The map")], buttons=[Button("Go", Call("panel"))])


async def test_a_post_is_sent_edited_pinned_and_pressed_by_anyone(server):
    messenger, channel = server.bot.messenger, server.channel
    message_id = await messenger.send(channel.id, with_map("Year 1", "one.png"), nonce="status")
    await messenger.edit(channel.id, message_id, with_map("Year 2", "two.png"))
    await messenger.pin(channel.id, message_id)
    (pinned,) = channel.pinned_messages()
    assert (pinned.content, [file.filename for file in pinned.attachments]) == ("Year 2", ["two.png"])
    assert (await server.click("bob", pinned, "Go")).content == "Count 0"
    await messenger.unpin(channel.id, message_id)
    assert channel.pinned_messages() == []


async def test_threads_and_direct_messages(server):
    messenger, ann = server.bot.messenger, server.member("ann")
    first = await messenger.create_thread(server.channel.id, "Table 1")
    await messenger.create_thread(first, "Table 2")
    await messenger.send(first, Reply("Welcome"), nonce="a")
    await messenger.dm(ann.id, Reply("Your turn"), nonce="b")
    assert [thread.name for thread in server.channel.threads] == ["Table 1", "Table 2"]
    assert server.channel.threads[0].last_message.content == "Welcome"
    assert ann.user.dm_channel.last_message.content == "Your turn"


async def test_the_missing_permission_is_named(server):
    denied = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = server.guild.create_text_channel("bare", overwrites=denied)
    await server.env.settle()
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    with pytest.raises(MissingPermission) as raised:
        await server.bot.messenger.send(channel.id, with_map("Year 1", "map.png"), nonce="n")
    assert raised.value.permissions == ("Attach Files",)


@pytest.mark.parametrize(
    ("status", "code", "error", "words"),
    [
        (404, 10003, Gone, "channel"),
        (403, 50001, MissingPermission, "View Channel"),
        (400, 50083, ThreadClosed, "archived"),
        (403, 160005, ThreadClosed, "locked"),
        (403, 50007, ClosedDMs, "direct messages"),
        (503, 0, TryLater, "busy"),
    ],
)
async def test_failures_are_told_apart(server, status, code, error, words):
    server.env.inject_error("POST", "/channels/*/messages", status=status, code=code)
    with pytest.raises(error, match=words):
        await server.bot.messenger.send(server.channel.id, Reply("Hello"), nonce="n")


async def test_each_part_of_a_retried_post_has_the_nonce_it_had_before(server):
    for _ in range(2):
        await server.bot.messenger.send(server.channel.id, Reply("line\n" * 600), nonce="outbox row 12" * 5)
    nonces = [sent.json["nonce"] for sent in server.env.http_requests if sent.path.endswith("/messages")]
    assert nonces[:2] == nonces[2:] and len(set(nonces)) == 2 and len(nonces[0]) <= 25


async def test_turning_a_posts_page_leaves_its_buttons_anyones(server):
    buttons = [Button(f"Go {number}", Call("panel", {"count": number})) for number in range(30)]
    await server.bot.messenger.send(server.channel.id, Reply("Pick", buttons=buttons), nonce="n")
    page = await server.click("ann", server.channel.last_message, "Previous")
    assert (await server.click("bob", page, "Go 29")).content == "Count 29"
