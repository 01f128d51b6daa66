"""Answering questions: any by `/answer`, and an auction's by `/bid` and `/pass`."""

from typing import Annotated

from msgspec.structs import replace

from bot.commands.turn.acting import attempt, settle
from bot.commands.turn.naming import suggesting
from bot.commands.turn.panel import panel
from bot.commands.turn.player import Player, player_of
from bot.ui import Call, Context, Field, Form, Item, Option, Reply, command
from rules.engine import Answer, Auction, Choice, Decision, Refusal, open_choices
from rules.names import Names

_BID = "bid"
_MOST_AMOUNTS = 99


def _questions(player: Player) -> list[Item]:
    return [
        Item(f"#{each.id}: {each.prompt}", str(each.id)) for each in player.view.decisions_for(player.seat)
    ]


def _open_choices(player: Player) -> list[Choice]:
    named = str(player.ctx.entered.get("decision") or "")
    asked = [each for each in player.view.decisions_for(player.seat) if named in ("", str(each.id))]
    return [choice for decision in asked for choice in open_choices(player.view, player.seat, decision)]


def _choices(player: Player) -> list[Item]:
    return [Item(choice.label, choice.id) for choice in _open_choices(player)]


def _amounts(player: Player) -> list[Item]:
    spans = [(c.least, c.most or 0) for c in _open_choices(player) if c.least is not None]
    return [Item(str(n), str(n)) for least, most in spans for n in range(least, most + 1)[:_MOST_AMOUNTS]]


@command("answer", "Answer a question that the game has put to you", form=True)
async def answer(
    ctx: Context,
    choice: Annotated[str | None, Option("Your answer", suggest=suggesting(_choices))] = None,
    amount: Annotated[
        int | None, Option("The number, for an answer that takes one", suggest=suggesting(_amounts))
    ] = None,
    decision: Annotated[
        int | None, Option("Which question, if several await you", suggest=suggesting(_questions))
    ] = None,
) -> Reply:
    player = await player_of(ctx, decision=decision)
    asked = player.view.decisions_for(player.seat)
    if decision is not None:
        asked = [each for each in asked if each.id == decision]
        if not asked:
            return await attempt(player, Answer(decision, choice or ""))
    if not asked:
        raise Refusal("No question awaits you. `/turn` shows where the game stands.")
    if choice is None:
        return await panel(player)
    ids = {each.id for question in asked for each in question.choices}
    spellings = {each.id: (each.label, each.id) for question in asked for each in question.choices}
    try:
        meant = choice if choice in ids else Names("answer", spellings).find(choice)
    except Refusal as refusal:
        labels = "; ".join(label for label, _ in spellings.values())
        raise Refusal(f"{refusal.reason} The answers are: {labels}.", asked[0].rule) from None
    fitting = [(question, each) for question in asked for each in question.choices if each.id == meant]
    if len(fitting) > 1:
        return await panel(player, ["That would answer more than one question. Which do you mean?"])
    return await _give(player, *fitting[0], amount)


@command("bid", "Bid in the auction, as far as a limit that stays secret", form=True, game="basic")
async def bid(
    ctx: Context,
    amount: Annotated[
        int | None, Option("The most WTs, or for a contract the fewest years", suggest=suggesting(_amounts))
    ] = None,
) -> Reply:
    player = await player_of(ctx)
    auction = _auction(player)
    bidding = next((choice for choice in auction.choices if choice.id == _BID), None)
    if bidding is None or player.seat not in auction.seats:
        return await attempt(player, Answer(auction.id, _BID, amount))
    return await _give(player, auction, bidding, amount)


@command("pass", "Make no bid in the auction, or as auctioneer let the card go", game="basic")
async def pass_(ctx: Context) -> Reply:
    player = await player_of(ctx)
    auction = _auction(player)
    ways = [Answer(auction.id, choice.id) for choice in auction.choices if choice.least is None]
    return await settle(player, "Which of the tied bidders gets it?", ways)


def _auction(player: Player) -> Decision:
    view = player.view
    for decision in (*view.decisions_for(player.seat), *view.game.decisions):
        if isinstance(view.asker(decision), Auction):
            return decision
    raise Refusal("No auction is under way. `/research` opens one on your turn.", "H2")


async def _give(player: Player, decision: Decision, choice: Choice, amount: int | None) -> Reply:
    given = Answer(decision.id, choice.id, amount)
    if amount is not None or choice.least is None:
        return await attempt(player, given)
    least = replace(given, amount=choice.least)
    most = next((c.most for c in open_choices(player.view, player.seat, decision) if c.id == choice.id), None)
    if most in (None, choice.least):
        return await attempt(player, least)
    call = Call("answer", {"decision": decision.id, "choice": choice.id})
    return Reply(form=Form(choice.label, call, [Field("amount", f"A number from {choice.least} to {most}")]))
