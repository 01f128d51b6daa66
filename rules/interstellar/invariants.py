"""What must hold of every ship."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from rules.components import Cards
from rules.engine import View
from rules.interstellar.charts.starmap import BEYOND, StarMap
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.operations.operation import operation_from
from rules.interstellar.ship import decks
from rules.interstellar.ship.model import (
    BERNAL,
    BERNALS,
    BREAKTHROUGHS,
    OLDEST,
    VATS,
    Fleet,
    Passenger,
    Ship,
    ShipProcedure,
)
from rules.interstellar.ship.passengers import PROFESSIONS, colour, most_discs, name


def faults(view: View) -> Iterator[str]:
    for ship in view[Fleet].ships.values():
        yield from _card_faults(view, ship)
        yield from ship_faults(view, ship)


def fleet_misfits(view: View) -> Iterator[str]:
    """What an edited file could get wrong, and play itself could not."""
    game, fleet, starmap = view.game, view[Fleet], view[StarMap]
    ships, seats = fleet.ships.values(), set(game.seats)
    crewed = [seat for ship in ships for seat in ship.seats]
    owners = {game.active, *game.retired, *fleet.acted, *fleet.ships, *crewed}
    owners.update(owner for ship in ships for owner in ship.placed.values())
    spaces = {*fleet.surveys, *(space for ship in ships for space in (ship.at, *ship.trail, *ship.route))}
    sides = [(each.card, each.side) for ship in ships for each in ship.passengers]
    sides += [(gear.card, gear.side) for ship in ships for gear in ship.stack]
    sides += [crew for ship in ships for crew in ship.crew_sides.items()]
    sound = {
        "its lists of seats disagree": sorted(game.seats) == sorted(game.wts) == sorted(game.hands),
        "something belongs to a colour that has no seat": owners <= seats,
        "a seat has no ship, or two": set(view.playing) <= set(crewed) and len(set(crewed)) == len(crewed),
        "a ship has no captain": all(key == ship.id and ship.seats for key, ship in fleet.ships.items()),
        "its turn is out of range": 1 <= game.year <= 9999,
        "it names a space that is not on the map": spaces <= starmap.neighbours.keys() - {BEYOND}
        and {*fleet.colonies, *fleet.glimpses} <= starmap.stars.keys(),
        "a roll does not give the planets listed": all(
            survey.planets == starmap.planets(space, survey.roll) for space, survey in fleet.surveys.items()
        ),
        "a card shows a side that it lacks": all(side in view[Cards][card].faces for card, side in sides),
        "a government is off its diagram": all(ship.politics in view[Charts].government for ship in ships),
        "it names an unknown breakthrough": all(
            {*ship.breakthroughs, *ship.data} <= set(BREAKTHROUGHS) for ship in ships
        ),
        "a question is for nobody": all(
            asked.seats and set(asked.seats) <= seats for asked in game.decisions
        ),
    }
    yield from (fault for fault, holds in sound.items() if not holds)
    for ship in ships:
        for fields in (fields for each in ship.passengers for fields in (*each.assignments, *each.done)):
            operation_from(view, fields, "Y.2A").job(view, ship)


def _card_faults(view: View, ship: Ship) -> Iterator[str]:
    seen = Counter(decks.out_of_decks(view, ship))
    seen.update(card for deck in decks.DECKS for card in decks.pile(view, ship, deck))
    frames = [
        frame for frame in view.game.frames if isinstance(frame, ShipProcedure) and frame.ship == ship.id
    ]
    seen.update(card for frame in frames for card in frame.cards_held())
    del seen[BERNAL]
    dealt = Counter([*decks.dealt(view, ship), *(crew for crew in ship.crew_sides if crew in seen)])
    yield from (f"{card} is lost" for card in dealt - seen)
    yield from (f"{card} is duplicated" for card in seen - dealt)


def ship_faults(view: View, ship: Ship) -> Iterator[str]:
    """In words for whoever wrote the position."""
    charts, starmap = view[Charts], view[StarMap]
    under_way = not (ship.preparation or ship.fate or view.game.frames or view.game.result)
    hands = [card for seat in decks.hand_owners(view, ship) for card in view.game.hands[seat]]
    path = [ship.at, *ship.route]
    problems = {
        "has more alert humans than berths": under_way and len(ship.housed) > ship.berths,
        "has more than five Bernals": len(ship.bernals) + ship.graveyard.count(BERNAL) > BERNALS,
        "has negative cubes": ship.cubes < 0,
        "has a mass that is not on the fuel strip": not {ship.dry, ship.wet} <= set(charts.strip),
        "is lighter than its dry mass": ship.wet < ship.dry,
        "is off the speed track": not 0 <= ship.step < (2 if ship.beehive else len(charts.speeds)),
        "has a broken course": any(b not in starmap.neighbours[a] for a, b in pairwise(path)),
        "has a course that misses its destination": ship.destination not in (None, path[-1]),
        "has two engines": sum(decks.deck_of(view, ship, gear.card) == decks.ENGINES for gear in ship.stack)
        > 1,
        "has a human in the hand": any(decks.deck_of(view, ship, card) == decks.HUMANS for card in hands),
        "has data on a finished breakthrough": not set(ship.data).isdisjoint(ship.breakthroughs),
    }
    yield from (f"{ship.id.capitalize()}'s ship {problem}" for problem, found in problems.items() if found)
    for passenger in ship.passengers:
        yield from (f"{name(view, passenger)} {problem}" for problem in _passenger_faults(ship, passenger))


def _passenger_faults(ship: Ship, passenger: Passenger) -> Iterator[str]:
    discs = [colour(disc) for disc in passenger.discs]
    problems = {
        "is off the age track": not 1 <= passenger.age <= OLDEST,
        "has negative stress": passenger.stress < 0,
        "has an unknown disc": not set(passenger.discs) <= {*PROFESSIONS, VATS},
        "has too many discs": len(discs) > (1 if passenger.asleep else most_discs(passenger)),
        "has two discs of one colour, unpromoted": len(set(discs)) < len(discs) and not passenger.promoted,
        "is in the vats, but not human": passenger.asleep and not passenger.human,
        "cannot be hostile goo": passenger.goo is not None and (passenger.human or discs or not ship.beehive),
    }
    return (problem for problem, found in problems.items() if found)
