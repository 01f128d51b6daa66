"""The real process against the stand-in, which also enforces the limits that simcord does not."""

import pytest

from tests import standin
from tests.standin import Upload

TOKEN = "not-a-real-token"


@pytest.fixture
async def discord():
    async with await standin.start() as started:
        yield started


@pytest.fixture
def launch(discord, tmp_path, pytestconfig):
    environment = {
        "DISCORD_TOKEN": TOKEN,
        "DATABASE_URL": f"sqlite+aiosqlite:///{tmp_path}/games.db",
        "PYTHONPATH": str(pytestconfig.rootpath),
    }
    return lambda: discord.launch("tests.support.sample_bot:main", "run", env=environment, cwd=tmp_path)


async def test_a_life_from_start_through_a_kill_to_sigterm(discord, launch):
    ann, channel = discord.add_user("ann"), discord.add_channel("game")
    bot = await launch()
    assert "permissions=2252109051448320" in bot.output
    assert discord.identifies[0]["intents"] == 1

    landing = await discord.slash(ann, channel, "land", thrust=4)
    assert (await landing.reply(2)).pinged == {str(ann)}
    echo = await discord.slash(ann, channel, "echo", words=f"@everyone <@{ann}>", times=400)
    await discord.dispatch("INTERACTION_CREATE", echo.payload)
    assert (await echo.answer()).files[0].filename == "message.txt"
    await (await discord.slash(ann, channel, "shop browse", items=70, buttons=40, padding=200)).answer()
    await (await discord.autocomplete(ann, channel, "travel", "to", "x")).reply()
    upload = await discord.slash(discord.owner_id, channel, "shop restock", file=Upload("big", bytes(101)))
    assert "the limit is 100" in (await upload.answer()).text
    panel = (await (await discord.slash(ann, channel, "panel")).answer()).message
    form = await discord.click(ann, panel, "Bid")
    await form.reply()

    await bot.stop(kill=True)
    bot = await launch()
    assert "Bid 3" in (await (await discord.submit(form, {"amount": "3"})).answer()).text
    clicks = [await discord.click(ann, panel, "Once") for _ in range(2)]
    assert sorted([(await click.answer()).text[:4] for click in clicks]) == ["Paid", "That"]

    assert await bot.stop() == 0
    assert TOKEN not in bot.output and "Traceback" not in bot.output
    discord.assert_clean()


async def test_a_bad_token_gets_one_plain_line(discord, launch):
    discord.fail("GET", "/users/@me", 401)
    with pytest.raises(RuntimeError) as stopped:
        await launch()
    (line,) = str(stopped.value).splitlines()[1:]
    assert line.startswith("Discord did not accept DISCORD_TOKEN")
