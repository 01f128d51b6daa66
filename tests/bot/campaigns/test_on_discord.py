from bot.games import Status


async def test_signing_up_and_picking_in_a_thread(server):
    sheet = await server.slash("ann", "campaign new", name="@everyone's Cup")
    await server.click("bob", sheet, "Sign up")
    await server.click("ann", sheet, "Start round 1")
    (dealt,) = (await server.app.campaigns.get(1)).tables
    (thread,) = server.channel.threads
    assert thread.id == dealt.channel_id

    for name, faction in (("bob", "red legacy"), ("ann", "green legacy")):
        await server.select(name, thread.history()[-1], faction)

    match = await server.app.games.in_channel(thread.id)
    assert match.status is Status.RUNNING
    assert {colour: seat.name for colour, seat in match.seats.items()} == {"red": "bob", "green": "ann"}
