from rules.components import Cards


async def thrust_in_a_new_game(table, channel):
    await table.play(f"ann#{channel}: /game new\nbob#{channel}: /game join\nann#{channel}: /game start")
    match = await table.app.games.in_channel(table.messenger.channel_id(channel))
    return Cards.of(match.sheets)["hall-effect"].front.engine.thrust


async def test_confirmed_corrections_reach_new_games_until_they_are_reset(table, tmp_path):
    (file,) = (await table.say("host: /cards download sheet:thrusters")).files
    (path := tmp_path / "mine.csv").write_bytes(
        file.data.replace(b"Effect,,C,2,2,5,3,", b"Effect,,C,2,2,5,4,")
    )
    await table.refused(f"ann: /cards upload file:{path}")
    assert "Hall Effect: thrust 3 → 4" in (await table.say(f"host: /cards upload file:{path}")).text
    assert "come with the bot" in (await table.say("ann: /cards changes")).text
    await table.restart()
    await table.say("host: !Use these figures")
    assert await thrust_in_a_new_game(table, "one") == 4
    await table.play("host: /cards reset\nhost: !Reset the figures")
    assert await thrust_in_a_new_game(table, "two") == 3
    assert Cards.of((await table.app.games.get(1)).sheets)["hall-effect"].front.engine.thrust == 4


async def test_a_faulty_or_oversized_upload_is_refused(table, tmp_path):
    (path := tmp_path / "mine.csv").write_text("name;thrust\nDumbo;lots\n")
    assert "Row 2, column thrust" in (await table.refused(f"host: /cards upload file:{path}")).text
    path.write_bytes(b"x" * 1_000_001)
    assert "limit is 1,000,000" in (await table.refused(f"host: /cards upload file:{path}")).text
