"""Seeded rockets and destinations, for timing the planner and for proving its plans."""

from random import Random
from typing import NamedTuple

from rules.components import LEO, MAX_WET_MASS, Board, Cards, shipped_sheets
from rules.engine import Chance, State
from rules.planning import Trip
from rules.positions import Position, start_from
from rules.positions.document import RocketPosition, SeatPosition
from rules.solar.factions import COLOURS, SIDES
from rules.solar.stacks.model import ROCKET, Stack, Stacks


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
    faces = [
        random.choice(list(random.choice(cards.of_kind(kind)).faces.values()))
        for kind, chance in odds.items()
        if random.random() < chance
    ]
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
