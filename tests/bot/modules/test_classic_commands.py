"""What a classic game shows a player."""

from render.board.maps import region_picture
from render.mat import MARKET_PANELS
from tests.support.classic import classic

POSITION = """
preset = "classic"
state.sunspot-disk.spot = 3
[seats.red]
rocket = { at = "LEO", cards = ["Pulsed Plasmoid", "CVD Molding"], tanks = 1 }
[seats.green]
"""


async def test_a_flight_foretells_its_event_and_can_grind_a_card(table):
    await table.start_from(POSITION, dice=[1, 1])
    assert "red after 3 more rolls" in (await table.say("red: /turn")).text
    assert "nobody may sell" in (await table.say("red: /colonization politics")).text.lower()
    assert "triangle burn at Earth HEO" in (await table.say("red: /fly to:Van Allen Belt")).text
    flown = await table.play("red: !Steer\nred: !Jettison=fuel cvd-molding\nred: !Next space=geo\nred: !Fly")
    assert "CVD Molding into the engine" in flown.text and "nothing happens" in flown.text


def test_the_pictures_give_the_first_editions_rules():
    view = classic(politics="Militarism").view
    words = " ".join(panel.alt for panel in MARKET_PANELS.gather(view.game.modules, view, False))
    assert "Nobody may sell" in words and "triangle burn" in words and "Next event" not in words
    assert "Map of Saturn" in region_picture(view, "Saturn").alt


async def test_a_solitaire_promises_no_election(table):
    await table.start_from('preset = "classic-hermes-fall"\n[seats.red]')
    text = (await table.say("red: /colonization politics")).text
    assert "as each turn ends" in text and "could move to" not in text
