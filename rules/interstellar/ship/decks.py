"""Each ship's own patent decks (Y.1A, Y.1G), and the hand that its cards return to."""

from functools import lru_cache

from rules.components import Cards
from rules.engine import Refusal, Table, View
from rules.engine.wording import listed
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.ship.model import Fleet, Ship
from rules.interstellar.variants import variant

ENGINES, HUMANS, ROBOTS = "engine", "human", "robot"
BLACK_DECKS = ("robonaut", "reactor", "generator", "radiator", ROBOTS)
DECKS = (ENGINES, *BLACK_DECKS, HUMANS)


def dealt(view: View, ship: Ship) -> dict[str, str]:
    """Every card in the ship's decks at set-up, and each of its guests, with its deck."""
    return _dealt(view[Cards], view[Charts], ship.beehive, variant(view).white_colonists, tuple(ship.guests))


def admit(table: Table, ship: Ship, card: str) -> None:
    """Make room in the decks for a colonist that they lack: one of Exodus's spaceborn (4E4)."""
    printed = table[Cards][card]
    if printed.kind == "colonist" and printed.deck != "colonist" and card not in ship.guests:
        ship.guests.append(card)
        if card in dealt(table, ship):
            bury(table, ship, card)


@lru_cache(maxsize=16)
def _dealt(
    cards: Cards, charts: Charts, beehive: bool, no_robots: bool, guests: tuple[str, ...]
) -> dict[str, str]:
    decks = {card: ENGINES for (card, _), drive in charts.drives.items() if drive.beehive == beehive}
    for card in cards.all.values():
        if (card.deck == "colonist" or card.id in guests) and (card.is_human or not no_robots):
            decks[card.id] = HUMANS if card.is_human else ROBOTS
        elif card.deck in BLACK_DECKS and not (card.kind == "generator" and card.faces["black"].solar):
            decks[card.id] = card.kind
    return decks


def deck_of(view: View, ship: Ship, card: str) -> str:
    """A crew that is recycled joins the human colonists (Y.6H)."""
    return dealt(view, ship).get(card, HUMANS)


def deck_key(ship: Ship, deck: str) -> str:
    return f"{ship.id}:{deck}"


def pile(view: View, ship: Ship, deck: str) -> list[str]:
    if deck not in DECKS:
        raise Refusal(f'There is no "{deck}" deck. The decks are {listed(DECKS)}.', "Y.1A")
    return view.game.decks[deck_key(ship, deck)]


def top(view: View, ship: Ship, deck: str) -> str:
    if not (cards := pile(view, ship, deck)):
        raise Refusal(f"The {deck} deck is empty.", "Y.1A")
    return cards[0]


def out_of_decks(view: View, ship: Ship) -> list[str]:
    hands = (card for seat in hand_owners(view, ship) for card in view.game.hands[seat])
    aboard = [passenger.card for passenger in ship.passengers] + [gear.card for gear in ship.stack]
    return [*hands, *aboard, *ship.graveyard, *ship.discarded]


def hand_owners(view: View, ship: Ship) -> list[str]:
    return view.game.seats if variant(view).one_ship else [ship.id]


def in_decks(view: View, ship: Ship) -> list[str]:
    """Known by elimination, since a view shows only the top cards."""
    elsewhere = set(out_of_decks(view, ship))
    return [card for card in dealt(view, ship) if card not in elsewhere]


def pull(table: Table, ship: Ship, card: str) -> None:
    """Take a card from anywhere in its deck. The new top card may be news, so this cannot be undone."""
    cards = pile(table, ship, deck_of(table, ship, card))
    table.irreversible |= cards[0] == card
    cards.remove(card)


def bury(table: Table, ship: Ship, card: str) -> None:
    pile(table, ship, deck_of(table, ship, card)).append(card)


def inspire(table: Table, ship: Ship, decks: tuple[str, ...]) -> None:
    for deck in decks:
        pile(table, ship, deck).append(table.draw(deck_key(ship, deck)))


def check_decks(view: View, ship: Ship, decks: tuple[str, ...], rule: str) -> None:
    if not decks or len(set(decks)) < len(decks):
        raise Refusal("Name each deck once, and at least one.", rule)
    for deck in decks:
        top(view, ship, deck)


def hand(view: View, ship: Ship) -> list[str]:
    """On a shared ship it is the mover's, and the captain's once operations are over."""
    mover = view.game.active
    return view.game.hands[mover if mover in ship.seats and not view[Fleet].resolving else ship.captain]
