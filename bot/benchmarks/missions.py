"""Seeded rockets and destinations, for timing the planner and for proving its plans."""

from contextlib import suppress
from random import Random
from typing import Literal, NamedTuple

from rules.components import LEO, MAX_WET_MASS, Board, Cards, Face, shipped_sheets
from rules.engine import Chance, Refusal, State
from rules.planning import Trip
from rules.positions import Position, start_from
from rules.positions.document import BernalPosition, RocketPosition, SeatPosition, StackPosition
from rules.solar.factions import COLOURS, SIDES
from rules.solar.flight.launch import launches
from rules.solar.stacks.model import FREIGHTER, ROCKET, Stack, Stacks

_MODULES = ("freighter", "bernal", "colonist", "gw-thruster")


class Mission(NamedTuple):
    state: State
    rocket: Stack
    trip: Trip


def mission(seed: int) -> Mission:
    """A thruster, most often with a robonaut and the crew, and up to 20 tanks, bound for any site.

    Two rockets in three start in LEO. One seat in three has factories.
    """
    random, sheets = Random(seed), shipped_sheets()
    board, cards = Board.of(sheets), Cards.of(sheets)
    odds = {"thruster": 1.0, "robonaut": 0.8, "refinery": 0.4}
    faces = [_any_face(random, cards, kind) for kind, chance in odds.items() if random.random() < chance]
    names = [face.name for face in faces] + ["crew"] * (random.random() < 0.7)
    room = MAX_WET_MASS - 1 - sum(face.mass for face in faces)
    places = [space.id for space in board.spaces.values() if not space.is_lander]
    at = LEO if random.random() < 2 / 3 else random.choice(places)
    sites = [site for site in board.sites if site != at]
    seat, rival = random.sample(COLOURS, 2)
    mine = SeatPosition(
        side=random.choice(SIDES),
        wts=999,
        rocket=RocketPosition(at, names, tanks=random.randint(1, min(20, room))),
        factories=random.sample(sites, 3) if random.random() < 1 / 3 else [],
    )
    state = start_from(
        Position({seat: mine, rival: SeatPosition(mine.side)}), Chance.from_number(seed), sheets
    ).state
    return Mission(state, state.view(seat)[Stacks].need(seat, ROCKET), Trip(random.choice(sites)))


def colonization_mission(seed: int) -> Mission:
    """With every module on, in any season: mostly a supported rocket, else a freighter or a Bernal."""
    random, sheets = Random(seed), shipped_sheets()
    board, cards = Board.of(sheets), Cards.of(sheets)
    places = [space.id for space in board.spaces.values() if not space.is_lander]
    at = LEO if random.random() < 2 / 3 else random.choice(places)
    sites = [site for site in board.sites if site != at and not site.startswith("luna")]
    seat, rival = random.sample(COLOURS, 2)
    craft = random.choice([ROCKET] * 4 + [FREIGHTER, "bernal"])
    while True:
        mine = SeatPosition(side=random.choice(SIDES), wts=999, factories=random.sample(sites, 3))
        if craft == FREIGHTER:
            mine.freighter = StackPosition(at, [_any_face(random, cards, "freighter").name])
        else:
            kind = random.choice(["thruster"] * 3 + ["gw-thruster"])
            first = [] if craft == "bernal" else [_any_face(random, cards, kind)]
            supports = [_any_face(random, cards, kind) for kind in ("generator", "reactor", "radiator")]
            names = [(face.heavy or face).name for face in (*first, *supports)]
            tanks = random.randint(1, 9)
            grade: Literal["isotope", "water"] = "isotope" if kind == "gw-thruster" else "water"
            if craft == "bernal":
                mine.bernal = BernalPosition(cards=names, promoted=True, tanks=tanks)
            else:
                mine.rocket = RocketPosition(at, [*names, "crew"], tanks=tanks, grade=grade)
        seats = {seat: mine, rival: SeatPosition(mine.side)}
        position = Position(seats, "colonization", list(_MODULES), year=random.randint(1, 12))
        with suppress(Refusal):
            state = start_from(position, Chance.from_number(seed), sheets).state
            stack = state.view(seat)[Stacks].need(seat, craft)
            if next(launches(state.view(seat), stack), None):
                goal = random.choice(sites if craft == ROCKET else [*mine.factories, *places[::40]])
                return Mission(state, stack, Trip(goal))


def _any_face(random: Random, cards: Cards, kind: str) -> Face:
    return random.choice(list(random.choice(cards.of_kind(kind)).faces.values()))
