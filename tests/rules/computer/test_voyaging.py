"""The computer player in a ship converted from a rocket."""

from rules.computer import choose
from rules.interstellar.fitting.search import Search
from rules.interstellar.operations.duties import School
from tests.support import voyages as v
from tests.support.voyages import BETWEEN, Voyage


def converted(**manifest):
    cards = [{"card": "Antiproton Sail"}, {"card": "Malcolm"}]
    return Voyage.fitting(seats={"white": {"manifest": {"cards": cards, **manifest}}})


def choice(play):
    return choose(play.state.view("white"), "white")


def test_a_free_search_goes_to_the_likeliest_star_rather_than_the_nearest():
    assert choice(converted(searches=1)) == Search("alpha-centauri")


def test_it_wakes_an_engineer_rather_than_crawl_on_with_a_dead_engine():
    ship = {"stack": ["Crossfire"], "hand": ["Superconducting Adductor"], "course": "Tau Ceti", **BETWEEN}
    assert choice(Voyage("Rock Rats", step=1, wet=60, **ship)) == School(v.ROCK_RATS, ("engineer",))
    assert not isinstance(choice(Voyage("Rock Rats", step=3, wet=60, **ship)), School)
