"""The risks that one passenger runs alone (Y.4I, Y.6A, Y.6B, Y.6E, Y.6G)."""

from rules.engine import Table, View
from rules.interstellar.charts.starmap import SOL
from rules.interstellar.ship.losses import demote, kill, roll, tell
from rules.interstellar.ship.model import CANCER_CURE, Fleet, Passenger, Ship
from rules.interstellar.ship.passengers import badges, name, rad_hardness
from rules.interstellar.variants import variant


def is_exposed(passenger: Passenger, risk: str) -> bool:
    if risk == "cancer":
        return passenger.organic
    return passenger.kind != "robonaut" or risk in ("accident", "gray-goo")


def accident_limit(passenger: Passenger) -> int:
    """The highest roll that is fatal."""
    return passenger.stress if passenger.human else max(passenger.age, passenger.stress)


def accident(table: Table, ship: Ship, passenger: Passenger) -> None:
    limit, die = accident_limit(passenger), table.roll(f"accident for {name(table, passenger)}")
    if die <= limit:
        kill(table, ship, passenger, f"an accident, rolling {die} where over {limit} was needed")
    elif limit:
        _spared(table, ship, passenger, f"an accident, rolling {die} for over {limit}")


def has_twin(view: View, passenger: Passenger) -> bool:
    return passenger.organic and variant(view).twinning


def alzheimers(table: Table, ship: Ship, passenger: Passenger) -> None:
    purpose = f"Alzheimer's for {name(table, passenger)}"
    if (die := table.roll(purpose)) < passenger.age and has_twin(table, passenger):
        die = table.roll(f"{purpose}, rolled again")
    outcome = f"Alzheimer's, rolling {die} at age {passenger.age}"
    if passenger.age > 1:
        (demote if die < passenger.age else _spared)(table, ship, passenger, outcome)


def cancer_dice(ship: Ship) -> int:
    return 2 if CANCER_CURE in ship.breakthroughs else 1


def cancer(table: Table, ship: Ship, passenger: Passenger) -> None:
    total = roll(table, cancer_dice(ship), f"cancer for {name(table, passenger)}")
    outcome = f"cancer, rolling {total} at age {passenger.age}"
    (kill if total < passenger.age else _spared)(table, ship, passenger, outcome)


def has_midwife(view: View, ship: Ship) -> bool:
    nearby = [each for other in view[Fleet].sailing if other.at == ship.at for each in other.alert]
    return ship.at == SOL or any(each.organic or "biotech" in each.discs for each in nearby)


def wakes_alone(table: Table, ship: Ship, passenger: Passenger) -> bool:
    """The "no midwife" risk. True if the passenger is still a human aboard."""
    hardness, die = rad_hardness(table, passenger), table.roll(f"no midwife for {name(table, passenger)}")
    outcome = f"waking with no midwife, rolling {die} against rad-hardness {hardness}"
    (kill if die > hardness else _spared)(table, ship, passenger, outcome)
    return die <= hardness


def bail_out(table: Table, ship: Ship, passenger: Passenger) -> None:
    if passenger.asleep and not wakes_alone(table, ship, passenger):
        return
    least, die = (
        passenger.age - badges(table, ship, passenger),
        table.roll(f"{name(table, passenger)} bails out"),
    )
    outcome = f"bailing out, rolling {die} for at least {max(1, least)}"
    (kill if die < least else _spared)(table, ship, passenger, outcome)


def _spared(table: Table, ship: Ship, passenger: Passenger, outcome: str) -> None:
    tell(table, ship, "spared", f"{name(table, passenger)} survives {outcome}.")
