from random import Random

import pytest

from bot.benchmarks.auctions import waits
from bot.storage.people import remember
from bot.storage.tables.games import SeatRow
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.turn import EndTurn
from tests.support.discord_table import components

SEATS = "[seats.white]\nwts = 90\n[seats.green]\nwts = 90\n[seats.red]\nwts = 90\n"


@pytest.fixture
async def table(table):
    await table.start_from(SEATS)
    await table.play("white: /games\ngreen: /games\nred: /games")
    return table


async def act(table, seat, *actions):
    await table.app.games.submit((await table.match()).id, seat, *actions)
    return await table.catch_up()


async def game(table):
    return (await table.match()).view().game


async def test_an_auction_runs_on_orders_and_no_limit_reaches_anyone_else(table):
    await table.play("""
        green: /orders bid limit:73 deck:thrusters
        red: /orders bid limit:2
        white: /orders bid limit:0 auctions:mine
    """)
    await table.restart()
    posted = await act(table, "white", Research("thruster"))
    assert "Green wins" in posted.text and "paying White 3 WT" in posted.text
    assert "Waiting for" not in posted.text
    assert "bid up to 73 WT" in (await table.say("green: /orders show")).text
    looks = ("/orders show", "/games", "/game log", "/game status", "/turn", "?/orders bid card:")
    seen = [(await table.say(f"red: {look}")).text for look in looks]
    seen += [post.text for post in table.posts if "fingerprint" not in post.text]
    assert not any("73" in text for text in seen)


async def test_a_new_order_answers_the_question_already_open(table):
    await act(table, "white", Research("thruster"))
    await table.say("green: /orders bid limit:0")
    assert (await game(table)).decisions[0].seats == ["red"]


async def test_orders_are_listed_and_cancelled(table):
    shown = await table.play("""
        red: /orders hazards pay:humans keep:3
        /orders favours answer:price price:2 player:green kind:refuel
        /orders felonies answer:prevent
        /orders pay ceiling:4
        /orders gifts
        /orders election bid:2 spot:centrist
        /orders answer question:lose-card choices:hall efect, default
    """)
    assert "Hazards, with humans aboard: pay, keeping 3 WT" in shown.text
    assert "Favours, from Green, factory refuel: charge 2 WT" in shown.text
    assert "Hall Effect, else the default answer" in shown.text
    assert "Hazards: roll" in shown.text
    assert "Hazards: roll" not in (await table.say("!Cancel orders=Hazards: roll")).text
    assert "humans" not in (await table.say("/orders hazards pay:never")).text
    assert (
        "default, Green"
        in (await table.say("?/orders answer question:election-tie choices:default, gr")).text
    )


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("red: /orders bid limit:1 card:zzzzzz", "no card called"),
        ("red: /orders favours answer:price", "Give a price"),
        ("red: /orders picks picks:thruster", "Quick Start"),
        ("red: /orders answer question:steer choices:,", "Name from 1"),
        ("stranger: /orders show", "not seated"),
    ],
)
async def test_bad_orders_are_refused(table, line, words):
    assert words in (await table.refused(line)).text


async def test_a_seats_next_holder_does_not_inherit_its_orders(table):
    await table.say("red: /orders bid limit:73")
    async with table.app.games.editing((await table.match()).id) as (session, match):
        seat = await session.get_one(SeatRow, (match.id, "red"))
        seat.person_id = await remember(session, table.user("dan"))
    assert "no standing orders" in (await table.say("dan: /orders show")).text


async def test_quick_start_picks_are_bought_in_order(table):
    await table.play("ann#quick: /game new\n!Use the Quick Start\nbob#quick: /game join\n/game start")
    await table.say("ann#quick: /orders picks picks:refinery, start")
    await table.say("bob#quick: /orders picks picks:robonaut, start")
    view = (await table.app.games.in_channel(table.messenger.channel_id("quick"))).view()
    assert not view.game.decisions
    assert [len(view.game.hands[seat]) for seat in view.game.seats] == [2, 2]


async def test_a_queued_turn_is_played_once_after_a_restart(table):
    await table.play("green: /orders queue step:take income\n!Add a step=End the turn")
    await table.restart()
    posted = await act(table, "white", EndTurn())
    assert "Green takes 2 WT" in posted.text
    assert [post.reply.pings for post in posted.posts] == [[], [table.user("red").id]]
    await act(table, "red", EndTurn())
    await act(table, "white", EndTurn())
    assert ((await game(table)).active, (await game(table)).wts["green"]) == ("green", 92)


async def test_a_turn_queued_during_ones_own_waits_for_the_next(table):
    await table.say("white: /orders queue step:take income")
    assert (await game(table)).wts["white"] == 90
    for seat in ("white", "green", "red"):
        await act(table, seat, EndTurn())
    assert ((await game(table)).active, (await game(table)).wts["white"]) == ("white", 92)


async def test_a_queued_turn_stops_and_gives_its_reason_in_private(table):
    await table.play("""
        green: /orders queue step:research thruster
        /orders bid limit:0
        red: /orders bid limit:0
    """)
    await act(table, "white", Research("thruster"))
    posted = await act(table, "white", EndTurn())
    assert posted.posts[-1].reply.pings == [table.user("green").id] and "queued" not in posted.text
    for look in ("/turn", "/games", "/orders show"):
        assert "It would now be" in (await table.say(f"green: {look}")).text
    await act(table, "green", Income())
    assert "It would now be" not in (await table.say("green: /orders show")).text


async def test_orders_are_private_on_discord(server):
    await server.slash("ann", "game new")
    await server.slash("bob", "game join")
    await server.slash("ann", "game start")
    shown = await server.slash("ann", "orders bid", limit=73)
    assert "up to 73" in shown.content and components(shown)
    assert "Nothing is queued" in (await server.click("ann", shown, "Queue my next turn")).content
    assert not any("up to 73" in message.content for message in server.seen_by("bob"))


def test_an_auction_waits_at_most_twice_unless_bidding_is_open():
    assert max(waits(Random(seed), [], 0) for seed in range(30)) == 2
    assert max(waits(Random(seed), [], 1) for seed in range(5)) == 0
    assert max(waits(Random(seed), ["open-bidding"], 0) for seed in range(30)) > 2
