"""Ships, passengers and stars in plain words, for pictures, their alt text and messages."""

from fractions import Fraction

from rules.engine import View, seat_name
from rules.engine.wording import count, listed
from rules.interstellar.charts.starmap import HABITABLE, StarMap
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.ending.scoring import fate_text
from rules.interstellar.exploration import PLANET_NAMES
from rules.interstellar.operations.assignments import due
from rules.interstellar.risks.odds import chance_under, survival_odds
from rules.interstellar.ship import equipment
from rules.interstellar.ship.model import Fleet, Passenger, Ship
from rules.interstellar.ship.passengers import name

RECONSTRUCTION = "The star map and charts are a reconstruction, not the printed ones."


def percent(chance: Fraction) -> str:
    """Only a certainty reads as 0% or 100%."""
    return f"{min(99, max(1, round(100 * chance))) if 0 < chance < 1 else 100 * chance}%"


def ship_name(ship: Ship) -> str:
    kind = "beehive" if ship.beehive else "starship"
    return f"The shared {kind}" if len(ship.seats) > 1 else f"{seat_name(ship.id)}'s {kind}"


def whereabouts(view: View, ship: Ship) -> str:
    starmap = view[StarMap]
    here = starmap.label(ship.at)
    if ship.fate:
        return fate_text(view, ship)
    if ship.preparation:
        return f"fitting out at {here}"
    if ship.late:
        return f"leaves in {count(ship.late, 'turn')}"
    pace = "stopped" if ship.stopped else f"speed {equipment.speed(view, ship)}"
    if ship.route and ship.destination:
        return f"{count(len(ship.route), 'space')} from {starmap.label(ship.destination)}, {pace}"
    return f"at {here}, {pace}"


def engine_text(view: View, ship: Ship) -> str:
    gear = equipment.engine(view, ship)
    if gear is None:
        return "none"
    if drive := equipment.drive(view, ship):
        return f"{name(view, gear)} ({drive})"
    missing = equipment.lacks(view, ship, gear)
    return f"{name(view, gear)}, which {f'lacks {listed(missing)}' if missing else 'must be promoted'}"


def mass_text(view: View, ship: Ship) -> str:
    if ship.beehive:
        return ""
    if ship.preparation:
        return f"dry mass {equipment.laden_mass(view, ship)}"
    return f"{count(equipment.fuel_steps(view, ship), 'fuel step')} (mass {ship.dry} to {ship.wet})"


def bernals_text(ship: Ship) -> str:
    demoted = ship.bernals.count(False)
    return count(len(ship.bernals), "Bernal") + f" ({demoted} demoted)" * bool(demoted)


def government_text(view: View, ship: Ship) -> str:
    spot = view[Charts].government[ship.politics]
    return spot.name if spot.polity in spot.id else f"{spot.name} ({spot.polity})"


def science_text(ship: Ship) -> str:
    data = [f"{topic} ({discs} data)" for topic, discs in ship.data.items() if discs]
    return ", ".join([*ship.breakthroughs, *data]).replace("-", " ")


def roles(passenger: Passenger) -> list[str]:
    return ["hostile goo"] if passenger.goo is not None else passenger.discs or ["powered down"]


def odds_of(view: View, ship: Ship, passenger: Passenger) -> Fraction | None:
    """None for one who faces no event roll: before launch, after the voyage, or as goo."""
    is_exposed = not (ship.preparation or ship.fate or view.game.result) and passenger.goo is None
    return survival_odds(view, ship, passenger) if is_exposed else None


def duty_text(view: View, ship: Ship, passenger: Passenger) -> str:
    if jobs := [operation.job(view, ship) for operation in due(view, ship, passenger)]:
        return f"will {listed(jobs)}"
    busy = {"school": "at school", "work": "has worked"}.get(passenger.duty, "")
    return busy or "nothing assigned is possible now" * bool(passenger.assignments)


def passenger_text(view: View, ship: Ship, passenger: Passenger) -> str:
    """All but the name."""
    odds = odds_of(view, ship, passenger)
    facts = [
        " and ".join(roles(passenger)),
        f"age {passenger.age}",
        f"stress {passenger.stress}" * bool(passenger.stress),
        "" if odds is None else f"survives {percent(odds)}",
    ]
    return ", ".join(filter(None, facts))


def planet_chance(view: View, space: str, planet: str = HABITABLE) -> Fraction:
    """For a place that is still unexplored, allowing for a first die from an Early Exit search."""
    most, first = view[StarMap].table(space).get(planet, 0), view[Fleet].glimpses.get(space, 0)
    return chance_under(most + 1 - first, 1 if first else 2)


def survey_text(view: View, space: str) -> str:
    fleet = view[Fleet]
    if not view[StarMap].table(space):
        return "nothing to explore"
    if space not in fleet.surveys:
        chance = planet_chance(view, space)
        return f"unexplored, {percent(chance)} habitable" if chance else "unexplored, not habitable"
    found = listed(PLANET_NAMES[planet] for planet in fleet.planets(space)) if fleet.planets(space) else ""
    return (found or "explored, and empty") + ", settled" * (space in fleet.colonies)
