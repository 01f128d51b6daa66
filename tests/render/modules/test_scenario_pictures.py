"""What the variants leave out of the pictures."""

from render.board.atlas import atlas_of
from render.board.locator import draw_locator
from render.canvas import Canvas
from render.geometry import Box
from render.mat import MARKET_PANELS, table_picture
from render.modules.colonization.government import government_panel
from rules.components import Board
from tests.support.scenarios import scenario


def test_mars_flotilla_shows_its_decks_and_no_politics_seasons_or_tracks():
    unused = ("sector", "Centrist", "Exploitation")
    flotilla, hermes = (table_picture(scenario(name).view).alt for name in ("mars-flotilla", "hermes-fall"))
    assert "Thruster deck" in flotilla and not any(word in flotilla for word in unused)
    assert all(word in hermes for word in unused)


def test_the_first_editions_hermes_fall_shows_no_government_to_elect():
    def shows_government(preset):
        view = scenario(preset).view
        (government,) = government_panel(view, False)
        return government.alt in [panel.alt for panel in MARKET_PANELS.gather(view.game.modules, view, False)]

    assert shows_government("classic") and not shows_government("classic-hermes-fall")


def test_the_first_editions_locator_has_no_neptune():
    def blue_at_neptune(preset):
        atlas, canvas = atlas_of(scenario(preset).view[Board]), Canvas(190, 190)
        draw_locator(canvas, atlas, Box(0, 0, 190, 190), [])
        x, y = (190 * part / atlas.layout.size[0] for part in atlas.layout.planets["neptune"])
        return canvas.finish().getpixel((x, y))[2]

    assert blue_at_neptune("classic") < 100 < blue_at_neptune("colonization")
