from render import preview_picture
from render.board import plans
from tests.support.game import BOARD


def test_a_preview_frames_its_stops_as_well_as_its_path(monkeypatch):
    in_view, draw_view = [], plans.draw_view

    def watched(atlas, camera, *rest):
        in_view.append(camera.window.holds(atlas.places["ceres"]))
        return draw_view(atlas, camera, *rest)

    monkeypatch.setattr(plans, "draw_view", watched)
    preview_picture(BOARD, ["leo"])
    preview_picture(BOARD, ["leo"], ["ceres"])
    assert in_view == [False, True]
