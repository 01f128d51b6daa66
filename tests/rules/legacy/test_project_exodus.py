"""An Exodus game's starshot becomes Interstellar ships (4E4)."""

import pytest

from rules.interstellar.fitting.launch import Launch
from rules.interstellar.ship.model import Gear
from rules.interstellar.ship.passengers import face, rad_hardness
from rules.modules.endgame.claiming import LeaveSol
from rules.modules.exploration.starshots import Starshot
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import scene, stack
from tests.support.exodus import RADIATOR, TW, besieged, game, launch, put
from tests.support.expansions import CALM, GENERATOR, promoted
from tests.support.futures import CASES, freighter, time_out
from tests.support.game import card
from tests.support.legacy import carried_on, ships_after
from tests.support.voyages import CREW, DIPOLE, MALCOLM

WORN = {"Malcolm": "jars shield", "Neural Pilots": "warden"}


def played_out(play):
    while not time_out(play).game.result:
        play.do(EndTurn())
    return play


def project(isotopes=12, engine=TW, white=None, **red):
    """Red has the engine and no cyborg. White and Green have one each, and Green's is spaceborn."""
    return played_out(
        game(
            {"deposits": {"white": isotopes}},
            WORN,
            year=72,
            white={"leo": ["Malcolm", "Biomechs"], **(white or {})},
            green={"leo": ["Neural Pilots"]},
            red={"rocket": stack("geo", engine, RADIATOR, "CVD Molding"), **red},
        )
    )


def test_each_player_with_a_cyborg_flies_the_engine_with_their_own():
    voyage = carried_on(project())
    white, green = voyage.fleet.ships.values()
    assert voyage.game.seats == ["white", "green"]
    assert white.stack == green.stack == [Gear(DIPOLE, "purple"), Gear(card("Qu Tube"), heavy=True)]
    assert [(each.card, each.augmentations) for each in white.passengers] == [
        (CREW, []),
        (MALCOLM, ["jars", "shield"]),
    ]
    assert green.passenger("neural-pilots").augmentations == ["warden"]
    assert rad_hardness(voyage.view, voyage[MALCOLM]) == face(voyage.view, voyage[MALCOLM]).rad_hard + 2


def test_a_player_with_no_cyborg_has_only_a_late_quick_start():
    red = carried_on(project(), seats=["white", "red"]).fleet.ships["red"]
    assert (red.from_rocket, red.late, red.carried_vp) == (False, 1, 0)


@pytest.mark.parametrize(("isotopes", "decatanks"), [(12, 7), (24, 12), (30, 21)])
def test_the_band_gives_the_fuel_and_a_project_starts_at_a_dead_stop(isotopes, decatanks):
    voyage = carried_on(project(isotopes))
    assert voyage.game.wts["white"] == decatanks and voyage.do(Launch("neptune")).ship.step == 0


def test_too_little_isotope_leaves_even_a_starship_engine_at_home():
    assert ships_after(project(11)) == {}


def test_a_promoted_bernal_and_freighter_are_requisitioned():
    ship = carried_on(project(bernal=promoted(), **freighter("eros", "Antiproton Sail and Harvester"))).ship
    assert (ship.bernals, ship.cubes, ship.stack[0].card) == ([True], 1, DIPOLE) and ship.gear(
        card(GENERATOR)
    )


def test_each_glory_and_medal_is_a_vp():
    ships = ships_after(project(white={"achievements": ["Search for Alien Life", "Space Pharmacy"]}))
    assert (ships["white"].carried_vp, ships["green"].carried_vp) == (2, 0)


def test_a_beehive_engine_makes_beehives():
    assert carried_on(project(engine="Solem Medusa")).do(Launch()).ship.beehive


@pytest.mark.parametrize(("at", "searches"), [("sol-exit-neptune", 0), ("sol-exit-oort", 1)])
def test_a_desperation_exit_starts_at_half_speed_and_oorts_gives_a_search(at, searches):
    (manifest,) = ships_after(played_out(put(besieged().do(launch()), at))).values()
    assert (manifest.exit, manifest.searches, manifest.decatanks) == ("oort", searches, 7)
    assert [(each.card, each.augmentations) for each in manifest.cards if each.augmentations] == [
        (MALCOLM, ("jars",))
    ]


def test_an_ad_astra_future_takes_its_ship_and_its_future():
    play = game(worn={"Malcolm": "jars shield"}, year=72, white=CASES["enzmann-starship"].red, green={})
    voyage = carried_on(played_out(play.do(*play.offers(LeaveSol))))
    assert voyage.ship.futures == ["Enzmann Starship"] and voyage[MALCOLM].augmentations == ["jars", "shield"]


def test_augmentations_also_leave_on_a_starshot_outside_project_exodus():
    white = {"rocket": stack("sol-exit-oort", TW, "Malcolm"), "leo": ["Biomechs"]}
    worn = {"augmentations": {"worn": {MALCOLM: ["jars"], "biomechs": ["warden"]}}}
    options = ["contracts", "spaceborn", "endgame-conditions"]
    play = scene(CALM, preset="futures", options=options, state=worn, white=white)
    voyage = carried_on(play.do(Starshot("rocket")))
    assert (voyage[MALCOLM].augmentations, voyage["biomechs"].augmentations) == (["jars"], ["warden"])
