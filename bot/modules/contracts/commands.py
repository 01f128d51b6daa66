"""`/contract`."""

from typing import Annotated, Literal

from bot.commands.orders import own_seat
from bot.commands.orders.standing import give
from bot.commands.turn import Player, attempt, settle
from bot.commands.turn.naming import find_seat, rivals, suggesting
from bot.modules.contracts.estimates import estimate
from bot.modules.contracts.offers import after_income, overview
from bot.modules.gate import mover_in, player_in
from bot.ui import Context, Group, Item, Option, Reply
from rules.components import Cards
from rules.engine import Refusal, View
from rules.modules.contracts.debts import AbandonContract, DeclareLate
from rules.modules.contracts.decks import deck_name, on_offer
from rules.modules.contracts.ledger import CONTRACT, Ledger, enterprises, face_of
from rules.modules.contracts.module import CONTRACTS
from rules.modules.contracts.partners import Partner, PassContract
from rules.modules.contracts.progress import Fulfil
from rules.modules.contracts.tenders import LONGEST_TERM, AuctionContract, ReviewContracts, fixed_term
from rules.names import Names
from rules.orders import Order

contract = Group("contract", "Paid missions: bid years for one, and fulfil it in time")


def _offers(player: Player) -> list[Item]:
    return [Item(f"{top.name} ({deck_name(deck)})", top.name) for deck, top in on_offer(player.view).items()]


Offer = Annotated[str | None, Option("A contract on offer, or its deck", suggest=suggesting(_offers))]


def _deck(view: View, typed: str) -> str:
    return Names("contract on offer", {deck: (top.name, deck) for deck, top in on_offer(view).items()}).find(
        typed
    )


@contract.command("list", "Show the contracts on offer, and who owes what")
async def show(ctx: Context) -> Reply:
    return await overview(await player_in(ctx, CONTRACTS))


@contract.command("auction", "Take income if you have not, and auction a contract")
async def auction(ctx: Context, name: Offer = None) -> Reply:
    player = await mover_in(ctx, CONTRACTS)
    if name is None:
        return await overview(player)
    return await after_income(player, AuctionContract(_deck(player.view, name)))


@contract.command("bury", "Take income if you have not, and bury a deck's top contract to see the next")
async def bury(ctx: Context, name: Offer = None) -> Reply:
    player = await mover_in(ctx, CONTRACTS)
    if name is None:
        return await overview(player)
    return await after_income(player, ReviewContracts(_deck(player.view, name)))


@contract.command("plan", "How many years a contract would take you; your own, or the one at auction")
async def plan(ctx: Context, name: Offer = None) -> Reply:
    player = await player_in(ctx, CONTRACTS)
    view, job = player.view, player.view[Ledger].jobs.get(player.seat)
    if name:
        faces = [face for card in view[Cards].of_kind(CONTRACT) for face in card.faces.values()]
        decks = {top: deck for deck, top in on_offer(view).items()}
        spellings = {face: (face.name, *filter(None, [decks.get(face)])) for face in faces}
        return await estimate(player, Names("contract", spellings).find(name))
    if job:
        return await estimate(player, face_of(view, job))
    if deck := next((asked.about["contract"] for asked in view.blocking if "contract" in asked.about), None):
        return await estimate(player, on_offer(view)[deck])
    return await overview(player)


@contract.command("fulfil", "Fulfil your contract, or learn what it still needs")
async def fulfil(ctx: Context) -> Reply:
    return await attempt(await mover_in(ctx, CONTRACTS), Fulfil())


@contract.command("late", "Declare your contract late, to start paying it off")
async def late(ctx: Context) -> Reply:
    return await attempt(await mover_in(ctx, CONTRACTS), DeclareLate())


@contract.command("abandon", "In war or anarchy, leave your contract in LEO or at a Bernal")
async def abandon(ctx: Context) -> Reply:
    return await attempt(await mover_in(ctx, CONTRACTS), AbandonContract())


@contract.command("pass", "Ask a rival to take over your contract, or to let you have theirs")
async def pass_on(
    ctx: Context, player: Annotated[str, Option("Which rival", suggest=suggesting(rivals))]
) -> Reply:
    me = await mover_in(ctx, CONTRACTS)
    other, giving = find_seat(me, player), me.seat in me.view[Ledger].jobs
    return await attempt(me, PassContract(me.seat, other) if giving else PassContract(other, me.seat))


@contract.command("partner", "After income, ask to share the icons of a rival's enterprise")
async def partner(ctx: Context) -> Reply:
    player = await mover_in(ctx, CONTRACTS)
    others = [seat for seat in player.view.playing if seat != player.seat]
    ways = [Partner(enterprise.card) for seat in others for enterprise in enterprises(player.view, seat)]
    return await settle(player, "Which enterprise?", ways, Refusal("No rival has an enterprise yet.", "4B8"))


@contract.command("limit", "A standing order: bid for contracts down to a secret number of years")
async def limit(
    ctx: Context,
    years: Annotated[int, Option("The fewest you would promise; 0 passes", least=0, most=LONGEST_TERM)],
    name: Offer = None,
    auctions: Annotated[Literal["others", "mine", "all"], "Whose auctions; others' if left out"] = "others",
) -> Reply:
    await player_in(ctx, CONTRACTS)
    view = (await own_seat(ctx))[2]
    if fixed_term(view) is not None:
        raise Refusal("Nobody bids for contracts in this game: they are taken on a fixed term.", "4G1")
    when = {"card": on_offer(view)[_deck(view, name)].card} if name else {}
    topics = ["contract-bid"] * (auctions != "mine") + ["contract-last-word"] * (auctions != "others")
    return await give(ctx, *(Order(topic, when, amount=years) for topic in topics))
