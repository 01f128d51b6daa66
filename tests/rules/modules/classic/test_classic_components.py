from rules.catalogue import Setup, new_game
from rules.components import ZONES, Board, Cards, shipped_sheets
from rules.engine import Chance
from rules.modules.classic.triangles import TRIANGLE
from rules.modules.support.radiators import Lighten
from rules.positions.exporting import write_position
from rules.solar.factions import COLOURS
from rules.solar.flight.launch import Launch, ignite
from rules.solar.sites.claims import Claims
from tests.rules.solar.scenes import aboard, cards, stack
from tests.support.classic import classic, difference, event
from tests.support.game import BOARD, Play, card


def busted(players, *dice):
    setup = Setup("classic", factions=dict.fromkeys(COLOURS[:players], "legacy"))
    return new_game(setup, Chance.from_number(1, dice), shipped_sheets()).state.view()[Claims].busted


@difference("small-decks")
def test_8_1_the_support_decks_are_small():
    play = classic()
    assert [len(play.game.decks[deck]) for deck in ("generator", "reactor", "radiator")] == [9, 7, 7]
    faces = [face for each in play.view[Cards].of_kind("radiator") for face in each.faces.values()]
    assert {end.cooling for face in faces for end in (face, face.heavy)} == {1, 2, 3}
    assert "metastable-helium" in play.game.decks["thruster"]


@difference("small-decks")
def test_2_2d_the_map_ends_at_saturn():
    view = classic().view
    board = view[Board]
    assert max(ZONES[space.zone].rank for space in board.spaces.values()) == ZONES["saturn"].rank
    assert {space.radiation for space in board.spaces.values()} == {"", "sol", "earth", "jupiter", "saturn"}
    assert "father-sky" not in view[Cards].all


def test_the_cut_map_keeps_every_link_between_its_spaces():
    board = classic().view[Board]
    links = [(link.start.id, link.end.id, link.one_way) for link in BOARD.links]
    kept = [link for link in links if link[0] in board.spaces and link[1] in board.spaces]
    assert [(link.start.id, link.end.id, link.one_way) for link in board.links] == kept


def test_every_heo_burn_is_a_triangle():
    spaces = classic().view[Board].spaces.values()
    heos = [space.id for space in spaces if space.is_burn and "HEO" in space.name]
    assert [space.id for space in spaces if space.special == TRIANGLE] == heos


@difference("random-busts")
def test_3_2c_a_die_for_each_missing_player_busts_mines():
    assert busted(2, 4, 6, 4) == ["mars-arsia-caves", "mars-hellas-glaciers", "mars-north-pole", "hertha"]
    assert busted(4, 3) == ["luna-aristarchus", "luna-shackleton"]
    assert busted(5) == []


@difference("reactor-thrust")
def test_6_1a_a_generator_leaves_thrust_alone():
    play = classic(red={"rocket": stack("leo", "Hall Effect", "Photon Tether Rectenna", tanks=3)})
    assert ignite(play.view, play.stack(), Launch(card("Hall Effect"))).thrust.value == 3


@difference("brittle-radiators")
def test_2_6h_damage_destroys_a_heavy_radiator():
    play = event(4, red={"leo": ["Ti/K Heat Pipe (heavy)"]})
    assert card("Ti/K Heat Pipe") in play.game.hands["red"]


def test_2_6h_a_radiator_can_still_be_lightened():
    play = classic(red={"leo": ["Ti/K Heat Pipe (heavy)"]}).do(Lighten(card("Ti/K Heat Pipe")))
    assert aboard(play, "leo") == cards("Ti/K Heat Pipe") and not play.stack("leo").cards[0].heavy


def test_a_position_keeps_the_sunspot_disk():
    text = write_position(classic(sunspot=7).view)
    assert "spot = 6" in text and write_position(Play(text).view) == text


def test_the_preset_fights_by_the_first_editions_rules():
    assert {"combat", "old-combat", "piracy", "cube-factories"} <= set(classic().game.modules)
