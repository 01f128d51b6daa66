import pytest
from PIL import Image

from bot.cli import main

POSITION = '[seats.red]\nhand = ["Hall Effect"]\n[seats.green]\nfactories = ["Vesta"]'


@pytest.fixture
def app_options():
    return {"pictures": True}


async def test_the_map_needs_no_game_and_is_private_until_shared(table):
    looked = await table.say("ann: /map place:mars")
    assert "Map of Mars" in looked.pictures[0].alt
    assert not looked.posts
    assert "Map of Mars" in (await table.say("ann: !Show the channel")).posts[0].reply.pictures[0].alt
    assert "xyzzy" in (await table.refused("ann: /map place:xyzzy")).text


async def test_an_onlooker_sees_maps_mats_the_market_and_the_score(table):
    await table.start_from(POSITION)
    assert "Vesta: Green's factory" in (await table.say("ann: /map place:green")).pictures[0].alt
    assert "Vesta: Green's factory" in (await table.say("ann: /map place:belt")).pictures[0].alt
    assert "Hall Effect" in (await table.say("ann: /mat player:RED")).pictures[0].alt
    assert "V 8" in (await table.say("ann: /market")).pictures[0].alt
    score = (await table.say("ann: /score")).text
    assert "V factory on Vesta: 8" in score
    assert "1 of 4 factories" in score


async def test_a_turn_with_nothing_on_the_map_shows_the_table(table):
    await table.start_from(POSITION)
    ended = await table.play("red: /income\nred: /end")
    assert [picture.filename for picture in ended.pictures] == ["table.png"]


def test_the_command_line_draws_a_place(tmp_path):
    assert main(["map", "--out", str(tmp_path / "ceres.png"), "--around", "ceres"]) == 0
    with Image.open(tmp_path / "ceres.png") as image:
        assert image.width == 1100
    assert main(["map", "--out", str(tmp_path / "none.png"), "--around", "xyzzy"]) == 1
