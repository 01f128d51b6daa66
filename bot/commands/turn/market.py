"""The operations that stay on Earth: income, research and selling."""

from typing import Annotated

from bot.commands.turn.acting import attempt, settle
from bot.commands.turn.controls import action_button, back_button
from bot.commands.turn.naming import card_label, find_card, find_seat, rivals, suggesting
from bot.commands.turn.player import Player, Stamp, mover_of
from bot.commands.turn.sections import PANEL
from bot.posts.wording import lines
from bot.ui import Context, Item, Option, Reply, Select, command, escape, handler
from render.cards import cards_picture, describe_face
from render.cards.pictures import supports_in_play
from rules.components import Cards
from rules.engine import Refusal
from rules.modules.colonization.policies import Levy
from rules.names import Names
from rules.solar.operations.free_market import Sell
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.stacks import cargo

_OPENING_BIDS = 25


def _decks(player: Player) -> list[Item]:
    return [Item(player.describe(way), way.deck) for way in player.legal(player.candidates(Research))]


def _opening_bids(player: Player) -> list[Item]:
    most = min(player.view.game.wts[player.seat], _OPENING_BIDS - 1)
    return [Item(f"Open at {bid} WT", str(bid)) for bid in range(most + 1)]


def _wares(player: Player) -> list[Item]:
    sales = player.legal(player.candidates(Sell))
    return [Item(player.describe(sale), card_label(player.view, sale.card)) for sale in sales]


@command("income", "Operation: take WTs from the pool")
async def income(
    ctx: Context,
    levy: Annotated[
        str | None,
        Option("Under Egalitarianism: a richer player to take it from", suggest=suggesting(rivals)),
    ] = None,
) -> Reply:
    player = await mover_of(ctx)
    return await attempt(player, Levy(find_seat(player, levy)) if levy else Income())


@command("research", "Operation: auction or buy the top patent of a deck")
async def research(
    ctx: Context,
    deck: Annotated[str | None, Option("The deck, or its top card", suggest=suggesting(_decks))] = None,
    bid: Annotated[int, Option("Your opening bid", least=0, suggest=suggesting(_opening_bids))] = 0,
) -> Reply:
    player = await mover_of(ctx)
    if deck is None:
        return await top_cards(player, bid)
    view = player.view
    names = {
        name: [name, *(cargo.card_name(view, top) for top in pile[:1])]
        for name, pile in view.game.decks.items()
    }
    return await attempt(player, Research(Names("deck", names).find(deck), bid))


@handler("research-opening")
async def opening_chosen(ctx: Context, stamp: Stamp, bid: int) -> Reply:
    return await top_cards(await mover_of(ctx, stamp), bid)


@PANEL.screen(Research, "Research a patent")
async def top_cards(player: Player, bid: int = 0) -> Reply:
    view = player.view
    attempts = [Research(deck, bid) for deck in view.game.decks]
    ways = player.legal(attempts)
    if not ways:
        return await attempt(player, attempts[0])
    tops = [view[Cards][view.game.decks[way.deck][0]] for way in ways]
    auctioned = ways[0].price(view, player.seat) is None
    text = lines(
        f"**Which patent will you auction, opening at {bid} WT?**"
        if auctioned
        else "**Which patent will you buy?**",
        *(f"- {escape(describe_face(top.front, supports_in_play(view)))}" for top in tops),
        "-# You win ties. If a rival wins, they pay you; if you win, you pay the pool (H2)."
        if auctioned
        else None,
    )
    bids = _opening_bids(player)
    menu = Select("Change the opening bid", opening_chosen.partial(stamp=player.stamp), "bid", bids)
    return Reply(
        text,
        pictures=await player.ctx.app.pictures.of(cards_picture, view, [top.id for top in tops]),
        buttons=[*(action_button(player, player.describe(way), way) for way in ways), back_button(player)],
        selects=[menu] if auctioned and len(bids) > 1 else [],
        replace=True,
    )


@command("sell", "Operation: sell a patent from your hand, or a black card in LEO")
async def sell(
    ctx: Context, card: Annotated[str | None, Option("What to sell", suggest=suggesting(_wares))] = None
) -> Reply:
    player = await mover_of(ctx)
    sales = player.candidates(Sell)
    if card:
        sales = [Sell(find_card(player.view, card, (sale.card for sale in sales)))]
    nothing = Refusal("You have no patent in hand and no black card in LEO to sell.", "H3")
    return await settle(player, "What will you sell?", sales, nothing)
