from tests.rules.solar.scenes import scene, stack
from tests.support.computer import kinds, run

RACER = ["Ponderomotive VASIMR", "Neutral Beam", "Superconducting Adductor"]


def game(**red):
    return scene((2,) * 60, preset="space-race", year=11, red=red, green={})


def test_with_cards_for_the_round_trip_it_leaves_its_refinery_and_sets_out_with_its_crew():
    play = game(wts=45, hand=["CVD Molding"], leo=RACER)
    assert "fly" in kinds(run(play))
    rocket = play.stack("rocket")
    assert rocket.piece("crew-red") and not rocket.piece("cvd-molding")


def test_on_titan_it_digs_its_fuel_and_brings_the_crew_home_to_win():
    play = game(wts=30, visited=["titan-kraken"], rocket=stack("titan-kraken", "crew", *RACER, tanks=8))
    run(play, 20)
    assert play.game.result.rule == "V5"
