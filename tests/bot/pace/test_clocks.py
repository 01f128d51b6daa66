from sqlmodel import select

from bot.pace.schedule import MOST_MESSAGES
from bot.storage.tables.pace import StandInTurn
from rules.solar.deals import Goods, Propose
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.turn import EndTurn


async def test_the_pace_is_set_in_settings_and_shown_in_the_lobby_and_status(table):
    assert "Pace: a day a turn" in (await table.say("ann: /game new")).text
    await table.play("/game settings\n!Pace=week\nbob: /game join\n/game start")
    assert "Pace: a week a turn" in (await table.say("/game status")).text


async def test_reminders_say_who_and_what_once_each_and_finally_stop(table, paced):
    assert not (await table.wait(hours=11)).posts
    half = await table.wait(hours=1)
    assert paced.pinged(half) == ["white"] and "your turn in year 1. Time left: 12 hours" in half.text
    await table.restart()
    assert not (await table.catch_up()).posts
    assert "Time is up" in (await table.wait(hours=12)).text
    assert "Overdue by 24 hours" in (await table.wait(days=1)).text
    later = [len((await table.wait(weeks=1)).posts) for _ in range(MOST_MESSAGES)]
    assert later[0] == 1 and later[-1] == 0
    assert (await paced.game()).active == "white"


async def test_only_bidders_yet_to_answer_are_reminded(table, paced):
    await table.say("green: /orders bid limit:0")
    await paced.act("white", Research("thruster"))
    reminded = await table.wait(hours=12)
    assert paced.pinged(reminded) == ["red"] and "White is auctioning" in reminded.text
    assert "Pass" in reminded.buttons


async def test_with_no_clock_nobody_is_chased(table, paced):
    await paced.prefer(pace="none", expiry="default")
    assert not (await table.wait(weeks=9)).posts


async def test_a_time_out_takes_income_once_and_the_next_player_gets_a_whole_clock(table, paced):
    await paced.prefer(expiry="default")
    before = (await paced.game()).wts["white"]
    assert "Time is up for White" in (await table.wait(days=5)).text
    await table.restart()
    await table.wait(hours=23)
    game = await paced.game()
    assert (game.active, game.wts["white"]) == ("green", before + 2)


async def test_acting_does_not_stretch_a_turns_clock(table, paced):
    await paced.prefer(expiry="default")
    await table.wait(hours=20)
    await paced.act("white", Income())
    await table.wait(hours=4)
    assert (await paced.game()).active == "green"


async def test_silent_bidders_pass_and_the_mover_is_not_timed_out_with_them(table, paced):
    await paced.prefer(expiry="default")
    await paced.act("white", Research("thruster"))
    assert "White wins" in (await table.wait(days=1)).text
    assert (await paced.game()).active == "white"


async def test_a_deserted_game_is_not_played_out(table, paced):
    await paced.prefer(expiry="default")
    for _ in range(13):
        await table.wait(days=1)
    assert (await paced.game()).year == 4


async def test_downtime_and_pauses_are_given_back(table, paced, host, clock):
    await paced.prefer(expiry="default")
    await table.wait(hours=20)
    await host.stop()
    clock.advance(days=9)
    await table.restart()
    assert not (await table.catch_up()).posts
    await paced.pause()
    assert not (await table.wait(days=9)).posts
    clock.advance(days=2)
    await table.restart()
    await paced.pause(False)
    assert "Time left: 4 hours" in (await table.say("white: /games")).text
    await table.wait(hours=4)
    assert (await paced.game()).active == "green"


async def test_time_cut_off_from_discord_is_given_back(table, paced):
    await paced.prefer(expiry="default")
    await table.wait(hours=20)
    table.app.timekeeper.hears_players = False
    assert not (await table.wait(days=9)).posts
    table.app.timekeeper.hears_players = True
    await table.catch_up()
    assert "Time left: 4 hours" in (await table.say("white: /games")).text


async def test_an_offer_lapses_whatever_the_table_chose(table, paced):
    await paced.act("red", Propose("green", Goods(wts=1)))
    assert "lapses" in (await table.wait(days=1)).text
    game = await paced.game()
    assert (game.decisions, game.active) == ([], "white")


async def test_a_stand_in_plays_and_is_counted_until_the_player_is_back(table, paced):
    await paced.prefer(expiry="stand-in")
    assert "A computer stands in" in (await table.wait(days=1)).text
    await paced.act("green", EndTurn())
    await paced.act("red", EndTurn())
    assert (await paced.game()).active == "green"
    await table.say("red: /games")
    await table.say("white: /games")
    assert "White is back" in (await table.say("!Take my seat back in game 1")).text
    await paced.act("green", EndTurn())
    await paced.act("red", EndTurn())
    assert (await paced.game()).active == "white"
    async with table.app.database.read() as session:
        assert (await session.exec(select(StandInTurn.colour))).all() == ["white", "white"]


async def test_any_action_takes_the_seat_back(table, paced):
    await paced.prefer(expiry="stand-in")
    await table.wait(days=1)
    assert "White is back" in (await paced.act("white", Propose("red", Goods(wts=1)))).text
    assert not (await table.match()).seats["white"].computer


async def test_the_last_person_gets_no_stand_in(table, paced):
    await paced.prefer(expiry="stand-in")
    for _ in range(4):
        await table.wait(days=1)
    assert [seat.computer for seat in (await table.match()).seats.values()] == [True, True, False]


async def test_games_lists_what_awaits_me_first(table, paced):
    await table.say("green#side: /game new")
    assert "Nothing awaits you" in (await table.say("green: /games")).text
    await paced.act("white", EndTurn())
    text = (await table.say("green#side: /games")).text
    assert text.index("your turn in year 1") < text.index("not started")
    assert "no game" in (await table.say("stranger: /games")).text


async def test_time_for_which_the_machine_slept_is_given_back(table, paced):
    await paced.prefer(expiry="default")
    table.app.pulse.is_steady = True
    await table.wait(days=3)
    assert (await paced.game()).active == "white"
