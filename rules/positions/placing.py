"""Putting a position's cards and pieces on a freshly laid table."""

from msgspec.structs import replace

from rules.catalogue import PRESETS, Setup, new_game
from rules.components import LEO, MAX_DRY_MASS, MAX_WET_MASS, Board, Cards, FuelStrip
from rules.components.faces import GRADES
from rules.engine import Chance, Outcome, Refusal, Sheets, Table, seat_name
from rules.interstellar.module import INTERSTELLAR
from rules.modules.bernal.boosting import add_ersatz
from rules.modules.bernal.stations import BERNAL, bernal_card, home_orbit
from rules.modules.classic.pods import LaunchPod
from rules.modules.contracts.ledger import CONTRACT
from rules.modules.realism.ground_start import form_station, is_grounded
from rules.names import Names
from rules.positions.colonization import place_colonization
from rules.positions.contracts import place_contracts
from rules.positions.document import (
    FFT,
    HEAVY,
    BernalPosition,
    Position,
    RocketPosition,
    SeatPosition,
    StackPosition,
    read_position,
)
from rules.positions.exomigration import place_exomigration
from rules.positions.state import place_state
from rules.positions.voyages import place_voyages
from rules.solar.achievements import Achievements
from rules.solar.ending import YEAR_LIMIT, Countdown
from rules.solar.factions import COLOURS, POWERSAT, SIDES, Factions, crew_card
from rules.solar.sites.claims import Claim, Claims
from rules.solar.soundness import piece_limit_faults
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, LEO_STACK, MAX_OUTPOSTS, OUTPOST, ROCKET, Piece, Stack, Stacks
from rules.solar.turn import begin_turn


def start_from(position: str | Position, chance: Chance, sheets: Sheets) -> Outcome:
    """A game at the start of a turn. Raises a refusal that names whatever is wrong with the position."""
    document = read_position(position) if isinstance(position, str) else position
    seats = {_choose("colour", COLOURS, colour): seat for colour, seat in document.seats.items()}
    if len(seats) < len(document.seats):
        raise Refusal("The position lists a colour twice.")
    preset = PRESETS[_choose("preset", tuple(PRESETS), document.preset)]
    setup = Setup(
        preset.name,
        tuple(_choose("option", preset.options, option) for option in document.options),
        {colour: _choose("side", SIDES, seat.side) for colour, seat in seats.items()},
        first=next(iter(seats), None),
        settings={YEAR_LIMIT: document.year_limit} if document.year_limit else {},
    )
    if INTERSTELLAR.name in preset.modules:
        return new_game(setup, chance, sheets, lambda table: place_voyages(table, document, seats))
    if document.sky or any(seat.ship or seat.manifest for seat in seats.values()):
        raise Refusal('A starship needs an Interstellar preset, such as preset = "interstellar".', "Y")
    return new_game(setup, chance, sheets, lambda table: _Placer(table).place(document, seats))


def _choose(kind: str, among: tuple[str, ...], typed: str) -> str:
    return Names(kind, {name: (name,) for name in among}).find(typed)


class _Placer:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.board = table[Board]
        self.used: set[str] = set()

    def place(self, document: Position, seats: dict[str, SeatPosition]) -> None:
        table, game, claims = self.table, self.table.game, self.table[Claims]
        for seat in seats:
            self._clear_the_bernal(seat)
        for seat, holdings in seats.items():
            self._place_cards(seat, holdings)
            self._place_claims(seat, holdings)
        for seat, holdings in seats.items():
            self._place_stations(seat, holdings)
            self._place_history(seat, holdings)
        place_colonization(table, document, seats)
        place_exomigration(table, document, seats)
        for typed, names in document.decks.items():
            deck = _choose("deck", tuple(game.decks), typed)
            tops = [self._take(name, kinds=(deck,)) for name in names]
            game.decks[deck][:0] = tops
        busted = [self._site(name) for name in document.busted]
        if len(set(busted)) < len(busted):
            raise Refusal("The position lists a busted site twice.")
        claims.busted = list(dict.fromkeys([*claims.busted, *busted]))
        claims.surveyed = {self.board.site_names.find(name): kept for name, kept in document.surveyed.items()}
        game.year, table[Countdown].last_year = document.year, document.last_year
        place_contracts(table, document, seats)
        place_state(table, document.state)
        if faults := piece_limit_faults(table):
            raise Refusal(faults[0], "B6")
        if len(table.playing) < min(2, len(seats)):
            who = "At least two seats" if len(seats) > 1 else "The only seat"
            raise Refusal(f"{who} must still be playing.", "C")
        table.announce("game-started", None, f"The game begins from a position in year {game.year}.")
        begin_turn(table, _choose("seat", tuple(table.playing), document.turn or table.playing[0]))

    def _is_pod(self, piece: Piece) -> bool:
        return cargo.is_human(self.table, piece) and LaunchPod.kind() in self.table.rules.actions

    def _place_cards(self, seat: str, holdings: SeatPosition) -> None:
        game = self.table.game
        if holdings.wts is not None:
            game.wts[seat] = holdings.wts
        for name in holdings.hand:
            if self._face(seat, name)[0] != crew_card(seat):
                game.hands[seat].append(self._take(name, kinds=(*game.decks, CONTRACT)))
        if holdings.leo:
            self._stack(seat, LEO_STACK, StackPosition(LEO, holdings.leo))
        if holdings.rocket:
            self._fill(self._stack(seat, ROCKET, holdings.rocket), holdings.rocket)
        if holdings.freighter:
            first, *rest = self._stack(seat, FREIGHTER, holdings.freighter).cards
            if FREIGHTER in game.decks:
                if cargo.face_of(self.table, first).kind != FREIGHTER:
                    raise Refusal(f"{seat_name(seat)}'s freighter must list a freighter card first.", "P2")
            elif rest or (first.side != "black" and not self._is_pod(first)):
                text = f"{seat_name(seat)}'s freighter must carry one card, named by its black side."
                raise Refusal(text, "E5")
        for outpost in holdings.outposts:
            self._stack(seat, OUTPOST, outpost)
        crews = [cargo.humans(self.table, stack) for stack in self.table[Stacks].outposts(seat)]
        if sum(any(piece.card.startswith("crew") for piece in crew) for crew in crews) > MAX_OUTPOSTS:
            raise Refusal(f"{seat_name(seat)} has crews in more than {MAX_OUTPOSTS} outposts.", "E6")

    def _clear_the_bernal(self, seat: str) -> None:
        """Crews are placed from the hand, wherever set-up put them."""
        if self.table[Stacks].holding(crew_card(seat)):
            cargo.remove_cards(self.table, [cargo.locate(self.table, crew_card(seat))[1]])
            self.table.game.hands[seat].append(crew_card(seat))

    def _place_stations(self, seat: str, holdings: SeatPosition) -> None:
        table, plan = self.table, holdings.bernal or BernalPosition()
        station = table[Stacks].get(seat, BERNAL)
        if holdings.bernal and is_grounded(table, seat):
            table.game.hands[seat].remove(bernal_card(seat))
            station = form_station(table, Piece(bernal_card(seat), "white", seat))
            station.at = home_orbit(table, seat)
        if station is None:
            if holdings.bernal or holdings.ersatz is not None:
                raise Refusal('A Bernal needs the "bernal" option.', "Q")
            return
        if holdings.ersatz is not None:
            pieces = [self._piece(seat, name) for name in holdings.ersatz]
            add_ersatz(table, seat).cards += pieces
        station.at = station.at if plan.at == "home" else self._resting_place(plan.at)
        station.cards[0].side = "purple" if plan.promoted else "white"
        pieces = [self._piece(seat, name) for name in plan.cards]
        in_hand = [self._face(seat, name)[0] for name in holdings.hand]
        if crew_card(seat) in table.game.hands[seat] and crew_card(seat) not in in_hand:
            pieces.insert(0, self._piece(seat, "crew"))
        cargo.check_mass(table, None, station.cards + pieces)
        self._fill(cargo.add_cards(table, seat, BERNAL, station.at, pieces), plan)

    def _place_claims(self, seat: str, holdings: SeatPosition) -> None:
        held, find = self.table[Claims].held, self.board.site_names.find
        colonies = [find(name) for name in holdings.colonies]
        factories = colonies + [find(name) for name in holdings.factories]
        for site in dict.fromkeys([find(name) for name in holdings.claims] + factories):
            held[self._site(site)] = Claim(seat, site in factories, site in colonies)

    def _place_history(self, seat: str, holdings: SeatPosition) -> None:
        table = self.table
        for name in holdings.achievements:
            table[Achievements].holders[self._take(name, kinds=("glory", "venture"))] = seat
        if holdings.visited:
            if not table[Stacks].holding(crew_card(seat)):
                raise Refusal(f"{seat_name(seat)}'s crew is in hand, so it has visited nothing.", "I1")
            landings = [self.board.site_names.find(name) for name in holdings.visited]
            cargo.locate(table, crew_card(seat))[1].visited = landings
        if holdings.powersat:
            table[Factions].earned[seat] = [POWERSAT]
        if holdings.conceded:
            table.game.retired.append(seat)

    def _stack(self, seat: str, stack_id: str, stack: StackPosition) -> Stack:
        at = self._resting_place(stack.at)
        if not stack.cards:
            raise Refusal(f"{seat_name(seat)}'s {stack_id} has no cards.", "E")
        pieces = [self._piece(seat, name) for name in stack.cards]
        if stack_id == ROCKET and (mass := cargo.dry_mass(self.table, pieces)) > MAX_DRY_MASS:
            raise Refusal(
                f"{seat_name(seat)}'s rocket has dry mass {mass}; the most is {MAX_DRY_MASS}.", "E4"
            )
        return cargo.add_cards(self.table, seat, stack_id, at, pieces)

    def _resting_place(self, name: str) -> str:
        at = self.board.find(name)
        if self.board.spaces[at].is_lander:
            raise Refusal(f"Nothing can rest on a lander burn ({self.board.label(at)}).", "G4")
        return at

    def _fill(self, rocket: Stack, fuel: RocketPosition) -> None:
        strip, tank = self.table[FuelStrip], rocket.tank
        assert tank is not None
        if fuel.tanks and fuel.wet_mass is not None:
            raise Refusal(f"Give {rocket.title} either tanks or wet_mass, not both.", "E4")
        label = " ".join(str(tank.dry + fuel.tanks if fuel.wet_mass is None else fuel.wet_mass).split())
        if label not in strip.labels[tank.position :]:
            spots = f"a spot on the Fuel Strip from its dry mass of {tank.dry} to {MAX_WET_MASS}"
            raise Refusal(f'{rocket.title} has wet mass "{label}", which is not {spots}.', "E4")
        tank.position, tank.grade = strip.position(label), fuel.grade

    def _piece(self, seat: str, name: str) -> Piece:
        typed = name.strip().casefold()
        if typed.endswith(FFT) and "colonization" in self.table.game.modules:
            return cargo.new_token(self.table, "fft", _choose("grade", GRADES, typed.removesuffix(FFT)), seat)
        if typed.endswith(HEAVY):
            piece = self._piece(seat, typed.removesuffix(HEAVY))
            if not cargo.face_of(self.table, piece).heavy:
                raise Refusal(f'"{name}" is not a radiator, so it has no heavy end.', "O4")
            return replace(piece, heavy=True)
        card, side = self._face(seat, name)
        owner = next((other for other in self.table.game.seats if crew_card(other) == card), None)
        if owner is None:
            return Piece(self._take(name, kinds=(*self.table.game.decks, CONTRACT)), side, seat)
        self._use(card)
        if card not in self.table.game.hands[owner]:
            raise Refusal(f"{seat_name(owner)} has no crew card in this game.")
        self.table.game.hands[owner].remove(card)
        return Piece(card, self.table[Factions].sides[owner], owner)

    def _face(self, seat: str, name: str) -> tuple[str, str]:
        if name.strip().casefold() == "crew":
            return crew_card(seat), self.table[Factions].sides[seat]
        return self._named(name, (*self.table.game.decks, CONTRACT))

    def _named(self, name: str, kinds: tuple[str, ...]) -> tuple[str, str]:
        """Of two cards with one name, that which could go there."""
        cards = self.table[Cards]
        fitting = [face for face in cards.face_names.matches(name) if cards[face[0]].deck in kinds]
        return fitting[0] if len(fitting) == 1 else cards.face_names.find(name)

    def _take(self, name: str, kinds: tuple[str, ...]) -> str:
        card = self.table[Cards][self._named(name, kinds)[0]]
        if card.deck not in kinds:
            raise Refusal(f'"{name}" is a {card.deck} card, which cannot go there.')
        self._use(card.id)
        if card.deck in self.table.game.decks:
            self.table.game.decks[card.deck].remove(card.id)
        return card.id

    def _use(self, card: str) -> None:
        if card in self.used:
            raise Refusal(
                f"The position has {self.table[Cards][card].front.name} (either side) in two places."
            )
        self.used.add(card)

    def _site(self, name: str) -> str:
        site = self.board.site_names.find(name)
        if site in self.table[Claims].held:
            raise Refusal(f"The position lists {self.board.label(site)} twice.")
        return site
