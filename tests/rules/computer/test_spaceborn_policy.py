from rules.computer.player import choose
from rules.computer.spaceborn import changes_queue, powers_the_bernal_in_vain
from rules.modules.endgame.stars import futures
from rules.solar.operations.boost import Boost
from rules.solar.operations.produce import Produce
from rules.solar.turn import EndTurn
from tests.support.spaceborn import chits, clinic, colonists


def test_it_implants_all_that_it_can_and_raises_a_child_with_a_future():
    play = clinic("Botany Bay Convicts")
    assert len(chits(play.do(choose(play.view, "red")), "Botany Bay Convicts")) == 6
    play.game.year = 10
    play.do(EndTurn()).do(EndTurn())
    answer = choose(play.state.view("red"), "red")
    assert answer.choice in [future.card for future in futures(play.view).values()]
    assert len(chits(play.do(answer, "red"), answer.choice)) == 6


def test_it_builds_a_robot_only_if_that_costs_no_earthborn_and_keeps_one_that_it_draws():
    build, world = Produce("cobots", "ceres", "outpost"), {"decks": {"spaceborn": ["Smart Pets", "Grendel"]}}
    assert not changes_queue(clinic(hand=["Cobots"]).view, "red", build)
    play = clinic("Malcolm", hand=["Cobots"], world=world)
    assert changes_queue(play.view, "red", build)
    play.do(build)
    play.do(choose(play.view, "red"))
    assert len(colonists(play)) == 2 and len(play.game.hands["red"]) == 1


def test_it_powers_the_bernal_only_once_that_could_be_promoted():
    boost = Boost(("brayton-turbine",), "bernal")
    for worn, in_vain in (("jars shield", True), ("jars shield warden", False)):
        assert (
            powers_the_bernal_in_vain(clinic("Malcolm", worn={"Malcolm": worn}).view, "red", boost) == in_vain
        )
