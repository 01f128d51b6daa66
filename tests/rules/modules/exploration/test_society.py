"""W6. Green has achieved the Future, and its card is out of play."""

import pytest

from rules.engine import consents_needed, run
from rules.modules.colonist.poaching import Assimilate
from rules.modules.colonist.recruiting import SearchResearch
from rules.modules.colonization.elections import free_votes
from rules.modules.colonization.epic import lay_waste
from rules.solar import hooks
from rules.solar.operations.prospect import Prospect
from rules.solar.sites.prospecting import roll_modifiers
from rules.solar.stacks import cargo
from tests.support.futures import CASES, futures_game, outpost, stars
from tests.support.game import BOARD, card


def after(future, red=None, options="colonist-futures", **world):
    table = {"red": red or {}, "green": {}, "white": {}}
    return futures_game(options=options, state=stars(("green", future)), **table | world)


@pytest.mark.parametrize(("options", "asked", "votes"), [("colonist-futures", 2, 2), ("", 0, 0)])
def test_w6_the_cult_leader_binds_everyone_and_always_votes_white(options, asked, votes):
    play = after("supreme-cult-leader", outpost("ceres", "Nanobot"), options)
    assert len(consents_needed(play.view, "red", play.offers(Prospect)[0])) == asked
    assert free_votes(play.view)["white"] == votes
    paid = run(play.state, lambda table: hooks.HAZARD_PAID.fire(table, "red")).state.game.wts
    assert paid["green"] == paid["white"] == paid["red"] + bool(asked)


def test_the_votes_ignore_war_and_count_once():
    play = after("supreme-cult-leader", outpost("eros", "Josephson Implants"), politics="war-n")
    assert free_votes(play.view) == {"red": 0, "green": 0, "white": 2}


def test_every_faction_gains_the_ability_once():
    assert after("artificial-consciousness").offers(SearchResearch)
    play = after("revolution", outpost("eros", "New Attica Secessionists"))
    assert [hooks.BOOST_COST.of(play.view, 1, seat) for seat in play.game.seats] == [2, 2, 2]


def test_a_failed_future_changes_nothing():
    play = futures_game(
        options="colonist-futures", state=stars(("red", "artificial-consciousness", "busted"))
    )
    assert not play.offers(SearchResearch)


@pytest.mark.parametrize(("colonist", "gains"), [("Cryo Librarians", True), ("Svalbard Caretakers", False)])
def test_this_card_means_every_promoted_colonist(colonist, gains):
    play = after("pan-sapiens", outpost("encke", colonist), white=outpost("encke", "Smart Pets"))
    assert bool(play.offers(Assimilate)) == gains
    view = after("footfall", outpost("encke", colonist)).view
    assert [term.amount for term in roll_modifiers(view, "encke", "buggy", BOARD.sites["encke"])] == [
        -1
    ] * gains


def test_only_promoted_robots_regenerate():
    play = after("uplift", outpost("eros", "Neumann Matter", "Cryo Librarians"))
    left = cargo.in_play(
        run(play.state, lambda table: lay_waste(table, "eros")).state.view(), kind="colonist"
    )
    assert [(piece.card, piece.side) for _, piece in left] == [(card("Neumann Matter"), "black")]


def test_the_change_is_announced():
    assert (
        "every faction has the ability of Alchemist"
        in CASES["neo-mines"].play(options="colonist-futures").text
    )
