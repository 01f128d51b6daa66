"""Fuel as cargo (K6, R110)."""

from rules.modules.colonization.elections import Activism
from rules.modules.colonization.ffts import BankFfts, BottleFuel, PackWts, PourFfts
from rules.solar.operations.research import Research
from tests.rules.solar.scenes import stack
from tests.support.expansions import game


def laden(at, *cargo, **fuel):
    return game("", red={"rocket": stack(at, "crew", *cargo, **fuel)})


def hoarder():
    return game("", red={}, green={"wts": 0, "rocket": stack("leo", "crew", "water FFT", "water FFT")})


def test_k6_each_fft_weighs_one():
    play = laden("leo").do(PackWts(3))
    assert (play.stack().tank.dry, play.game.wts["red"]) == (4, 1)


def test_r110_converting_leaves_the_wet_mass_alone():
    play = laden("geo", tanks=3)
    assert play.refused(BottleFuel(4)).rule == "K6"
    assert (play.do(BottleFuel(2)).stack().tank.dry, play.wet_mass()) == (3, "4")
    assert (play.do(PourFfts(2)).stack().tank.dry, play.wet_mass()) == (1, "4")


def test_k6_a_lower_grade_spoils_the_tank():
    assert laden("geo", "dirt FFT", tanks=1).do(PourFfts(1, "dirt")).stack().tank.grade == "dirt"


def test_k6_dirt_and_distant_ffts_are_not_cash():
    assert laden("geo", "water FFT").refused(BankFfts(1, "rocket")).rule == "K6"
    assert laden("leo", "dirt FFT").refused(BankFfts(1, "rocket", "dirt")).rule == "K6"


def test_k6_a_rival_with_only_ffts_is_asked_to_bid_and_may_bank_them():
    play = hoarder().do(Research("thruster")).do(BankFfts(2, "rocket"), "green")
    play.answer("green", "bid", 2)
    assert play.asked("red").kind == "last-word"


def test_k6_ffts_buy_votes():
    play = hoarder().do(Activism()).do(BankFfts(1, "rocket"), "green").answer("green", "bid", 1)
    assert play.answer("red", "pass").asked("green").kind == "move-politics"


def test_k6_ffts_are_not_banked_idly_on_anothers_turn():
    assert hoarder().refused(BankFfts(1, "rocket"), "green").rule == "K6"
