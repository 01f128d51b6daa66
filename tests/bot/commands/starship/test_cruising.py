"""The panel and `/ship` under way."""

import pytest

from tests.support.discord_table import components
from tests.support.starship_table import CRUISE, RIVAL, ship_at
from tests.support.voyages import MARANGONI

QUIET = [6] * 40
"""Nobody in `CRUISE` dies of a 6."""

SOLO = CRUISE.replace('["pilot", "scientist"]', '["pilot", "network"]')


async def test_an_assignment_carries_over_so_that_each_turn_is_one_click(table):
    await table.start_from(SOLO.replace('"Babbage"', '{ card = "Security System" }'), dice=QUIET)
    await table.play("white: /turn\n!Give orders to…=Security\n!Do every turn…=Service\n!Choose=NASA")
    assert "will service NASA" in (await table.say("/turn")).text
    for turn in (7, 8):
        assert f"Turn {turn} ·" in (await table.say("!End turn")).reply.text
    ship = await ship_at(table)
    assert ship.passenger("crew-white").stress == 0
    assert ship.passenger("security-system").assignments


async def test_the_turn_posts_button_serves_only_its_own_seat_and_turn(table):
    await table.start_from(CRUISE + RIVAL, dice=QUIET)
    assert "for White" in (await table.refused("red: !Cruise on")).text
    await table.say("white: !Cruise on")
    await table.say("red: !Cruise on")
    assert (await table.match()).view().game.year == 7


async def test_illegal_orders_are_refused_with_their_section(table):
    await table.start_from(CRUISE)
    sections = {
        "/ship work passenger:Malcolm operation:wisp details:Sirius": "Y.4F",
        "/ship assign passenger:Svalbard operation:parenthood": "Y.4I",
        "/ship work passenger:Babbage operation:nanofacture details:Marangoni, Sirius": "Y.4A",
        "/ship work passenger:Malcolm operation:mentor details:crew": "Y.4C",
        "/ship school passenger:Malcolm professions:engineer": "Y.3A",
        "/ship throttle step:40": "Y.5B",
        "/ship scrap card:Malcolm": "Y.6D",
        "/ship fight passenger:crew": "Y.6C",
        "/ship settle": "Y.7D",
        "/ship buy deck:robot": "Y.1A",
    }
    assert {line: (await table.refused(f"white: {line}")).rule for line in sections} == sections


async def test_orders_are_given_by_name_and_can_be_undone(table):
    await table.start_from(CRUISE)
    await table.play(
        """white: /ship course to:yz ceti via:tau ceti
        !Confirm
        /ship throttle step:4
        /ship retire passenger:malcom
        /undo
        /ship assign passenger:babbage operation:3d print details:marangoni
        /ship stand-down passenger:babbage
        /ship work passenger:babbage operation:print details:marangoni"""
    )
    ship = await ship_at(table)
    assert (ship.destination, "tau-ceti" in ship.route, ship.throttle) == ("yz-ceti", True, 4)
    assert not ship.passenger("malcolm").asleep and not ship.passenger("babbage-halbonauts").assignments
    assert ship.gear(MARANGONI)


async def test_a_queued_turn_is_played_when_the_turn_comes(table):
    await table.start_from(CRUISE + RIVAL, dice=QUIET)
    await table.play(
        "red: /orders queue step:burn to step 4\nred: /orders queue step:end the turn\nwhite: /end"
    )
    assert (await table.match()).view().game.year == 7
    assert (await ship_at(table, "red")).step == 4


async def test_an_absent_players_turn_ends_with_its_standing_orders(table):
    await table.start_from(CRUISE, dice=QUIET)
    await table.play("white: /game settings\n!When time is up=default")
    await table.wait(hours=25)
    assert (await ship_at(table)).at == "sol:luyten-726-8:8"


async def test_a_voyage_is_exported_and_goes_on_in_another_channel(table, tmp_path):
    await table.start_from(CRUISE)
    (file,) = (await table.say("white: /game export")).files
    (tmp_path / "voyage.json").write_bytes(file.data)
    await table.say(f"white #other: /game import file:{tmp_path / 'voyage.json'}")
    assert "18 spaces from Tau Ceti" in (await table.say("white #other: /game status")).text


async def test_a_player_concedes_and_the_other_finishes_early(table):
    await table.start_from(CRUISE + RIVAL)
    await table.play("white: /game leave\n!Concede")
    assert "the voyage is given up" in (await table.say("red: /map place:white")).text
    await table.play("red: /game finish\n!Confirm")
    assert (await table.match()).view().game.result.ranking == [["red"], ["white"]]


async def test_looking_shows_the_stars_the_odds_and_the_cards_own_figures(table):
    await table.start_from(CRUISE)
    site = await table.say("ann: /site name:epsilon eridani")
    assert "habitable 28%" in site.text and "reconstruction" in site.text
    assert site.pictures[0].alt.startswith("The way to Epsilon Eridani")
    assert "Malcolm: domestic, age 4, survives 83%" in (await table.say("/mat")).pictures[0].alt
    assert "2 speed steps a turn" in (await table.say("/card name:Antiproton Sail")).text
    assert "tau-ceti" in (await table.say("?/map place:tau")).text


@pytest.mark.parametrize("app_options", [{"pictures": True, "dice": QUIET}])
async def test_a_cruise_on_discord(server):
    await server.open_position(CRUISE, white="ann")
    panel = await server.slash("ann", "turn")
    assert len(panel.components) <= 5 and "survives 83%" in panel.content
    orders = await server.select("ann", panel, "malcolm", placeholder="Give orders to…")
    assert "Do every turn…" in [component.get("placeholder") for component in components(orders)]
    panel = await server.click("ann", orders, "Back")
    assert "**Turn 7**" in (await server.click("ann", panel, "End turn")).content
    post = [message for message in server.seen_by("bob") if "Next:" in message.content][-1]
    assert post.attachments[0].filename == "ship-white.png"
