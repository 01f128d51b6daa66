"""Werner's Interstellar victory (V1)."""

from rules.interstellar.ending.colony import FoundColony
from rules.interstellar.ending.quitting import EndVoyage
from rules.interstellar.ending.scoring import is_graded
from rules.interstellar.fitting.ideas import Stow
from rules.modules.scenarios.werner.leaving import SendWerner
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import stack
from tests.support.expansions import warned
from tests.support.legacy import carried_on, ships_after
from tests.support.scenarios import MASS_BEAM, goal_text, scenario
from tests.support.voyages import CREW, MALCOLM, Voyage, who

FAMILY = {"werner": {"ages": {CREW: 4, MALCOLM: 0}, "parents": {MALCOLM: CREW}}}


def at_the_exit(*cards, **entries):
    white = {"rocket": stack("sol-exit-neptune", "Dusty Plasma", *cards), "bernal": {"cards": ["Malcolm"]}}
    return scenario("werners-star", white=white, state=FAMILY, **entries)


def arrived(*passengers, **ship):
    return Voyage(*passengers, preset="werners-voyage", at="Tau Ceti", claims={"Tau Ceti": 3}, **ship)


def test_werner_leaves_with_his_age_and_his_child():
    play = at_the_exit("crew")
    assert "settle his child" in goal_text(play, "white") and "He has 1 child" in goal_text(play, "white")
    assert "left for the stars" in play.do(SendWerner("rocket")).game.result.reason
    voyage = carried_on(play)
    assert voyage.game.preset == "werners-voyage" and "aboard: Malcolm" in goal_text(voyage, "white")
    assert (voyage[CREW].age, voyage[MALCOLM].age, voyage[MALCOLM].parent) == (4, 1, CREW)
    assert "needs Werner's child" in warned(voyage, Stow(MALCOLM, "behind"))


def test_the_starship_does_not_leave_without_him():
    assert at_the_exit().refused(SendWerner("rocket")).rule == "V1"


def test_he_can_still_leave_after_the_ordinary_victory():
    white = {**MASS_BEAM, "rocket": stack("ceres", "Colliding FRC")}
    play = scenario("werners-star", white=white)
    assert play.game.result.winners == ["white"] and carried_on(play)[CREW].age == 2


def test_at_sixty_he_is_too_old_to_leave():
    assert ships_after(at_the_exit("crew", year=36).do(EndTurn())) == {}


def test_his_child_wins_it_whatever_the_vp_and_outranks_a_quick_start():
    verdicts = []
    for from_rocket in (False, True):
        voyage = arrived(who("Rock Rats", "spacewalker"), "Malcolm")
        ship = voyage.game.parts[voyage.fleet.key].ships["white"]
        ship.from_rocket, ship.passenger(MALCOLM).parent = from_rocket, CREW
        verdicts.append(voyage.do(FoundColony()).game.result.verdict)
    assert [each.winners for each in verdicts] == [("white",)] * 2 and verdicts[0].merit < verdicts[1].merit


def test_a_child_born_on_the_way_or_on_landing_counts():
    voyage = arrived(who("crew", "spacewalker", "domestic", age=2), graveyard=["Bernal"], dice=[6])
    assert "lost unless" in warned(voyage, FoundColony())
    assert voyage.do(FoundColony()).game.result.winners == ["white"]
    assert carried_on(voyage).game.preset == "interstellar"


def test_a_colony_of_other_peoples_children_loses():
    voyage = arrived(who("crew", "spacewalker"), who("Malcolm", "domestic"), graveyard=["Bernal"], dice=[6])
    result = voyage.do(FoundColony()).game.result
    assert len(voyage.ship.humans) == 3 and result.winners == [] and "no child" in result.verdict.grade


def test_a_child_who_never_arrives_loses():
    assert carried_on(at_the_exit("crew").do(SendWerner("rocket"))).do(EndVoyage()).game.result.winners == []


def test_vp_do_not_grade_it_and_the_last_event_names_the_real_winner():
    voyage = arrived(who("crew", "spacewalker", "domestic", age=2), graveyard=["Bernal"], dice=[6])
    assert is_graded(Voyage("crew").view) and not is_graded(voyage.view)
    assert voyage.do(FoundColony()).last.events[-1].data["winners"] == ["white"]
