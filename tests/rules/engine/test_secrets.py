"""What a view gives away, what can be undone, and dice that can be checked."""

import hashlib
import hmac
import pickle
from collections import Counter

import pytest

from rules.engine import HIDDEN, Answer, Chance, apply, die, offers, save_game, seed_fingerprint
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import CREW, fly, rocket, scene


def seen(play, seat):
    return save_game(play.state.view(seat).game), [event.text for event in play.last.events]


def test_r15_a_view_shows_only_the_top_of_each_deck_and_never_the_seed():
    play = scene()
    for name, deck in play.view.game.decks.items():
        assert deck == [play.game.decks[name][0]] + [HIDDEN] * (len(play.game.decks[name]) - 1)
    assert play.state.chance.seed.encode() not in pickle.dumps(play.view)


@pytest.mark.parametrize("onlooker", ["red", "white", None])
def test_r15_nobody_else_can_tell_one_secret_limit_from_another(onlooker):
    low, high, passed = (
        scene(red={}, green={}, white={}).do(Research("thruster")).answer("green", *reply)
        for reply in (("bid", 2), ("bid", 4), ("pass",))
    )
    assert seen(low, onlooker) == seen(high, onlooker) == seen(passed, onlooker)
    assert seen(low, "green") != seen(high, "green")
    assert seen(low.answer("white", "pass"), onlooker) == seen(high.answer("white", "pass"), onlooker)


def test_a_pickled_view_gives_the_same_offers():
    view = rocket("leo", "crew", tanks=2).view
    assert offers(pickle.loads(pickle.dumps(view)), "red") == offers(view, "red") != []


def test_every_offer_is_accepted_described_and_survives_json():
    play = rocket(
        "ceres", "crew", "Mass Driver", "Kuck", "CVD Molding", tanks=3, hand=["Dumbo"], claims=["ceres"]
    )
    before, actions = save_game(play.game), offers(play.view, "red")
    assert len({action.kind() for action in actions}) >= 10
    for action in actions:
        assert action.describe(play.view, "red")
        assert apply(play.state, "red", play.state.rules.action_from(action.fields())).events
    assert save_game(play.game) == before


def test_f5_a_roll_cannot_be_undone_but_a_plain_action_or_a_payment_can():
    def crossing(hazards):
        return rocket("van-allen-belt", "crew").do(fly("3119b", CREW, hazards=hazards)).last.irreversible

    assert (crossing("roll"), crossing("pay"), scene().do(Income()).last.irreversible) == (True, False, False)


def test_a_stranger_cannot_act_and_a_stale_question_cannot_be_answered():
    assert "not seated" in scene().refused(EndTurn(), "purple").reason
    assert "settled" in scene().refused(Answer(-1, "pass")).reason


def test_a_roll_can_be_checked_from_the_published_seed():
    play = rocket("van-allen-belt", "crew").do(fly("3119b", CREW))
    (roll,), seed = play.last.rolls, play.state.chance.seed
    digest = hmac.new(bytes.fromhex(seed), str(roll.draw).encode(), hashlib.sha256).hexdigest()
    assert roll.value == int(digest, 16) % 6 + 1
    assert seed_fingerprint(seed) == hashlib.sha256(bytes.fromhex(seed)).hexdigest()


def test_the_die_is_fair():
    seed = Chance.from_number(1).seed
    faces = Counter(die(seed, draw) for draw in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < times < 1100 for times in faces.values())


def test_a_shuffle_keeps_the_cards_and_follows_the_seed():
    one, same, other = (Chance.from_number(seed).shuffled(list(range(12))) for seed in (1, 1, 2))
    assert one == same != other
    assert sorted(one) == list(range(12))
