"""`/ship` before launch (Y.1)."""

from typing import Annotated, Literal

from bot.commands.starship import ship_group
from bot.commands.starship.naming import (
    DECK_NAMES,
    DISCS,
    LONGEST_LIST,
    Held,
    Professions,
    Star,
    Who,
    card_items,
    find_all,
    find_card,
    find_passenger,
    find_place,
)
from bot.commands.turn.acting import attempt, settle
from bot.commands.turn.naming import suggesting, suggesting_several
from bot.commands.turn.player import Player, player_of
from bot.ui import Context, Item, Option, Reply
from rules.interstellar.fitting.ideas import Enlist, Idea, Inspire, Pick, Stow
from rules.interstellar.fitting.launch import Launch
from rules.interstellar.fitting.search import Search
from rules.interstellar.flight.exits import EXIT_NAMES
from rules.interstellar.ship.decks import DECKS
from rules.interstellar.ship.model import BERNAL
from rules.names import MAX_NAME_LENGTH


@ship_group.command("search", "Search a star for planets, before you buy any idea")
async def search(ctx: Context, star: Star) -> Reply:
    player = await player_of(ctx)
    return await attempt(player, Search(find_place(player.view, star)))


@ship_group.command("inspire", "Once, for 1 WT: send the top cards of any decks to the bottom")
async def inspire(
    ctx: Context,
    decks: Annotated[
        str,
        Option(
            "With commas between",
            max_length=LONGEST_LIST,
            suggest=suggesting_several(lambda player: [Item(deck, deck) for deck in DECKS]),
        ),
    ],
) -> Reply:
    return await attempt(await player_of(ctx), Inspire(find_all(DECK_NAMES, decks)))


@ship_group.command("buy", "Buy the top card of a deck, or a Bernal, for 1 WT")
async def buy(
    ctx: Context,
    deck: Annotated[str, Option("`/market` shows the top cards", choices={d: d for d in (*DECKS, BERNAL)})],
    hand: Annotated[bool, "Keep it in your hand, to build on the way"] = False,
) -> Reply:
    return await attempt(await player_of(ctx), Idea(deck, hand))


def _colonists(player: Player) -> list[str]:
    return [way.card for way in player.legal(player.candidates(Pick))]


@ship_group.command("pick", "Choose a free colonist, for a Future or a seed ship")
async def pick(
    ctx: Context,
    card: Annotated[
        str,
        Option(
            "A colonist",
            max_length=MAX_NAME_LENGTH,
            suggest=suggesting(lambda me: card_items(me, _colonists(me))),
        ),
    ],
) -> Reply:
    player = await player_of(ctx)
    return await attempt(player, Pick(find_card(player, card, _colonists(player))))


@ship_group.command("stow", "Put a card aboard or in your hand, or leave it behind")
async def stow(
    ctx: Context,
    card: Held,
    place: Annotated[Literal["aboard", "heavy", "hand", "behind"], "Heavy is a radiator's heavy side"],
) -> Reply:
    player = await player_of(ctx)
    return await attempt(player, Stow(find_card(player, card), place))


@ship_group.command("enlist", "Give a passenger its starting professions, or start it in the vats")
async def enlist(ctx: Context, passenger: Who, professions: Professions) -> Reply:
    player = await player_of(ctx)
    return await attempt(player, Enlist(find_passenger(player, passenger), find_all(DISCS, professions)))


@ship_group.command("launch", "Turn your last WTs into fuel, and leave")
async def launch(
    ctx: Context,
    way: Annotated[str | None, Option("A starship's way out", choices=EXIT_NAMES, name="exit")] = None,
    dipole: Annotated[bool, "Leave the Levitated Dipole unpromoted, for twice the fuel"] = False,
) -> Reply:
    player = await player_of(ctx)
    ways = (
        [Launch(way, dipole)]
        if way
        else [each for each in player.candidates(Launch) if each.dipole == dipole]
    )
    return await settle(player, "Which way out of the solar system?", ways)
