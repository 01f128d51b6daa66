"""Factories, their products and their colonies."""

from typing import Annotated

from msgspec.structs import replace

from bot.commands.turn.acting import settle
from bot.commands.turn.naming import (
    Supports,
    card_items,
    cards_in_space,
    find_card,
    find_site,
    find_stack,
    find_supports,
    site_items,
    stack_label,
    suggesting,
)
from bot.commands.turn.player import Player, mover_of
from bot.ui import Context, Item, Option, Reply, command
from bot.ui.options import Suggest
from rules.components import Board, Cards
from rules.engine import Refusal
from rules.names import Names
from rules.solar.operations.industrialize import Industrialize
from rules.solar.operations.produce import Produce, delivery_points
from rules.solar.operations.research import patents_in_hand
from rules.solar.sites.claims import Claims
from rules.solar.sites.colonies import DisbandColony, FoundColony
from rules.solar.stacks.model import FREIGHTER, Stacks


def _bare_claims(player: Player) -> list[Item]:
    return site_items(player.view, player.view[Claims].withdrawable(player.seat))


def _factories(player: Player) -> list[Item]:
    return site_items(player.view, player.view[Claims].factories(player.seat))


def _suggest_cards(kind: str) -> Suggest:
    return suggesting(lambda player: card_items(player.view, cards_in_space(player, kind)))


def _products(player: Player) -> list[Item]:
    cards = [player.view[Cards][way.card] for way in player.legal(player.candidates(Produce))]
    return [Item(f"{card.faces['black'].name} (from {card.front.name})", card.id) for card in cards]


def _holds(player: Player) -> list[Item]:
    return [Item(stack_label(way.to), way.to) for way in player.legal(player.candidates(Produce))]


def _docks(player: Player) -> dict[str, list[str]]:
    """The spaces that the seat's factories deliver to. Each also goes by the name of a stack there."""
    view, seat, board = player.view, player.seat, player.view[Board]
    sites = map(board.site, view[Claims].factories(seat))
    spaces = [space for site in sites for space in delivery_points(view, seat, site)]
    return {at: [board.label(at), at, *(stack.name for stack in view[Stacks].at(at, seat))] for at in spaces}


def _dock_items(player: Player) -> list[Item]:
    return [Item(", ".join([label, *stacks]), at) for label, at, *stacks in _docks(player).values()]


def with_tools(
    player: Player, way: Industrialize, refinery: str | None, robonaut: str | None, supports: str | None
) -> Industrialize:
    """The same, with whichever cards the player named."""
    named = {"refinery": refinery, "robonaut": robonaut}
    tools = {
        kind: find_card(player.view, typed, cards_in_space(player, kind))
        for kind, typed in named.items()
        if typed
    }
    return replace(way, **tools, supports=find_supports(player, supports))


Refinery = Annotated[str | None, Option("Which refinery", suggest=_suggest_cards("refinery"))]
Robonaut = Annotated[str | None, Option("Which robonaut", suggest=_suggest_cards("robonaut"))]
Factory = Annotated[str | None, Option("Which factory", suggest=suggesting(_factories))]


@command("industrialize", "Operation: build a factory on your claim, from a robonaut and a refinery")
async def industrialize(
    ctx: Context,
    site: Annotated[str | None, Option("Which claim", suggest=suggesting(_bare_claims))] = None,
    refinery: Refinery = None,
    robonaut: Robonaut = None,
    supports: Supports = None,
) -> Reply:
    player = await mover_of(ctx)
    view, claims = player.view, player.view[Claims].of(player.seat)
    wanted = {"site": find_site(view, site, claims)} if site else {}
    ways = [replace(way, **wanted) for way in player.candidates(Industrialize)]
    attempts = [with_tools(player, way, refinery, robonaut, supports) for way in ways]
    attempts.sort(key=lambda way: (way.site not in claims, way.robonaut is None))
    nothing = Refusal("A factory is built on your claim from a refinery, and you have none in space.", "H7")
    return await settle(player, "How will you build the factory?", attempts, nothing)


@command("produce", "Operation: build the black side of a card in your hand, at your factory")
async def produce(
    ctx: Context,
    card: Annotated[str | None, Option("What to build", suggest=suggesting(_products))] = None,
    site: Factory = None,
    to: Annotated[str | None, Option("The stack that it joins or forms", suggest=suggesting(_holds))] = None,
    heavy: Annotated[bool | None, "Whether a radiator is built on its heavy end"] = None,
    at: Annotated[
        str | None, Option("Where a new stack forms, such as at your Bernal", suggest=suggesting(_dock_items))
    ] = None,
) -> Reply:
    player = await mover_of(ctx)
    view, seat = player.view, player.seat
    cards = [find_card(view, card, view.game.hands[seat])] if card else view.game.hands[seat]
    factories = view[Claims].factories(seat)
    sites = [find_site(view, site, factories)] if site else factories
    if not sites:
        raise Refusal("Production needs a factory of your own. `/industrialize` builds one.", "H8")
    attempts = [way for way in player.candidates(Produce) if way.card in cards and way.site in sites]
    attempts = attempts or [
        Produce(each, at) for each in (cards if card else patents_in_hand(view, seat)) for at in sites
    ]
    if to:
        attempts = [replace(way, to=find_stack(player, to, FREIGHTER), at=None) for way in attempts]
    if heavy is not None:
        attempts = [replace(way, heavy=heavy) for way in attempts]
    if at:
        dock = Names("place that your factories deliver to", _docks(player)).find(at)
        there = [way for way in attempts if (view[Stacks].get(seat, way.to) or way).at in (None, dock)]
        attempts = [replace(way, at=None if dock == way.site else dock) for way in there or attempts]
    nothing = Refusal("A product is built from a patent in your hand, and you have none.", "H8")
    return await settle(player, "What will you produce, and into which stack?", attempts, nothing)


@command("colony", "Settle your crew at your factory as a colony, or disband one")
async def colony(
    ctx: Context,
    site: Factory = None,
    disband: Annotated[bool, "Take the crew back out of the colony"] = False,
) -> Reply:
    player = await mover_of(ctx)
    kind: type[FoundColony | DisbandColony] = DisbandColony if disband else FoundColony
    factories = player.view[Claims].factories(player.seat)
    sites = [find_site(player.view, site, factories)] if site else factories
    attempts = [way for way in player.candidates(kind) if way.site in sites] or [kind(at) for at in sites]
    nothing = Refusal("A colony stands at a factory of your own, and you have none.", "D1.8")
    return await settle(player, "Which way?", attempts, nothing)
