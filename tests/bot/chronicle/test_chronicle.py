import json
from io import BytesIO

import pytest
from PIL import Image

from bot.cli import main
from rules.engine import offers, run
from rules.solar.operations.industrialize import Industrialize
from rules.solar.turn import Concede, EndTurn

READY_TO_BUILD = """
year = 7
[seats.red]
claims = ["Ceres"]
rocket = { at = "Ceres", cards = ["crew", "Cat Fusion", "CVD Molding"] }
[seats.green]
"""


async def begin(table):
    """From a position, but counted as if it had been played from set-up."""
    await table.start_from(READY_TO_BUILD)
    await table.play("red: /game status\ngreen: /game status")
    async with table.app.games.editing(1) as (_, match):
        match.row.from_setup = True


async def build(table):

    await table.app.games.submit(
        1, "red", offers((await table.match()).view("red"), "red", [Industrialize])[0]
    )


async def finish(table):
    await table.app.games.submit(1, "red", EndTurn())
    await table.app.games.submit(1, "green", EndTurn())
    await table.app.games.submit(1, "green", Concede())
    return await table.catch_up()


@pytest.mark.parametrize("app_options", [{"pictures": True}])
async def test_a_finished_game_posts_one_chronicle(table):
    await begin(table)
    await build(table)
    ending = await finish(table)

    chronicle = next(post for post in ending.posts if "The chronicle" in post.text)
    chart, film = chronicle.reply.pictures
    assert "Year 7: Red " in chronicle.text and "Fastest factory: red (Ceres, year 7)" in chronicle.text
    assert "Red has led" in chart.alt
    assert Image.open(BytesIO(film.data)).n_frames > 1
    assert json.loads(ending.files[0].data)["seed"] == (await table.match()).state.chance.seed
    await table.restart()
    assert not (await table.catch_up()).posts
    assert "First factory: red" in (await table.say("green: /campaign records")).text
    assert "#1 red" in (await table.say("green: /campaign leaderboard")).text


async def test_what_was_undone_is_neither_a_highlight_nor_a_record(table):
    await begin(table)
    await build(table)
    await table.say("red: /undo")
    ending = await finish(table)

    records = (await table.say("red: /campaign records")).text
    assert "Highest score" in records
    assert "factory" not in records + ending.posts[-1].text


async def test_a_game_from_a_position_has_a_chronicle_but_sets_no_record(table):
    await table.start_from(READY_TO_BUILD)
    await build(table)
    assert "The chronicle" in (await finish(table)).text
    assert "no records" in (await table.say("red: /campaign records")).text


@pytest.fixture
async def rolls(table):
    """The attachment of a game in which three dice were rolled."""

    def roll_three(match):
        return run(match.state, lambda referee: [referee.roll("a test") for _ in range(3)])

    await table.start_from(READY_TO_BUILD)
    await table.app.games.advance(1, "red", roll_three)
    return json.loads((await finish(table)).files[0].data)


def verify(tmp_path, record, *options):
    (tmp_path / "rolls.json").write_text(json.dumps(record))
    return main(["verify", str(tmp_path / "rolls.json"), *options])


async def test_verify_accepts_the_attachment_with_the_posted_fingerprint(table, rolls, tmp_path, capsys):
    posted = next(post.text for post in table.posts if "fingerprint: " in post.text).split("fingerprint: ")[1]
    assert verify(tmp_path, rolls, "--fingerprint", posted[:64]) == 0
    assert "3 checked" in capsys.readouterr().out


async def test_verify_names_whatever_was_tampered_with(rolls, tmp_path, capsys):
    first, *rest = rolls["rolls"]
    for changes, options, reason in [
        ({}, ["--fingerprint", "abc"], "not abc"),
        ({"seed": "0" * 64}, [], "fingerprint is"),
        ({"seed": "zz"}, [], "not a chronicle's list"),
        ({"rolls": [first | {"value": first["value"] % 6 + 1}, *rest]}, [], "the seed gives"),
        ({"rolls": [first, first]}, [], "does not come after"),
        ({"rolls": [first | {"draw": None}]}, [], "loaded die"),
    ]:
        assert verify(tmp_path, rolls | changes, *options) == 1
        assert reason in capsys.readouterr().err


@pytest.mark.parametrize(("adjusts", "expected"), [(True, "no records"), (False, "First factory")])
async def test_an_adjustment_voids_a_games_records_but_an_early_finish_does_not(table, adjusts, expected):
    await begin(table)
    await build(table)
    if adjusts:
        await table.say("host: /game adjust seat:red wts:50")
    await table.play("host: /game finish\nhost: !1")
    assert expected in (await table.say("red: /campaign records")).text
