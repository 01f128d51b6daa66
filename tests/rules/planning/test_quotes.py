"""How long a contract would take."""

from rules.planning.quotes import Limits, best_quote, obstacle, quote
from rules.solar.operations.boost import Boost
from rules.solar.stacks.fuel import LoadFuel
from tests.support.contracts import face, fulfilled, game

DICE = [2] * 40


def flown(name, *hand):
    """Builds and flies what was quoted, and returns the year promised and the game."""
    play = game(dice=DICE, red={"wts": 20, "hand": [name, *hand], "contract": {"due": 30}})
    found = quote(play.view, "red", face(name), Limits(crew=False))
    play.do(Boost(tuple(piece.card for piece in found.craft.cards), "rocket")).do(LoadFuel(found.tanks))
    assert play.game.wts["red"] == 20 - found.cost
    moves = [(leg.year, leg.action) for leg in found.plan.legs] + [(found.year, found.dash)] * bool(
        found.dash
    )
    for year, move in moves:
        while play.game.year < year:
            play.next_year()
        play.do(move)
        while play.view.blocking:
            play.answer("red", "roll")
    return found.year, play


def test_the_quoted_rocket_with_its_supports_fulfils_the_contract_in_the_quoted_year():
    year, play = flown("Hardened Base", "Hall Effect", "Superconducting Adductor")
    assert (fulfilled(play), play.game.year) == (["Hardened Base"], year)


def test_a_tour_of_flybys_ends_in_one_move_in_its_season():
    year, play = flown("Inner Tour", "Mirror Steamer")
    assert (fulfilled(play), play.game.year) == (["Inner Tour"], year)


def test_with_no_quote_it_says_what_stands_in_the_way():
    view = game(red={"defaulted": "blue"}).view
    assert best_quote(view, "red", face("Artemis")) is None
    assert "default chit" in obstacle(view, "red", face("Artemis"))
    assert "needs thrust 4" in obstacle(view, "red", face("Plasma Intrusion Laboratory"))
