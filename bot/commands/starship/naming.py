"""Passengers, cards, stars and professions as a player types them, and autocomplete for each."""

from collections.abc import Callable, Iterable
from typing import Annotated

from bot.commands.turn.naming import best_items, split_names, suggesting, suggesting_several
from bot.commands.turn.player import Player, player_of
from bot.ui import Context, Item, Option
from bot.ui.options import Suggest
from render.interstellar.wording import passenger_text, survey_text
from rules.components import Cards
from rules.components.cards import spellings
from rules.engine import View
from rules.engine.wording import count
from rules.interstellar.charts.starmap import BEYOND, SOL, StarMap
from rules.interstellar.ship.decks import DECKS, out_of_decks
from rules.interstellar.ship.model import BERNAL, CUBE, VATS, Fleet, Ship, ship_of
from rules.interstellar.ship.passengers import PROFESSIONS, card_name, name, suited
from rules.names import MAX_NAME_LENGTH, Names, plain

LONGEST_LIST = 400


def own_ship(player: Player) -> Ship:
    return ship_of(player.view, player.seat)


def words(what: str, choices: Iterable[str]) -> Names[str]:
    return Names(what, {choice: (choice,) for choice in choices})


DISCS = words("profession", (*PROFESSIONS, VATS))
DECK_NAMES = words("deck", DECKS)


def find_all(names: Names[str], typed: str) -> tuple[str, ...]:
    return tuple(map(names.find, split_names(typed)))


def card_names(player: Player, cards: Iterable[str]) -> Names[str]:
    view, ship = player.view, own_ship(player)

    def spelt(card: str) -> list[str]:
        if card in (BERNAL, CUBE):
            return [card, card_name(view, ship, card)]
        own_crew = ["crew"] * (card == f"crew-{player.seat}")
        return [card_name(view, ship, card), *spellings(view[Cards][card]), card, *own_crew]

    return Names("card", {card: spelt(card) for card in cards})


def held_cards(player: Player) -> list[str]:
    return [*out_of_decks(player.view, own_ship(player)), BERNAL, CUBE]


def find_card(player: Player, typed: str, likely: Iterable[str] = ()) -> str:
    """A card that is not among the `likely` is found too, so that the rules can say why it will not do."""
    for cards in (likely, held_cards(player)):
        if (names := card_names(player, cards)).matches(typed):
            return names.find(typed)
    return player.view[Cards].names.find(typed)


def find_passenger(player: Player, typed: str) -> str:
    return find_card(player, typed, (each.card for each in own_ship(player).passengers))


def card_items(player: Player, cards: Iterable[str]) -> list[Item]:
    return [Item(card_name(player.view, own_ship(player), card), card) for card in cards]


def passenger_items(player: Player) -> list[Item]:
    view, ship = player.view, own_ship(player)
    return [Item(name(view, each), each.card, passenger_text(view, ship, each)) for each in ship.passengers]


def find_place(view: View, typed: str) -> str:
    starmap = view[StarMap]
    spelt = (space for space in starmap.neighbours if plain(starmap.label(space)) == plain(typed))
    return next((space for space in spelt if space != BEYOND), None) or starmap.find(typed)


def star_items(view: View, start: str = SOL) -> list[Item]:
    """Those known to be of use come first, and then the nearest."""
    starmap = view[StarMap]
    stars = sorted(
        starmap.stars, key=lambda star: (-len(view[Fleet].planets(star)), starmap.distance(start, star))
    )
    return [
        Item(
            starmap.label(star),
            star,
            f"{count(starmap.distance(start, star), 'space')}: {survey_text(view, star)}",
        )
        for star in stars
        if star != start
    ]


def detailed(items_for: Callable[[Player], Iterable[Item]]) -> Suggest:
    """Autocomplete has no second line, so each item's description joins its label."""

    async def suggest(ctx: Context, typed: str) -> list[Item]:
        found = best_items(items_for(await player_of(ctx)), typed)
        return [Item(f"{item.label} ({item.description})", item.value) for item in found]

    return suggest


def _profession_items(player: Player) -> list[Item]:
    typed, ship = str(player.ctx.entered.get("passenger") or ""), own_ship(player)
    pupil = ship.passenger(find_passenger(player, typed)) if typed else None
    fit = suited(player.view, pupil) if pupil else PROFESSIONS
    return [Item(disc, disc) for disc in (*fit, *[VATS] * bool(ship.preparation))]


def _named(description: str, suggest: Suggest, longest: int = MAX_NAME_LENGTH) -> Option:
    return Option(description, suggest=suggest, max_length=longest)


Who = Annotated[str, _named("A passenger", detailed(passenger_items))]
Held = Annotated[str, _named("One of your cards", suggesting(lambda me: card_items(me, held_cards(me))))]
Star = Annotated[str, _named("A star", detailed(lambda me: star_items(me.view, own_ship(me).at)))]
Professions = Annotated[
    str, _named("One or two, with a comma between", suggesting_several(_profession_items), LONGEST_LIST)
]
Desperate = Annotated[bool, "Declare desperation, to commit a felony at the cost of half your score"]
