from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image

import render
from render import PlannedRoute
from render.board import framing, labelling, panels
from render.board.atlas import atlas_of
from render.board.backdrop import ZONE_COLOURS, zoned_canvas
from render.board.camera import Camera
from render.board.regions import regions
from render.board.tags import TagBlock
from render.geometry import Box
from render.style import SEATS, SMALLEST_TEXT, WIDTH
from rules.components import Board, shipped_sheets
from rules.engine import Event, Refusal
from rules.solar.flight.fly import Fly
from rules.solar.flight.launch import Launch
from tests.support.game import BOARD, Play, card

SIGNPOSTED = {signpost.path[-1]: signpost.path for signpost in BOARD.signposts}
THRUSTERS = ("hall effect", "mirror steamer", "dumbo", "mass driver", "cermet nerva")


def red_rocket_at(space):
    return Play(f'[seats.red]\nwts = 12\nrocket = {{at = "{space}", cards = ["hall effect"]}}').view


def flight(path, **data):
    return Event("flight", "", "red", {"craft": "rocket", "path": list(path), "at": path[-1], **data})


def pixels_of(picture, colour):
    image = Image.open(BytesIO(picture.data)).convert("RGB")
    return sum(
        n
        for n, found in image.getcolors(256)
        if max(abs(a - b) for a, b in zip(found, colour, strict=True)) < 16
    )


@pytest.fixture
def spy(monkeypatch):
    """Records the arguments of each call to a drawing function, which still draws."""

    def watch(owner, name):
        calls, real = [], getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *arguments: calls.append(arguments) or real(*arguments))
        return calls

    return watch


@pytest.mark.parametrize("destination", SIGNPOSTED)
def test_a_turn_shows_the_whole_flight_with_labels_that_are_large_and_apart(destination, spy):
    captions, views = spy(labelling, "draw_caption"), spy(panels, "draw_view")
    view, path = red_rocket_at(destination), SIGNPOSTED[destination]
    picture = render.turn_picture(view, [flight(path)])

    ((atlas, camera, *_),) = views
    assert all(camera.window.holds(atlas.places[space]) for space in path)
    main = [(space.id, box) for canvas, space, _, box, *_ in captions if canvas is captions[-1][0]]
    assert {"leo", destination} <= {space for space, _ in main}
    assert not any(one.overlaps(other) for (_, one), (_, other) in combinations(main, 2))
    assert min(caption.size for _, _, caption, *_ in captions) >= SMALLEST_TEXT
    assert Image.open(BytesIO(picture.data)).width == WIDTH
    assert len(picture.data) < 500_000
    assert f"Red flies from LEO to {BOARD.label(destination)}. Year 1. Red 12 WT, 0 VP" in picture.alt


def test_the_trail_is_in_the_seats_colour():
    view, path = red_rocket_at("geo"), SIGNPOSTED["encke"][:4]
    flown, still = (render.turn_picture(view, events) for events in ([flight(path)], []))
    assert pixels_of(flown, SEATS["red"].colour) > pixels_of(still, SEATS["red"].colour) + 1000


def test_things_far_apart_get_insets_and_things_together_do_not(spy):
    insets, view, hop = spy(panels, "_inset"), red_rocket_at("geo"), flight(SIGNPOSTED["encke"][:4])
    render.turn_picture(view, [hop, Event("claimed", "", "red", {"at": "luna-shackleton"})])
    assert insets == []
    render.turn_picture(view, [hop, Event("claimed", "", "red", {"at": "pluto"})])
    assert [title for _, title in insets] == ["Pluto"]


def test_more_places_than_insets_are_all_in_the_main_view(spy):
    views, places = (
        spy(panels, "draw_view"),
        ("pluto", "rhea", "ceres", "luna-shackleton", "io-loki", "quaoar"),
    )
    render.turn_picture(red_rocket_at("leo"), [Event("claimed", "", "red", {"at": site}) for site in places])
    ((atlas, camera, *_),) = views
    assert all(camera.window.holds(atlas.places[site]) for site in places)


def test_a_lost_craft_is_marked_even_if_it_never_left_its_space():
    assert "lost" in render.turn_picture(red_rocket_at("leo"), [flight(["geo"], lost=True)]).alt


def test_only_flights_and_events_away_from_leo_happen_on_the_map():
    assert not render.happened_on_map(
        [Event("income", "", "red"), Event("boosted", "", "red", {"at": "leo"})]
    )
    assert render.happened_on_map([flight(["earth-heo", "leo"])])
    assert render.happened_on_map([Event("claimed", "", "red", {"at": "ceres"})])


def test_five_seats_in_one_space_each_keep_a_clear_tag(spy):
    blocks = spy(TagBlock, "draw")
    rockets = (
        f'[seats.{seat}]\nrocket = {{at = "deimos", cards = ["{card}"]}}'
        for seat, card in zip(SEATS, THRUSTERS, strict=True)
    )
    picture = render.space_picture(Play("\n".join(rockets) + '\nclaims = ["phobos"]').view, "deimos")
    (_, _, one), (_, _, other) = blocks
    assert not one.overlaps(other)
    assert all(Box(0, 0, canvas.width, canvas.height).holds(box.centre) for _, canvas, box in blocks)
    for seat, style in SEATS.items():
        assert f"{seat.capitalize()}'s rocket" in picture.alt
        assert pixels_of(picture, style.colour) > 1000


@pytest.mark.parametrize("region", [name for name in regions(BOARD) if "system" not in name])
def test_a_region_names_every_one_of_its_sites(region, spy):
    captions = spy(labelling, "draw_caption")
    render.region_picture(BOARD, region)
    assert BOARD.sites.keys() & regions(BOARD)[region] <= {space.id for _, space, *_ in captions}


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("mars", "Mars"),
        ("JUPITR", "Jupiter"),
        ("vesta", "Vesta"),
        ("greek camp", "Greek Camp"),
        ("Aneas", "Äneas"),
        ("red", "Red's pieces"),
    ],
)
def test_places_are_found_as_people_type_them(typed, title):
    assert render.place_picture(red_rocket_at("geo"), typed).alt.startswith(f"Map of {title}.")


def test_unknown_places_and_seats_are_refused():
    with pytest.raises(Refusal, match="Narnia"):
        render.place_picture(BOARD, "Narnia")
    with pytest.raises(Refusal, match="no space"):
        render.preview_picture(BOARD, ["leo", "nowhere", "geo"])
    with pytest.raises(Refusal, match="Purple is not in this game"):
        render.seat_picture(red_rocket_at("geo"), "purple")


def test_a_corrected_site_is_drawn_with_its_new_figures():
    sheets = shipped_sheets()
    sites = sheets.files["board/sites.csv"].replace("ceres,3208,6,C,4", "ceres,3208,7,M,1")
    corrected = Board.of(sheets.with_files({"board/sites.csv": sites}))
    before, after = (render.space_picture(board, "ceres") for board in (BOARD, corrected))
    assert "Ceres 7M, water 1" in after.alt
    assert after.data != before.data == render.space_picture(BOARD, "ceres").data


def test_the_whole_board_gets_its_pieces_without_keeping_them():
    bare = render.board_picture(BOARD)
    played = render.board_picture(Play('busted = ["eros"]\n[seats.red]\ncolonies = ["ceres"]').view)
    assert "Ceres: Red's factory, colony. Eros is busted." in played.alt
    assert pixels_of(played, SEATS["red"].colour) > pixels_of(bare, SEATS["red"].colour) + 1500
    assert len(played.data) < 4_000_000
    assert render.board_picture(BOARD) == bare


def test_a_preview_numbers_its_stops(spy):
    scenes, path = spy(framing, "Scene"), SIGNPOSTED["mars-hellas-glaciers"]
    picture = render.preview_picture(BOARD, path, ["geo", "mars-heo"])
    ((*_, overlay),) = scenes
    assert {space: tags[0].text for space, tags in overlay.marks.items()} == {"geo": "1", "mars-heo": "2"}
    assert "Stop 2: Mars HEO." in picture.alt


def test_a_plan_marks_where_each_route_ends_each_year(spy):
    scenes, path = spy(framing, "Scene"), SIGNPOSTED["mars-hellas-glaciers"]
    slow = PlannedRoute("least fuel", [path[:4], path[3:4], path[3:]])
    picture = render.plan_picture(BOARD, [slow, PlannedRoute("fewest years", [path])])
    ((*_, overlay),) = scenes
    marks = {space: [tag.text for tag in tags] for space, tags in overlay.marks.items()}
    assert marks == {"geo": ["A1–2"], "mars-hellas-glaciers": ["A3", "B1"]}
    assert "Route B, fewest years" in picture.alt
    with pytest.raises(ValueError, match="1 to 3 routes"):
        render.plan_picture(BOARD, [slow] * 4)


def test_reach_shades_by_year_and_ranks_the_best_sites(spy):
    scenes = spy(framing, "Scene")
    picture = render.reach_picture(BOARD, "leo", {"geo": 1, "deimos": 2, "ceres": 9}, ["deimos"])
    ((*_, overlay),) = scenes
    assert {space: shade.text for space, shade in overlay.shading.items()} == {
        "leo": "1",
        "geo": "1",
        "deimos": "2",
        "ceres": "9",
    }
    assert "2 of 182 sites. Best: 1. Deimos, year 2." in picture.alt


def test_a_trail_between_doubly_joined_spaces_keeps_to_the_line_that_it_flew_on():
    atlas = atlas_of(BOARD)
    one, other = (atlas.trace(["sol-earth-l3", "2218a", onward])[0] for onward in ("2219a", "2319a"))
    assert one != other


def test_the_legend_is_described_within_discords_limit():
    alt = render.legend_picture().alt
    assert "Hohmann: turning here is a pivot." in alt
    assert len(alt) <= 1024


def test_the_engines_own_flight_is_drawn():
    play = Play('[seats.red]\nrocket = {at = "leo", cards = ["mirror steamer"], tanks = 5}')
    play.do(Fly("rocket", ("earth-heo", "van-allen-belt"), Launch(card("mirror steamer"))))
    assert render.happened_on_map(play.last.events)
    alt = render.turn_picture(play.view, play.last.events).alt
    assert "Red flies from LEO to Van Allen Belt." in alt
    assert "Van Allen Belt: Red's rocket." in alt


def test_every_part_of_the_map_is_painted_in_its_own_zones_colour():
    atlas = atlas_of(BOARD)
    for space in list(BOARD.spaces.values())[::7]:
        camera = Camera.framing([atlas.places[space.id]], 240, 240, margin=0, closest=0.5)
        x, y = map(round, camera.at(atlas.places[space.id]))
        assert zoned_canvas(camera).finish().getpixel((x, y)) == ZONE_COLOURS[space.zone], space.id
