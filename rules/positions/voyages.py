"""Setting up an Interstellar game from a position."""

from rules.components import Cards
from rules.engine import Refusal, Table, seat_name
from rules.engine.wording import listed
from rules.interstellar.charts.starmap import StarMap
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.fitting.manifest import Cargo, embark, find_breakthrough, find_card
from rules.interstellar.fitting.table import board, new_ship, open_game
from rules.interstellar.flight.helm import SetCourse
from rules.interstellar.invariants import ship_faults
from rules.interstellar.operations.operation import operation_from
from rules.interstellar.ship import decks
from rules.interstellar.ship.equipment import laden_mass
from rules.interstellar.ship.model import BERNAL, VATS, Fleet, Gear, Ship, Survey, ship_of
from rules.interstellar.ship.passengers import PROFESSIONS, is_passenger_card
from rules.interstellar.turn import begin_turn
from rules.names import Names, plain
from rules.positions.document import HEAVY, Position, SeatPosition
from rules.positions.voyage_document import PassengerPosition, ShipPosition

_DISCS = Names("profession", {disc: (disc,) for disc in (*PROFESSIONS, VATS)})


def place_voyages(table: Table, document: Position, seats: dict[str, SeatPosition]) -> None:
    """Either every ship is under way, or all are still fitting out, perhaps from a manifest."""
    fleet, game, starmap = table[Fleet], table.game, table[StarMap]
    usable = ("seats", "preset", "options", "year", "year_limit", "turn", "decks", "sky")
    if document != Position(**{field: getattr(document, field) for field in usable}):
        raise Refusal(f"An Interstellar position has only {listed(usable)}.", "Y.1")
    for seat, holdings in seats.items():
        _check_fields(seat, holdings, fleet)
        if holdings.ship:
            _ShipPlacer(table, seat, holdings.ship).place()
        elif holdings.manifest:
            embark(table, seat, holdings.manifest)
    for seat, holdings in seats.items():
        game.hands[seat] += [_take(table, ship_of(table, seat), name)[0] for name in holdings.hand]
        default = game.wts[seat] if ship_of(table, seat).preparation else 0
        game.wts[seat] = default if holdings.wts is None else holdings.wts
    for ship in fleet.ships.values():
        _stack_decks(table, ship, document.decks)
        _weigh(table, ship, seats[ship.id].ship)
        if fault := next(ship_faults(table, ship), None):
            raise Refusal(f"{fault}.", "Y.1")
    if sky := document.sky:
        _explore(table, sky.explored, "")
        fleet.glimpses = {starmap.names.find(star): die for star, die in sky.glimpses.items()}
        fleet.colonies |= {starmap.names.find(star): "" for star in sky.colonies}
    fitting = [ship for ship in fleet.ships.values() if ship.preparation]
    if fitting and len(fitting) < len(fleet.ships):
        raise Refusal("Give every seat a ship, or none.", "Y.1G")
    if fitting:
        open_game(table)
        return
    game.year = document.year
    mover = Names("seat", {seat: (seat,) for seat in game.seats}).find(document.turn or game.seats[0])
    fleet.acted = game.seats[: game.seats.index(mover)]
    table.announce("game-started", None, f"The voyage begins from a position in turn {game.year}.")
    begin_turn(table, mover)


def _check_fields(seat: str, holdings: SeatPosition, fleet: Fleet) -> None:
    own = SeatPosition(
        side=holdings.side,
        wts=holdings.wts,
        hand=holdings.hand,
        ship=holdings.ship,
        manifest=holdings.manifest,
    )
    if holdings != own or (holdings.ship and holdings.manifest):
        raise Refusal("In Interstellar a seat has only a side, wts, a hand, and a ship or a manifest.", "Y.1")
    if seat not in fleet.ships and (holdings.ship or holdings.manifest):
        raise Refusal(f"A shared ship is listed under the first seat, not {seat_name(seat)}.", "Y.8D")


def _take(table: Table, ship: Ship, name: str) -> tuple[str, str]:
    card, side = find_card(table, ship, Cargo(name))
    printed = table[Cards][card]
    decks.admit(table, ship, card)
    if card in decks.out_of_decks(table, ship):
        raise Refusal(f"The position has {printed.front.name} (either side) in two places.")
    if printed.kind == "crew":
        ship.crew_sides[card] = side = side or printed.front.side
    elif card in decks.dealt(table, ship):
        decks.pull(table, ship, card)
    else:
        raise Refusal(f"{printed.front.name} is in none of this ship's decks.", "Y.1A")
    return card, side


def _stack_decks(table: Table, ship: Ship, tops: dict[str, list[str]]) -> None:
    for deck, names in tops.items():
        pile = decks.pile(table, ship, deck)
        for name in reversed(names):
            card = find_card(table, ship, Cargo(name))[0]
            if card not in pile:
                raise Refusal(f'"{name}" is not in the {deck} deck.')
            pile.insert(0, pile.pop(pile.index(card)))


def _weigh(table: Table, ship: Ship, plan: ShipPosition | None) -> None:
    if plan and not ship.beehive:
        ship.dry = plan.dry or table[Charts].spot(laden_mass(table, ship))
        ship.wet = plan.wet or ship.dry


def _explore(table: Table, rolls: dict[str, int], by: str) -> None:
    starmap = table[StarMap]
    for typed, roll in rolls.items():
        space = starmap.find(typed)
        if not starmap.table(space):
            raise Refusal(f"There is nothing to explore at {starmap.label(space)}.", "Y.7A")
        planets = starmap.planets(space, roll)
        table[Fleet].surveys[space] = Survey(roll, planets, by if planets else "")


class _ShipPlacer:
    def __init__(self, table: Table, seat: str, plan: ShipPosition) -> None:
        laid = ship_of(table, seat)
        self.table, self.plan = table, plan
        self.ship = new_ship(
            table, laid.seats, laid.crew_sides, laid.beehive if plan.beehive is None else plan.beehive
        )

    def place(self) -> None:
        table, ship, plan = self.table, self.ship, self.plan
        if plan.demoted > plan.bernals:
            raise Refusal(f"{plan.demoted} Bernals are demoted, of only {plan.bernals}.", "Y.2B")
        ship.preparation = None
        ship.bernals = [False] * plan.demoted + [True] * (plan.bernals - plan.demoted)
        ship.bernal_age, ship.cubes, ship.carried_vp = plan.bernal_age, plan.cubes, plan.carried_vp
        ship.desperate, ship.earth_lost = plan.desperate, plan.earth_lost
        ship.breakthroughs = list(dict.fromkeys(map(find_breakthrough, plan.breakthroughs)))
        ship.data = {find_breakthrough(typed): discs for typed, discs in plan.data.items()}
        if plan.politics:
            spots = {spot.id: (spot.name, spot.id) for spot in table[Charts].government.values()}
            ship.politics = Names("spot", spots).find(plan.politics)
        for entry in plan.passengers:
            self._board(PassengerPosition(entry) if isinstance(entry, str) else entry)
        for name in plan.stack:
            self._load(name)
        for name in plan.graveyard:
            ship.graveyard.append(BERNAL if plain(name) == BERNAL else self._bury(name))
        for name in plan.discarded:
            ship.discarded.append(_take(table, ship, name)[0])
        _explore(table, plan.claims, ship.id)
        self._steer()

    def _bury(self, name: str) -> str:
        card = _take(self.table, self.ship, name)[0]
        if not self.table[Cards][card].is_human:
            raise Refusal(f'The graveyard holds humans and Bernals, and "{name}" is neither.', "Y.6H")
        return card

    def _board(self, entry: PassengerPosition) -> None:
        card, side = _take(self.table, self.ship, entry.card)
        if not is_passenger_card(self.table, card):
            raise Refusal(f'"{entry.card}" is not a passenger.', "Y.1E")
        passenger = board(self.table, self.ship, card, "purple" if side == "purple" else "")
        if entry.discs is not None or entry.goo is not None:
            passenger.discs = [_DISCS.find(disc) for disc in entry.discs or ()]
        passenger.age, passenger.stress, passenger.goo = entry.age or passenger.age, entry.stress, entry.goo
        passenger.reactor, passenger.augmentations = entry.reactor, list(entry.augmentations)
        passenger.invented = "".join(passenger.discs[:1]) if entry.invented else ""
        for fields in entry.assignments:
            operation = operation_from(self.table, {**fields, "by": card}, "Y.2A")
            operation.job(self.table, self.ship)
            passenger.assignments.append(operation.fields())

    def _load(self, name: str) -> None:
        heavy = name.casefold().endswith(HEAVY)
        card, side = _take(self.table, self.ship, name[: -len(HEAVY)] if heavy else name)
        if is_passenger_card(self.table, card) or (heavy and self.table[Cards][card].kind != "radiator"):
            raise Refusal(f'"{name}" cannot be in the ship\'s stack.', "Y.1E")
        self.ship.stack.append(Gear(card, "purple" if side == "purple" else "black", heavy))

    def _steer(self) -> None:
        ship, plan, starmap = self.ship, self.plan, self.table[StarMap]
        ship.at, ship.lying, ship.throttle = starmap.find(plan.at), plan.lying, plan.throttle
        ship.step = int(ship.beehive) if plan.step is None else plan.step
        if plan.came_from:
            way = starmap.route(ship.at, None, starmap.find(plan.came_from))
            ship.trail = list(reversed(way or ()))
        if plan.course:
            course = SetCourse(starmap.find(plan.course), tuple(map(starmap.find, plan.via)))
            ship.route, ship.destination = course.route(self.table, ship), course.to
