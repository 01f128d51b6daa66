"""`highfrontier run`, unmodified and with its worker processes, through a whole game against the stand-in."""

import re

import pytest

from tests import standin
from tests.standin import Upload
from tests.standin.validate import components_of, text_of

PATIENCE = 60
"""Seconds. A worker process must start and load the board before its first picture or move."""

# Red's next factory is the last that three players need (J1), and no die can prevent it.
POSITION = b"""
year = 20
decks.thruster = ["Mirror Steamer"]

[seats.red]
wts = 10
factories = ["Hygiea", "Lutetia", "Hertha"]
claims = ["Deimos"]
rocket = { at = "Deimos", cards = ["Kuck Mosquito", "CVD Molding"] }

[seats.green]
wts = 60
factories = ["Ceres", "Vesta"]
rocket = { at = "LEO", cards = ["crew", "Hall Effect"], tanks = 4 }

[seats.white]
wts = 4
"""


class Channel:
    def __init__(self, discord):
        self.discord = discord
        self.id = discord.add_channel("high-frontier")
        self._passed = set()

    async def slash(self, user, command, /, **options):
        return await (await self.discord.slash(user, self.id, command, **options)).answer(PATIENCE)

    async def click(self, user, message, label):
        return await (await self.discord.click(user, message, label)).answer(PATIENCE)

    def posts(self, pattern=""):
        return [
            post for post in self.discord.history(self.id) if re.search(pattern, text_of(post), re.DOTALL)
        ]

    async def post(self, pattern):
        return await self._latest(lambda: self.posts(pattern))

    async def _latest(self, find):
        try:
            return (await self.discord.until(find, PATIENCE))[-1]
        except TimeoutError:
            said = [call.text for call in self.discord.calls if call.text]
            pytest.fail("\n\n".join(["The game is stuck after:", *said[-8:]]))

    async def after_passing(self, pattern, bidders):
        """As `post`, but these people pass in any auction that the computer holds meanwhile."""

        def progress():
            asked = [post for post in self.posts("White is auctioning.*<@") if post["id"] not in self._passed]
            return asked or self.posts(pattern)

        while "Pass" in labels(post := await self._latest(progress)):
            self._passed.add(post["id"])
            for bidder in bidders:
                await self.click(bidder, post, "Pass")
        return post


def labels(message):
    return [component.get("label", "") for component in components_of(message)]


@pytest.fixture
async def discord():
    async with await standin.start() as started:
        yield started


@pytest.fixture
def launch(discord, tmp_path):
    environment = {"DISCORD_TOKEN": "fake", "DATABASE_URL": f"sqlite+aiosqlite:///{tmp_path}/games.db"}
    return lambda: discord.launch("bot.cli:main", "run", env=environment, cwd=tmp_path, seconds=PATIENCE)


async def test_from_the_lobby_to_the_final_score_with_a_kill_in_mid_auction(discord, launch):
    ann, bob, channel = discord.add_user("ann"), discord.add_user("bob"), Channel(discord)
    killed = await launch()
    await channel.slash(ann, "game new")
    await channel.slash(ann, "game join", faction="red")
    await channel.slash(bob, "game join", faction="green")
    settings = (await channel.slash(ann, "game settings")).message
    (menu,) = [each for each in components_of(settings) if each.get("placeholder") == "Year limit"]
    await (await discord.click(ann, settings, menu["custom_id"], ["10"])).answer(PATIENCE)
    await channel.slash(ann, "game start")
    opening = await channel.post("First to play")
    first, second = (ann, bob) if f"<@{ann}>" in text_of(opening).split("First to play")[1] else (bob, ann)

    await channel.slash(first, "research", deck="thruster", bid=1)
    auction = await channel.post(f"is auctioning.*<@{second}>")
    await killed.stop(kill=True)
    bot = await launch()
    await channel.click(second, auction, "Pass")
    await channel.slash(first, "end")
    for user in [second, *[first, second] * 9]:
        await channel.slash(user, "income")
        await channel.slash(user, "end")

    await channel.post("The chronicle")
    (ending,) = channel.posts("The game is over")
    assert "limit of 10 years" in text_of(ending)
    won = await channel.slash(bob, "game log", kind="auction-won")
    assert won.text.count(" wins ") == 1
    assert await bot.stop() == 0
    output = killed.output + bot.output
    assert not re.search("Traceback|ERROR", output), output
    discord.assert_clean()


async def test_a_late_game_with_a_computer_a_kill_and_repeated_clicks(discord, launch):
    ann, bob, channel = discord.add_user("ann"), discord.add_user("bob"), Channel(discord)
    killed = await launch()
    await channel.slash(ann, "game import", file=Upload("late.toml", POSITION))
    seats = await channel.post("Take your seats")
    for user, label in ((ann, "Take Red"), (bob, "Take Green"), (ann, "Computer for White")):
        await channel.click(user, seats, label)

    await channel.click(ann, await channel.post("White's vacant seat goes to a computer"), "Take turn")
    await channel.slash(ann, "research", deck="thruster", bid=5)
    form = await discord.click(
        bob, await channel.post(f"Red is auctioning.*<@{bob}>"), "Bid, up to a secret limit…"
    )
    bid = await discord.submit(form, {"amount": "57"})
    await bid.answer(PATIENCE)
    await killed.stop(kill=True)

    bot = await launch()
    last_word = await channel.post(f"Green at 6 WT.*<@{ann}>")
    assert "settled" in (await (await discord.submit(form, {"amount": "58"})).answer(PATIENCE)).text
    clicks = [await discord.click(ann, last_word, "Let Green have it for 6 WT") for _ in range(2)]
    answers = [await click.answer(PATIENCE) for click in clicks]
    (panel,) = [answer for answer in answers if "Green wins" in answer.text]
    assert "16 WT" in panel.text
    await channel.click(ann, panel.message, "End turn")

    async def play(user, year, after, *commands):
        ping = await channel.after_passing(rf"Year {year}\*\* · . {after}.*Next:.*<@{user}>", (ann, bob))
        panel = (await channel.click(user, ping, "Take turn")).message
        for command, options in commands:
            panel = (await channel.slash(user, command, **options)).message
            (go_ahead,) = {"Confirm", "Fly"}.intersection(labels(panel))
            panel = (await channel.click(user, panel, go_ahead)).message
        for income in [label for label in labels(panel) if label.startswith("Take income")]:
            panel = (await channel.click(user, panel, income)).message
        await channel.click(user, panel, "End turn")

    await play(bob, 20, "Red", ("fly", {"to": "GEO"}))
    await play(ann, 20, "White", ("industrialize", {}))
    await play(bob, 21, "Red")
    await play(ann, 21, "White")
    await play(bob, 22, "Red")
    chronicle = await channel.after_passing("The chronicle", (ann, bob))

    (ending,) = channel.posts("The game is over")
    assert "6 factories were built. Red wins" in text_of(ending)
    assert [file["filename"].rpartition(".")[2] for file in chronicle["attachments"]] == [
        "png",
        "gif",
        "json",
    ]
    turns = channel.posts(r"^\*\*Year \d+\*\* · ")
    assert len({text_of(post).splitlines()[0] for post in turns}) == len(turns) == 8
    assert all(post["attachments"] for post in turns)
    uploads = [file for call in discord.calls if call.files for file in call.body["attachments"]]
    assert [file["filename"] for file in uploads if not file.get("description")] == ["game-1-rolls.json"]
    for kind in ("auction-opened", "auction-won"):
        log = await channel.slash(bob, "game log", kind=kind, year=20)
        assert log.text.count("Mirror Steamer") == 1
    assert "Green takes 2 WT of income and has 60" in text_of(turns[-1])

    assert await bot.stop() == 0
    output = killed.output + bot.output
    assert not re.search("Traceback|ERROR|gives way", output), output
    discord.assert_clean()
