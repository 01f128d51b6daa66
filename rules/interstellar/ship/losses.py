"""Death, demotion and decommissioning (Y.6H, Y.6I)."""

from collections.abc import Iterable

from rules.components import Cards
from rules.components.advanced_effects import Regenerating
from rules.engine import Table
from rules.interstellar.charts.tracks import ANARCHY
from rules.interstellar.ship.decks import bury, hand
from rules.interstellar.ship.model import BERNAL, OLDEST, VATS, Fleet, Gear, Passenger, Ship
from rules.interstellar.ship.passengers import colour, face, name, polity, rad_hardness
from rules.interstellar.variants import variant


def tell(table: Table, ship: Ship, kind: str, text: str, **data: object) -> None:
    """Announce something aboard. With several ships it says whose."""
    whose = f"{ship.id.capitalize()}'s ship: " if len(table[Fleet].ships) > 1 else ""
    seat = table.game.active if table.game.active in ship.seats else ship.captain
    table.announce(kind, seat, whose + text, ship=ship.id, **data)


def roll(table: Table, dice: int, purpose: str) -> int:
    return sum(table.roll(purpose) for _ in range(dice))


def take_out(table: Table, ship: Ship, card: str) -> None:
    """From the age track, the stack or the hand."""
    if passenger := ship.passenger(card):
        ship.passengers.remove(passenger)
    elif gear := ship.gear(card):
        ship.stack.remove(gear)
    else:
        hand(table, ship).remove(card)


def discard(table: Table, ship: Ship, card: str) -> None:
    """Out of the game."""
    take_out(table, ship, card)
    ship.discarded.append(card)


def decommission(table: Table, ship: Ship, card: str) -> None:
    from_stack = ship.gear(card) is not None
    take_out(table, ship, card)
    if table[Cards][card].is_human:
        _lay_to_rest(table, ship, card)
    elif from_stack and polity(table, ship) == ANARCHY:
        table.game.hands[ship.captain].append(card)
    else:
        hand(table, ship).append(card)


def _lay_to_rest(table: Table, ship: Ship, card: str) -> None:
    if not ship.beehive:
        ship.graveyard.append(card)
        return
    if card in ship.crew_sides and variant(table).one_ship:
        (ship.crew_sides[card],) = set(table[Cards][card].faces) - {ship.crew_sides[card]}
    bury(table, ship, card)


def kill(table: Table, ship: Ship, passenger: Passenger, cause: str) -> None:
    """`cause` completes "… is killed by"."""
    who = name(table, passenger)
    if passenger.goo is not None:
        freed = (passenger.goo + 1) // 2
        ship.cubes += freed
        take_out(table, ship, passenger.card)
        bury(table, ship, passenger.card)
        tell(table, ship, "goo-killed", f"The goo that was {who} is killed by {cause}. Cubes freed: {freed}.")
    elif face(table, passenger).having(Regenerating):
        demote(table, ship, passenger, cause)
    else:
        decommission(table, ship, passenger.card)
        verb = "is killed by" if passenger.human else "is put out of action by"
        tell(table, ship, "death", f"{who} {verb} {cause}.", card=passenger.card, human=passenger.human)


def demote(table: Table, ship: Ship, passenger: Passenger, cause: str) -> None:
    if not passenger.promoted:
        kill(table, ship, passenger, cause)
        return
    was, passenger.side = name(table, passenger), table[Cards][passenger.card].front.side
    discs = {colour(disc): disc for disc in passenger.discs if passenger.human or disc != VATS}
    passenger.discs = list(discs.values())
    tell(table, ship, "demoted", f"{was} is demoted to {name(table, passenger)} by {cause}.")


def lose_gear(table: Table, ship: Ship, gear: Gear, cause: str) -> None:
    tell(table, ship, "gear-lost", f"{name(table, gear)} is decommissioned by {cause}.", card=gear.card)
    decommission(table, ship, gear.card)


def lose_bernals(ship: Ship, number: int) -> None:
    """Demoted ones first. Whoever calls this must see to the humans left without a berth."""
    ship.bernals = sorted(ship.bernals)[number:]
    ship.graveyard += [BERNAL] * number


def add_stress(passengers: Iterable[Passenger], stress: int) -> None:
    for passenger in passengers:
        passenger.stress += stress


def age_the_vats(table: Table, ship: Ship) -> None:
    for passenger in [each for each in ship.passengers if each.asleep]:
        if passenger.age == OLDEST:
            kill(table, ship, passenger, "goo in the vats")
        else:
            passenger.age += 1


def irradiate(table: Table, ship: Ship, level: int, *, vats: bool = True) -> None:
    """Y.2B. A seed ship rolls separately for each human (Y.8A)."""
    tell(table, ship, "radiation", f"The radiation level is {level}.", level=level)
    for gear in [each for each in ship.stack if rad_hardness(table, each) < level]:
        lose_gear(table, ship, gear, "radiation")
    for passenger in [each for each in ship.passengers if vats or not each.asleep]:
        own_roll = vats and passenger.organic and variant(table).seed_ship
        dose = table.roll(f"radiation for {name(table, passenger)}") if own_roll else level
        if rad_hardness(table, passenger) < dose:
            kill(table, ship, passenger, f"radiation of level {dose}")
