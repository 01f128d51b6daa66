"""`/do`: every action on offer, so that rare ones need no command of their own."""

from contextlib import suppress
from typing import Annotated

from bot.commands.turn.acting import ask_which, attempt
from bot.commands.turn.naming import suggesting
from bot.commands.turn.player import Player, player_of
from bot.ui import Context, Item, Option, Reply, command
from bot.ui.tickets import LONGEST_VALUE
from rules.engine import Action, Refusal
from rules.names import MAX_NAME_LENGTH, Names, plain
from rules.solar.turn import Concede


def _possible(player: Player) -> list[Action]:
    """Conceding is never among the rules' offers, lest a computer player take it up."""
    return [*player.offers, *player.legal([player.view.rules.own(Concede())])]


def _on_offer(player: Player) -> list[Item]:
    labels = map(player.describe, _possible(player))
    return [Item(label, label[:LONGEST_VALUE]) for label in labels]


@command("do", "Take any action on offer, such as discarding, decommissioning or conceding")
async def do(
    ctx: Context,
    action: Annotated[
        str | None, Option("What to do, in words", max_length=MAX_NAME_LENGTH, suggest=suggesting(_on_offer))
    ] = None,
) -> Reply:
    player = await player_of(ctx)
    labels = [(offer, player.describe(offer)) for offer in _possible(player)]
    if action is None:
        return ask_which(player, "What will you do?", [offer for offer, _ in labels])
    fitting = _spelt_out(action, labels)
    if len(fitting) == 1:
        return await attempt(player, fitting[0])
    if fitting:
        return ask_which(player, "That could mean several things. Which?", fitting)
    if refused := _spelt_out(action, _not_on_offer(player)):
        return await attempt(player, refused[0])
    # A near miss is never acted on unasked: "Load 9 tanks" is very like "Load 4 tanks".
    if close := Names("action", {place: [label] for place, (_, label) in enumerate(labels)}).matches(action):
        question = "Nothing on offer reads quite like that. Did you mean one of these?"
        return ask_which(player, question, [labels[place][0] for place in close])
    player.require_the_move()
    raise Refusal(f'Nothing that you can do now reads like "{action}". `/do` alone lists it all.')


def _spelt_out(typed: str, labels: list[tuple[Action, str]]) -> list[Action]:
    """Those whose label this is, or failing that, those with a word that starts like each word typed."""
    words = plain(typed).split()
    exact = [action for action, label in labels if plain(label[:LONGEST_VALUE]).split() == words]
    return exact or [action for action, label in labels if words and all(_has(label, word) for word in words)]


def _has(label: str, word: str) -> bool:
    parts = plain(label).split()
    return word in parts if word.isdigit() else any(part.startswith(word) for part in parts)


def _not_on_offer(player: Player) -> list[tuple[Action, str]]:
    labels = []
    for kind in player.view.rules.actions.values():
        for candidate in player.candidates(kind):
            # An illegal action need not be able to describe itself.
            with suppress(Refusal, LookupError):
                labels.append((candidate, player.describe(candidate)))
    return labels
