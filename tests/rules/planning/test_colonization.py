"""PLANNER_MISSIONS=1000 proves 1,000 missions here too."""

import os

import pytest
from msgspec.structs import replace

from bot.benchmarks.missions import colonization_mission
from rules.engine import State
from rules.modules.colonization.sunspots import sector
from rules.planning import Trip, advise, best_plan, next_leg
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks
from tests.support.expansions import game
from tests.support.game import Play

MISSIONS = int(os.environ.get("PLANNER_MISSIONS", "5"))
EVERY_KIND = (7, 8, 13, 14, 22, 26, 46)
"""Missions with a freighter, a wait for a season, a dangerous belt and a solar Bernal."""


def rocket(cards, at="LEO", tanks=6, year=1, preset="colonization"):
    stack = f'rocket = {{ at = "{at}", cards = {cards}, tanks = {tanks} }}'
    return Play(f'preset = "{preset}"\nyear = {year}\n[seats.red]\nwts = 99\n{stack}', dice=[2] * 20)


def in_year(play, year):
    """Skips the events between, which would otherwise have their own effect on the craft."""
    play.state = State(play.state.rules, replace(play.game, year=year), play.state.chance)
    return play


@pytest.mark.parametrize("seed", sorted({*range(MISSIONS), *EVERY_KIND}))
def test_every_plan_flies_at_its_stated_cost_in_its_own_years(seed):
    state, craft, trip = colonization_mission(seed)
    advice = advise(state.view(craft.owner), craft, trip)
    assert bool(advice.plans) != bool(advice.shortfall)
    for plan in advice.plans:
        play = Play()
        play.state = State(state.rules, state.game, replace(state.chance, loaded=(1,) * 200))
        for done, leg in enumerate(plan.legs):
            in_year(play, plan.first_year + leg.year - 1)
            play.state = State(state.rules, _fresh_turn(play.game), play.state.chance)
            if next_leg(play.view, plan, done).change:
                # Even the best roll can hurt in the red sector, and some supports wear out with use.
                assert play.stack(plan.craft) is None or play.stack(plan.craft).cards != craft.cards
                break
            play.do(replace(leg.action, hazards="pay"))
            if "demoted" in play.text and not leg.radiation:
                assert leg is plan.legs[-1]
                if play.view.blocking:
                    play.answer(plan.owner, "plan")
            if play.view.blocking or any(event.data.get("cards") for event in play.last.events):
                assert leg.radiation or "irradiates" in play.text
                break
            stack = play.stack(plan.craft)
            assert stack.at == leg.after.at
            assert "used up" in play.text or cargo.fuel_steps(play.view, stack) == leg.after.fuel


def _fresh_turn(game):
    stacks = game.parts["stacks"]
    rested = [replace(s, cards=[replace(piece, moved=False) for piece in s.cards]) for s in stacks.all]
    parts = {"stacks": replace(stacks, all=rested), "turn": type(game.parts["turn"])()}
    parts["heat"] = type(game.parts["heat"])()
    return replace(game, parts=game.parts | parts)


def test_k1_a_flyby_saves_fuel():
    cards, trip = ["Mirror Steamer"], Trip("hertha")
    plain, slung = (rocket(cards, tanks=7, preset=preset) for preset in ("basic", "colonization"))
    without, with_flybys = (best_plan(play.view, play.stack(), trip) for play in (plain, slung))
    assert with_flybys.fuel < without.fuel


def test_a_synodic_comet_is_reached_only_in_its_sector():
    play = rocket(["crew"], at="Comet Encke outbursts", year=3)
    plan = best_plan(play.view, play.stack(), Trip("encke"))
    (leg,) = plan.legs
    assert (leg.due, sector(play.view.supposing(year=leg.due))) == (11, "blue")
    assert next_leg(play.view, plan).wait == 8
    assert next_leg(in_year(play, 11).view, plan).wait == 0
    play.do(leg.action)
    assert play.stack().at == "encke"


def test_a_plan_that_has_missed_its_season_says_so():
    play = rocket(["crew"], at="Comet Encke outbursts", year=2)
    plan = best_plan(play.view, play.stack(), Trip("encke"))
    assert "blue sector" in next_leg(in_year(play, 3).view, plan).change


def test_k1_it_waits_for_the_blue_sector_to_use_venus():
    play = rocket(["crew"], at="2621a", tanks=0, year=10)
    (leg,) = best_plan(play.view, play.stack(), Trip("2919b", via=("venus-flyby",)), "years").legs
    assert (leg.action.path, leg.fuel, leg.due) == (("venus-flyby", "2919b"), 0, 11)


def test_k2_radiation_odds_are_those_of_the_actual_cards():
    soft = rocket(["Hall Effect", "Cascade Photovoltaic"], at="Earth HEO", tanks=1)
    plan = best_plan(soft.view, soft.stack(), Trip("van-allen-belt"), "years")
    assert plan.legs[0].thrust == 3
    assert plan.radiation == pytest.approx(2 / 6)
    assert plan.chance == pytest.approx(4 / 6)
    hardy = rocket(["crew"], at="Earth HEO")
    assert best_plan(hardy.view, hardy.stack(), Trip("van-allen-belt")).radiation == 0


def test_a_cheap_but_reckless_way_is_listed_after_the_safe_one():
    play = rocket(["Hall Effect", "Cascade Photovoltaic", "crew"], tanks=9)
    first, *others = advise(play.view, play.stack(), Trip("geo")).plans
    cheapest = next(plan for plan in others if "fuel" in plan.best_for)
    assert first.radiation == 0
    assert cheapest.radiation >= 1 / 3
    assert (cheapest.fuel, cheapest.years) < (first.fuel, first.years)


def test_a_bernal_that_leaves_home_counts_on_no_privilege_afterwards():
    cards = ["crew", "Hall Effect", "Cascade Thermoacoustic", "Superconducting Adductor"]
    play = game("bernal", red={}, green={"bernal": {"at": "home", "cards": cards, "tanks": 6}})
    plans = advise(play.view, play.view[Stacks].get("green", "bernal"), Trip("deimos")).plans
    later = [leg for plan in plans for leg in plan.legs[1:]]
    assert later
    assert not any("push" in leg.arithmetic or "powersat" in leg.arithmetic for leg in later)
