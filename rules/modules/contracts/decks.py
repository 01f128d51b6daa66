"""The contract decks (4B1).

A card is chosen at random only as it comes to the top, so the saved state holds no secret order.
"""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar

from rules.components import Cards, Face
from rules.components.contracts import EXODUS_DECK, IDEOLOGY_DECKS
from rules.engine import HIDDEN, Part, Refusal, Table, View
from rules.engine.wording import listed
from rules.modules.contracts.ledger import CONTRACT, Ledger, check_is_contract, terms_of
from rules.modules.contracts.terms import in_game

BLUE, GOLD = "blue", "gold"


class ContractDecks(Part):
    """A pile lists its cards from the top, with `HIDDEN` standing for each of those that are `unseen`.

    The ideologies' decks show one `side`. Each Exodus contract that has been seen has its own in `turned`.
    """

    key: ClassVar[str] = "contract-decks"
    in_positions: ClassVar[bool] = True

    piles: dict[str, list[str]] = {}
    unseen: dict[str, list[str]] = {}
    side: str = BLUE
    turned: dict[str, str] = {}

    def check(self, view: View) -> None:
        decks = {*IDEOLOGY_DECKS, *([EXODUS_DECK] if EXODUS_DECK in self.piles else ())}
        if self.side not in (BLUE, GOLD) or not decks == set(self.piles) == set(self.unseen):
            raise Refusal(f"The contract decks are {listed(sorted(decks))}, and are blue or gold.", "4B1")
        for deck, pile in self.piles.items():
            if pile.count(HIDDEN) != len(self.unseen[deck]) or pile[:1] == [HIDDEN]:
                raise Refusal(f"The {deck} deck does not add up.", "4B1")
            for card in {*pile, *self.unseen[deck]} - {HIDDEN}:
                check_is_contract(view, card, self.turned.get(card))
                if terms_of(view[Cards][card].front).deck != deck:
                    raise Refusal(f"{view[Cards][card].front.name} is not of the {deck} deck.", "4B1")
        if any(card not in self.turned for card in self.piles.get(EXODUS_DECK, [])[:1]):
            raise Refusal("The top Exodus contract must have a side turned up.", "4B1")
        cards = [card for pile in (*self.piles.values(), *self.unseen.values()) for card in pile]
        for card, copies in Counter([*cards, *_held(view)]).items():
            if copies > 1 and card != HIDDEN:
                raise Refusal(f"{view[Cards][card].front.name} (either side) is in two places.")


def deck_name(deck: str) -> str:
    return "Exodus" if deck == EXODUS_DECK else deck


def top_of(view: View, deck: str) -> Face | None:
    decks = view[ContractDecks]
    pile = decks.piles.get(deck)
    return view[Cards][pile[0]].faces[decks.turned.get(pile[0], decks.side)] if pile else None


def on_offer(view: View) -> dict[str, Face]:
    """Each deck's top card. There are none in a game without contracts."""
    decks = view[ContractDecks].piles if ContractDecks.key in view.game.parts else ()
    return {deck: top for deck in decks if (top := top_of(view, deck))}


def lay_decks(table: Table) -> None:
    for deck in IDEOLOGY_DECKS:
        deal(table, deck)


def deal(table: Table, deck: str, tops: Sequence[str] = ()) -> None:
    """Make a deck of every card that belongs there and that nobody holds. `tops` may include `HIDDEN`."""
    decks, held = table[ContractDecks], _held(table)
    cards = [card.id for card in table[Cards].of_kind(CONTRACT) if terms_of(card.front).deck == deck]
    unseen = sorted(card for card in cards if card not in {*held, *tops} and _sides_in_play(table, card))
    pile, hidden = [], len(unseen)
    for card in tops:
        if card != HIDDEN or hidden:
            pile.append(card)
            hidden -= card == HIDDEN
    decks.piles[deck], decks.unseen[deck] = pile + [HIDDEN] * hidden, unseen
    _show_top(table, deck)


def take_top(table: Table, deck: str) -> None:
    table[ContractDecks].piles[deck].pop(0)
    _show_top(table, deck)


def bury_top(table: Table, deck: str) -> None:
    pile = table[ContractDecks].piles[deck]
    pile += pile[:1]
    take_top(table, deck)


def discard(table: Table, face: Face) -> None:
    """Under its deck, unless the side that the deck now shows has no place in this game."""
    decks, deck = table[ContractDecks], terms_of(table[Cards][face.card].front).deck
    if deck in decks.piles and _sides_in_play(table, face.card):
        decks.piles[deck].append(face.card)
        _show_top(table, deck)


def inspire(table: Table, event: str) -> None:
    for deck, pile in table[ContractDecks].piles.items():
        if event == "inspiration" and pile:
            bury_top(table, deck)


def upheave(table: Table) -> None:
    """The isobank exists: the decks turn over to their gold sides, and the Exodus deck opens (4B1b, 4B1c)."""
    decks = table[ContractDecks]
    if decks.side == GOLD:
        return
    decks.side = GOLD
    for deck in IDEOLOGY_DECKS:
        pile = reversed(decks.piles[deck])
        deal(table, deck, [card for card in pile if card == HIDDEN or _sides_in_play(table, card)])
    deal(table, EXODUS_DECK)
    table.announce("contract-upheaval", None, "The contract decks turn gold, and the Exodus deck opens.")


def _held(view: View) -> list[str]:
    ledger = view[Ledger]
    owned = [enterprise.card for some in ledger.enterprises.values() for enterprise in some]
    return [*owned, *(job.card for job in ledger.jobs.values())]


def _sides_in_play(view: View, card: str) -> list[str]:
    faces, playing = view[Cards][card].faces, in_game(view)
    sides = [view[ContractDecks].side] if BLUE in faces else list(faces)
    return [side for side in sides if playing.issuperset(terms_of(faces[side]).requires)]


def _show_top(table: Table, deck: str) -> None:
    decks = table[ContractDecks]
    pile = decks.piles[deck]
    if pile[:1] == [HIDDEN]:
        table.irreversible = True
        pile[0] = table.chance.shuffled(decks.unseen[deck])[0]
        decks.unseen[deck].remove(pile[0])
    if pile and deck == EXODUS_DECK and pile[0] not in decks.turned:
        decks.turned[pile[0]] = table.chance.shuffled(_sides_in_play(table, pile[0]))[0]
