"""How long a contract would take, and bidding on the strength of that."""

from bot.commands.planning.designing import rewrite
from bot.commands.planning.itinerary import year_lines
from bot.commands.planning.missions import save
from bot.commands.turn import Player
from bot.commands.turn.controls import action_button, back_button
from bot.modules.gate import player_in
from bot.posts.prompts import PROMPT_BUTTONS
from bot.posts.wording import lines
from bot.ui import Button, Context, Reply, escape, handler
from rules.components import Board, Cards, Face
from rules.components.contracts import COMPANY
from rules.engine import Action, Answer, Decision, View, open_choices
from rules.engine.wording import count, listed
from rules.modules.contracts import wording
from rules.modules.contracts.decks import on_offer
from rules.modules.contracts.ledger import Ledger, terms_of
from rules.modules.contracts.module import CONTRACTS
from rules.modules.contracts.tenders import LONGEST_TERM, fixed_term
from rules.planning.quotes import Quote, best_quote, bidding_year, obstacle
from rules.solar.stacks import cargo
from rules.solar.stacks.model import ROCKET, Stack, Stacks

_SHORT_SEARCH = "This is the quickest that a short search found; `/design` and `/plan` look harder."


@handler("contract-plan")
async def plan_button(ctx: Context, card: str, side: str) -> Reply:
    player = await player_in(ctx, CONTRACTS)
    return await estimate(player, player.view[Cards][card].faces[side])


def how_long(face: Face, label: str, *, public: bool = False) -> Button:
    return Button(label, plan_button.call(face.card, face.side), public=public)


async def estimate(player: Player, face: Face) -> Reply:
    view, seat = player.view, player.seat
    found = await player.ctx.app.pool.run(best_quote, view, seat, face)
    heading = f"**{escape(face.name)}:** {escape(wording.destination(view, face))}."
    if found is None:
        return Reply(
            lines(heading, escape(obstacle(view, seat, face))),
            buttons=[back_button(player, "Open the panel")],
        )
    job = view[Ledger].jobs.get(seat)
    years, buttons = found.year - bidding_year(view, seat), []
    if job and job.card == face.card:
        margin = "in time" if found.year <= job.due and not job.late else "late"
        verdict = (
            f"You could fulfil it in **year {found.year}**, {margin}. It is {wording.deadline(view, job)}."
        )
        buttons = _ways_on(player, found)
    else:
        term = fixed_term(view)
        start, longest = ("the auction", LONGEST_TERM) if term is None else ("taking it", term)
        verdict = f"It would take you **{count(years, 'year')}** from {start}, to year {found.year}."
        verdict += f" That is more than the {longest} that a contract allows." * (years > longest)
        buttons = [action_button(player, label, bid) for label, bid in _bids(player, face, years)]
    text = lines(heading, verdict, *_workings(view, found, face))
    return Reply(text, buttons=[*buttons, back_button(player, "Open the panel")])


def _ways_on(player: Player, found: Quote) -> list[Button]:
    """Follow the plan, if its craft stands ready, or else take the rocket to the drawing board."""
    view, plan = player.view, found.plan
    if _exists(view, found.craft):
        if plan.legs:
            return [Button("Save the plan", save.call(player.stamp, plan), "primary")]
        return (
            [action_button(player, "Fly it", found.dash)]
            if found.dash and not player.refusal(found.dash)
            else []
        )
    cards = ", ".join(cargo.face_of(view, piece).name for piece in found.craft.cards)
    sketch = rewrite.call(player.stamp, cards, plan.trip.to, ", ".join(plan.trip.via), found.tanks)
    return [Button("Design and build it", sketch, "primary")]


def _exists(view: View, craft: Stack) -> bool:
    return craft in view[Stacks].all


def _bids(player: Player, face: Face, years: int) -> list[tuple[str, Action]]:
    """The estimate itself, and with a year or two in hand."""
    asked = [each for each in player.view.decisions_for(player.seat) if each.about.get("card") == face.card]
    choices = [
        (each, c) for each in asked for c in open_choices(player.view, player.seat, each) if c.id == "bid"
    ]
    return [
        (f"Bid down to {count(term, 'year')}", Answer(each.id, choice.id, term))
        for each, choice in choices
        for term in range(years, years + 3)
        if term <= (choice.most or 0)
    ]


def _workings(view: View, found: Quote, face: Face) -> list[str]:
    craft, text = found.craft, []
    rocket = view[Stacks].get(craft.owner, ROCKET)
    if not _exists(view, craft):
        parts = escape(cargo.names_of(view, [piece for piece in craft.cards if piece.card != face.card]))
        outlay = f"{count(found.tanks, 'tank')}; {found.cost} WT to boost and fuel"
        text.append(f"With {parts} and {outlay}:")
        if rocket and rocket.at != craft.at:
            text.append(
                "⚠️ You have only one rocket, and it is away. This supposes that you scrap or park it."
            )
    text += year_lines(view, craft, found.plan)
    if found.dash:
        text.append(f"- Then in one move, on to {escape(view[Board].label(found.dash.path[-1]))}.")
    if others := [COMPANY[need] for step in terms_of(face).steps for need in step.company if need != "human"]:
        text.append(f"⚠️ This leaves out the mass of what must come along: {listed(others)}.")
    return [*text, f"-# Year 1 is the game's year {found.plan.first_year}. {_SHORT_SEARCH}"]


def estimate_button(view: View, decision: Decision) -> list[Button]:
    top = on_offer(view).get(decision.about.get("contract", ""))
    return [how_long(top, "How long would it take me?", public=True)] if top else []


PROMPT_BUTTONS.add(CONTRACTS.name, estimate_button)
