from rules.computer import choose
from rules.engine import Answer
from rules.modules.classic.triangles import Disk
from rules.modules.colonization.anti_trust import AntiTrust
from rules.modules.colonization.elections import Activism
from rules.modules.colonization.politics import current_spot
from rules.modules.colonization.sunspots import sector
from rules.orders.topics import topic_of
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import aboard, announced, cards, fly, rolled, stack
from tests.support.classic import CREW, READY, TO_HEO, classic, difference, event

YELLOW, RED = 3, 7


@difference("burn-events")
def test_8_5b_a_triangle_burn_rolls_after_the_move():
    kinds = [each.kind for each in event(1).last.events]
    assert kinds == ["departed", "flight", "event", "sunspot"]


@difference("burn-events")
def test_8_5a_the_years_bring_no_event_and_leave_the_disk_alone():
    play = classic(year=1)
    for _ in range(3):
        assert not announced(play.next_year(), "event")
    assert sector(play.view) == "blue"


def test_8_5b_only_a_rocket_that_enters_a_triangle_rolls():
    play = classic(
        red={"freighter": stack("leo", "Ion Drive"), "rocket": stack("earth-heo", "crew", tanks=2)}
    )
    assert rolled(play.do(fly("earth-heo", craft="freighter"))) == []
    assert rolled(play.do(fly("leo", CREW))) == []


def test_8_5a_the_event_is_that_of_the_sector_before_the_disk_advances():
    play = event(6, sunspot=2)
    assert play.asked("orange").about["election"] and sector(play.view) == "blue"
    play.answer("orange", "pass").answer("red", "stay")
    assert (play.view[Disk].spot, sector(play.view)) == (2, "yellow")


def test_the_disk_goes_round():
    assert event(1, sunspot=12).view[Disk].spot == 0


@difference("no-inspiration")
def test_8_5b_a_1_or_2_does_nothing():
    for roll in (1, 2):
        play = classic([roll], red={"rocket": READY})
        decks = play.game.decks
        assert play.do(TO_HEO).game.decks == decks


@difference("own-glitch")
def test_8_5b_a_glitch_takes_any_crewless_card_of_the_roller_alone():
    red = {"factories": ["Ceres"], "outposts": [stack("Ceres", "Dumbo", "Hall Effect")]}
    play = event(3, red=red, green={"outposts": [stack("Vesta", "Mass Driver")]})
    assert play.view.awaited == ["red"] and play.stack("outpost-1", "green")
    play.answer("red", "dumbo")
    assert aboard(play, "outpost-1") == cards("Hall Effect")


@difference("pad-and-cuts")
def test_8_5b_a_pad_explosion_hits_every_stack_in_leo():
    green = {"leo": ["Hall Effect", "Mirror Steamer"], "rocket": stack("leo", "crew", "CVD Molding")}
    play = event(4, green=green)
    assert aboard(play, "leo", "green") == cards("Mirror Steamer")
    assert aboard(play, "rocket", "green") == ("crew-green",)


@difference("pad-and-cuts")
def test_8_5b_cuts_go_under_the_decks_clockwise_from_the_roller():
    seats = {"green": {"hand": ["Dumbo"]}, "red": {"rocket": READY, "hand": ["Hall Effect"]}}
    play = classic([5], sunspot=YELLOW, turn="red", **seats).do(TO_HEO)
    assert play.game.decks["thruster"][-2:] == ["hall-effect", "dumbo"]


@difference("flare-shelter")
def test_8_5b_the_suns_belt_is_no_shelter_from_a_flare():
    play = event(5, 6, sunspot=RED, green={"outposts": [stack("2720b", "Hall Effect")]})
    assert "hall-effect" in play.game.hands["green"]


@difference("flare-shelter")
def test_8_5b_all_behind_a_planets_belt_is_sheltered():
    outposts = [stack("jupiter-flyby", "Metastable Helium"), stack("Ceres", "Bubble Membrane")]
    play = event(5, 6, sunspot=RED, green={"outposts": outposts})
    assert rolled(play) == [5, 6] and not announced(play, "lost")


@difference("open-election")
def test_8_5b_bids_are_open_and_only_the_winner_pays_the_pool():
    play = event(5, green={"wts": 20})
    assert not play.asked("green").secret
    play.answer("green", "bid", 2).answer("red", "bid", 3).answer("green", "bid", 12)
    play.answer("green", "militarism")
    assert play.game.wts == {"red": 4, "green": 8} and current_spot(play.view).name == "Militarism"


def test_8_5b_the_roller_settles_a_tie():
    play = event(5, green={}, white={})
    play.answer("green", "bid", 4).answer("white", "bid", 4)
    assert topic_of(play.asked("red")).id == "own-election"
    play.answer("red", "sell-to-white").answer("white", "stay")
    assert play.game.wts == {"red": 4, "green": 4, "white": 0}


@difference("open-election")
def test_8_5b_there_is_no_activism_or_anti_trust():
    play = classic(purple={}, red={"hand": ["Dumbo", "Hall Effect"]})
    assert play.refused(Activism()).rule == play.refused(AntiTrust("red")).rule == "8.5B"


@difference("open-election")
def test_7_3b_a_last_election_comes_before_the_scoring():
    play = classic(year=9, last_year=9, turn="purple", red={}, purple={"wts": 0}).do(EndTurn())
    assert not play.game.result
    play.answer("red", "bid", 1).answer("red", "militarism")
    assert (play.game.result.total("red"), play.game.result.total("purple")) == (5, 0)


def test_a_computer_raises_by_the_least_for_the_last_election():
    play = classic(year=9, last_year=9, turn="purple", red={"wts": 9}, purple={}).do(EndTurn())
    assert choose(play.state.view("red"), "red") == Answer(play.asked("red").id, "bid", 1)
