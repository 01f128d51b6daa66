"""Laying the table: a bare ship for each seat, or one for them all (Y.1)."""

from collections.abc import Mapping

from rules.engine import Table
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.ship.decks import DECKS, dealt, deck_key, pull
from rules.interstellar.ship.model import BERNALS, Fleet, Gear, Passenger, Preparation, Ship
from rules.interstellar.ship.passengers import new_passenger, put_in_vats, suited
from rules.interstellar.turn import begin_turn
from rules.interstellar.variants import variant

SEED_SAIL = "fission-fragment-sail"
SEED_PASSENGERS = 3


def crew_card(seat: str) -> str:
    return f"crew-{seat}"


def lay_table(table: Table, factions: Mapping[str, str]) -> None:
    game, rules = table.game, variant(table)
    for seat in game.seats:
        game.wts[seat], game.hands[seat] = rules.wts, []
    for seats in [list(game.seats)] if rules.one_ship else [[seat] for seat in game.seats]:
        ship = new_ship(table, seats, {crew_card(seat): factions[seat] for seat in seats}, rules.beehive)
        assert ship.preparation
        if rules.seed_ship:
            pull(table, ship, SEED_SAIL)
            ship.stack, ship.preparation.picks = [Gear(SEED_SAIL, "purple")], SEED_PASSENGERS
            ship.preparation.exit = "jupiter"
        elif not rules.one_ship:
            board(table, ship, crew_card(ship.id))
        ship.bernals = [True] * BERNALS * ship.beehive


def new_ship(table: Table, seats: list[str], crew_sides: dict[str, str], beehive: bool) -> Ship:
    """An empty one with fresh decks, in place of any that these seats had."""
    politics = table[Charts].spots_of(seats[0])[0]
    ship = Ship(seats[0], seats, beehive, Preparation(), politics=politics, crew_sides=crew_sides)
    table[Fleet].ships[ship.id] = ship
    for deck in DECKS:
        cards = [card for card, home in dealt(table, ship).items() if home == deck]
        table.game.decks[deck_key(ship, deck)] = table.chance.shuffled(cards)
    return ship


def board(table: Table, ship: Ship, card: str, side: str = "") -> Passenger:
    """Until told otherwise, humans sleep and machines take their first profession (Y.1F)."""
    passenger = new_passenger(table, ship, card, side)
    if passenger.organic:
        put_in_vats(passenger)
        passenger.age = 1 if variant(table).seed_ship else passenger.age
    else:
        passenger.discs = suited(table, passenger)[:1]
    passenger.duty = ""
    ship.passengers.append(passenger)
    return passenger


def open_game(table: Table) -> None:
    text = "Fit out your ship for the stars. The star map and its charts are a reconstruction."
    table.announce("game-started", None, text)
    begin_turn(table, table.game.seats[0])
