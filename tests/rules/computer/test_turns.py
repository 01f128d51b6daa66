import pytest

from rules.computer import choose
from rules.solar.achievements import Achievements
from rules.solar.sites.claims import Claim, Claims
from rules.solar.stacks.model import Stacks
from rules.solar.turn import EndTurn
from tests.support.game import Play, card

KIT = '"Metastable Helium", "Cat Fusion", "CVD Molding"'


def run(play, years):
    """The computer plays Red while its rival idles. Returns the kinds of Red's actions."""
    kinds, until = [], play.game.year + years
    while play.game.year < until and not play.game.result:
        seat = play.view.awaited[0]
        if seat == "red":
            action = choose(play.state.view(seat), seat)
            kinds.append(action.kind())
            play.do(action, seat)
        elif play.view.blocking:
            play.answer(seat, play.asked(seat).timeout)
        else:
            play.do(EndTurn())
        assert len(kinds) < 100
    return kinds


def test_with_a_kit_and_water_it_launches_at_once_and_builds_a_colony():
    play = Play(f"[seats.red]\nwts = 30\nhand = [{KIT}]", dice=[2] * 9)
    assert run(play, 1) == ["boost", "transfer", "load-fuel", "fly", "end-turn"]
    run(play, 5)
    assert play.view[Claims].colonies("red")


def test_it_saves_up_rather_than_launch_short():
    play = Play(f"[seats.red]\nwts = 0\nhand = [{KIT}]")
    assert "boost" not in run(play, 1)


def test_it_researches_the_part_that_it_lacks():
    play = Play('[seats.red]\nwts = 3\nhand = ["Metastable Helium", "Cat Fusion"]')
    action = choose(play.view, "red")
    assert (action.kind(), action.deck) == ("research", "refinery")


def test_it_sells_the_heavier_of_two_refineries():
    play = Play(f'[seats.red]\nwts = 0\nhand = [{KIT}, "Electroforming"]')
    action = choose(play.view, "red")
    assert (action.kind(), action.card) == ("sell", card("Electroforming"))


def test_it_prospects_in_the_year_that_it_lands():
    play = Play(f'[seats.red]\nrocket = {{ at = "Lutetia HEO", cards = [{KIT}] }}', dice=[1])
    assert run(play, 1) == ["fly", "prospect", "end-turn"]


def test_after_a_bust_it_digs_for_fuel_and_builds_elsewhere():
    play = Play(
        f'busted = ["Lutetia"]\n[seats.red]\nrocket = {{ at = "Lutetia", cards = [{KIT}] }}', dice=[2] * 9
    )
    assert "refuel" in run(play, 7)
    assert play.view[Claims].factories("red")


def test_it_gives_up_a_rocket_with_nowhere_to_go():
    play = Play('[seats.red]\nrocket = { at = "Koronis", cards = ["Hall Effect", "CVD Molding"] }')
    run(play, 1)
    assert play.stack("rocket", "red") is None


def test_a_stranded_crew_is_left_as_an_outpost_to_free_the_rocket():
    play = Play('[seats.red]\nside = "radical"\nrocket = { at = "Koronis", cards = ["crew", "Hall Effect"] }')
    run(play, 2)
    assert [(stack.kind, len(stack.cards)) for stack in play.view[Stacks].of("red")] == [("outpost", 1)]


def test_it_gets_down_to_two_outposts():
    play = Play("""[seats.red]
        claims = ["Flora", "Psyche", "Koronis"]
        outposts = [
            { at = "Flora", cards = ["CVD Molding"] },
            { at = "Psyche", cards = ["Electroforming"] },
            { at = "Koronis", cards = ["Fluidized Bed"] },
        ]""")
    run(play, 1)
    assert [stack.at for stack in play.view[Stacks].outposts("red")] == ["psyche", "koronis"]


def test_it_produces_ships_and_sells():
    play = Play('[seats.red]\nwts = 0\nfactories = ["Lutetia"]\nhand = ["De Laval Nozzle"]', dice=[2] * 9)
    assert run(play, 1) == ["produce", "fly", "end-turn"]
    for _ in range(3):
        run(play, 1)
        if not play.stack("freighter", "red"):
            break
    assert play.game.wts["red"] >= 8 and card("De Laval Nozzle") in play.game.hands["red"]


@pytest.mark.parametrize(("ending", "produces"), [("", False), ("last_year = 1", True)])
def test_a_freighter_that_cannot_leave_is_built_only_for_its_final_point(ending, produces):
    play = Play(f'{ending}\n[seats.red]\ncolonies = ["Shackleton"]\nhand = ["Dumbo"]')
    assert ("produce" in run(play, 1)) == produces


def test_it_brings_a_crew_home_for_glory():
    play = Play(
        """[seats.red]
        visited = ["Toro"]
        rocket = { at = "Toro", cards = ["crew", "Hall Effect"], tanks = 2 }""",
        dice=[6] * 9,
    )
    run(play, 4)
    assert "doomsayer-of-the-gods" in play.view[Achievements].of("red")


def test_a_felon_jumps_an_unguarded_claim_and_leaves_a_guarded_one():
    position = """[seats.red]
        rocket = { at = "Flora", cards = ["crew"] }
        [seats.green]
        claims = ["Flora"]
        """
    unguarded, guarded = Play(position), Play(position + 'outposts = [{ at = "Flora", cards = ["crew"] }]')
    run(unguarded, 1)
    assert unguarded.view[Claims].held["flora"] == Claim("red")
    assert "jump-claim" not in run(guarded, 1)


def test_a_passenger_that_it_may_not_put_down_does_not_hold_up_the_turn():
    play = Play('[seats.red]\nrocket = { at = "Koronis", cards = ["ESA"] }\n[seats.green]')
    assert "transfer" not in run(play, 1)


def test_with_no_disc_to_spare_it_does_not_keep_prospecting_for_a_claim_that_it_would_forgo():
    play = Play(f"""[seats.red]
        claims = {["Hathor", "Apophis", "Mjolnir", "Belenus", "Flora", "Khufu", "Psyche", "Hygiea", "Ceres"]}
        rocket = {{ at = "titan-kraken", cards = ["Hall Effect", "Kuck Mosquito"] }}""")
    assert "prospect" not in run(play, 1)
    assert play.stack("rocket", "red") is None
