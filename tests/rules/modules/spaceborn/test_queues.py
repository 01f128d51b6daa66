"""The two queues and the Spacer Union (4D1, 4D2)."""

from rules.components import Cards
from rules.modules.colonist.people import Emancipation
from rules.modules.colonist.recruiting import Recruit
from rules.modules.spaceborn.union import SPACEBORN, Union, in_union
from rules.solar.operations.boost import Boost
from rules.solar.operations.produce import Produce
from rules.solar.operations.research import Research
from rules.solar.sites.colonies import FoundColony
from rules.solar.stacks.scrap import Decommission, Discard
from tests.rules.solar.scenes import cards, stack
from tests.support import expansions
from tests.support.exodus_scenarios import silence
from tests.support.expansions import warned
from tests.support.game import CARDS, card
from tests.support.spaceborn import chits, colonists, game

NEW = CARDS.of_kind(SPACEBORN)
HUMANS = [each.front.name for each in NEW if each.is_human]


def settled(top=(), worn=None, world=None, **holdings):
    red = {"colonies": ["ceres"], "wts": 9, **holdings}
    return game(worn, red=red, decks={SPACEBORN: list(top)}, **(world or {}))


def test_4a5f_ten_spaceborn_and_every_robot_make_the_second_queue():
    view = game().view
    earthborn, second = (view[Cards].of_kind(deck) for deck in ("colonist", SPACEBORN))
    assert (len(NEW), len(HUMANS), len(earthborn), len(second)) == (16, 10, 14, 20)
    assert all(each.is_human for each in earthborn) and len(view.game.decks[SPACEBORN]) == 20
    assert all(each.front.promotion_colony for each in earthborn + second)


def test_a_game_without_the_module_has_none_of_them():
    decks = expansions.game("colonist").game.decks
    assert len(decks["colonist"]) == 18 and SPACEBORN not in decks


def test_4d2a_a_colony_founded_this_turn_is_too_new():
    play = game(red={"factories": ["ceres"], "rocket": stack("ceres", "Malcolm")})
    assert "has none" in play.refused(Research(SPACEBORN)).reason
    play.do(FoundColony("ceres"))
    assert "only since this turn" in play.refused(Recruit(SPACEBORN)).reason
    assert Recruit(SPACEBORN) in play.next_year().offers(Recruit)


def test_4d2a_a_bernal_is_a_colony_only_with_a_dirtside_and_the_hand_is_no_way_round():
    boost, hand = Boost(cards("Teleoperators")), ["Teleoperators"]
    assert game(red={"hand": hand}).refused(boost).rule == "4D2"
    play = game(red={"hand": hand, "bernal": {"at": "ceres"}, "factories": ["ceres"]})
    assert in_union(play.do(boost).view, "red")


def test_recruiting_and_discarding_keep_to_the_spaceborn_queue():
    play = settled(["Cobots", "Teleoperators", "Smart Pets"]).do(Recruit(SPACEBORN))
    play.answer("red", "teleoperators+cobots+smart-pets").answer("red", "nothing").answer("orange", "pass")
    play.do(Discard("teleoperators"))
    assert play.game.decks[SPACEBORN][-3:] == ["cobots", "smart-pets", "teleoperators"]


def test_4d2_three_robots_then_a_human_keeps_the_human_and_one_robot():
    top = ["Cobots", "Smart Pets", "Combat Quadrupeds", "Teleoperators"]
    play = settled(top, {"Malcolm": "jars"}, hand=["Beowulf Internet"], leo=["Malcolm"])
    joining = Produce("beowulf-internet", "ceres", "outpost")
    assert "you discard Malcolm" in warned(play, joining)
    play.do(joining)
    assert [choice.id for choice in play.asked("red").choices] == list(cards(*top[:3]))
    play.answer("red", "smart-pets")
    assert colonists(play) == ["Beowulf Internet", "Teleoperators"] and play.game.hands["red"] == [
        "smart-pets"
    ]
    assert play.stack("bernal").piece("teleoperators") and not chits(play, "Malcolm")
    assert play.game.decks["colonist"][-1] == "malcolm" and len(play.game.decks[SPACEBORN]) == 17
    assert play.game.decks[SPACEBORN][-2:] != ["cobots", "combat-quadrupeds"]


def test_4d2c_a_spaceborn_takes_an_earthborns_place_within_the_limit():
    play = settled(hand=["Teleoperators", "Prehensilists"], leo=["Malcolm"]).do(Boost(cards("Teleoperators")))
    assert colonists(play) == ["Teleoperators"] and "joins the Spacer Union" in play.text
    assert play.next_year().refused(Boost(cards("Prehensilists"))).rule == "R4"


def test_4d2d_a_member_takes_no_earthborn_until_its_last_spaceborn_has_gone():
    play = settled(hand=["Malcolm"], leo=["Teleoperators"])
    for action in (Recruit(), Research("colonist"), Boost(("malcolm",))):
        assert "in the Spacer Union" in play.refused(action).reason
    play.do(Decommission(cards("Teleoperators"))).do(Boost(("malcolm",)))
    assert play.game.decks[SPACEBORN][-1] == card("Teleoperators") and not in_union(play.view, "red")


def test_4d2_the_queues_cannot_be_boosted_together():
    both = ["Malcolm", "Teleoperators"]
    assert "both queues" in settled(hand=both).refused(Boost(cards(*both))).reason


def test_4d2e_turning_to_a_queue_of_robots_emancipates_them():
    for held, emancipator in ((HUMANS, "red"), (HUMANS[1:], None)):
        play = settled(world={"green": {"hand": held}}).do(Research(SPACEBORN))
        assert play.view[Emancipation].by == emancipator


def test_4d2e_taking_the_queues_last_card_emancipates_though_it_is_human():
    held = [each.front.name for each in CARDS.of_kind(SPACEBORN) if each.id != "teleoperators"]
    held += [each.front.name for each in CARDS.of_kind("colonist") if not each.is_human]
    play = settled(world={"green": {"hand": list(dict.fromkeys(held))}})
    assert play.game.decks[SPACEBORN] == ["teleoperators"] and not play.view[Emancipation].by
    assert silence(play.do(Research(SPACEBORN))).view[Emancipation].by == "red"


def test_4d2e_an_empty_queue_after_emancipation_dissolves_the_union():
    earthborn = [each.front.name for each in CARDS.of_kind("colonist") if each.is_human]
    red = {"hand": ["Teleoperators", "Malcolm"], "outposts": [stack("eros", "Cobots")]}
    rival = {"hand": [name for name in earthborn if name != "Malcolm"]}
    assert not game(red=red, green=rival).view[Union].dissolved
    play = game(red=red, green=rival, emancipator="green")
    assert play.view[Union].dissolved and Research(SPACEBORN) in play.offers(Research)
    assert colonists(play.do(Boost(("malcolm",)))) == ["Cobots", "Malcolm"]
