"""Giving standing orders."""

from typing import Annotated, Literal

from bot.commands.orders import orders, own_seat, suggesting
from bot.commands.orders.book import book_reply
from bot.ui import Context, Item, Option, Reply
from rules.engine import Refusal, View
from rules.names import Names
from rules.orders import DEFAULT, TOPICS, Order, Topic, topics, with_orders
from rules.orders.replies import Vocabulary, by_rank

MOST_RANKED = 20

Keep = Annotated[int, Option("WTs never to spend on this", least=0, most=99)]
Player = Annotated[str | None, Option("Only for this colour", suggest=suggesting(topics.seats))]

# The others have commands of their own, which know what their numbers and lists mean.
_GENERAL = {t.id: t.title for t in TOPICS.values() if t.reply is by_rank and not (t.amount or t.act)}
_QUESTIONS = Names("question", {topic: (title, topic) for topic, title in _GENERAL.items()})


@orders.command("bid", "Bid for a card, a deck or anything, up to a secret limit", game="basic")
async def bid(
    ctx: Context,
    limit: Annotated[int, Option("The most you would pay; 0 passes", least=0, most=99)],
    card: Annotated[str | None, Option("Only for this card", suggest=suggesting(topics.patents))] = None,
    deck: Annotated[str | None, Option("Only for this deck", suggest=suggesting(topics.decks))] = None,
    auctions: Annotated[Literal["others", "mine", "all"], "Whose auctions; others' if left out"] = "others",
    keep: Keep = 0,
) -> Reply:
    _, _, view = await own_seat(ctx)
    if card and deck:
        raise Refusal("Name a card or a deck, not both. An order for a card overrides the one for its deck.")
    when = _only("card", card, topics.patents(view)) | _only("deck", deck, topics.decks(view))
    kinds = {"others": ["bid"], "mine": ["last-word"], "all": ["bid", "last-word"]}[auctions]
    return await give(ctx, *(Order(kind, when, amount=limit, keep=keep) for kind in kinds))


@orders.command("hazards", "Say when to pay a hazard off instead of rolling", game="basic")
async def hazards(
    ctx: Context,
    pay: Annotated[Literal["always", "never", "humans"], "When to pay; humans means if any are aboard"],
    keep: Keep = 0,
) -> Reply:
    paying, rolling = Order("hazard", choices=("pay",), keep=keep), Order("hazard", choices=("roll",))
    crewed = Order("hazard", {"humans": "yes"}, ("pay",), keep=keep)
    given = {"always": [paying], "never": [rolling], "humans": [rolling, crewed]}[pay]
    return await give(ctx, *given, instead_of="hazard")


@orders.command("favours", "Answer requests for your factories, powersat and stacks")
async def favours(
    ctx: Context,
    answer: Annotated[Literal["free", "price", "never"], "What to tell them"],
    price: Annotated[int | None, Option("The WTs to charge", least=1, most=99)] = None,
    player: Player = None,
    kind: Annotated[str | None, Option("Only this favour", choices=topics.FAVOURS)] = None,
) -> Reply:
    if (answer == "price") != (price is not None):
        raise Refusal("Give a price when the answer is price, and only then.")
    when = await _asker(ctx, player) | ({"favour": kind} if kind else {})
    choice = {"free": "allow", "price": "price", "never": "refuse"}[answer]
    return await give(ctx, Order("favour", when, (choice,), price))


@orders.command("pay", "Pay for favours without being asked, up to a ceiling")
async def pay(ctx: Context, ceiling: Annotated[int, Option("The most to pay", least=1, most=99)]) -> Reply:
    return await give(ctx, Order("favour-price", amount=ceiling))


@orders.command("felonies", "Prevent or allow felonies where you have a say", game="basic")
async def felonies(
    ctx: Context, answer: Annotated[Literal["prevent", "allow"], "What to do"], player: Player = None
) -> Reply:
    choice = "refuse" if answer == "prevent" else "allow"
    return await give(ctx, Order("felony", await _asker(ctx, player), (choice,)))


@orders.command("gifts", "Accept gifts of WT that ask for nothing in return", game="basic")
async def gifts(ctx: Context, player: Player = None) -> Reply:
    return await give(ctx, Order("deal", {"gift": "yes"} | await _asker(ctx, player), ("accept",)))


@orders.command("picks", "Queue your Quick Start purchases", game="basic")
async def picks(
    ctx: Context,
    picks: Annotated[
        str, Option("Decks or cards in order, such as: thruster, robonaut, start", max_length=500)
    ],
) -> Reply:
    _, seat, view = await own_seat(ctx)
    if not any(decision.kind == "idea" for decision in view.blocking):
        raise Refusal("Picks are for the idea turns of a Quick Start, and this game is not in them.", "C1")
    choices = _ranked(picks, TOPICS["idea"].words(view))
    return await give(ctx, Order("idea", choices=choices, from_hand=len(view.game.hands[seat])))


@orders.command("election", "Make a fixed blind bid in every election", game="basic")
async def election(
    ctx: Context,
    bid: Annotated[int, Option("WTs to bid", least=0, most=99)],
    spot: Annotated[str | None, Option("Only under these politics", suggest=suggesting(topics.spots))] = None,
    keep: Keep = 0,
) -> Reply:
    _, _, view = await own_seat(ctx)
    return await give(ctx, Order("election", _only("spot", spot, topics.spots(view)), amount=bid, keep=keep))


@orders.command("opening", "Open the auction of each colonist that you recruit at a fixed bid", game="basic")
async def opening(
    ctx: Context, bid: Annotated[int, Option("WTs", least=0, most=99)], keep: Keep = 0
) -> Reply:
    return await give(ctx, Order("opening-bid", amount=bid, keep=keep))


async def _suggest_questions(ctx: Context, typed: str) -> list[Item]:
    """There are more than the 25 that Discord allows as fixed choices."""
    return [Item(_GENERAL[topic], topic) for topic in _QUESTIONS.suggest(typed)]


async def _suggest_choices(ctx: Context, typed: str) -> list[Item]:
    """Completes the last name in the list."""
    topic = TOPICS.get(str(ctx.entered.get("question")))
    if topic is None:
        return []
    words, (*earlier, last) = _words(topic, (await own_seat(ctx))[2]), typed.split(",")
    lists = (", ".join([*map(str.strip, earlier), words[each][0]]) for each in Names("", words).suggest(last))
    return [Item(text, text) for text in lists]


@orders.command("answer", "Rank your answers to any other question")
async def answer(
    ctx: Context,
    question: Annotated[str, Option("The kind of question", suggest=_suggest_questions)],
    choices: Annotated[
        str, Option("Best first, with commas; default is what silence gives", suggest=_suggest_choices)
    ],
) -> Reply:
    _, _, view = await own_seat(ctx)
    topic = TOPICS[_QUESTIONS.find(question)]
    return await give(ctx, Order(topic.id, choices=_ranked(choices, _words(topic, view))))


async def give(ctx: Context, *given: Order, instead_of: str | None = None) -> Reply:
    match, seat, view = await own_seat(ctx)
    async with ctx.app.orders.editing(match.id, seat, ctx.key) as book:
        book.orders = with_orders([order for order in book.orders if order.topic != instead_of], *given)
    return book_reply(match.id, seat, view, book)


async def _asker(ctx: Context, player: str | None) -> dict[str, str]:
    match, _, view = await own_seat(ctx)
    named = {seat: [*names, match.seats[seat].name or seat] for seat, names in topics.seats(view).items()}
    return {"asker": Names("player", named).find(player)} if player else {}


def _only(key: str, typed: str | None, vocabulary: Vocabulary) -> dict[str, str]:
    return {key: Names(key, vocabulary).find(typed)} if typed else {}


def _words(topic: Topic, view: View) -> Vocabulary:
    return {DEFAULT: [DEFAULT], **topic.words(view)}


def _ranked(typed: str, vocabulary: Vocabulary) -> tuple[str, ...]:
    names = [name.strip() for name in typed.split(",") if name.strip()]
    if not 1 <= len(names) <= MOST_RANKED:
        raise Refusal(f"Name from 1 to {MOST_RANKED} choices, with commas between them.")
    return tuple(map(Names("choice", vocabulary).find, names))
