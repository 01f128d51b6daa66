import pytest
from sqlmodel import update

from bot.games import Status
from bot.games.holders import holders
from bot.storage.tables.games import GameRow
from bot.storage.tables.plans import PlanRow
from rules.solar.sites.claims import Claims
from rules.solar.stacks.model import Stacks
from rules.solar.turn import EndTurn
from tests.support.stored_games import ON_HYGIEA, PROSPECT_HYGIEA, thrifty


@pytest.fixture
def app_options():
    return {"chooser": thrifty}


@pytest.fixture
async def act(table):
    await table.start_from(ON_HYGIEA)
    await table.play("white: /game status\ngreen: /game status\nred: /game status")
    game_id = (await table.match()).id
    return lambda seat, *actions: table.app.games.submit(game_id, seat, *actions)


async def status(table):
    return (await table.match()).status


async def test_a_motion_needs_everyone_survives_a_restart_and_is_logged(table, act):
    (prompt,) = (await table.say("white: /game pause")).posts
    assert list(prompt.reply.pings) == [table.user("green").id, table.user("red").id]
    await table.refused("dan: !Agree")
    await table.refused("green: !Carry as manager")
    await table.say("green: !Agree")
    assert await status(table) is Status.RUNNING
    await table.restart()
    assert "consent of White, Green and Red" in (await table.say("red: !Agree")).posts[0].text
    assert await status(table) is Status.PAUSED
    assert "Pause the game" in (await table.say("dan: /game log kind:ruling")).text
    assert "Take turn" in (await table.say("host: /game resume")).buttons


async def test_one_objection_defeats_a_motion(table, act):
    await table.say("white: /game abandon")
    assert "Green objects" in (await table.say("green: !Object")).text
    assert "settled" in (await table.refused("host: !Carry as manager")).text


async def test_a_vanished_player_holds_a_motion_up_for_three_days(table, act):
    await table.play("white: /game finish\ngreen: !Agree")
    await table.wait(hours=71)
    assert "Waiting for" in (await table.say("white: !Agree")).text
    await table.wait(hours=1)
    assert "finish early" in (await table.say("white: !Agree")).posts[0].text
    assert await status(table) is Status.FINISHED


async def test_a_newcomer_takes_a_seat_without_its_holders_consent_or_plans(table, act):
    for seat in ("white", "green", "red", "white", "green"):
        await act(seat, EndTurn())
    async with table.app.database.write() as session:
        session.add(PlanRow(game_id=1, seat="red", craft="rocket", plan=b""))
    await table.play("dan: /game replace seat:red\nwhite: !Agree")
    assert table.user("dan").id in (await table.say("green: !Agree")).posts[0].reply.pings
    match = await table.match()
    async with table.app.database.read() as session:
        first, second = await holders(session, match, "red")
        assert await session.get(PlanRow, (1, "red", "rocket")) is None
    assert (first.from_year, second.from_year, second.person_id) == (1, 2, match.seats["red"].person_id)


async def test_computers_do_not_vote_and_an_onlooker_cannot_take_the_last_seat(table, act):
    await table.play("host: /game replace seat:red computer:yes\nhost: /game replace seat:green computer:yes")
    await table.say("dan: /game replace seat:white")
    assert (await table.match()).seats["white"].name == "white"
    await table.say("white: /game pause")
    assert await status(table) is Status.PAUSED


@pytest.mark.parametrize(
    ("hours", "line", "is_replaced"),
    [
        (0, "green: !Object", False),
        (71, "white: !Agree", False),
        (72, "white: !Agree", True),
        (0, "green: !Agree", True),
        (0, "host: !Carry as manager", True),
    ],
)
async def test_in_a_game_of_two_a_player_being_replaced_has_time_to_object(table, hours, line, is_replaced):
    await table.start_from("[seats.white]\n[seats.green]")
    await table.say("green: /game status")
    (prompt,) = (await table.say("white: /game replace seat:green computer:yes")).posts
    assert list(prompt.reply.pings) == [table.user("green").id]
    await table.wait(hours=hours)
    await table.say(line)
    assert (await table.match()).seats["green"].computer == is_replaced


async def test_a_rewind_passes_a_roll_but_the_dice_go_on(table, act):
    await act("white", PROSPECT_HYGIEA)
    rolled = (await act("white", EndTurn())).match.state
    await table.say("host: /game rewind seat:white year:1")
    assert "Take turn" in (await table.say("host: !Confirm")).buttons
    state = (await table.match()).state
    assert state.view()[Claims].is_open("hygiea")
    assert (state.game.active, state.game.turn > rolled.game.turn) == ("white", True)
    assert "taken back" in (await table.say("red: /game log")).text
    await table.refused("host: /game rewind seat:green")
    assert (await act("white", PROSPECT_HYGIEA)).rolls[0].draw > rolled.chance.draws


@pytest.mark.parametrize(
    ("command", "after"), [("abandon", Status.ABANDONED), ("rewind year:1", Status.RUNNING)]
)
async def test_a_game_that_cannot_load_can_be_abandoned_or_rewound(table, act, command, after):
    async with table.app.database.write() as session:
        await session.exec(update(GameRow).values(state=b"damaged"))
    await table.play(f"white: /game {command}\ngreen: !Agree\nred: !Agree")
    assert await status(table) is after
    await table.say("white: /game status")


async def test_adjustments_are_made_in_public_and_outlast_a_restart(table, act):
    await table.play("""
        host: /game adjust seat:green wts:9
        host: /game adjust seat:white card:hall effect to:rocket
        host: /game adjust seat:white stack:rocket at:eros
        host: /game adjust seat:white wet_mass:10
        host: /game adjust seat:red at:ceres site:colony
        host: /game adjust card:hall effect figure:basic mass value:3
    """)
    assert "Hall Effect: basic_mass 2 → 3" in table.posts[-1].text
    await table.restart()
    view = (await table.match()).view()
    rocket = view[Stacks].get("white", "rocket")
    assert (view.game.wts["green"], rocket.at, rocket.tank.dry) == (9, "eros", 8)
    assert view[Claims].colonies("red") == ["ceres"]
    assert "lander" in (await table.refused("white: /game adjust seat:white stack:rocket at:3218a")).text
    assert "one of these" in (await table.refused("white: /game adjust seat:white wts:1 wet_mass:9")).text
    await table.refused("dan: /game adjust seat:white wts:1")


async def test_leaving_a_running_game_concedes_after_a_confirmation(table, act):
    assert (await table.say("green: /game leave")).posts == []
    assert "Green concedes" in (await table.say("green: !Concede")).posts[0].text
    await table.play("white: /game pause\nred: !Agree")
    assert await status(table) is Status.PAUSED


async def test_anyone_may_concede_while_the_game_is_paused(table, act):
    await table.play("host: /game pause\nwhite: /game leave")
    (post,) = (await table.say("white: !Concede")).posts
    assert "White concedes" in post.text and not post.reply.pings
    assert await status(table) is Status.PAUSED
    assert not (await table.wait(days=5)).posts
    assert "paused" in (await table.refused("green: /income")).text
    await table.play("green: /game leave\ngreen: !Concede")
    assert await status(table) is Status.FINISHED


@pytest.mark.parametrize("what", ["game", "position"])
async def test_an_export_continues_in_another_channel_once_the_seats_are_taken(table, act, tmp_path, what):
    await table.say("host: /game adjust card:neutral beam figure:isru value:0")
    (file,) = (await table.say(f"white: /game export what:{what}")).files
    (path := tmp_path / file.filename).write_bytes(file.data)
    assert "already has a game" in (await table.refused(f"white: /game import file:{path}")).text
    await table.play(f"ann#new: /game import file:{path}\nann#new: !Take White\nbob#new: !Take Green")
    assert "Take turn" in (await table.say("bob#new: !Computer for Red")).buttons
    match = await table.app.games.get(2)
    assert (match.status, match.seats["green"].name) == (Status.RUNNING, "bob")
    assert match.state.game.parts == (await table.match()).state.game.parts
    assert (match.sheets == (await table.match()).sheets) == (what == "game")


async def test_a_game_moved_in_mid_auction_on_discord_asks_its_question_once_it_has_players(server):
    await server.open_position("[seats.white]\n[seats.green]", white="ann", green="bob")
    await server.slash("ann", "research", deck="thruster")
    (file,) = (await server.slash("ann", "game export")).attachments
    server.channel = server.guild.create_text_channel("elsewhere")
    await server.slash("ann", "game import", file=(file.filename, await file.read()))
    (seats,) = [message for message in server.seen_by("bob") if message.components]
    await server.click("ann", seats, "Take White")
    await server.click("bob", seats, "Take Green")
    (prompt,) = [message for message in server.seen_by("bob") if "Nobody else sees" in message.content]
    assert "White wins" in (await server.click("bob", prompt, "Pass")).content
