"""The parts of a position that only the Contracts module has."""

from rules.components import Board, Cards, Face
from rules.components.contracts import EXODUS_DECK, IDEOLOGY_DECKS
from rules.engine import Refusal, Table, seat_name
from rules.modules.contracts.debts import take_default_chit
from rules.modules.contracts.decks import BLUE, GOLD, ContractDecks, deal
from rules.modules.contracts.ledger import CONTRACT, Enterprise, Job, Ledger, Stage, terms_of
from rules.modules.contracts.tenders import LONGEST_TERM
from rules.positions.document import JobPosition, Position, SeatPosition
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo


def place_contracts(table: Table, document: Position, seats: dict[str, SeatPosition]) -> None:
    """The unfulfilled contracts are already in the hands and stacks."""
    held = {seat: _unfulfilled(table, seat, holdings) for seat, holdings in seats.items()}
    if Ledger.key not in table.game.parts:
        given = (
            held[seat] or own.contract or own.enterprises or own.defaulted for seat, own in seats.items()
        )
        if document.contracts or any(given):
            raise Refusal('The position has contracts, which need the "contracts" module.')
        return
    ledger, claims = table[Ledger], table[Claims]
    # Some enterprises claim Luna in spite of the treaty's discs.
    claims.busted = [site for site in claims.busted if site not in claims.held]
    for seat, holdings in seats.items():
        if held[seat] or holdings.contract:
            ledger.jobs[seat] = _job(table, seat, held[seat], holdings.contract or JobPosition())
        if faces := [_contract(table, name) for name in holdings.enterprises]:
            ledger.enterprises[seat] = [Enterprise(face.card, face.side) for face in faces]
        if holdings.defaulted:
            take_default_chit(table, seat, holdings.defaulted)
    landings = [site for _, piece in cargo.in_play(table) for site in piece.visited]
    ledger.trodden = sorted({table[Board].sites[site].zone for site in landings})
    _stack_the_decks(table, [_contract(table, name) for name in document.contracts])


def _unfulfilled(table: Table, seat: str, holdings: SeatPosition) -> list[Face]:
    cards = table[Cards]
    named = [cards.face_names.find(name) for name in holdings.hand if name.strip().casefold() != "crew"]
    in_hand = [cards[card].faces[side] for card, side in named if cards[card].kind == CONTRACT]
    return in_hand + [cargo.face_of(table, piece) for _, piece in cargo.in_play(table, seat, CONTRACT)]


def _job(table: Table, seat: str, faces: list[Face], given: JobPosition) -> Job:
    if len(faces) != 1:
        text = f"{seat_name(seat)} has one timepiece, and needs exactly one contract in its hand or stacks."
        raise Refusal(text, "4B3")
    year = table.game.year
    due = year + LONGEST_TERM if given.due is None else given.due
    boosted = given.boosted or faces[0].card not in table.game.hands[seat]
    reached = [Stage(table[Board].find(place)) for place in given.steps]
    return Job(faces[0].card, faces[0].side, due, boosted, given.late or due < year, given.paid, reached)


def _contract(table: Table, name: str) -> Face:
    card, side = table[Cards].face_names.find(name)
    if (kind := table[Cards][card].kind) != CONTRACT:
        raise Refusal(f'"{name}" is a {kind} card, not a contract.')
    return table[Cards][card].faces[side]


def _stack_the_decks(table: Table, tops: list[Face]) -> None:
    decks, sides = table[ContractDecks], {face.side for face in tops}
    if {BLUE, GOLD} <= sides:
        raise Refusal("The contract decks show either their blue sides or their gold ones.", "4B1")
    decks.side = GOLD if GOLD in sides else BLUE
    decks.turned = {face.card: face.side for face in tops if terms_of(face).deck == EXODUS_DECK}
    for deck in (*IDEOLOGY_DECKS, *[EXODUS_DECK] * bool(decks.turned)):
        deal(table, deck, [face.card for face in tops if terms_of(face).deck == deck])
