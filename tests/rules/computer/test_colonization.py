import pytest

from rules.computer import choose
from rules.computer.advisers.scoring import prospect
from rules.computer.patents import Portfolio
from rules.modules.colonization.elections import Activism
from rules.modules.colonization.policies import Levy
from rules.modules.colonization.politics import Politics
from rules.solar.operations.boost import Boost
from rules.solar.operations.research import Research
from rules.solar.sites.claims import Claims
from rules.solar.stacks.scrap import Discard
from rules.solar.turn import EndTurn
from tests.support.computer import kinds, run
from tests.support.game import Play, card

KIT = '"Tungsten Resistojet", "Carbo-Chlorination", "Photon Tether Rectenna"'


def game(red, *options, table="year = 3", dice=(2,) * 30):
    """Dice of 2 make every event an Inspiration."""
    header = f'preset = "colonization"\noptions = {list(options)}\n{table}'
    return Play(f"{header}\n[seats.red]\n{red}", dice=dice)


def test_it_launches_a_supported_rocket_and_builds_a_factory():
    play = game(f"wts = 30\nhand = [{KIT}]")
    first = run(play)
    assert card("Photon Tether Rectenna") in first[0].cards and "fly" in kinds(first)
    run(play, 6)
    assert play.view[Claims].factories("red")


def test_it_wants_the_support_that_it_lacks_and_values_one_that_fits():
    portfolio = Portfolio(game('hand = ["Tungsten Resistojet", "Carbo-Chlorination"]').view, "red")
    assert portfolio.wanted_decks == ["generator"]
    assert portfolio.worth(card("Cascade Photovoltaic")) > portfolio.worth(card("Penning Trap"))


@pytest.mark.parametrize(("reactor", "heavy"), [("Rubbia Thin Film", False), ("D-T Fusion Tokamak", True)])
def test_a_radiator_goes_up_heavy_only_if_the_light_end_is_too_little(reactor, heavy):
    play = game(f'wts = 40\nhand = ["Nuclear Drill", "CVD Molding", "{reactor}", "Bubble Membrane"]')
    boost = choose(play.view, "red")
    assert card("Bubble Membrane") in boost.cards and bool(boost.heavy) == heavy


def test_with_a_full_hand_and_a_support_to_find_it_parks_a_card_in_orbit():
    play = game('wts = 3\nhand = ["Cermet NERVA", "Blackbody-Pumped Laser", "CVD Molding", "Pebble Bed"]')
    assert kinds(run(play)) == ["boost", "end-turn"]
    assert isinstance(run(play)[0], Research)


@pytest.mark.parametrize("politics", ["nationalism", "capitalism"])
def test_without_income_it_lives_by_research_and_sales(politics):
    play = game("wts = 0", table=f'year = 3\npolitics = "{politics}"')
    played = kinds(run(play, 4))
    assert "income" not in played and played.count("research") + played.count("sell") == 4


def test_under_egalitarianism_it_levies_instead_of_taking_income():
    play = game(
        "wts = 0\n[seats.green]\nwts = 20", table='year = 3\npolitics = "egalitarianism"\nlast_year = 4'
    )
    assert choose(play.view, "red") == Levy("green")


def test_under_anti_nuke_it_drops_a_reactor_that_fills_its_hand():
    hand = '"Tungsten Resistojet", "Carbo-Chlorination", "Penning Trap", "Project Orion"'
    played = run(game(f"wts = 9\nhand = [{hand}]", table='year = 3\npolitics = "anti-nuke"'))
    assert isinstance(played[0], Discard) and isinstance(played[1], Research)


def test_it_calls_an_election_to_escape_paleoconservatism():
    play = game("wts = 9", table='year = 11\npolitics = "paleoconservatism"')
    assert run(play)[0] == Activism()
    assert play.view[Politics].spot != "paleoconservatism"


@pytest.mark.parametrize(("ending", "spot"), [("last_year = 12", "press-gangs"), ("", "centrist")])
def test_it_takes_power_only_when_the_end_is_near(ending, spot):
    play = game("wts = 9", table=f"year = 11\n{ending}")
    run(play)
    assert play.view[Politics].spot == spot


def test_budget_cuts_take_the_card_that_it_needs_least():
    play = game(f'hand = [{KIT}, "Penning Trap"]', dice=[5]).do(EndTurn()).do(EndTurn())
    assert choose(play.state.view("red"), "red").choice == card("Penning Trap")


def test_it_launches_from_its_bernal():
    play = game(f"wts = 30\nhand = [{KIT}]", "bernal")
    played = run(play)
    assert played[0].at == "earth-luna-l3" and "fly" in kinds(played)


def test_it_powers_and_promotes_its_bernal_with_a_spare_generator():
    play = game(f'wts = 3\nhand = [{KIT}, "Cascade Photovoltaic"]', "bernal")
    assert "promote-bernal" in kinds(run(play, 2))


def test_it_recruits_and_boosts_a_colonist_and_uses_the_extra_operation():
    play = game(
        "wts = 6", "colonist", table='year = 3\ndecks.colonist = ["Biomechs", "Malcolm", "Smart Pets"]'
    )
    assert "recruit" in kinds(run(play))
    played = run(play)
    assert played[0] == Boost((card("Malcolm"),)) and len({"income", "sell"} & set(kinds(played))) == 1


def test_a_colonist_with_the_wrong_skill_does_not_make_it_abandon_a_new_claim():
    rocket = f'rocket = {{ at = "ceres", cards = ["crew", {KIT}] }}'
    play = game(f'wts = 5\nleo = ["Malcolm"]\n{rocket}', "colonist")
    run(play, 2)
    assert play.view[Claims].factories("red") == ["ceres"]


def test_it_builds_a_freighter_card_and_loads_it_before_it_leaves():
    play = game('wts = 0\nfactories = ["hertha"]\nhand = ["Fission-Heated Steam", "Qu Tube"]', "freighter")
    played = [kind for kind in kinds(run(play, 2)) if kind in ("produce", "fly")]
    assert played == ["produce", "produce", "fly"] and len(play.stack("freighter", "red").cards) == 2


def test_it_builds_fuels_and_flies_a_gw_thruster():
    hand = '"Mini-Mag Orion Z-Pinch Fission", "Flywheel Compulsator", "Qu Tube"'
    play = game(f'wts = 0\nfactories = ["hertha"]\nhand = [{hand}]', "gw-thruster")
    played = [action for action in run(play, 6) if action.kind() in ("produce", "refuel", "fly")]
    assert kinds(played)[:4] == ["produce", "produce", "produce", "refuel"] and played[3].grade == "isotope"
    assert "fly" in kinds(played)


def test_a_refinery_whose_generator_is_uncooled_still_makes_a_long_shot_worth_prospecting():
    cards = '"Kuck Mosquito", "Carbo-Chlorination", "Ericsson Engine", "Lyman Alpha Trap"'
    play = game(f'outposts = [{{ at = "oljato", cards = [{cards}] }}]')
    assert kinds(prospect(play.view, "red")) == ["prospect"]
