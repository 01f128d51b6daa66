POSITION = """
[seats.white]
[seats.green]
[seats.red]
"""


async def holders(table):
    return {colour: seat.name for colour, seat in (await table.match()).seats.items()}


async def test_a_colour_holds_its_own_seat_and_others_take_the_next_free_one(table):
    await table.start_from(POSITION)
    for speaker in ("ann", "Green", "ann", "bob", "cy"):
        await table.attempt(f"{speaker}: /game status")
    assert await holders(table) == {"white": "ann", "green": "green", "red": "bob"}
