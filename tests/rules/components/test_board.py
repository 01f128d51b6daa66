"""The map (B4)."""

from tests.support.game import BOARD


def test_b4_all_948_spaces_can_be_reached_from_leo():
    reached, frontier = {"leo"}, ["leo"]
    while frontier:
        new = {link.end.id for link in BOARD.exits[frontier.pop()]} - reached
        reached |= new
        frontier += new
    assert len(reached) == len(BOARD.spaces) == 948


def test_b4_only_the_three_exits_from_the_solar_system_are_dead_ends():
    assert [space.special for space in BOARD.spaces.values() if not BOARD.exits[space.id]] == ["exit"] * 3


def test_b4_every_space_has_a_label():
    assert all(map(BOARD.label, BOARD.spaces))


def test_b4_buggy_roads_run_both_ways():
    roads = {(site.id, other) for site in BOARD.sites.values() for other in site.roads}
    assert roads == {(end, start) for start, end in roads} != set()


def test_glossary_the_atmospheric_worlds():
    bodies = {site.body for site in BOARD.sites.values() if "atmospheric" in site.traits}
    assert bodies == {"Venus", "Mars", "Saturn", "Titan", "Uranus", "Neptune"}


def test_r49_adjacency_looks_past_skulls_and_lander_burns():
    assert BOARD.adjacent("ceres") == ["gefion-family-heo"]
    assert "nysa" in BOARD.adjacent("nysa-family-heo")
