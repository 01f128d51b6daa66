import pytest

from rules.engine import Refusal
from rules.modules.colonist.poaching import Assimilate
from rules.modules.colonization.elections import Activism
from rules.modules.colonization.politics import current_spot
from rules.modules.combat.model import Stranded
from rules.modules.endgame.claiming import AttemptFuture, ClaimFuture, LeaveSol
from rules.modules.endgame.comets import AimComet, Comets
from rules.modules.endgame.departures import Departures
from rules.modules.endgame.stars import Star, Stars
from rules.overruling.colonization import SetStar
from rules.overruling.rulings import adjust
from rules.solar.ending import Countdown
from rules.solar.flight.fly import Fly
from rules.solar.operations.income import Income
from rules.solar.sites.claims import Claim, Claims
from rules.solar.sites.colonies import FoundColony
from rules.solar.stacks.scrap import Decommission
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import NINE_SITES, claim
from tests.support.expansions import CALM, promoted, side, warned
from tests.support.futures import (
    CASES,
    MEDUSA,
    SPECIALISTS,
    achieved,
    freighter,
    futures_game,
    outpost,
    points,
    stars,
    time_out,
)
from tests.support.game import card

MINES = CASES["neo-mines"].red


def attempt(play):
    return play.do(play.offers(AttemptFuture)[0])


def comet(future, due, site="encke"):
    return {"comets": {"aimed": [{"future": future, "seat": "red", "site": site, "due": due}]}}


@pytest.mark.parametrize(("before", "worth"), [(0, 12), (1, 9), (2, 7), (3, 5), (5, 5)])
def test_stars_are_worth_less_as_they_fill_even_if_busted(before, worth):
    failed = [("orange", name, "busted") for name in ("seti", "uplift", "daedalus", "beanstalk", "footfall")]
    play = futures_game(red=MINES, state=stars(*failed[:before]))
    assert points(play)["NEO Mines Future"] == worth


def test_a_seat_scores_one_future_of_each_kind():
    play = futures_game(red=MINES, state=stars(("red", "seti")))
    assert "already has a colonist Future" in play.refused(ClaimFuture("neo-mines")).reason
    assert achieved(futures_game(red=MINES, state=stars(("red", "daedalus")))) == ["daedalus", "neo-mines"]


def test_a_future_is_achieved_once_a_game():
    play = futures_game(red=MINES, state=stars(("orange", "neo-mines")))
    assert "already been achieved" in play.refused(ClaimFuture("neo-mines")).reason


def test_a_future_waits_for_its_owners_turn():
    play = futures_game(orange={}, red=MINES)
    assert not achieved(play) and achieved(play.do(EndTurn()))


def test_a_star_takes_a_disc():
    assert futures_game(red=MINES).view[Claims].spare_discs("red") == 9 - 3 - 1


def test_with_no_disc_spare_the_player_chooses_whether_to_withdraw_a_claim():
    play = futures_game(red={**MINES, "claims": NINE_SITES})
    assert not achieved(play)
    play.do(ClaimFuture("neo-mines")).answer("red", "toro")
    assert achieved(play) and claim(play, "toro") is None and not play.view[Claims].spare_discs("red")


def test_a_failed_epic_hazard_busts_a_star_and_the_site_and_closes_only_that_future():
    play = attempt(CASES["mini-black-hole-creation"].play(dice=[5]))
    assert play.view[Stars].filled == [Star("mini-black-hole-creation", "red", busted=True)]
    assert "eros" in play.view[Claims].busted and side(play, "Cryo Librarians") is None
    assert play.view[Claims].spare_discs("red") == 8 and play.view[Countdown].last_year == 3
    assert not any("Future" in label for label in points(play))


def test_with_a_tno_lab_only_a_1_fails():
    play = CASES["uplift"].play(dice=[2])
    assert "17%" in warned(play, play.offers(AttemptFuture)[0])
    assert achieved(attempt(play))


def test_the_performer_must_be_with_the_card():
    red = CASES["fusion-candle"].red
    play = futures_game(red={**red, "leo": ["Biomechs"]})
    assert "must be with" in play.refused(AttemptFuture(card("Biomechs"), "fusion-candle")).reason


def test_antimatter_takes_two_successes_which_iceworms_make_for_free():
    play = attempt(CASES["antimatter-creation"].play())
    assert not achieved(play) and "1 of the 2" in play.text
    assert achieved(attempt(play)) and play.game.wts["red"] == 9 and play.offers(Income)


def test_iceworms_survive_a_failure():
    play = attempt(CASES["antimatter-creation"].play(dice=[1]))
    assert side(play, "Iceworms") == "purple" and play.view[Stars].first_busted()


def test_the_ark_takes_the_factory_and_the_candle_its_thruster():
    ark = CASES["beehive-ark"]
    play = attempt(ark.play())
    assert "leaves with the ark" in play.text and not play.stack("cube-1")
    assert side(attempt(CASES["fusion-candle"].play()), "Zubrin-GDM") is None


def test_artificial_consciousness_takes_over_a_busted_star():
    play = attempt(CASES["artificial-consciousness"].play())
    assert play.view[Stars].filled == [Star("artificial-consciousness", "red")]
    assert play.view[Stars].closed["seti"] is False and play.view[Claims].spare_discs("orange") == 9


def test_a_failed_artificial_consciousness_kills_every_human_but_spares_the_bernals():
    case = CASES["artificial-consciousness"]
    rival = {
        "colonies": ["eros"],
        "bernal": promoted("home", "Pebble Bed Fission"),
        **outpost("toro", "Biomechs", "Smart Pets"),
    }
    play = attempt(futures_game([1], red=case.red, orange=rival, **case.world))
    assert not claim(play, "eros").colony and "crew-orange" in play.game.hands["orange"]
    assert [side(play, name) for name in ("Biomechs", "Smart Pets", "bernal-orange")] == [
        None,
        "black",
        "purple",
    ]


def test_a_failed_assimilation_busts_pan_sapiens():
    play = CASES["pan-sapiens"].play(dice=[3])
    assert play.do(play.offers(Assimilate)[0]).view[Stars].closed == {"pan-sapiens": False}


def test_the_cult_leader_must_win_the_vote_and_stay_alive():
    lost = CASES["supreme-cult-leader"].play().do(Activism()).answer("red", "pass")
    assert not achieved(time_out(lost.answer("orange", "bid", 4)))
    play = time_out(CASES["supreme-cult-leader"].play().do(Activism()).answer("red", "bid", 5))
    play.do(Decommission((card("Josephson Implants"),)))
    assert not achieved(play) and play.view[Stars].closed == {"supreme-cult-leader": True}


def test_a_starship_is_recorded_and_its_colonists_return_to_the_hand():
    play = CASES["enzmann-starship"].play().do(LeaveSol("enzmann-starship"))
    (left,) = play.view[Departures].of("red")
    assert (left.at, left.tanks, left.grade, len(left.cards)) == ("sol-exit-oort", 8, "isotope", 8)
    assert play.stack() is None and set(map(card, SPECIALISTS)) <= set(play.game.hands["red"])


def test_a_wrecked_starship_busts_no_star():
    play = CASES["enzmann-starship"].play(dice=[1]).do(LeaveSol("enzmann-starship"))
    assert play.stack() is None and not play.view[Stars].filled and not play.view[Departures].all


def test_aiming_a_comet_spends_the_thruster_and_starts_a_war():
    play = CASES["footfall"].play()
    assert "Choose the War spot" in play.refused(AimComet("footfall")).reason
    play.do(AimComet("footfall", "war-se"))
    assert current_spot(play.view).id == "war-se" and play.view[Comets].aimed[0].due == 13
    assert [piece.card for piece in play.stack("outpost-1").cards] == [card("Eugenic Pilgrims")]


def test_a_comet_is_called_off_when_its_factory_is_lost():
    sungrazer = {"factories": ["kreutz-sungrazer"]}
    play = futures_game(CALM, year=6, red=sungrazer, state=comet("footfall", 15, "kreutz-sungrazer"))
    assert play.view[Comets].aimed and not play.next_year().view[Comets].aimed


def test_footfall_starts_the_countdown_whatever_the_number_of_stars():
    table = {"red": {"factories": ["encke"]}, "green": {}, "white": {}, "orange": {}}
    play = futures_game(CALM, year=12, state=comet("footfall", 13), **table)
    assert not achieved(play) and achieved(play.next_year()) == ["footfall"]
    assert "encke" in play.view[Claims].busted and play.view[Countdown].last_year == 15


def test_new_venus_replaces_whatever_is_on_venus():
    rival = {"colonies": ["venus-aerostat"], **freighter("leo", "Fission GCR")}
    play = futures_game(
        CALM, year=12, red={"factories": ["encke"]}, green=rival, state=comet("new-venus", 13)
    )
    play.next_year()
    assert claim(play, "venus-aerostat") == Claim("red", factory=True) and claim(play, "encke") is None


@pytest.mark.parametrize(("year", "last"), [(1, 3), (2, 5), (11, 13), (12, 15)])
def test_the_game_ends_as_the_second_threshold_is_crossed(year, last):
    assert futures_game(red=MINES, year=year).view[Countdown].last_year == last


def test_the_countdown_needs_one_star_fewer_than_the_players_and_no_factories():
    factories = {"factories": NINE_SITES[1:7]}
    table = {"red": MINES, "green": factories, "white": {}}
    assert futures_game(**table).view[Countdown].last_year is None
    assert futures_game(**table, state=stars(("white", "seti"))).view[Countdown].last_year == 3


def test_a_last_election_is_held_before_scoring():
    play = futures_game(year=3, last_year=3, red={"wts": 5}).do(EndTurn()).do(EndTurn())
    assert "last election" in play.text and not play.game.result
    play.answer("red", "bid", 2).answer("orange", "pass").answer("red", "press-gangs")
    assert (play.game.result.rule, play.game.year, play.game.wts["red"]) == ("U5", 3, 3)
    assert play.game.result.total("red") == 5


def test_a_bernal_scores_only_if_promoted_with_a_dirtside_or_an_ersatz():
    assert "1 Bernal" not in points(futures_game(red={"bernal": promoted()}))
    assert "1 Bernal" in points(futures_game(red={"bernal": promoted("eros"), "factories": ["eros"]}))


@pytest.mark.parametrize("filled", [[("blue", "seti")], [("red", "utopia")], [("red", "seti")] * 2])
def test_a_position_cannot_have_impossible_stars(filled):
    with pytest.raises(Refusal):
        futures_game(state=stars(*filled))


def test_throwing_a_future_away_is_warned_of():
    leader = {"factories": ["eros"], **outpost("eros", "Josephson Implants")}
    play = futures_game(red=leader, state=stars(("red", "supreme-cult-leader")))
    for action in (Decommission((card("Josephson Implants"),)), FoundColony("eros")):
        assert "busts its star" in warned(play, action)
    play = futures_game(
        red={"factories": ["encke"], **freighter("leo", "Fission GCR")}, state=comet("footfall", 9)
    )
    leaving = next(way for way in play.offers(Fly) if way.craft == "cube-1")
    assert "will miss Earth" in warned(play, leaving)
    doomed = outpost("kreutz-sungrazer", "Eugenic Pilgrims", *MEDUSA)
    play = futures_game(year=3, red={"factories": ["kreutz-sungrazer"], **doomed})
    assert "never land" in warned(play, play.offers(AimComet)[0])


@pytest.mark.parametrize(
    ("future", "kind", "warning"),
    [
        ("artificial-consciousness", AttemptFuture, "kills every player's humans"),
        ("beehive-ark", AttemptFuture, "leaves with the ark"),
        ("fusion-candle", AttemptFuture, "decommissions the thruster"),
        ("pan-sapiens", Assimilate, "closes Pan-Sapiens for good"),
    ],
)
def test_what_else_is_at_stake_is_said_before_the_roll(future, kind, warning):
    play = CASES[future].play()
    assert warning in warned(play, play.offers(kind)[0])


def test_a_starship_warns_that_the_cult_leader_is_aboard():
    red = CASES["lithiated-ammonia-starship"].red
    rocket = {**red["rocket"], "cards": [*red["rocket"]["cards"], "Josephson Implants"]}
    play = futures_game(red={**red, "rocket": rocket}, state=stars(("red", "supreme-cult-leader")))
    assert "busts its star" in warned(play, play.offers(LeaveSol)[0])


def test_a_failed_artificial_consciousness_kills_a_stranded_colony_too():
    case = CASES["artificial-consciousness"]
    state = case.world["state"] | {"stranded": {"domes": {"eros": {"owner": "orange"}}}}
    assert attempt(futures_game([1], "combat", red=case.red, state=state)).view[Stranded].domes == {}


def adjusted(play, *rulings):
    for ruling in rulings:
        play.state = adjust(play.state, SetStar(*ruling)).state
    return play


def test_the_referee_fills_busts_and_empties_a_star():
    play = adjusted(futures_game(), ("seti", "won", "red"), ("daedalus", "won", "orange"))
    assert (points(play)["SETI Future"], play.view[Countdown].last_year is not None) == (12, True)
    adjusted(play, ("seti", "busted", "orange"))
    assert play.view[Stars].filled == [Star("seti", "orange", busted=True), Star("daedalus", "orange")]
    assert [play.view[Claims].spare_discs(seat) for seat in ("red", "orange")] == [9, 7]
    adjusted(play, ("seti", "open"))
    assert (points(play, "orange")["Daedalus Future"], play.view[Countdown].last_year is None) == (12, False)
    adjusted(play, ("daedalus", "open"))
    assert (play.view[Claims].spare_discs("orange"), play.view[Countdown].last_year) == (9, None)


@pytest.mark.parametrize(
    ("preset", "ruling", "why"),
    [
        ("colonization", ("seti", "won", "red"), "played without"),
        ("futures", ("utopia", "won", "red"), "no Future"),
        ("futures", ("seti", "won"), "which seat"),
        ("futures", ("seti", "open"), "fills no star"),
    ],
)
def test_the_referee_is_told_why_a_star_cannot_be_set(preset, ruling, why):
    with pytest.raises(Refusal, match=why):
        adjusted(futures_game(preset=preset), ruling)
