"""What is short, when there is no way."""

from itertools import pairwise

from msgspec.structs import replace

from rules.components import Site
from rules.engine.wording import count
from rules.planning.craft import Craft
from rules.planning.floors import FINE, floors, floors_to
from rules.planning.labels import origin
from rules.planning.planner import find, tanks_short
from rules.planning.plans import MAX_YEARS, Shortfall, Trip
from rules.planning.route import MAX_THRUST, routes

_EFFORT = 12_000


def shortfall(craft: Craft, trip: Trip, *, proven: bool) -> Shortfall:
    """`proven` tells that the search which found no way ran to its end."""
    for start, goal in pairwise((craft.stack.at, *trip.via, trip.to)):
        if goal in craft.seasons.comets and craft.seasons.next_open(goal, 1) is None:
            comet = craft.board.sites[goal]
            text = f"{comet.name} opens only in the {comet.synodic} sector, which waiting will not bring."
            return Shortfall("season", f"{text} Plan to a space beside it, and land once it has come.")
        if start not in floors_to(craft.potentials, goal):
            return _barrier(craft, start, goal)
    if not proven:
        advice = "Try planning one stage at a time." if trip.via else "Try naming a waypoint."
        return Shortfall("effort", f"No way was found before the search gave up. {advice}")
    if limit := _limit(craft, trip):
        return limit
    if tanks := tanks_short(craft, trip, _EFFORT):
        return Shortfall("tanks", f"It needs {count(tanks, 'more tank')} of fuel.", tanks)
    return _beyond_any_tank(craft, trip)


def _limit(craft: Craft, trip: Trip) -> Shortfall | None:
    """Would the trip work but for its own limits?"""
    first = origin(craft)
    if trip.max_years < MAX_YEARS and (
        end := find(first, replace(trip, max_years=MAX_YEARS), "years", _EFFORT).end
    ):
        text = f"It takes {count(end.year, 'year')}, and the limit is {trip.max_years}."
        return Shortfall("years", text, end.year)
    if trip.max_hazards is not None and (
        end := find(first, replace(trip, max_hazards=None), "safety", _EFFORT).end
    ):
        text = f"The safest way has {count(end.hazards, 'hazard')}, and the limit is {trip.max_hazards}."
        return Shortfall("hazards", text, end.hazards)
    return None


def _barrier(craft: Craft, start: str, goal: str) -> Shortfall:
    """No amount of fuel would get the craft from the one space to the other."""
    board, name = craft.board, craft.stack.name
    tables = [moves for potential in craft.potentials for _, moves in potential.zones]
    ends = f"from {board.label(start)} to {board.label(goal)}"
    if not any(moves.thrust for moves in tables):
        return Shortfall("thruster", f"The {name} has no thruster that can give a net thrust of 1.")
    if not any(moves.leaving(start) for moves in tables) and start in board.sites:
        return _too_weak(craft, board.sites[start], "lift off from")
    site = board.sites.get(goal)
    if site and craft.top_thrust <= site.size and len(floors_to(craft.potentials, goal)) < len(board.sites):
        return _too_weak(craft, site, "land on")
    if goal not in routes(board, start, MAX_THRUST):
        return Shortfall("route", f"No route leads {ends}.")
    if any(face.engine and face.solar for face in craft.faces):
        return Shortfall("thrust", f"There is too little sunlight on the way {ends} for the thrust needed.")
    return Shortfall("thrust", f"Every way {ends} needs more net thrust than {craft.top_thrust}.")


def _too_weak(craft: Craft, site: Site, manoeuvre: str) -> Shortfall:
    board, name, needed = craft.board, craft.stack.name, site.size + 1
    behind_lander = all(link.end.is_lander for link in board.exits[site.id])
    if behind_lander and (craft.stack.tank is None or "aerostat" in site.traits):
        text = f"{site.name} is behind a lander burn, where no factory can assist"
        return Shortfall("lander", f"{text}: this {name} can never {manoeuvre} it.")
    text = f"It needs thrust {needed} to {manoeuvre} {site.name}"
    if craft.top_thrust >= needed:
        return Shortfall("thrust", f"{text}, and there is too little sunlight there.", needed)
    return Shortfall("thrust", f"{text}, and the most this {name} can have is {craft.top_thrust}.", needed)


def _beyond_any_tank(craft: Craft, trip: Trip) -> Shortfall:
    if craft.stack.tank is None:
        return Shortfall("route", f"The {craft.stack.name} has no way there within those limits.")
    stages = floors(craft.potentials, (*trip.via, trip.to), refuel=trip.refuel)
    needed, most = -(-stages[0][craft.stack.at].needed // FINE), craft.steps(len(craft.strip.labels) - 1)
    if needed > most:
        text = f"It needs at least {count(needed, 'step')} of fuel, and a full tank holds {most}."
        return Shortfall("fuel", text, needed)
    refuelling = ", even with refuelling on the way" * trip.refuel
    return Shortfall(
        "fuel", f"No load of fuel gives both the range and the thrust for this trip{refuelling}."
    )
