from tests.support.scenes import control, press_again, refusal, view_of, wts_of

THREE = 'decks = { thruster = ["Hall Effect"] }\n[seats.red]\n[seats.green]\n[seats.white]'


async def test_an_auction_by_commands(table):
    await table.start_from(THREE)
    assert "No auction" in await refusal(table, "red: /bid 1")
    assert "No question awaits you" in await refusal(table, "/answer")
    assert "Which deck" in await refusal(table, "/research r")
    assert "from 0 to your 4 WT" in await refusal(table, "/research thruster bid:9")
    await table.say("/research thrustr bid:1")
    assert "That question is for Green and White" in await refusal(table, "red: /bid 2")
    assert "at least 2" in await refusal(table, "green: /bid 1")
    assert "You have 4 WT" in await refusal(table, "green: /bid 5")
    assert "The answers are" in await refusal(table, "green: /answer maybe")
    sealed = await table.say("green: /bid 4")
    assert "secret limit: 4" in sealed.text and not sealed.posts
    assert "already answered" in await refusal(table, "green: /pass")
    await table.play("white: /pass\nred: /pass")
    assert "hall-effect" in (await view_of(table)).game.hands["green"]
    assert await wts_of(table) == 6


async def test_an_auction_by_buttons_asks_for_the_number(table):
    await table.start_from(THREE)
    opened = await table.play("red: /turn\n!Operations=research\n!Change the opening bid=2\n!Research Hall")
    form = await table.say("green: !Bid")
    assert form.reply.reply.form.fields[0].label == "A number from 3 to 4"
    await table.play("!1=3\nwhite: !Pass")
    assert "already been settled" in (await press_again(table, control(opened, "Pass"))).text
    await table.play("red: /turn\n!Keep it\n!1=4")
    assert "hall-effect" in (await view_of(table)).game.hands["red"] and await wts_of(table) == 1


async def test_answers_autocomplete_for_the_asked_seat_only(table):
    await table.start_from(THREE)
    await table.say("red: /research thruster")
    assert (await table.say("green: ?/answer choice:pa")).text.startswith("pass: Pass")
    assert (await table.say("green: ?/bid amount:")).text == "1\n2\n3\n4"
    assert "auctioning Hall Effect" in (await table.say("green: ?/answer decision:")).text
    assert (await table.say("red: ?/answer choice:")).text == "No suggestions."


async def test_the_quick_start_is_played_from_the_panel(table):
    await table.play("ann: /game new\nbob: /game join\nann: !Use the Quick Start\nann: /game start")
    match = await table.match()
    first = match.view().awaited[0]
    shown = await table.say(f"{match.seats[first].name}: /turn")
    assert "idea turn" in shown.text and "End turn" not in shown.buttons
    await table.say("/answer thruster")
    assert len((await view_of(table)).game.hands[first]) == 2
