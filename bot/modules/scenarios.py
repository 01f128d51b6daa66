"""The solitaires and variants (V): `/scenario`, and Mars Flotilla's panel."""

from collections.abc import Iterable
from typing import Annotated, Literal

from bot.commands.orders.standing import Keep, give
from bot.commands.turn import PANEL, Player, Section, attempt, settle
from bot.commands.turn.controls import action_button
from bot.commands.turn.naming import find_card, suggesting
from bot.commands.turn.player import mover_of
from bot.modules.gate import mover_in, player_in, suggesting_cards
from bot.ui import Context, Group, Item, Option, Reply, escape
from rules.engine import Refusal
from rules.modules.colonization.module import COLONIZATION
from rules.modules.scenarios.alternate_start.module import ALTERNATE_START
from rules.modules.scenarios.flotilla import building
from rules.modules.scenarios.flotilla.building import LaunchFlotilla, Place
from rules.modules.scenarios.flotilla.module import MARS_FLOTILLA
from rules.modules.scenarios.hermes import Deflect
from rules.modules.scenarios.quest import QUEST_FOR_GLORY, AbandonGlory, ClaimHeroism
from rules.modules.scenarios.quick_two import QUICK_TWO, Downtime
from rules.modules.scenarios.solitaire.research import BlindResearch
from rules.modules.scenarios.werner.growing import Parent, SelfPromote
from rules.modules.scenarios.werner.module import WERNERS_STAR
from rules.modules.scenarios.werner.wages import WageRecruit, WageResearch
from rules.modules.support.module import SUPPORT
from rules.names import Names
from rules.orders import Order
from rules.solar.stacks import cargo

scenario = Group("scenario", "The moves that only a solitaire or a variant has")


def _decks(player: Player) -> list[Item]:
    return [Item(deck, deck) for deck in player.view.game.decks]


Deck = Annotated[str, Option("The deck, or its top card", suggest=suggesting(_decks))]


def _find_deck(player: Player, typed: str) -> str:
    view = player.view
    tops = {
        deck: [deck, *(cargo.card_name(view, top) for top in pile[:1])]
        for deck, pile in view.game.decks.items()
    }
    return Names("deck", tops).find(typed)


def _named(player: Player, typed: str | None, cards: Iterable[str]) -> list[str]:
    """The card typed, or else all of them."""
    cards = list(cards)
    return [find_card(player.view, typed, cards)] if typed else cards


@scenario.command("bottom", "Operation, with fixed-price research: buy a deck's bottom card unseen")
async def bottom(ctx: Context, deck: Deck) -> Reply:
    player = await mover_of(ctx)
    if BlindResearch.kind() not in player.view.rules.actions:
        raise Refusal("Cards are auctioned in this game, so the bottom one cannot be bought.", "V0")
    return await attempt(player, BlindResearch(_find_deck(player, deck)))


@PANEL.screen(BlindResearch, "Buy the bottom card of a deck, unseen")
async def bottoms(player: Player) -> Reply:
    return await settle(
        player, "Which deck? The card comes without supports.", player.candidates(BlindResearch)
    )


@scenario.command("deflect", "Hermes' Fall: leave a refinery and its supports to push this half aside")
async def deflect(ctx: Context) -> Reply:
    player = await mover_of(ctx)
    kind = player.view.rules.actions.get(Deflect.kind())
    if kind is None:
        raise Refusal("Hermes' Fall is not part of this game.", "V2")
    nothing = Refusal("You have no refinery on Hermes A or Hermes B.", "V2")
    return await settle(player, "With which card?", player.candidates(kind), nothing)


@scenario.command("place", "Mars Flotilla: put the top card of a deck on a ship")
async def place(
    ctx: Context,
    deck: Deck,
    ship: Annotated[int | None, Option("Its number, or 0 for a new ship", least=0)] = None,
) -> Reply:
    player = await mover_in(ctx, MARS_FLOTILLA)
    to = None if ship is None else f"{building.SHIP}-{ship}" if ship else building.NEW
    return await attempt(player, Place(_find_deck(player, deck), to))


@scenario.command("launch", "Mars Flotilla: stop building, and take the result as it stands")
async def launch(ctx: Context) -> Reply:
    return await attempt(await mover_in(ctx, MARS_FLOTILLA), LaunchFlotilla())


async def shipyard(player: Player) -> Section:
    view = player.view
    states = {ship.name.capitalize(): building.status(view, ship) for ship in building.ships(view)}
    ready = [name for name, state in states.items() if state == building.READY]
    rows = [f"✅ **Ready:** {', '.join(ready)}"] * bool(ready)
    rows += [f"🔧 **{name}:** {escape(state)}" for name, state in states.items() if name not in ready]
    ways = player.legal(player.candidates(Place))
    return Section(rows, [action_button(player, player.describe(way), way, style="primary") for way in ways])


PANEL.add(MARS_FLOTILLA.name, shipyard)
PANEL.silence(MARS_FLOTILLA.name, COLONIZATION.name, SUPPORT.name)


@scenario.command("parent", "Werner's Star operation: a human in a Bernal tries for a child")
async def parent(
    ctx: Context,
    card: Annotated[
        str | None, Option("Who", suggest=suggesting_cards(Parent, lambda way: [way.card]))
    ] = None,
) -> Reply:
    player = await mover_in(ctx, WERNERS_STAR)
    people = _named(player, card, (way.card for way in player.candidates(Parent)))
    return await settle(player, "Who?", map(Parent, people))


@scenario.command("self-promote", "Werner's Star operation: a human colonist rolls to mature")
async def self_promote(
    ctx: Context,
    card: Annotated[
        str | None, Option("Who", suggest=suggesting_cards(SelfPromote, lambda way: [way.card]))
    ] = None,
) -> Reply:
    player = await mover_in(ctx, WERNERS_STAR)
    people = _named(player, card, (way.card for way in player.candidates(SelfPromote)))
    return await settle(
        player, "Who?", map(SelfPromote, people), Refusal("You have no colonist in space.", "V1")
    )


@scenario.command("hire", "Werner's Star operation: a human colonist's wage buys a top card, or a recruit")
async def hire(
    ctx: Context,
    deck: Annotated[
        str | None, Option("The deck; left out, it is a Recruit", suggest=suggesting(_decks))
    ] = None,
) -> Reply:
    player = await mover_in(ctx, WERNERS_STAR)
    ways = player.candidates(WageResearch) if deck else player.candidates(WageRecruit)
    wanted = _find_deck(player, deck) if deck else None
    chosen = [way for way in ways if not isinstance(way, WageResearch) or way.deck == wanted]
    return await settle(player, "Who?", chosen, Refusal("You have no grown human colonist in space.", "V1"))


@PANEL.screen(WageResearch, "Research for only a human colonist's wage")
async def hires(player: Player) -> Reply:
    return await settle(player, "Which card, and by whom?", player.candidates(WageResearch))


@scenario.command("downtime", "Quick 2-Player: take 1 WT now, and move nothing this turn")
async def downtime(ctx: Context) -> Reply:
    return await attempt(await mover_in(ctx, QUICK_TWO), Downtime())


@scenario.command("factory-bids", "Alternate Start: bid for the pre-game's factories, up to a secret limit")
async def factory_bids(
    ctx: Context,
    limit: Annotated[int, Option("The most you would pay; 0 passes", least=0, most=99)],
    spectral: Annotated[Literal["C", "S", "M", "V", "D"] | None, "Only for sites of this type"] = None,
    keep: Keep = 0,
) -> Reply:
    await player_in(ctx, ALTERNATE_START)
    when: dict[str, str] = {"spectral": spectral} if spectral else {}
    topics = ("factory-bid", "factory-last-word")
    return await give(ctx, *(Order(topic, when, amount=limit, keep=keep) for topic in topics))


@scenario.command("heroism", "Quest for Glory: claim the Heroism glory, at any time")
async def heroism(ctx: Context) -> Reply:
    return await attempt(await player_in(ctx, QUEST_FOR_GLORY), ClaimHeroism())


@scenario.command("abandon-glory", "Quest for Glory: give up your glory, once everyone has one")
async def abandon_glory(ctx: Context) -> Reply:
    return await attempt(await mover_in(ctx, QUEST_FOR_GLORY), AbandonGlory())
