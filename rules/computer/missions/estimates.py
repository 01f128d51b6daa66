"""Sifting the map for a kit, without the planner."""

from functools import lru_cache
from typing import NamedTuple

from rules.components import Board, FuelStrip
from rules.computer.missions.distances import distances
from rules.computer.missions.kit import Kit, Passage, kit_of, rough_passage
from rules.computer.missions.outlook import Goal, Outlook, outlook_for
from rules.engine import View
from rules.solar.stacks import cargo
from rules.solar.stacks.model import ROCKET, Stacks

_MOST_HAZARDS = 3
_FURTHEST_IN_BURNS = 6
_CHANCE_OF_WINNING_A_RACE = 0.25


class Lead(NamedTuple):
    """A goal that a kit can probably reach."""

    goal: Goal
    passage: Passage


@lru_cache(maxsize=1024)
def leads(outlook: Outlook, kit: Kit, start: str) -> tuple[Lead, ...]:
    # Many kits share their way of flying, or what they can do on arrival, so the two are cached apart.
    passages = _passages(outlook.board, outlook.strip, Kit(kit.dry, kit.motors), start)
    goals = _goals(outlook, kit._replace(dry=0, motors=()))
    return tuple(Lead(goal, passages[goal.space]) for goal in goals if goal.space in passages)


def races(view: View, seat: str) -> dict[str, int]:
    """The sites that rivals' rockets seem bound for, and in how many years they will be there."""
    bound: dict[str, int] = {}
    for rival in view.playing:
        rocket = view[Stacks].get(rival, ROCKET)
        if rival == seat or not rocket or rocket.at == cargo.depot(view, rival):
            continue
        aboard = cargo.fuel_steps(view, rocket)
        theirs = leads(outlook_for(view, rival), kit_of(view, rival, rocket.cards), rocket.at)
        if within_reach := [lead for lead in theirs if lead.passage.steps <= aboard]:
            goal, passage = max(within_reach, key=lambda lead: lead.goal.points / (lead.passage.years + 3))
            bound[goal.space] = min(passage.years, bound.get(goal.space, passage.years))
    return bound


def contested(lead: Lead, rivals: dict[str, int]) -> Lead:
    """The lead, marked down if a rival should get there first."""
    goal, passage = lead
    if rivals.get(goal.space, passage.years) >= passage.years:
        return lead
    return Lead(goal._replace(points=goal.points * _CHANCE_OF_WINNING_A_RACE), passage)


@lru_cache(maxsize=512)
def _goals(outlook: Outlook, kit: Kit) -> list[Goal]:
    return [goal for site in outlook.board.sites.values() if (goal := outlook.goal(kit, site))]


@lru_cache(maxsize=1024)
def _passages(board: Board, strip: FuelStrip, kit: Kit, start: str) -> dict[str, Passage]:
    reached = distances(board, start)
    found = {
        site.id: passage
        for site in board.sites.values()
        if (distance := reached.get(site.id))
        and distance.burns <= _FURTHEST_IN_BURNS
        and distance.hazards <= _MOST_HAZARDS
        and (passage := rough_passage(strip, kit, distance, site))
    }
    return {**found, start: Passage(0, 0, 0)}
