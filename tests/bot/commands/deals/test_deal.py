from rules.solar.sites.claims import Claims
from tests.support.scenes import control, press_again, refusal, stack_of, view_of, wts_of

THREE = """
[seats.white]
[seats.red]
hand = ["Hall Effect"]
leo = ["Mirror Steamer"]
[seats.green]
hand = ["Cat Fusion"]
claims = ["Ceres"]
"""
SHOUTING = "@everyone <@123> **free** [fuel](https://example.com)"


async def test_every_kind_of_goods_changes_hands_off_turn(table):
    await table.start_from(THREE)
    offer = await table.say("red: /deal green give:3 WT, hall, miror steamer take:cat fusion, ceres")
    assert [post.reply.pings for post in offer.posts] == [[table.user("green").id]]
    await table.say("green: !Accept")
    view = await view_of(table)
    assert (view.game.wts["red"], view[Claims].of("red")) == (1, ["ceres"])
    assert "hall-effect" in view.game.hands["green"] and await stack_of(table, "leo", "green")
    assert "already been settled" in (await press_again(table, control(offer, "Accept"))).text
    assert await wts_of(table, "green") == 7


async def test_a_counter_offer_is_drafted_from_the_offer_and_replaces_it(table):
    await table.start_from(THREE)
    await table.say("red: /deal green give:1 take:Ceres")
    assert "That question is for Green" in await refusal(table, "white: !Counter")
    assert "You give: Ceres\n- You get: 1 WT" in (await table.say("green: !Counter")).text
    assert "has only 4 WT" in (await table.play("!WTs and\n!1=take:9")).text
    await table.play("!WTs and\n!1=take:2\n!You get=Mirror\n!Send")
    assert len((await view_of(table)).game.decisions) == 1
    await table.say("red: /answer accept")
    assert await wts_of(table) == 2 and await stack_of(table, "leo", "green")


async def test_open_offers_are_listed_refused_and_withdrawn(table):
    await table.start_from(THREE)
    assert "No offers are open" in (await table.say("red: /deal")).text
    await table.play("red: /deal green give:1\nwhite: /deal green give:2\nred: /deal white give:3")
    assert "more than one question" in (await table.say("green: /answer accept")).text
    assert (await table.say("green: /deal")).text.count("offers") == 4
    await table.play("!2\ngreen: /answer refuse\nred: /deal\n!Withdraw")
    assert not (await view_of(table)).game.decisions and await wts_of(table, "green") == 4


async def test_bad_offers(table):
    await table.start_from(THREE)
    for line, lesson in {
        "/deal give:1": "Say which player",
        "/deal red give:1": "another player",
        "/deal blue give:1": 'no player called "blue"',
        "/deal green give:5": "has only 4 WT",
        "/deal green give:-1": "negative",
        "/deal green give:hall": "one for one",
        "/deal green take:Vesta": 'called "Vesta"',
        "/deal green promise:" + "x" * 301: "too long",
    }.items():
        assert lesson in await refusal(table, f"red: {line}"), line
    assert (await table.say("?/deal player:green take:1 WT, cer")).text.startswith("1 WT, Ceres")


async def test_a_promise_stays_text_and_pings_nobody_wherever_it_is_shown(server):
    await server.open_position(THREE, white="wes", red="ann", green="bob")
    shown = [await server.slash("ann", "deal", player="green", promise=f"{SHOUTING}\n# Red wins")]
    prompt = next(m for m in server.channel.history() if "Promised" in m.content and m.components)
    shown += [await server.slash("bob", command) for command in ("deal", "turn", "game status", "game log")]
    shown += [await server.click("bob", prompt, "Counter…"), await server.click("bob", prompt, "Accept")]
    shown += [message for message in server.channel.history() if "Promised" in message.content]
    assert len(shown) >= 9
    for message in shown:
        assert (
            "@\u200beveryone \\<@123> \\*\\*free\\*\\* \\[fuel](https\\://example.com) # Red"
            in message.content
        )
        assert "@everyone" not in message.content
