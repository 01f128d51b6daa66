import pytest

from bot.ui import Button, Call, Reply, TryLater


@pytest.fixture
def modules():
    return ["tests.support.sample_commands"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("/travel to:Mars north pole burns:3", "LEO to Mars north pole, 3, rocket, False, None"),
        ("/TRAVEL Ceres craft:Frieghter land:yes pilot:@bob", "LEO to Ceres, 1, freighter, True, bob"),
        ('/travel from:Luna to:"a burns:2"', "Luna to a burns:2, 1, rocket, False, None"),
        ("/echo words:my question: what is https://a.example", "my question: what is https://a.example"),
        ("/echo **@everyone** <@1>", "**@everyone** <@1>"),
    ],
)
async def test_options_are_read_as_people_type_them(table, line, answer):
    assert (await table.say(f"ann: {line}")).text == answer


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hello", "Lines look like these"),
        ("/travle", "Try `/travel`"),
        ("/shop", "`/shop browse`, `/shop restock`"),
        ("/pay", "no command /pay"),
        ("/travel", "needs to: Where"),
        ("/travel to:a to:b", "given twice"),
        ("/travel to:a brns:2", 'no option "brns"'),
        ("/travel to:a burns:10", "at most 9"),
        ("/travel to:a burns:0", "at least 1"),
        ("/travel to:a burns:two", "whole number"),
        ("/travel to:a land:maybe", "yes or no"),
        ("/travel to:a craft:bus", "rocket, freighter"),
        ("/travel to:" + "a" * 31, "limit is 30"),
        ("/crash now", "takes no options"),
        ("/echo " + "a" * 30_000, "too long"),
        ("!1", "not been shown any"),
        ("ann#dm: /panel", "only in a server"),
        ("ann: /shop restock file:x", "no file x"),
    ],
    ids=lambda value: value[:30],
)
async def test_bad_input_is_refused_with_its_cause(table, line, cause):
    assert cause in (await table.refused(line)).text


async def test_a_refusal_of_a_public_command_is_private_and_opens_its_rule(table):
    refusal = await table.refused("ann: /land thrust:3")
    assert (refusal.text, refusal.rule, refusal.posts) == ("Landing needs 4. (G1)", "G1", [])
    assert (await table.say("!1")).text == "All about G1."


async def test_an_unexpected_error_is_logged_but_not_shown(table, caplog):
    text = (await table.refused("ann: /crash")).text
    assert "nothing has changed" in text and "secret" not in text
    assert "a secret detail" in caplog.text


async def test_a_button_is_its_viewers_unless_public(table):
    assert (await table.say("ann: /land thrust:4")).posts[0].text == "@ann\nLanded."
    assert "someone else" in (await table.refused("bob: !1")).text
    assert (await table.say("bob: !2")).text == "Count 0"
    assert (await table.say("ann: !1")).text == "mine"


async def test_buttons_by_label_reach_back_to_earlier_messages(table):
    await table.say("ann: /panel")
    await table.say("/shop browse")
    assert (await table.say("!long")).text == "Flew 60 spaces to space-59."
    assert "out of date" in (await table.refused("!Retired")).text
    assert "no button 9" in (await table.refused("!9")).text


async def test_a_single_use_button_works_once_each_time_it_is_shown(table):
    await table.say("ann: /panel")
    first = await table.say("!Once")
    assert "already been done" in (await table.refused("!Once")).text
    await table.say("/panel")
    assert (await table.say("!Once")).text != first.text


async def test_menus_take_values_or_labels(table):
    await table.say("ann: /shop browse items:40")
    assert (await table.say("!1=w39, ware 2")).text == "Bought w39 and w2."
    assert "Pick 1 to 2" in (await table.refused("!1=w1,w2,w3")).text


async def test_forms_take_answers_in_order_or_by_name(table):
    await table.say("ann: /bid")
    assert (await table.say("!1=5")).text == "Bid 5 on lot 7; note: none."
    assert (await table.say("!1=5, one, two")).text == "Bid 5 on lot 7; note: one, two."
    assert (await table.say("!1 note:hi amount:2")).text == "Bid 2 on lot 7; note: hi."
    assert "needs amount" in (await table.refused("!1")).text


async def test_uploads_are_limited_and_this_one_is_for_managers(table, tmp_path):
    stock = tmp_path / "stock.txt"
    stock.write_text("ice")
    assert "Manage Server" in (await table.refused(f"ann: /shop restock file:{stock}")).text
    assert (await table.say(f"host: /shop restock file:{stock}")).text == "stock.txt holds ice."
    stock.write_text("x" * 101)
    assert "the limit is 100" in (await table.refused(f"/shop restock file:{stock}")).text


async def test_suggestions_see_the_other_options(table):
    assert (await table.say("?/travel burns:2 to:Ce")).text.split() == [f"Ce2-{n}" for n in range(25)]


async def test_posts_come_first_so_that_their_numbers_hold_for_everyone(table):
    post = Reply("Your turn", buttons=[Button("Take turn", Call("panel", {"count": 5}))])
    for _ in range(2):
        await table.messenger.send(table.channel_id, post, nonce="same")
    exchange = await table.say("ann: /panel")
    assert [shown.text for shown in exchange.messages] == ["Your turn", "Count 0"]
    assert (await table.say("bob: !1")).text == "Count 5"
    assert (await table.say("ann: !2")).text == "Count 1"


async def test_posts_meant_for_discord_are_left_for_the_bot(table):
    with pytest.raises(TryLater):
        await table.messenger.send(1_200_000_000_000_000_000, Reply("Hello"), nonce="n")
