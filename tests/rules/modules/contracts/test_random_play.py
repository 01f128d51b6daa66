"""Random play from a position in which every contract action is near at hand."""

from rules.simulation.playout import play_out
from tests.rules.solar.scenes import stack
from tests.support.contracts import game
from tests.support.expansions import EVERY_MODULE

RING = "saturn-ring-crossing-titan"


def busy_table(**world):
    red = {
        "wts": 20,
        "enterprises": ["Junket", "Hexapod Explorer", "Equatorial Launch Railway", "Rival Isobank", "Hubris"],
        "bernal": {"at": "mars-heo", "cards": ["isotope FFT", "isotope FFT"]},
        "isotope": "C",
        "factories": ["deimos", "mars-arsia-caves"],
        "rocket": stack("mars-arsia-caves", "Mirror Steamer", tanks=1),
        "outposts": [stack("mars-arsia-caves", *["water FFT"] * 4)],
    }
    green = {
        "enterprises": ["Ring Industrialization"],
        "freighter": stack("leo", "Fission GCR"),
        "cubes": [RING],
        "hand": ["Hall Effect"],
        "rocket": stack(RING, "Cermet NERVA"),
        "outposts": [stack("eros", "Drug Smuggling")],
    }
    white = {"colonies": ["eros"], "leo": ["Artemis"], "contract": {"due": 1}}
    return game(EVERY_MODULE, dice=(), green=green, red=red, white=white, **world).state


def test_random_play_keeps_the_invariants_among_contracts():
    reports = [play_out(busy_table(), seed, ["red", "green", "white"], 3, menus_every=10) for seed in (1, 2)]
    assert {"transport", "ask-bailout"} <= {kind for report in reports for kind in report.actions}
    assert "late-fee" in {kind for report in reports for kind in report.decisions}
