import msgspec
import pytest

from rules.components import LEO
from rules.engine import Refusal
from rules.planning import Plan, Trip, advise, best_plan, freighter_years, next_leg, planner
from rules.solar.flight.fly import Fly
from rules.solar.flight.launch import Launch
from rules.solar.operations.refuel import Refuel
from rules.solar.stacks.fuel import DumpFuel, LoadFuel
from rules.solar.stacks.scrap import Decommission
from rules.solar.turn import EndTurn
from tests.support.game import Play, card
from tests.support.plans import fly_plan

HALL = card("Hall Effect")
CREWED = '["crew", "Hall Effect"]'


def rocket(cards, tanks, at=LEO, more=""):
    return Play(
        f'[seats.red]\nwts = 99\nrocket = {{ at = "{at}", cards = {cards}, tanks = {tanks} }}\n{more}'
    )


def freighter(at):
    stack = f'freighter = {{ at = "{at}", cards = ["Ion Drive"] }}'
    return Play(f'[seats.red]\nwts = 99\nfactories = ["{at}"]\n{stack}')


def flown(play, trip, by="fuel", craft="rocket"):
    plan = best_plan(play.view, play.stack(craft), trip, by)
    fly_plan(play.state, plan)
    return plan


def test_it_cruises_on_one_thruster_and_lands_on_another():
    play = rocket(CREWED, 9)
    cheap, quick = advise(play.view, play.stack(), Trip("ceres")).plans
    assert (cheap.best_for, cheap.fuel, cheap.years) == (("fuel", "safety"), 12, 5)
    assert (quick.best_for, quick.fuel, quick.years) == (("years",), 20, 3)
    assert [leg.action.launch.thruster for leg in quick.legs] == [HALL, HALL, "crew-red"]
    assert quick.legs[0].arithmetic == "thrust 3 (Hall Effect) - 1 (transport) = 2"
    assert (cheap.chance, cheap.hazard_fees, cheap.proven) == (5 / 6, 4, True)


def test_it_dumps_fuel_to_be_light_enough_to_land():
    landing = flown(rocket('["Hall Effect"]', 20), Trip("hertha")).legs[-1]
    assert landing.action.launch.dump > 0
    assert landing.thrust == 4


def test_a_sail_burns_up_in_the_aerobrake_and_its_cargo_lands():
    plan = flown(rocket('["Photon Heliogyro", "Cat Fusion"]', 0), Trip("mars-hellas-glaciers"))
    assert plan.fuel == 0
    assert [held for held, _ in plan.legs[-1].after.cards] == [card("Cat Fusion")]


def test_a_stack_without_a_thruster_takes_a_factorys_assist():
    play = rocket('["Cat Fusion"]', 0, "hertha", 'factories = ["hertha"]')
    (leg,) = flown(play, Trip("nysa-family-heo")).legs
    assert (leg.action.launch, leg.hazards) == (Launch(), ("the assisted lift-off at Hertha",))


def test_a_freighter_can_trade_a_year_for_a_hazard():
    play = freighter("hertha")
    plans = advise(play.view, play.stack("freighter"), Trip(LEO)).plans
    assert [(plan.years, plan.hazards) for plan in plans] == [(3, 2), (4, 1)]
    for plan in plans:
        fly_plan(play.state, plan)
    assert flown(play, Trip(LEO, max_hazards=1), craft="freighter").years == 4


@pytest.mark.parametrize("site", ["hertha", "deimos", "achilles", "ceres", "luna-shackleton"])
def test_freighter_years_agree_with_a_real_freighters_plan(site):
    play, empty = freighter(site), Play()
    plan = best_plan(play.view, play.stack("freighter"), Trip(LEO), "years")
    assert freighter_years(empty.view, "red").get(site) == (plan and plan.years)


def test_rivals_factories_and_powersats_are_used_only_when_asked():
    play = rocket('["Ablative Plate"]', 9, more='[seats.green]\nfactories = ["hertha"]')
    alone = flown(play, Trip("hertha"))
    helped = best_plan(play.view, play.stack(), Trip("hertha", borrowing=True))
    assert not any(leg.favours for leg in alone.legs)
    assert helped.fuel < alone.fuel
    assert (helped.legs[-1].favours, helped.legs[-1].action.launch.push) == (("green",), None)


def test_a_craft_that_has_moved_sets_out_next_year():
    play = rocket(CREWED, 9).do(Fly("rocket", ("earth-heo",), Launch(HALL)))
    assert flown(play, Trip("deimos")).legs[0].year == 2


def test_a_plan_made_off_turn_begins_with_the_next_turn():
    play = rocket(CREWED, 9).do(Fly("rocket", ("earth-heo",), Launch(HALL))).do(EndTurn())
    plan = best_plan(play.state.view("red"), play.stack(seat="red"), Trip("deimos"))
    assert (plan.first_year, plan.legs[0].year) == (2, 1)
    fly_plan(play.state, plan)


def test_waypoints_are_passed_in_order_without_stopping():
    plan = flown(rocket('["Cermet NERVA"]', 9), Trip("geo", via=("earth-heo", "van-allen-belt")), "years")
    assert plan.years == 1


def test_a_return_trip_refuels_on_site_only_when_that_helps():
    play = rocket('["Cermet NERVA", "Tungsten Resistojet"]', 12)
    trip = Trip(LEO, via=("deimos",), refuel=True)
    assert not any(isinstance(leg.action, Refuel) for leg in flown(play, trip).legs)
    quick = flown(play, trip, "years")
    assert [(leg.year, leg.tanks) for leg in quick.legs] == [(1, 0), (1, 1), (2, 1), (2, 0)]
    assert flown(play, Trip(LEO, via=("deimos",)), "years").years == 3


@pytest.mark.parametrize(
    ("cards", "tanks", "trip", "kind", "words"),
    [
        (CREWED, 1, Trip("ceres"), "tanks", "3 more tanks"),
        ('["Hall Effect"]', 9, Trip("ceres"), "thrust", "thrust 7 to land on Ceres"),
        ('["Cat Fusion"]', 9, Trip("ceres"), "thruster", "no thruster"),
        ('["Photon Kite Sail"]', 0, Trip("achilles"), "thrust", "too little sunlight"),
        ('["crew"]', 9, Trip("enceladus"), "fuel", "a full tank holds"),
        (CREWED, 9, Trip("ceres", max_years=2), "years", "takes 3 years"),
        (CREWED, 9, Trip("ceres", max_hazards=0), "hazards", "1 hazard"),
    ],
)
def test_with_no_way_it_says_what_is_short(cards, tanks, trip, kind, words):
    play = rocket(cards, tanks)
    advice = advise(play.view, play.stack(), trip)
    assert (advice.plans, advice.shortfall.kind) == ((), kind)
    assert words in advice.shortfall.text


def test_a_freighter_behind_a_lander_burn_is_told_so():
    play = freighter("ceres")
    assert "behind a lander burn" in advise(play.view, play.stack("freighter"), Trip(LEO)).shortfall.text


def test_a_search_cut_short_does_not_claim_to_be_the_best(monkeypatch):
    monkeypatch.setattr(planner.find, "__defaults__", (2000, 2000))
    assert not flown(rocket(CREWED, 14), Trip("enceladus"), "years").proven


@pytest.mark.parametrize("trip", [Trip("nowhere"), Trip("ceres-plume"), Trip(LEO, via=("geo",) * 9)])
def test_a_senseless_trip_is_refused(trip):
    play = rocket(CREWED, 9)
    with pytest.raises(Refusal):
        advise(play.view, play.stack(), trip)


def test_a_saved_plan_gives_its_next_leg_and_the_trip_that_remains():
    play = rocket(CREWED, 9)
    plan = best_plan(play.view, play.stack(), Trip("ceres", via=("earth-heo",)))
    saved = msgspec.json.decode(msgspec.json.encode(plan), type=Plan)
    assert saved == plan
    play.do(next_leg(play.view, saved).leg.action).next_year().next_year()
    progress = next_leg(play.view, saved)
    assert (progress.done, progress.leg, progress.trip) == (1, plan.legs[1], Trip("ceres"))


@pytest.mark.parametrize(
    ("action", "change"),
    [
        (DumpFuel(1), "has 20 steps of fuel instead of 21"),
        (LoadFuel(1), "has 22 steps of fuel instead of 21"),
        (Decommission((HALL,)), "no longer carries Hall Effect"),
        (Decommission((HALL, "crew-red")), "The rocket is gone"),
        (Fly("rocket", ("earth-heo",), Launch(HALL)), "is at Earth HEO instead of LEO"),
    ],
)
def test_a_spoilt_plan_says_what_changed(action, change):
    play = rocket(CREWED, 9)
    plan = best_plan(play.view, play.stack(), Trip("ceres"))
    progress = next_leg(play.do(action).view, plan)
    assert progress.leg is None
    assert change in progress.change


def test_a_plan_is_spoilt_by_the_loss_of_the_factory_that_it_needs():
    play = rocket('["Hall Effect"]', 9, "hertha", 'factories = ["hertha"]')
    plan = best_plan(play.view, play.stack(), Trip(LEO))
    assert "no longer works" in next_leg(rocket('["Hall Effect"]', 9, "hertha").view, plan).change
