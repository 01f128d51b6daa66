from rules.modules.bernal.boosting import BoostErsatz
from tests.support.game import Play

AWAY_FROM_HOME = """
preset = "colonization"
options = ["bernal"]
[seats.red]
wts = 9
bernal = { at = "geo" }
rocket = { at = "leo", cards = ["Mirror Steamer", "water FFT"] }
"""


def test_k6_ffts_at_the_old_depot_help_to_pay_for_an_ersatz():
    play = Play(AWAY_FROM_HOME).do(BoostErsatz())
    assert (play.game.wts["red"], len(play.stack().cards)) == (0, 1)
