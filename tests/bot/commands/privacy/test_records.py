from bot.games import Status
from bot.storage.personal import OF_PERSON, OF_SEAT, person_columns, seat_column
from bot.storage.tables import all_tables
from bot.storage.tables.plans import PlanRow
from tests.support.stored_games import thrifty

ERASE = "{0}: /privacy\n{0}: !Erase my data…\n{0}: !Erase for good"
THE_GAMES_OWN = {"log", "turn_snapshots", "undo_points"}


def test_every_table_that_refers_to_a_person_or_a_seat_is_accounted_for():
    tables = all_tables().tables
    assert {name for name, table in tables.items() if person_columns(table)} == OF_PERSON.keys()
    of_seats = {name for name, table in tables.items() if seat_column(table) is not None}
    assert of_seats - OF_PERSON.keys() - THE_GAMES_OWN == OF_SEAT.keys() - OF_PERSON.keys()


async def test_erasing_leaves_no_trace_of_a_person_and_their_games_play_on(table, host):
    host.options["chooser"] = thrifty
    await table.restart()
    await table.play("""
        zelda#solo: /game new
        zelda#solo: /game add-computer
        zelda#solo: /game start
        zelda#lobby: /game new
        bob#lobby: /game join
        zelda: /game new
        bob: /game join
        zelda: /game start
        zelda: /game pause
    """)
    async with table.app.database.write() as session:
        session.add_all(
            PlanRow(game_id=3, seat=s, craft="rocket", plan=b"{}") for s in (await table.match()).seats
        )
    shown = await table.say("zelda#dm: /privacy")
    assert "Seats: 3" in shown.text
    assert "Flight plans: 1" in shown.text
    assert (await table.match()).state.chance.seed.encode() not in shown.files[0].data
    await table.play(ERASE.format("zelda"))
    solo, lobby, shared = [await table.app.games.get(game_id) for game_id in (1, 2, 3)]
    assert (solo.status, len(lobby.seats), shared.status) == (Status.ABANDONED, 1, Status.RUNNING)
    assert shared.view().awaited == shared.seats_of(table.user("bob").id)
    async with table.app.database.read() as session:
        connection = await session.connection()
        dump = repr(
            [(await connection.execute(each.select())).all() for each in all_tables().tables.values()]
        )
    assert "zelda" not in dump
    assert str(table.user("zelda").id) not in dump
    assert "nothing" in (await table.say("zelda: /privacy")).text
    assert "Flight plans: 1" in (await table.say("bob: /privacy")).text
