"""The real discord.py code, under simcord."""

import asyncio

import pytest

from bot.discord_front import responding
from tests.support.discord_table import answer_to, components


@pytest.fixture
def modules():
    return ["tests.support.sample_commands"]


async def test_options_arrive_typed(server):
    options = {"to": "Ceres", "burns": 2, "craft": "freighter", "land": True, "from": "Luna"}
    answer = await server.slash("ann", "travel", pilot=server.member("bob"), **options)
    assert answer.content == "Luna to Ceres, 2, freighter, True, bob"
    assert answer.ephemeral


async def test_autocomplete_stops_at_25_and_sees_the_other_options(server):
    choices = await server.member("ann").autocomplete(server.channel, "travel", "to", "Ce", burns=2)
    assert [choice["value"] for choice in choices] == [f"Ce2-{n}" for n in range(25)]


async def test_a_public_reply_is_the_only_message_left(server):
    answer = await server.slash("ann", "land", thrust=4)
    assert [message.id for message in server.seen_by("ann")] == [answer.id]
    assert [message.id for message in server.seen_by("bob")] == [answer.id]
    assert answer.attachments[0].description == "The map"


async def test_nobody_else_sees_a_public_command_refused_or_failing(server):
    assert "nothing has changed" in (await server.slash("ann", "crash")).content
    refusal = await server.slash("ann", "land", thrust=3)
    assert (await server.click("ann", refusal, "Rule G1")).content == "All about G1."
    assert server.seen_by("bob") == []


async def test_a_panel_updates_in_place_but_never_over_a_public_post(server):
    post = await server.slash("ann", "land", thrust=4)
    panel = await server.click("bob", post, "Anyone's")
    assert panel.ephemeral
    await server.click("bob", panel, "More")
    assert [message.content.split("\n")[-1] for message in server.seen_by("bob")] == ["Landed.", "Count 1"]
    assert "someone else" in (await server.click("bob", post, "Mine")).content


async def test_buttons_and_open_forms_survive_a_restart(server):
    panel = await server.slash("ann", "panel")
    assert "Paid" in (await server.click("ann", panel, "Once")).content
    form = await server.member("ann").click(panel, label="Bid")
    await server.restart()
    assert (await server.click("ann", panel, "Long")).content == "Flew 60 spaces to space-59."
    assert "already been done" in (await server.click("ann", panel, "Once")).content
    answer = await server.submit("ann", form, amount="4")
    assert (answer.content, answer.ephemeral) == ("Bid 4 on lot 7; note: none.", True)


async def test_a_form_that_cannot_open_at_once_waits_behind_a_button(server):
    offer = await server.slash("ann", "late-form")
    form = await server.member("ann").click(offer, label="Ceiling")
    assert "whole number" in (await server.submit("ann", form, amount="lots")).content


async def test_long_menus_page_and_long_values_arrive_whole(server):
    page = await server.slash("ann", "shop browse", items=60, padding=120)
    page = await server.click("ann", page, "Previous")
    menu = components(page)[0]
    assert (page.content, len(menu["options"])) == ("Wares", 10)
    answer = await server.select("ann", page, menu["options"][-1]["value"])
    assert answer.content == f"Bought w59{'_' * 120}."


async def test_buttons_past_25_page(server):
    page = await server.slash("ann", "shop browse", items=0, buttons=30)
    page = await server.click("ann", page, "Next (page 1 of 2)")
    assert (await server.click("ann", page, "Buy 29")).content == "Bought w29."


async def test_long_text_is_split_and_very_long_text_attached(server):
    await server.slash("ann", "echo", words="x" * 99, times=30)
    assert sum(message.content.count("x") for message in server.seen_by("ann")) == 99 * 30
    answer = await server.slash("bob", "echo", words="x" * 99, times=300)
    assert (await answer.attachments[0].read()).count(b"x") == 99 * 300


async def test_only_a_manager_may_use_a_managers_command(server):
    upload = ("stock.txt", b"ice")
    assert "Manage Server" in (await server.slash("ann", "shop restock", file=upload)).content
    assert (await server.slash("host", "shop restock", file=upload)).content == "stock.txt holds ice."


async def test_some_commands_work_in_direct_messages(server):
    ann = server.member("ann").user
    assert set(ann.available_commands()) == {"echo", "rule"}
    assert answer_to(await ann.slash("echo", words="hello")).content == "hello"


async def test_a_form_held_up_by_the_database_is_acknowledged_in_time(server, monkeypatch):
    offer = await server.slash("ann", "late-form")
    find = server.app.calls.find

    async def find_slowly(call_id):
        await asyncio.sleep(0.05)
        return await find(call_id)

    monkeypatch.setattr(responding, "FORM_PATIENCE", 0.01)
    monkeypatch.setattr(server.app.calls, "find", find_slowly)
    result = await server.member("ann").click(offer, label="Ceiling")
    assert result.modal is None
    assert [button["label"] for button in components(result.followups[0])] == ["Ceiling"]


async def test_nothing_is_done_if_discord_has_given_up_on_the_interaction(server):
    panel = await server.slash("ann", "panel")
    server.env.inject_error("POST", "/interactions/*/*/callback", status=404, code=10062)
    await server.member("ann").click(panel, label="Once")
    assert "Paid" in (await server.click("ann", panel, "Once")).content


async def test_a_reply_that_cannot_be_shown_is_not_called_a_failure(server):
    server.env.inject_error("PATCH", "/webhooks/*/*/messages/*", status=413, code=40005)
    assert "went through" in (await server.slash("ann", "echo", words="hello")).content
