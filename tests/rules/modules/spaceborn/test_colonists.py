"""Each new colonist's ability, with its card and without."""

import pytest

from rules.components import Board
from rules.engine import consents_needed
from rules.modules.colonization import hooks as colonization
from rules.modules.colonization.elections import free_votes
from rules.modules.colonization.epic import least_epic_roll
from rules.modules.colonization.labs import Promote
from rules.modules.glories.ventures import BuyVenture
from rules.modules.spaceborn.talents import ReplaceSun, Replicate, RobotInsight, Squat
from rules.solar.flight.mover import Mover, Terrain
from rules.solar.operations.boost import Boost
from rules.solar.operations.free_market import Sell
from rules.solar.operations.income import Income
from rules.solar.operations.produce import Produce
from rules.solar.operations.refuel import Refuel
from rules.solar.operations.research import Research
from rules.solar.sites.claim_jump import JumpClaim
from rules.solar.stacks import cargo
from rules.solar.stacks.transfer import Transfer
from rules.solar.turn import EndTurn, Turn
from tests.rules.solar.scenes import cards, claim, fly, stack
from tests.support.expansions import drive, side
from tests.support.game import BOARD, CARDS, card
from tests.support.spaceborn import chits, clinic, colonists, face, game, implant


def both_sides(name):
    """The purple side, and then the front that lacks its ability."""
    return pytest.mark.parametrize(("name", "able"), [(name, True), (CARDS[card(name)].front.name, False)])


@both_sides("Singularity")
def test_the_singularity_uses_a_rivals_factory_without_leave_but_only_where_it_is(name, able):
    green, refuel = {"factories": ["deimos"]}, Refuel("factory")
    play = game(red={"rocket": stack("deimos", name, "crew")}, green=green)
    assert bool(play.do(refuel).view.blocking) != able
    away = game(red={"rocket": stack("deimos", "crew"), "leo": [name]}, green=green)
    assert away.do(refuel).view.blocking


@both_sides("Singularity")
def test_the_singularity_borrows_assists_colonies_and_bernals(name, able):
    green = {"colonies": ["eros"], "bernal": {"at": "eros"}}
    red = {"rocket": stack("eros", name, "Teleoperators"), "colonies": ["ceres"], "enterprises": ["Hubris"]}
    view = game({"Teleoperators": "shield"}, red=red, green=green).view
    for action in (Promote("teleoperators"), implant(name, "jars"), fly(min(BOARD.neighbours["eros"]))):
        assert bool(consents_needed(view, "red", action)) != able


@both_sides("Grendel")
def test_grendel_sells_for_one_more(name, able):
    play = game(red={"leo": [name], "hand": ["Dumbo"], "wts": 0}).do(Sell("dumbo"))
    assert play.game.wts["red"] == 5 + able


@both_sides("Apex Algorithms")
def test_apex_algorithms_have_insight_and_safer_epics(name, able):
    play = game(red={"leo": [name]}, decks={"thruster": ["Dumbo", "Hall Effect"]})
    assert least_epic_roll(play.view, "red") == 6 - able and bool(play.offers(RobotInsight)) == able
    if able:
        play.do(RobotInsight("thruster")).answer("red", "thruster").answer("orange", "pass")
        assert play.game.hands["red"][0] == "hall-effect" and play.game.decks["thruster"][-1] == "dumbo"
        assert "only one card auction" in play.refused(Research("refinery")).reason


@both_sides("Lernaean Warbots")
def test_the_warbots_keep_off_the_glitch(name, able):
    play = game(dice=[3], red={"leo": [name], "outposts": [stack("eros", "Dumbo")]})
    stacked = play.stack("outpost-1")
    assert colonization.SHELTERED.of(play.view, False, stacked, stacked.cards[0], "glitch") == able


@pytest.mark.parametrize(("name", "able"), [("Sensor Web Sail", True), ("Combat Quadrupeds", False)])
def test_any_factory_makes_the_sensor_web_sail(name, able):
    play = game(red={"hand": [name], "colonies": ["ceres"]})
    assert (Produce(card(name), "ceres", "outpost") in play.offers(Produce)) == able


@pytest.mark.parametrize("name", ["Sensor Web Sail", "Wisp", "Neural Pilots", "Shipbrain", "Teleoperators"])
def test_the_sails_burn_up_in_an_aerobrake(name):
    brake = next(s.id for s in BOARD.spaces.values() if s.hazard == "aerobrake" and s.zone == "mars")
    start = next(link.start.id for link in BOARD.links if link.end.id == brake and not link.start.is_lander)
    play = game(red={"rocket": stack(start, name, "crew", tanks=5)}).do(fly(brake, "crew-red"))
    assert bool(side(play, name)) == (name == "Teleoperators")


@pytest.mark.parametrize(
    ("name", "able"),
    [
        ("Wisp", True),
        ("Bubbleopolis", True),
        ("Sensor Web Sail", False),
        ("Gabonese Mining Consortium", False),
    ],
)
def test_thrust_equal_to_the_size_is_enough_for_a_lift_off(name, able):
    play = game(red={"leo": [name], "freighter": stack("deimos", "Fission-Heated Steam")})
    mover = Mover(play.view[Board], drive(play), Terrain())
    assert drive(play).thrust == BOARD.sites["deimos"].size
    assert isinstance(mover.step(mover.start, BOARD.exits["deimos"][0]), tuple) == able


@both_sides("Offworld Replicators")
def test_the_replicators_make_white_patents_at_a_distant_bernal(name, able):
    red = {"leo": [name], "hand": ["Dumbo", "Malcolm"], "factories": ["ceres"], "wts": 9}
    assert not game(red=red).offers(Replicate)
    play = game(red=red | {"bernal": {"at": "ceres"}})
    assert play.offers(Replicate) == [Replicate(("dumbo",))] * able
    if able:
        assert play.do(Replicate(("dumbo",))).stack("bernal").piece("dumbo").side == "white"
        assert play.game.wts["red"] == 9 - 2 * CARDS["dumbo"].front.advanced_mass


@both_sides("Sunburn League")
def test_the_sunburn_league_runs_one_card_without_the_sun_while_it_is_there(name, able):
    steamer = card("Mirror Steamer")
    play = game(red={"rocket": stack("haumea", steamer, name)})
    assert play.offers(ReplaceSun) == [ReplaceSun(steamer)] * able
    assert "sunlight" in cargo.lacks(play.view, play.stack(), play.stack().cards[0])
    if able:
        play.do(ReplaceSun(steamer))
        assert "sunlight" not in cargo.lacks(play.view, play.stack(), play.stack().cards[0])
        assert cargo.face_of(cargo.without(play.view, cards(name)), play.stack().cards[0]).solar
        assert face(play.do(ReplaceSun()), steamer).solar


@both_sides("Transplaneteers")
def test_the_transplaneteers_lift_contracts_past_the_belts(name, able):
    play = game(dice=[6], red={"leo": [name], "hand": ["Hubris"], "wts": 9})
    assert bool(play.do(Boost(cards("Hubris"), "bernal")).last.rolls) != able


@both_sides("Space Jockeys")
def test_the_space_jockeys_build_the_elevator_free(name, able):
    sites = [site.id for site in BOARD.sites.values() if site.spectral == "C"][:4]
    play = game(red={"leo": [name], "claims": sites, "wts": 5}).do(BuyVenture("space-elevator"))
    assert play.game.wts["red"] == 5 * able


@both_sides("Drone Queen")
def test_the_drone_queen_implants_once_a_turn_with_no_operation(name, able):
    play = clinic(name).do(implant(name, "jars"))
    assert bool(play.view[Turn].operations) != able
    if able:
        assert play.do(implant(name, "shield")).view[Turn].operations == ["implant"]


@both_sides("Zombie Wanderers")
def test_the_zombies_are_given_up_for_a_busted_site_of_size_2_or_more(name, able):
    def on(site):
        return game(busted=[site], red={"outposts": [stack(site, name)]})

    assert not on("deimos").offers(Squat) and bool(on("ceres").offers(Squat)) == able
    if able:
        play = on("ceres").do(Squat(card(name)))
        assert claim(play, "ceres").owner == "red" and not colonists(play)


@both_sides("Shipbrain")
def test_the_shipbrain_joins_leo_to_the_bernal_at_home(name, able):
    lift = Transfer(("dumbo",), "bernal")
    play = game(red={"leo": [name, "Dumbo"]})
    assert play.do(lift).stack("bernal").piece("dumbo") if able else play.refused(lift).rule == "D1.1"
    assert game(red={"leo": [name, "Dumbo"], "bernal": {"at": "ceres"}}).refused(lift).rule == "D1.1"


@both_sides("The Presence")
def test_the_presence_wins_a_vote_with_each_income(name, able):
    play = game(red={"leo": [name]})
    before = free_votes(play.view)["red"]
    assert free_votes(play.do(Income()).view)["red"] == before + able


@both_sides("Jarhead Insurgents")
def test_the_insurgents_rob_only_those_with_no_spaceborn(name, able):
    def against(*leo):
        return game(green={"rocket": stack("eros", name)}, white={"claims": ["eros"], "leo": list(leo)})

    assert bool(against("Cobots").offers(JumpClaim)) == able and not against("Teleoperators").offers(
        JumpClaim
    )


@both_sides("Death Insurers")
def test_the_death_insurers_let_spaceborn_have_spaceborn_children(name, able):
    play = clinic(name)
    if not able:
        assert play.refused(implant(name, "life-support")).rule == "4D5"
        return
    play.do(implant(name, "life-support"))
    play.game.year = 10
    assert len(play.do(EndTurn()).do(EndTurn()).asked("red").choices) == 10
    assert colonists(play.answer("red", "teleoperators")) == ["Drone Queen"] and chits(play, "Teleoperators")
