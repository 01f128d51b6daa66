"""From a wish to an action taken: choosing a way, warning, submitting and showing the result."""

import logging
from collections.abc import Iterable, Sequence

from bot.commands.turn.controls import action_button, action_menu, back_button
from bot.commands.turn.panel import panel, undo_button
from bot.commands.turn.player import Player
from bot.commands.turn.sections import PANEL
from bot.games import Played
from bot.posts.wording import lines, told
from bot.ui import Button, Reply, escape
from rules.engine import Action, Refusal, Timing, consents_needed, seat_name, warnings_for
from rules.solar.operations.income import Income
from rules.solar.turn import EndTurn

log = logging.getLogger(__name__)


async def settle(
    player: Player, question: str, attempts: Iterable[Action], failing: Refusal | None = None
) -> Reply:
    """Take the one legal attempt, or ask which. With none, the first one's refusal says why.

    `failing` is for when there is nothing even to attempt.
    """
    attempts = list(attempts)
    ways = player.legal(attempts)
    if len(ways) > 1:
        return ask_which(player, question, ways)
    if attempts:
        return await attempt(player, (ways or attempts)[0])
    raise failing or Refusal("There is no way to do that now. `/turn` shows what you can do.")


def ask_which(player: Player, question: str, ways: Sequence[Action]) -> Reply:
    menu = action_menu(player, "Choose", ways)
    return Reply(escape(question), selects=[menu], buttons=[back_button(player)], replace=True)


async def attempt(player: Player, action: Action, notes: Sequence[str] = ()) -> Reply:
    """Take the action, unless there are `notes` or cautions for the player to confirm first."""
    if refusal := player.refusal(action):
        raise refusal
    notes = [*notes, *cautions(player, action)]
    is_end = action.kind() == EndTurn.kind()
    if is_end:
        notes += [f"⚠️ {escape(text)}" for part in await PANEL.sections(player) for text in part.reminders]
    if not notes:
        return await carry_out(player, action)
    buttons = [action_button(player, "Confirm", action, style="primary", sure=True)]
    if is_end and not player.refusal(Income()):
        label = f"{player.describe(Income())} and end"
        buttons.append(action_button(player, label, Income(), action, style="success", sure=True))
    buttons += remedy_buttons(player, action)
    text = lines(f"**{escape(player.describe(action))}?**", *notes)
    return Reply(text, buttons=[*buttons, back_button(player, "Cancel")], replace=True)


def cautions(player: Player, action: Action) -> list[str]:
    """A legal action's warnings and the leave that it needs, as Markdown."""
    found = [f"⚠️ {escape(warning)}" for warning in warnings_for(player.view, player.seat, action)]
    for consent in consents_needed(player.view, player.seat, action):
        owner, request = seat_name(consent.owner), escape(consent.request)
        found.append(
            f"🤝 It is a felony {request}, and {owner} may prevent it ({consent.rule})."
            if consent.felony
            else f"🤝 You need {owner}'s leave {request} ({consent.rule}). Play waits for the answer."
        )
    return found


def remedy_buttons(player: Player, action: Action) -> list[Button]:
    ways = [way for remedy in PANEL.remedies for way in remedy(player, action)]
    return [action_button(player, player.describe(way), way) for way in player.legal(ways)]


async def carry_out(player: Player, *actions: Action) -> Reply:
    """Submit the actions as one, with no more questions."""
    turn = player.view.game.turn if is_for_one_turn(actions) else None
    games = player.ctx.app.games
    played = await games.submit(player.match, player.seat, *actions, key=player.ctx.key, turn=turn)
    return await show_result(player, played, told(played.events) or _unannounced(player, actions))


async def show_result(before: Player, played: Played, lead: list[str]) -> Reply:
    """The game has changed by now, so a failure here must not read as "nothing has changed"."""
    player = Player(before.ctx, played.match, played.seat)
    try:
        if player.view.game.result or player.seat not in player.view.playing:
            return Reply(lines(*lead), replace=True)
        if player.seat in player.view.awaited or player.view.game.turn == before.view.game.turn:
            return await panel(player, lead)
        news = told(event for event in played.events if event.kind != "year")
        buttons = [*await undo_button(player), back_button(player, "Open the panel")]
        return Reply(lines(*news, "Your turn is over."), buttons=buttons, replace=True)
    except Exception:
        log.exception("Game %d: could not show the panel after an action", played.match.id)
        return Reply(lines(*lead, "That went through, but I could not show the panel."), replace=True)


def _unannounced(player: Player, actions: Iterable[Action]) -> list[str]:
    """A sealed bid or a request for leave makes no event."""
    return [f"- Noted: {escape(player.describe(action))}." for action in actions]


def is_for_one_turn(actions: Iterable[Action]) -> bool:
    return any(action.timing is Timing.OWN_TURN for action in actions)
