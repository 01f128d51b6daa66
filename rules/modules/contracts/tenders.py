"""Contract auctions, which follow a fundraise and are bid downward in years (4B3, R170)."""

from collections.abc import Iterator
from typing import Self

from rules.components import Board, Face
from rules.components.contract_effects import Connections
from rules.components.contracts import EXODUS_DECK
from rules.engine import Action, Auction, Procedure, Refusal, Table, View, seat_name
from rules.engine.wording import count, listed, sentence
from rules.modules.colonization.hooks import Operator
from rules.modules.colonization.operators import CREW, Roster, cheapest
from rules.modules.colonization.politics import current_spot
from rules.modules.contracts import hooks
from rules.modules.contracts.custody import grounding
from rules.modules.contracts.decks import ContractDecks, bury_top, deck_name, on_offer, take_top, top_of
from rules.modules.contracts.ledger import Business, Job, Ledger, abilities, check_unused, face_of, terms_of
from rules.modules.contracts.places import places
from rules.modules.contracts.terms import active_laws, is_fundraise, is_lawless
from rules.solar.turn import EndTurn

LONGEST_TERM = 10
_AUCTION = "contract auction"


def fixed_term(view: View) -> int | None:
    """The years that every contract allows in a game with no bidding."""
    return hooks.FIXED_TERM.of(view, None)


def verb(view: View) -> str:
    """What a seat does to a deck's top card."""
    return "auction" if fixed_term(view) is None else "take"


def lawful_decks(view: View) -> list[str]:
    """Those that the Politics opens to all. In war and anarchy, those with a military contract on top."""
    tops = on_offer(view)
    if is_lawless(view):
        return [deck for deck, top in tops.items() if terms_of(top).is_military]
    laws = set(active_laws(view))
    return [deck for deck in tops if deck == EXODUS_DECK or laws & set(deck.split("-"))]


def open_decks(view: View, seat: str) -> list[str]:
    if is_lawless(view):
        return lawful_decks(view)
    piles = view[ContractDecks].piles
    decks = list(piles) if abilities(view, seat, Connections) else lawful_decks(view)
    return [deck for deck in hooks.OPEN_DECKS.of(view, decks, seat) if piles.get(deck)]


def check_deck(view: View, seat: str, deck: str) -> Face:
    """Whether the seat could auction this deck's top card, were it fundraising."""
    piles, top = view[ContractDecks].piles, top_of(view, deck)
    if job := view[Ledger].jobs.get(seat):
        raise Refusal(f"Your timepiece is in use: {face_of(view, job).name} is still unfulfilled.", "4B3")
    check_unused(view, _AUCTION, "4B3")
    if deck not in piles:
        raise Refusal(f'There is no "{deck}" contract deck. The decks are {listed(piles)}.', "4B1")
    if top is None:
        raise Refusal(f"The {deck_name(deck)} deck is empty.", "4B1")
    if (reviewed := view[Business].deck) not in (None, deck):
        raise Refusal(f"You chose the {reviewed} deck by reviewing it, and cannot change.", "4B3")
    if deck not in (allowed := open_decks(view, seat)):
        if is_lawless(view):
            text = f"In war and anarchy only military contracts are auctioned, and {top.name} is not one."
            raise Refusal(text, "4B7")
        opened = listed(map(deck_name, allowed))
        raise Refusal(f"{current_spot(view).name} opens {opened}, not the {deck} deck.", "4B3")
    return top


def check_fundraising(view: View, what: str, rule: str) -> None:
    if not view[Business].fundraising:
        raise Refusal(f"{what} is the last step of a fundraise: take income first.", rule)


def note_operation(table: Table, seat: str, action: Action) -> None:
    table[Business].fundraising = is_fundraise(action)


class ReviewContracts(Action, tag="review-contracts", frozen=True):
    """Bury a deck's top card, and so be held to that deck for this turn's auction (4B3d)."""

    deck: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(cls, view[ContractDecks].piles if view[Business].fundraising else ())

    def check(self, view: View, seat: str) -> None:
        check_deck(view, seat, self.deck)
        check_fundraising(view, "Reviewing a contract deck", "4B3")
        if view[Business].deck:
            raise Refusal("You have already buried one contract this turn.", "4B3")

    def describe(self, view: View, seat: str) -> str:
        return f"Bury the contract {check_deck(view, seat, self.deck).name} and see the next"

    def perform(self, table: Table, seat: str) -> None:
        buried = check_deck(table, seat, self.deck)
        table[Business].deck = self.deck
        bury_top(table, self.deck)
        shown = top_of(table, self.deck) or buried
        text = f"{seat_name(seat)} buries the contract {buried.name}, and turns up {shown.name}."
        table.announce("contract-buried", seat, text, card=shown.card, deck=self.deck)


class AuctionContract(Action, tag="auction-contract", frozen=True):
    """It opens at the longest term, which binds the auctioneer if nobody goes lower."""

    deck: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(cls, view[ContractDecks].piles if view[Business].fundraising else ())

    def check(self, view: View, seat: str) -> None:
        check_deck(view, seat, self.deck)
        check_fundraising(view, "A contract auction", "4B3")

    def warnings(self, view: View, seat: str) -> list[str]:
        top = check_deck(view, seat, self.deck)
        terms = terms_of(top)
        stake = f"If it falls to you and is never boosted, you owe {2 * terms.advance} WT."
        if refusal := grounding(view, seat, top):
            return [f"{refusal.reason} {stake}"]
        if not places(view, seat, terms.steps[0]):
            return [f"Nowhere on the map fits {top.name} as things stand. {stake}"]
        return []

    def describe(self, view: View, seat: str) -> str:
        top = check_deck(view, seat, self.deck)
        worth = f"{terms_of(top).advance} WT, {terms_of(top).vp} VP"
        return sentence(f"{verb(view)} the contract {top.name} ({worth})")

    def perform(self, table: Table, seat: str) -> None:
        top = check_deck(table, seat, self.deck)
        table[Business].used.append(_AUCTION)
        if (term := fixed_term(table)) is not None:
            award(table, seat, self.deck, term)
            return
        terms = terms_of(top)
        offer = f"{terms.advance} WT now and {terms.vp} VP, mass {top.mass}{', manned' * terms.manned}"
        text = f"{seat_name(seat)} auctions the contract {top.name} ({offer}). {terms.words(table[Board])}."
        table.announce("contract-offered", seat, text, card=top.card, deck=self.deck)
        table.push(Tender(seat=seat, deck=self.deck))


class Tender(Procedure, tag="tender"):
    """The card stays on its deck until it is won."""

    seat: str
    deck: str

    def advance(self, table: Table) -> None:
        top, seats = top_of(table, self.deck), table.game.seats
        assert top
        after = seats.index(self.seat)
        others = seats[after + 1 :] + seats[:after]
        table.push(
            Auction(
                lot=f"the contract {top.name}, to whoever promises it soonest",
                rule="4B3",
                auctioneer=self.seat,
                rivals=[seat for seat in others if seat in table.playing and seat not in table[Ledger].jobs],
                price=LONGEST_TERM,
                direction=-1,
                unit="years",
                end=0,
                about={"card": top.card, "contract": self.deck},
            )
        )

    def resumed(self, table: Table, child: Procedure) -> None:
        if not isinstance(child, Auction) or child.winner is None:
            return
        self.finish()
        award(table, child.winner, self.deck, child.price)
        if child.winner != self.seat:
            table[Business].finders_fee = True
            text = f"As a finder's fee, {seat_name(self.seat)} has another operation, which cannot be income."
            table.announce("finders-fee", self.seat, text)


def award(table: Table, seat: str, deck: str, years: int) -> None:
    top = top_of(table, deck)
    assert top
    job = table[Ledger].jobs[seat] = Job(top.card, top.side, table.game.year + years)
    table.game.hands[seat].append(top.card)
    table.pay(None, seat, advance := terms_of(top).advance)
    take_top(table, deck)
    how = "wins" if fixed_term(table) is None else "accepts"
    won = f"{seat_name(seat)} {how} {top.name} at {count(years, 'year')}"
    text = f"{won}, takes {advance} WT, and must fulfil it by the end of year {job.due}."
    table.announce("contract-won", seat, text, card=top.card, years=years, due=job.due, wts=advance)


def _finder(seat: str) -> Operator:
    return Operator(f"finder-{seat}", CREW.specialty)


def finder(view: View, seat: str, action: Action) -> Iterator[Operator]:
    if view[Business].finders_fee and seat == view.game.active and not is_fundraise(action):
        yield _finder(seat)


def finder_is_free(view: View, may_operate: bool, seat: str) -> bool:
    earned = view[Business].finders_fee and seat == view.game.active
    return may_operate or (earned and cheapest([*view[Roster].shifts, [_finder(seat)]]) is not None)


def warn_of_unused_fee(view: View, seat: str, action: Action) -> Iterator[str]:
    if isinstance(action, EndTurn) and view[Business].fundraising and finder_is_free(view, False, seat):
        yield "You have not used the operation that is your finder's fee."
