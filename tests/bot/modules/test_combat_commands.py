"""`/combat`, and a war in the posts and pictures."""

import pytest

from rules.solar.sites.claims import Claim, Claims
from tests.support.scenes import refusal, stack_of, view_of

FRONT = """
preset = "colonization"
options = ["combat"]
politics = "War N"
[seats.red]
rocket = { at = "Nysa Family HEO", cards = ["crew", "Ablative Laser"], tanks = 12 }
outposts = [{ at = "Vesta", cards = ["Nanobot"] }]
[seats.green]
colonies = ["Vesta"]
factories = ["Hertha"]
outposts = [{ at = "Nysa Family HEO", cards = ["Lorentz-Propelled Microprobe"] }]
"""


@pytest.mark.parametrize("app_options", [{"pictures": True}])
async def test_an_attack_shows_its_odds_first_and_ends_up_on_the_map(table):
    await table.start_from(FRONT, dice=[4, 5])
    assert "you face Green at Nysa Family HEO and Green at Vesta" in (await table.say("red: /turn")).text
    assert "No combat is allowed in LEO" in await refusal(table, "red: /combat attack at:LEO")
    assert "Which attack?" in (await table.say("red: /combat attack")).text
    briefing = (await table.say("red: /combat attack at:vesta")).text
    assert "Nanobot (buggy, 2d6) → the colony: 9+, 28%" in briefing
    assert "your rocket cannot move" in briefing
    assert "takes the colony from Green" in (await table.say("red: !Attack")).text
    assert "will soon be abandoned" in (await table.say("red: /income")).text
    (picture,) = (await table.say("red: /end")).pictures
    assert "Red attacks Green at Vesta." in picture.alt and "colony without a factory" in picture.alt


async def test_standing_orders_fight_an_interception_without_a_prompt(table):
    await table.start_from(FRONT, dice=[1])
    await table.play("green: /combat orders intercept:always\nred: /combat orders missiles:never")
    assert "Green can intercept at Nysa Family HEO" in (await table.say("red: /fly to:Hertha")).text
    flight = await table.say("red: !Fly")
    assert "Green fires Lorentz-Propelled Microprobe at PRC Taikonauts" in flight.text
    assert "Waiting for 🟢" not in "".join(post.text for post in flight.posts)
    assert (await stack_of(table)).at == "hertha"


async def test_a_kamikaze_is_confirmed_and_must_launch(table):
    await table.start_from(FRONT, dice=[6, 6, 6, 6])
    await table.say("green: /combat orders targets:hold")
    assert "can reach an enemy on Ceres" in await refusal(table, "red: /combat kamikaze site:Ceres")
    assert "will be destroyed, hit or miss" in (await table.say("red: /combat kamikaze site:Hertha")).text
    await table.say("red: !Confirm")
    assert ((await view_of(table))[Claims].held["hertha"], await stack_of(table)) == (Claim("green"), None)


async def test_in_peace_the_odds_are_shown_but_no_attack_is_offered(table):
    await table.start_from(FRONT.replace("War N", "Centrist"))
    odds = await table.say("green: /combat odds at:vesta defending:true")
    assert "Red attacking Green at Vesta" in odds.text and "Attack" not in odds.buttons
    assert "to be at War" in await refusal(table, "red: /combat attack at:vesta")
    assert "to be at War" in await refusal(table, "red: /combat kamikaze")


async def test_the_invasion_lobby_seats_the_alien_and_no_green(table):
    await table.play(
        "ann: /game new preset:alien-invasion\nann: /game add-computer\nbob: /game join faction:green"
    )
    assert "Nobody can play Green" in (await table.refused("ann: /game start")).text
    await table.play("bob: /game join faction:purple")
    assert set((await table.match()).seats) == {"red", "white", "purple"}
