async def test_help_before_a_game(table):
    assert "in a server's channel" in (await table.say("ann#dm: /help")).text
    assert "opens a game here" in (await table.say("ann: /help")).text
    await table.say("ann: /game new")
    assert "/game start" in (await table.say("ann: /help")).text
    assert "/game join` takes a seat" in (await table.say("bob: /help")).text


async def test_help_in_a_game(table):
    await table.start_from("[seats.red]\n[seats.green]")
    assert "It is your turn" in (await table.say("red: /help")).text
    assert "Waiting for 🔴 Red" in (await table.say("green: /help")).text
    assert "watching" in (await table.say("cat: /help")).text
    await table.say("red: /research deck:thruster")
    assert "awaits your answer" in (await table.say("green: /help")).text
    await table.say("!Answer")
