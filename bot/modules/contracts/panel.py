"""A seat's contract and enterprises on the turn panel."""

from bot.commands.turn import PANEL, Player, Section
from bot.commands.turn.controls import action_button
from bot.modules.contracts.estimates import estimate_button, how_long
from bot.modules.contracts.offers import list_button
from bot.ui import Button, escape
from rules.components import Board
from rules.engine import View
from rules.engine.wording import listed
from rules.modules.contracts import wording
from rules.modules.contracts.custody import grounding
from rules.modules.contracts.ledger import Job, Ledger, carrier, enterprises, face_of
from rules.modules.contracts.module import CONTRACTS
from rules.modules.contracts.progress import Fulfil, next_step


def _next_move(view: View, seat: str, job: Job) -> str:
    if (step := next_step(view, job)) and carrier(view, job):
        return step.words(view[Board])
    return "Pay it off or pass it on" if grounding(view, seat, face_of(view, job)) else "Boost it"


async def standing(player: Player) -> Section:
    view, seat = player.view, player.seat
    text, buttons = [], [Button("Contracts", list_button.call(player.stamp))]
    if job := view[Ledger].jobs.get(seat):
        face, todo = face_of(view, job), _next_move(view, seat, job)
        sign = "⚠️" if wording.is_pressing(view, job) else "📜"
        text.append(f"{sign} **{escape(face.name)}** is {wording.deadline(view, job)}. Next: {escape(todo)}.")
        buttons = [how_long(face, "Plan the contract")]
        if not player.refusal(Fulfil()):
            buttons.append(action_button(player, player.describe(Fulfil()), Fulfil(), style="primary"))
    for asked in view.decisions_for(seat):
        buttons = estimate_button(view, asked) or buttons
    if owned := [face_of(view, enterprise).name for enterprise in enterprises(view, seat)]:
        text.append(f"🏢 **Enterprises:** {escape(listed(owned))}.")
    if chit := wording.default_chit(view, seat):
        text.append(f"🚫 {chit}")
    return Section(text, buttons)


PANEL.add(CONTRACTS.name, standing)
