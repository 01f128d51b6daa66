"""The Union War (4F2)."""

import pytest

from rules.computer.player import choose
from rules.modules.colonist.people import Emancipation, colonists
from rules.modules.colonization.politics import current_spot
from rules.modules.exodus_scenarios.war.blocs import Conflict
from rules.modules.exodus_scenarios.war.course import Defect
from rules.modules.isobank.launch import is_desperate
from rules.modules.spaceborn.exomigration import Exomigration
from rules.modules.spaceborn.union import union_stands, why_barred
from rules.solar.operations.boost import Boost
from rules.solar.operations.research import Research
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import scene, stack
from tests.support.contracts import change
from tests.support.exodus_scenarios import BUILD, BUILDER, achieved, politics_moved, sides, silence
from tests.support.expansions import CALM, warned


def holding(colonist, at, **holdings):
    return {"colonies": [at], "outposts": [stack(at, colonist)], **holdings}


EARTHBORN, SPACEBORN = holding("Malcolm", "eros"), holding("Gabonese Mining Consortium", "toro")


def union(dice=CALM, **entries):
    return scene(dice, preset="union-war", **entries)


def test_example_4f2a_purple_with_a_spacer_union_colonist_starts_as_independence():
    play = union(purple=SPACEBORN, green=EARTHBORN, red=holding("Smart Pets", "ivar"), politics="war-n")
    assert sides(play) == {"purple": "i", "green": "l", "red": "i"}


def test_a_seats_with_no_colonist_choose_at_once_and_in_secret():
    play = union([6], red=BUILDER, white={}, green=EARTHBORN, year=49).do(BUILD)
    assert play.view.awaited == ["red", "white"]
    play.answer("red", "independence")
    assert play.text == "" and play.state.view("white").game.frames[-1].chosen == {}
    assert sides(silence(play)) == {"red": "i", "white": "l", "green": "l"}
    assert current_spot(play.view).policy == "war"


@pytest.mark.parametrize(("colonist", "queue"), [("Malcolm", "colonist"), ("Smart Pets", "spaceborn")])
def test_b_an_enemy_colonist_deserts_to_the_bottom_of_its_queue(colonist, queue):
    own = "independence" if queue == "colonist" else "loyalist"
    conflict = {"sides": {"red": own, "white": "loyalist", "green": "independence"}}
    play = union(
        red=holding(colonist, "eros"), white={}, green={}, politics="war-n", state={"conflict": conflict}
    )
    (piece,) = colonists(play.view, "red")
    assert "will desert" in warned(play, EndTurn())
    assert choose(play.view, "red") == Defect()
    assert colonists(play.do(EndTurn()).view, "red") == [] and play.game.decks[queue][-1] == piece.card


def test_c_taking_a_queues_last_card_starts_the_war():
    def leave_one(table):
        queue = table.game.decks["colonist"]
        table.game.hands["green"] += queue[1:]
        del queue[1:]

    play = change(union(red=EARTHBORN, green=SPACEBORN), leave_one)
    assert sides(play) == {}
    assert sides(silence(play.do(Research("colonist")))) == {"red": "l", "green": "i"}


def test_c_uplift_makes_its_player_the_only_independent():
    play = union(red=EARTHBORN, green=SPACEBORN, white={})
    assert sides(achieved(play, "white", "von-neumann")) == {}
    assert sides(achieved(play, "white", "uplift")) == {"red": "l", "green": "l", "white": "i"}


def test_d_a_war_with_one_side_is_stillborn():
    play = union(red=EARTHBORN, green=holding("Biomechs", "toro"), politics="capitalism")
    assert "stillborn" in politics_moved(play, "red", "war-n").text
    assert current_spot(play.view).id == "capitalism" and play.view[Conflict].victor is None
    assert not is_desperate(play.view, "red")


def test_e_a_bloc_takes_colonists_only_from_its_own_queue():
    red = {"colonies": ["eros"], "hand": ["Teleoperators"]}
    assert Research("spaceborn") in union(red=red, green=SPACEBORN).offers(Research)
    play = union(red=red, green=SPACEBORN, politics="war-n").answer("red", "loyalist")
    for action in (Research("spaceborn"), Boost(("teleoperators",))):
        assert "only from the earthborn queue" in play.refused(action).reason
    assert why_barred(play.view, "red", "spaceborn").rule == "4F2"
    top = play.game.decks["colonist"][0]
    change(play, lambda table: table.push(Exomigration(seat="red", at="eros", step="queue")))
    assert [piece.card for piece in colonists(play.view, "red")] == [top]


@pytest.mark.parametrize(
    ("peacemaker", "stands", "emancipator"), [("red", False, None), ("green", True, "green")]
)
def test_f_an_empire_dissolves_the_union_and_a_republic_frees_the_robots(peacemaker, stands, emancipator):
    view = politics_moved(
        union(red=EARTHBORN, green=SPACEBORN, politics="war-n"), peacemaker, "capitalism"
    ).view
    assert (union_stands(view), view[Emancipation].by) == (stands, emancipator)


def test_a_computer_with_no_colonist_joins_the_stronger_bloc():
    strong = {**SPACEBORN, "factories": ["ivar"]}
    play = union(red={}, white=EARTHBORN, green=strong, politics="war-n")
    assert choose(play.state.view("red"), "red").choice == "independence"
