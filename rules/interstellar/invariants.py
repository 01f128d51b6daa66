"""What must hold of every ship."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from rules.engine import View
from rules.interstellar.charts.starmap import StarMap
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.ship import decks
from rules.interstellar.ship.model import BERNAL, BERNALS, OLDEST, VATS, Fleet, Passenger, Ship, ShipProcedure
from rules.interstellar.ship.passengers import PROFESSIONS, colour, most_discs, name


def faults(view: View) -> Iterator[str]:
    for ship in view[Fleet].ships.values():
        yield from _card_faults(view, ship)
        yield from ship_faults(view, ship)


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
