from rules.components import Government, shipped_sheets

SPOTS = Government.of(shipped_sheets()).spots


def within(moves, start="centrist", without=None):
    reached = {start}
    for _ in range(moves):
        reached |= {near for spot in reached for near in SPOTS[spot].adjacent if near != without}
    return reached


def test_two_elections_from_the_start_cannot_stop_income_or_research():
    assert within(2).isdisjoint({"capitalism", "nationalism", "paleoconservatism"})


def test_the_links_keep_to_what_the_rulebook_fixes():
    assert all(spot.id in SPOTS[near].adjacent for spot in SPOTS.values() for near in spot.adjacent)
    assert within(len(SPOTS), "capitalism", without="centrist") == set(SPOTS) - {"centrist"}
    assert "nationalism" in SPOTS["paleoconservatism"].adjacent
    assert "anti-nuke" in SPOTS["egalitarianism"].adjacent
    for spot in SPOTS.values():
        assert spot.policy != "anarchy" or any(SPOTS[near].policy == "war" for near in spot.adjacent)
