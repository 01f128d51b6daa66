"""The private panel: where a seat stands, and all that it can do now."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.commands.turn.controls import action_button, action_item, answer_buttons, back_button
from bot.commands.turn.holdings import holdings, still_to_do
from bot.commands.turn.player import Player
from bot.commands.turn.sections import PANEL, Frame
from bot.posts.wording import goal_line, lines, seat_label, seat_labels
from bot.ui import Button, Call, Item, Reply, Select, escape
from rules.engine import Action, Answer, Decision
from rules.engine.wording import count, sentence
from rules.orders import ordered_answer
from rules.solar.ending import Countdown, goals
from rules.solar.flight.fly import Fly
from rules.solar.operations.income import Income
from rules.solar.operations.operation import Operation
from rules.solar.scoring import total_score
from rules.solar.turn import EndTurn, may_operate

_HAVE_BUTTONS = (Answer, Income, Fly, EndTurn)
_MOST_LISTED = 3
"""A kind of action with more offers than this gets a menu of its own."""


async def panel(player: Player, lead: Sequence[str] = ()) -> Reply:
    """`lead` is Markdown that goes first, such as what has just happened."""
    sections, ordered = await PANEL.sections(player), await _left_to_orders(player)
    asked = [decision for decision in player.view.decisions_for(player.seat) if decision is not ordered]
    frame = PANEL.frames[player.match.kind.module](player)
    text = lines(
        *frame.lines,
        *(line for section in sections for line in section.lines),
        f"📋 Your standing order answers this: {escape(ordered.prompt)}" if ordered else None,
        *_awaited(player, asked, frame.to_do),
    )
    added = [button for section in sections for button in section.buttons]
    buttons = [
        *(button for button in added if button.style == "primary"),
        *frame.buttons,
        *await undo_button(player),
        *(button for button in added if button.style != "primary"),
        *([] if player.has_the_move else [back_button(player, "Refresh")]),
    ]
    answers = _answers(player, asked)
    if answers and buttons:
        buttons[0] = replace(buttons[0], new_row=True)
    return Reply(
        f"{lines(*lead)}\n\n{text}".lstrip(),
        buttons=[*answers, *buttons],
        selects=[*frame.selects, *(menu for section in sections for menu in section.selects)],
        replace=True,
    )


async def undo_button(player: Player) -> list[Button]:
    if not await player.ctx.app.games.can_undo(player.match, player.seat):
        return []
    return [Button("Undo", Call("turn-undo", {"stamp": player.stamp}), once=True)]


def _solar_frame(player: Player) -> Frame:
    text = [_heading(player), *map(goal_line, goals(player.view, player.seat)), *holdings(player)]
    to_do = still_to_do(player) if player.has_the_move else ""
    return Frame(text, to_do, _turn_buttons(player), _menus(player))


PANEL.frame("basic", _solar_frame)


def _heading(player: Player) -> str:
    view, seat = player.view, player.seat
    last_year = view[Countdown].last_year
    year = f"Year {view.game.year}" + (f" of {last_year}" if last_year else "")
    wealth = f"**{view.game.wts[seat]} WT** · {total_score(view, seat)} VP"
    return f"**{year}** · {seat_label(player.match, seat)} · {wealth}"


async def _left_to_orders(player: Player) -> Decision | None:
    """The question that the autopilot is about to answer, whose buttons would be dead on arrival."""
    asked = player.view.decisions_for(player.seat)
    if not asked:
        return None
    book = await player.ctx.app.orders.read(player.match, player.seat)
    answer = ordered_answer(player.view, player.seat, book.orders)
    return next((decision for decision in asked if answer and decision.id == answer.decision), None)


def _awaited(player: Player, asked: list[Decision], to_do: str) -> list[str]:
    view = player.view
    questions = [
        f"❓ {f'#{decision.id}: ' * (len(asked) > 1)}**{escape(decision.prompt)}** ({decision.rule})"
        for decision in asked
    ]
    if player.has_the_move:
        return [*questions, f"**Your turn.** {to_do}"]
    if player.seat in view.awaited:
        return questions
    why = f": {escape(view.blocking[0].prompt)}" if view.blocking else " to play."
    return [*questions, f"Waiting for {seat_labels(player.match, view.awaited)}{why}"]


def _answers(player: Player, asked: list[Decision]) -> list[Button]:
    return [
        button
        for decision in asked
        for button in answer_buttons(player, decision, f" #{decision.id}" * (len(asked) > 1))
    ]


def _turn_buttons(player: Player) -> list[Button]:
    if not player.has_the_move or EndTurn.kind() not in player.view.rules.actions:
        return []
    incomes = [offer for offer in player.offers if isinstance(offer, Income)]
    is_spent = not may_operate(player.view, player.seat)
    return [
        *(action_button(player, player.describe(income), income) for income in incomes),
        action_button(player, "End turn", EndTurn(), style="success" if is_spent else "plain"),
    ]


def _menus(player: Player) -> list[Select]:
    by_kind: dict[type[Action], list[Action]] = {}
    for offer in player.offers:
        if not isinstance(offer, _HAVE_BUTTONS):
            by_kind.setdefault(type(offer), []).append(offer)
    menus: dict[str, list[Item]] = {"Operations": [], "Free actions": []}
    for kind, ways in by_kind.items():
        menu = menus["Operations" if issubclass(kind, Operation) else "Free actions"]
        menu += [item for item in _items(player, ways) if item.label not in {each.label for each in menu}]
    call = Call("turn-pick", {"stamp": player.stamp})
    return [Select(title, call, "pick", items, once=True) for title, items in menus.items() if items]


def _items(player: Player, ways: list[Action]) -> list[Item]:
    kind, fee = ways[0].kind(), player.fee_note(ways[0])
    if kind in PANEL.screens:
        return [Item(f"{PANEL.screens[kind][0]}{fee}…", kind)]
    if len(ways) > _MOST_LISTED:
        return [Item(f"{sentence(kind.replace('-', ' '))}{fee}…", kind, count(len(ways), "way"))]
    return [action_item(player, way) for way in ways]
