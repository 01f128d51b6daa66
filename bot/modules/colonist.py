"""The Colonist Module (R): the limit on humans, and `/colonist`."""

from typing import Annotated

from msgspec.structs import replace

from bot.commands.turn import PANEL, Player, Section, attempt, settle
from bot.commands.turn.naming import find_card, find_stack, stack_items, suggesting
from bot.modules.gate import mover_in, suggesting_cards
from bot.ui import Context, Group, Item, Option, Reply
from rules.engine import Refusal, seat_name
from rules.modules.colonist.module import COLONIST_MODULE
from rules.modules.colonist.people import Emancipation, Suffrage, colonist_limit, colonists, is_robot
from rules.modules.colonist.poaching import Assimilate, HostileRecruit
from rules.modules.colonist.recruiting import Recruit, SearchResearch
from rules.names import Names

colonist = Group("colonist", "Recruiting, poaching and emancipating colonists")


def _decks(player: Player) -> list[Item]:
    return [Item(deck, deck) for deck in player.view.game.decks]


def _foreign(player: Player, typed: str) -> str:
    theirs = [piece.card for piece in colonists(player.view) if piece.owner != player.seat]
    return find_card(player.view, typed, theirs)


@colonist.command("recruit", "Operation: turn up three colonists, and auction the one that you choose")
async def recruit(ctx: Context) -> Reply:
    return await attempt(await mover_in(ctx, COLONIST_MODULE), Recruit())


@colonist.command("hostile-recruit", "Operation: take a rival's colonist that shares a space with you")
async def hostile_recruit(
    ctx: Context,
    card: Annotated[
        str | None, Option("Which colonist", suggest=suggesting_cards(HostileRecruit, lambda way: [way.card]))
    ] = None,
    to: Annotated[str | None, Option("The stack that it joins", suggest=suggesting(stack_items))] = None,
) -> Reply:
    player = await mover_in(ctx, COLONIST_MODULE)
    ways = [
        way for way in player.candidates(HostileRecruit) if not card or way.card == _foreign(player, card)
    ]
    ways = [replace(way, to=find_stack(player, to)) for way in ways] if to else ways
    nothing = Refusal("The target must be a rival's colonist in a space where you have a stack.", "N5")
    return await settle(player, "Whom, and into which stack?", ways, nothing)


@colonist.command("suffrage", "Operation, in power: roll to emancipate the robots")
async def suffrage(ctx: Context) -> Reply:
    return await attempt(await mover_in(ctx, COLONIST_MODULE), Suffrage())


@colonist.command("search", "Operation, with the Renaissance Man: auction any card of a deck")
async def search(
    ctx: Context,
    deck: Annotated[str, Option("Which deck", suggest=suggesting(_decks))],
    bid: Annotated[int, Option("Your opening bid", least=0)] = 0,
) -> Reply:
    player = await mover_in(ctx, COLONIST_MODULE)
    decks = Names("deck", {name: [name] for name in player.view.game.decks})
    return await attempt(player, SearchResearch(decks.find(deck), bid))


@PANEL.screen(SearchResearch, "Search a deck, and auction any card of it")
async def searches(player: Player) -> Reply:
    ways, question = (
        player.candidates(SearchResearch),
        "Which deck will you search? The auction opens at 0 WT.",
    )
    return await settle(player, question, ways)


@colonist.command("assimilate", "Epic Hazard Op, with the Group Mind: take any colonist in its space")
async def assimilate(
    ctx: Context,
    card: Annotated[
        str | None, Option("Which colonist", suggest=suggesting_cards(Assimilate, lambda way: [way.card]))
    ] = None,
) -> Reply:
    player = await mover_in(ctx, COLONIST_MODULE)
    ways = [way for way in player.candidates(Assimilate) if not card or way.card == _foreign(player, card)]
    nothing = Refusal("That takes the Group Mind Immortalists, in a space with a rival's colonist.", "R3")
    return await settle(player, "Whom?", ways, nothing)


async def population(player: Player) -> Section:
    view, seat = player.view, player.seat
    own, emancipator = colonists(view, seat), view[Emancipation].by
    if not own and not emancipator:
        return Section()
    humans = sum(not is_robot(view, piece) for piece in own)
    freed = f" {seat_name(emancipator)} has emancipated the robots." if emancipator else ""
    return Section(
        [f"🧑‍🚀 **Human colonists:** {humans}, of a limit of {colonist_limit(view, seat)}.{freed}"]
    )


PANEL.add(COLONIST_MODULE.name, population)
