"""Each of the sixteen Futures: achieved, missed by one condition, and what it then does (4I)."""

from typing import NamedTuple

import pytest

from rules.modules.colonist.people import Emancipation
from rules.modules.colonization.elections import free_votes
from rules.modules.colonization.ffts import RefuelFfts
from rules.modules.colonization.politics import at_war, move_politics
from rules.modules.contracts import hooks as contracts
from rules.modules.contracts.tenders import open_decks
from rules.modules.endgame.checklist import checklist
from rules.modules.endgame.claiming import AttemptFuture, LeaveSol
from rules.modules.endgame.departures import Departures
from rules.modules.endgame.stars import Stars, futures, star_points
from rules.modules.spaceborn.futures.isotopes import BeamIsotope, isotopes_in_play
from rules.modules.spaceborn.futures.printed import SPACEBORN_FUTURES
from rules.solar.flight.hazards import survives
from rules.solar.flight.mover import Risk
from rules.solar.operations.produce import Produce
from rules.solar.sites.claim_jump import JumpClaim
from rules.solar.sites.claims import Claims
from rules.solar.turn import EndTurn
from tests.rules.solar.scenes import stack
from tests.support.contracts import change, with_hooks
from tests.support.expansions import GENERATOR, drive, promoted, side
from tests.support.game import CARDS, card
from tests.support.spaceborn import colonists, game

HUMAN, COMET, EXIT, TW = "Prehensilists", "encke", "sol-exit-oort", "Crossfire H-B Focus Fusion"
FOUR_ZONES = ["deimos", "ceres", "io-loki", "haumea"]
ISOBANK = contracts.ISOBANK.on(lambda view, _: contracts.Isobank("deimos", "orange"))


class Case(NamedTuple):
    """`short` changes Red's holdings or the world so that only the step `lacking` fails."""

    vp: int
    by: str | None
    red: dict
    lacking: str
    short: dict
    world: dict = {}


def at(site, *cards, **holdings):
    return {"outposts": [stack(site, *cards)], **holdings}


def isotopes(number):
    return ["isotope fft"] * number


CASES = {
    "assimilation": Case(
        12, HUMAN, {"bernal": promoted("home", "Singularity", HUMAN), "wts": 26}, "cost", {"wts": 24}
    ),
    "exonet": Case(
        11,
        HUMAN,
        at("eros", "Grendel", HUMAN, colonies=FOUR_ZONES),
        "zones",
        {"colonies": [*FOUR_ZONES[:3], "phobos"]},
        {"worn": {"Grendel": "jars", HUMAN: "shield"}},
    ),
    "space-surveillance": Case(
        9,
        HUMAN,
        at("eros", "Apex Algorithms", HUMAN),
        "law",
        {"politics": "centrist"},
        {"politics": "capitalism"},
    ),
    "robot-war": Case(
        9,
        HUMAN,
        at("haumea", "Lernaean Warbots", "Grendel", HUMAN, colonies=["haumea"]),
        "robots",
        {"worn": {"Grendel": "jars", HUMAN: "shield"}},
        {"worn": {"Grendel": "jars", "Lernaean Warbots": "shield"}},
    ),
    "tno": Case(
        8,
        "Drone Queen",
        at("haumea", "Wisp", "Drone Queen", colonies=["haumea"], factories=["namaka", "ceres"]),
        "promoted",
        at("haumea", "Wisp", "Teleoperators"),
    ),
    "von-neumann-replicators": Case(
        7,
        HUMAN,
        at(COMET, "Offworld Replicators", "Cobots", HUMAN, "CVD Molding", GENERATOR, factories=[COMET]),
        "refinery",
        at(COMET, "Offworld Replicators", HUMAN, GENERATOR),
    ),
    "nanite-goo": Case(
        11,
        "Sunburn League",
        at("io-loki", "Sunburn League", colonies=["io-loki"]),
        "place",
        {"bernal": {"at": "io-loki"}},
    ),
    "quantum-reality": Case(
        12,
        "Bubbleopolis",
        at("haumea", "Bubbleopolis", "Transhuman Activists"),
        "reactor",
        at("haumea", "Bubbleopolis", HUMAN),
    ),
    "interstellar-exploration": Case(
        14, HUMAN, at("em-sunlens", "Transplaneteers"), "augmented", {"worn": {}}, {"worn": {HUMAN: "jars"}}
    ),
    "isotope-cartel": Case(
        9,
        "Space Jockeys",
        at("deimos", "Space Jockeys", *isotopes(15)),
        "isotopes",
        at("deimos", "Space Jockeys", *isotopes(14), leo=isotopes(1)),
    ),
    "lic-scan": Case(
        7, "Drone Queen", at(COMET, "Drone Queen", "Grendel", factories=[COMET]), "place", {"factories": []}
    ),
    "avatar": Case(
        9,
        "Zombie Wanderers",
        {"bernal": promoted("namaka", "Zombie Wanderers"), "factories": ["namaka"]},
        "law",
        {"politics": "anti-nuke"},
        {"politics": "capitalism"},
    ),
    "warden-starshot": Case(
        7,
        None,
        {"rocket": stack(EXIT, "Shipbrain", TW, GENERATOR), "freighter": stack(EXIT, "Fission GCR")},
        "hull",
        {"freighter": stack(EXIT, "Fission-Heated Steam")},
    ),
    "tw-commander": Case(
        9,
        "The Presence",
        {"rocket": stack("eros", "The Presence", *isotopes(3), tanks=5, grade="isotope")},
        "lead",
        {"green": {"leo": isotopes(8)}},
        {"green": {"leo": isotopes(7)}},
    ),
    "exodus": Case(
        12,
        None,
        {"rocket": stack(EXIT, "Jarhead Insurgents", TW, "Exoskeletalists"), "bernal": promoted(EXIT)},
        "engine",
        {"rocket": stack(EXIT, "Jarhead Insurgents", TW)},
    ),
    "vats": Case(
        9,
        HUMAN,
        {"bernal": promoted("namaka", "Death Insurers", HUMAN, "Teleoperators"), "factories": ["namaka"]},
        "humans",
        {"bernal": promoted("namaka", "Death Insurers", HUMAN, "Cobots")},
    ),
}


def position(future, changes=None, dice=(6,), **more):
    case, changes = CASES[future], changes or {}
    world = {key: value for key, value in changes.items() if key in ("politics", "worn", "green")}
    red = case.red | {key: value for key, value in changes.items() if key not in world} | more
    return with_hooks(game(dice=[*dice, *[2] * 20], red=red, **case.world | world), ISOBANK)


def last_step(future):
    return AttemptFuture(card(CASES[future].by), future) if CASES[future].by else LeaveSol(future)


def achieved(future, **more):
    return position(future, **more).do(last_step(future))


def holding(future, **entries):
    """Red has the star already, and none of the cards."""
    return game(state={"stars": {"filled": [{"future": future, "seat": "red"}]}}, **entries)


def test_4i_each_new_colonist_bears_the_future_printed_on_it():
    assert set(CASES) == set(SPACEBORN_FUTURES) and len(futures(game().view)) == 25 + 16
    printed = {each.id: each.faces["purple"].future for each in CARDS.of_kind("spaceborn")}
    assert printed == {future.card: future.name for future in SPACEBORN_FUTURES.values()}


@pytest.mark.parametrize("future", CASES)
def test_4i_it_is_achieved_for_its_printed_vp(future):
    assert last_step(future) in position(future).offers(type(last_step(future)))
    view = achieved(future).view
    assert view[Stars].of("red") == [future] and star_points(view, 0) == CASES[future].vp


@pytest.mark.parametrize("future", CASES)
def test_4i_it_is_missed_by_one_condition(future):
    play = position(future, CASES[future].short)
    (missing,) = (step for step in checklist(play.view, "red", futures(play.view)[future]) if not step.met)
    assert missing.key == CASES[future].lacking and missing.text in play.refused(last_step(future)).reason


def test_4i_a_robot_cannot_make_the_operation_and_a_failure_busts_the_star():
    assert "a human colonist" in position("exonet").refused(AttemptFuture(card("Grendel"), "exonet")).reason
    assert achieved("exonet", dice=[1]).view[Stars].closed == {"exonet": False}


def test_4ia_assimilation_costs_25_besides_the_colonists_fee_and_emancipates():
    play = achieved("assimilation")
    assert play.view[Emancipation].by == "red" and play.game.wts["red"] == 0


def test_4ib_exonet_opens_every_contract_deck():
    view = holding("exonet", politics="capitalism").view
    assert (len(open_decks(view, "red")), len(open_decks(view, "orange"))) == (3, 1)


def test_4ic_surveillance_names_the_first_player_and_scores_only_under_freedom():
    play = holding("space-surveillance", politics="capitalism", year=12, red={}, green={}, white={})
    play.do(EndTurn()).do(EndTurn()).do(EndTurn())
    assert [choice.id for choice in play.asked("red").choices] == ["green", "white"]
    assert play.answer("red", "white").game.seats == ["white", "red", "green"] and play.game.active == "white"
    assert star_points(change(play, lambda table: move_politics(table, None, "centrist")).view, 0) == 0


@pytest.mark.parametrize("future", ["robot-war", "exodus"])
def test_4i_a_casus_belli_moves_the_politics_to_war(future):
    assert at_war(achieved(future).answer("red", "war-se").view)


def test_4ie_tno_counts_the_factories_as_they_stand():
    play = change(achieved("tno"), lambda table: table[Claims].destroy("namaka"))
    assert star_points(play.view, 0) == 4


def test_4if_the_replicators_take_a_robot_and_a_refinery_and_promote_every_robot():
    play = achieved("von-neumann-replicators").answer("red", card("Offworld Replicators"))
    assert (
        colonists(play) == [HUMAN, "Singularity"] and not side(play, "CVD Molding") and side(play, GENERATOR)
    )
    play = holding("von-neumann-replicators", red={"hand": ["Cobots"], "colonies": ["ceres"]})
    assert colonists(play.do(Produce("cobots", "ceres", "outpost"))) == ["Singularity"]


def test_4ig_the_goo_busts_its_site_and_doubles_the_powersat():
    assert "io-loki" in achieved("nanite-goo").view[Claims].busted
    red = {"powersat": True, "rocket": stack("eros", "Hall Effect", GENERATOR, tanks=1)}
    with_goo, without = (
        drive(play, "rocket", "Hall Effect").thrust
        for play in (holding("nanite-goo", red=red), game(red=red))
    )
    assert with_goo == without + 1


@pytest.mark.parametrize(
    ("seat", "kind", "dice", "rolls"),
    [
        ("red", "crash", [1, 1, 1], 2),
        ("red", "crash", [2], 1),
        ("red", "aerobrake", [1], 1),
        ("orange", "crash", [1], 1),
    ],
)
def test_4ih_quantum_reality_rerolls_a_crash_once(seat, kind, dice, rolls):
    play = holding("quantum-reality", dice=dice)
    assert len(change(play, lambda t: survives(t, seat, Risk(kind, "leo"), pays=False)).last.rolls) == rolls


def test_4ii_exploration_grants_a_top_card():
    play = achieved("interstellar-exploration")
    top = play.game.decks["reactor"][0]
    assert play.answer("red", "reactor").game.hands["red"] == [top]


def test_4ik_lic_scan_sends_one_mined_isotope_a_turn_to_the_isobank():
    red, sent = at("ceres", "Teleoperators", *isotopes(1), factories=["ceres"]), []
    bank = contracts.ISOTOPES_EARNED.on(lambda table, seat, tanks: sent.append((seat, tanks)))
    mine = RefuelFfts("factory", "isotope", craft="outpost-1")
    assert with_hooks(game(red=red), ISOBANK).do(mine).refused(BeamIsotope()).rule == "4I"
    play = with_hooks(holding("lic-scan", red=red), ISOBANK, bank)
    assert "First refuel" in play.refused(BeamIsotope()).reason
    play.do(mine).do(BeamIsotope())
    assert sent == [("red", 1)] and isotopes_in_play(play.view, "red") == 1
    assert "already" in play.do(mine).refused(BeamIsotope()).reason


def test_4il_no_felony_touches_the_avatar():
    seats = {"green": {"rocket": stack("eros", "crew")}, "red": {"claims": ["eros"]}, "politics": "anarchy-n"}
    assert game(**seats).offers(JumpClaim)
    assert "Avatar" in holding("avatar", **seats).refused(JumpClaim("eros")).reason


def test_4im_the_warden_starshot_takes_both_craft_and_speeds_the_next_freighter():
    play = achieved("warden-starshot")
    assert len(play.view[Departures].of("red")) == 2 and not play.stack("freighter") and not play.stack()
    assert card("Shipbrain") in play.game.hands["red"]
    red = {"freighter": stack("eros", "Fission-Heated Steam")}
    assert (drive(holding("warden-starshot", red=red)).thrust, drive(game(red=red)).thrust) == (2, 1)


def test_4in_the_commanders_unpaid_votes_count_twice():
    seats = {"red": {"leo": ["Teleoperators"]}, "green": {"leo": [HUMAN]}}
    before, after = free_votes(game(**seats).view), free_votes(holding("tw-commander", **seats).view)
    assert before["red"] and after == {"red": 2 * before["red"], "green": before["green"]}


def test_4ip_the_vats_take_the_two_others():
    assert colonists(achieved("vats")) == [HUMAN]
