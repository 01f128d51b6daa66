"""Y.1G and Y.8D: several ships, and several players on one."""

from rules.interstellar.ending.colony import FoundColony
from rules.interstellar.ending.quitting import Concede, EndVoyage
from rules.interstellar.fitting.ideas import Idea
from rules.interstellar.fitting.launch import Launch
from rules.interstellar.flight.helm import SetCourse
from rules.interstellar.operations.duties import School
from rules.interstellar.operations.engineer import Print
from rules.interstellar.operations.network import Hail, Wisp
from rules.interstellar.operations.scientist import Eureka, Promote
from rules.interstellar.operations.spacewalker import Refuel
from rules.interstellar.ship.control import controller
from rules.interstellar.turn import EndTurn
from tests.support import voyages as v
from tests.support.voyages import BETWEEN, CREW, Voyage, who

FOUND = {"explored": {"Tau Ceti": 4}}


def race(mine, theirs, colour="green", both=None, their_ship=None, **ship):
    both = both or {"step": 1, **BETWEEN}
    rival = {"ship": {"passengers": theirs, "bernals": 1, **both, **(their_ship or {})}}
    return Voyage(*mine, table={"seats": {colour: rival}}, **both, **ship)


def ark(*passengers, **ship):
    return Voyage(*passengers, preset="generation-ship", table={"seats": {"orange": {}, "green": {}}}, **ship)


def test_y1g_each_ship_fits_out_from_its_own_decks_before_the_first_turn():
    play = Voyage.fitting(seats={"white": {}, "red": {}}, sky=FOUND, decks={"engine": ["Antiproton Sail"]})
    for seat in ("white", "red"):
        assert play.game.active == seat
        play.do(Idea("engine")).do(Launch("neptune"))
    assert (play.game.active, play.game.year) == ("white", 1)
    assert [ship.stack[0].card for ship in play.fleet.ships.values()] == [v.SAIL] * 2


def test_y1g_a_later_starshot_sits_out_the_turns_that_it_missed():
    rocket = {"cards": [{"card": "Antiproton Sail"}, {"card": "crew"}], "decatanks": 2}
    play = Voyage.fitting(seats={"white": {"manifest": rocket}, "red": {"manifest": {**rocket, "late": 3}}})
    play.do(Launch("neptune")).do(Launch("neptune")).end(1)
    assert (play.game.active, play.game.year) == ("white", 2)
    assert (play.do(EndVoyage()).game.active, play.game.year) == ("red", 4)


def test_y1g_everyone_operates_before_any_ship_moves_and_each_rolls_its_own_event():
    play = race(["crew"], ["crew"]).end()
    assert (play.game.active, play.ship.at) == ("green", BETWEEN["at"])
    kinds = [event.kind for event in play.end(1, 3).last.events if event.kind.startswith("ship-")]
    assert (kinds, play.game.year) == (["ship-moved"] * 2 + ["ship-event"] * 2, 2)


def test_y4f_news_eases_both_ships_unless_one_is_red():
    networks = [who("crew", "network", stress=2)]
    play = race(networks, networks).do(Hail(CREW, "green"))
    assert [ship.passengers[0].stress for ship in play.fleet.ships.values()] == [2, 1]
    assert "red polity" in race(networks, networks, "red").refused(Hail(CREW, "red")).reason
    assert "no network" in race(networks, ["crew"]).refused(Hail(CREW, "green")).reason


def test_y4f_copying_takes_a_cube_and_the_other_ships_leave():
    theirs = {"breakthroughs": ["ecology"], "stack": ["Marangoni"]}
    play = race([who("crew", "network"), "Lorentz"], ["Lorentz"], their_ship=theirs, cubes=2)
    assert play.do(Hail(CREW, "green", "ecology")).answer("green", "refuse").ship.breakthroughs == []
    play.do(Hail(CREW, "green", "ecology")).answer("green", "allow")
    play.do(Hail(v.MICROPROBE, "green", cards=(v.MARANGONI,))).answer("green", "allow")
    assert (play.ship.breakthroughs, play.hand, play.ship.cubes) == (["ecology"], [v.MARANGONI], 0)


def test_y1g_a_ship_alongside_lends_a_spacewalker_and_a_midwife():
    play = race(["Nanobot", "Malcolm"], [who("crew", "pilot")], both={"at": "Sirius"}, claims={"Sirius": 5})
    play.do(Refuel(v.NANOBOT, aboard="green")).answer("green", "allow")
    assert play.fleet.ships["green"].wet == 50
    assert not play.do(School(v.MALCOLM, ("business",))).last.rolls


def test_y1g_a_beehive_in_company_plays_at_half_pace():
    play = race([who("crew", "scientist", "network")], ["crew"], beehive=True).do(Eureka(CREW, "ecology"))
    assert play.rule_against(Wisp(CREW, "alpha-centauri")) == "Y.1G"
    assert (play.end().end(1)[CREW].age, play.ship.lying) == (5, True)
    assert play.rule_against(Eureka(CREW, "ecology")) == "Y.1G"
    assert (play.end().end(1, 1)[CREW].age, play.ship.at) == (7, "sol:luyten-726-8:7")


def test_y1g_the_others_sail_on_and_the_most_vp_wins_with_those_brought_from_sol():
    home = {"at": "Tau Ceti"}
    play = race(
        [who("crew", "spacewalker")],
        ["crew"],
        both=home,
        their_ship={"carried_vp": 3},
        claims={"Tau Ceti": 4},
    )
    assert (play.do(FoundColony()).game.active, play.game.result) == ("green", None)
    assert "colony already" in play.refused(FoundColony()).reason
    assert play.do(EndVoyage()).game.result.ranking == [["green"], ["white"]]


def test_y8d_ideas_go_round_and_the_first_to_fit_the_engine_is_in_power():
    tops = {"engine": ["Solem Medusa"], "generator": ["Superconducting Adductor"]}
    tops["human"] = ["Malcolm", "Biomechs", "Svalbard"]
    play = Voyage.fitting(preset="generation-ship", seats={"white": {}, "red": {}}, sky=FOUND, decks=tops)
    assert play.game.wts == {"white": 5, "red": 5}
    play.do(Idea("human")).reply(v.CARETAKERS).do(Idea("engine"))
    assert (play.ship.captain, play.ship.politics, play.game.active) == ("red", "press-gangs", "white")
    assert v.MALCOLM in play.game.decks["white:human"][-2:]
    assert play.do(Idea("generator")).rule_against(Launch()) == "Y.8D"
    play.do(EndTurn()).do(EndTurn()).do(Launch())
    assert {each.card for each in play.ship.passengers} == {v.CARETAKERS, "crew-red", CREW}


def test_y8d_passengers_answer_to_their_faction_or_to_a_rotating_office():
    play = ark("Malcolm", "Nanobot", "Babbage", "Biomechs", **BETWEEN)

    def masters():
        return [controller(play.view, play.ship, each.card) for each in play.ship.passengers]

    assert masters() == ["orange", "orange", "green", "white"]
    assert play.rule_against(Print(v.HALBONAUTS, v.HALBONAUTS)) == "Y.8D"
    assert play.end().rule_against(SetCourse("sol")) == "Y.8D"
    assert (play.end().end(4).game.active, masters()) == ("orange", ["orange", "green", "white", "orange"])


def test_y8d_affecting_anothers_card_needs_their_leave():
    play = ark(who("crew", "scientist"), who("Malcolm", "business"), dice=[1]).do(Promote(CREW, v.MALCOLM))
    assert not play[v.MALCOLM].promoted and play.answer("orange", "allow")[v.MALCOLM].promoted
    assert play.do(EndVoyage()).view.awaited == ["orange", "green"]


def test_y8d_a_dead_crew_is_flipped_and_joins_the_colonists():
    play = ark("crew", "Malcolm", **BETWEEN).end().end().end(2, 1, 6)
    assert (play.game.decks["white:human"][-1], play.ship.crew_sides[CREW]) == (CREW, "radical")


def test_y8d_the_heaviest_faction_wins_only_if_the_ship_does():
    def settle(roll):
        aboard = (who("crew", "spacewalker"), "Siren Cybernautics", "Rock Rats", "Malcolm")
        return ark(*aboard, at="Tau Ceti", step=0, claims={"Tau Ceti": roll}).do(FoundColony()).game.result

    assert (settle(3).winners, settle(4).winners) == (["green"], [])


def test_y8d_a_captain_who_concedes_leaves_the_ship_to_the_rest():
    play = ark("crew", **BETWEEN).do(Concede())
    assert (play.game.active, play.ship.seats) == ("orange", ["orange", "green"])
