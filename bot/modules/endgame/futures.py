"""`/futures`: the stars, and how near a player is to each Future."""

from typing import Annotated

from bot.commands.looking.onlookers import Share, shown
from bot.commands.turn import PANEL, Player, Section, action_button
from bot.modules.endgame.checklists import Whose, legal_ways, menu_for, seat_meant, ticked
from bot.posts.wording import goal_line, lines
from bot.ui import Button, Context, Item, Option, Reply, Select, command, escape
from rules.components import Board, Cards
from rules.engine import Refusal, View, seat_name
from rules.modules.colonization.epic import least_epic_roll
from rules.modules.endgame.checklist import checklist, last_step, open_futures, successes
from rules.modules.endgame.claiming import AttemptFuture, ClaimFuture, LeaveSol
from rules.modules.endgame.comets import AimComet, Comets, pursued_futures, target_of
from rules.modules.endgame.model import Future
from rules.modules.endgame.module import ENDGAME
from rules.modules.endgame.stars import (
    Stars,
    future_names,
    futures,
    star_points,
    star_value,
    why_closed,
    worth,
)
from rules.solar.hooks import GOALS

_COMPLETIONS = (ClaimFuture, AttemptFuture, LeaveSol, AimComet)
_MOST_IN_FULL = 3


async def _suggest_future(ctx: Context, typed: str) -> list[Item]:
    view = (await ctx.app.games.in_channel(ctx.channel_id)).view()
    return [
        Item(futures(view)[future].name, future)
        for future in future_names(view, futures(view)).suggest(typed)
    ]


@command("futures", "See the Futures stars, and a checklist of how near a player is to each Future")
async def show_futures(
    ctx: Context,
    future: Annotated[str | None, Option("One Future, or its card", suggest=_suggest_future)] = None,
    player: Whose = None,
    share: Share = False,
) -> Reply:
    match = await ctx.app.games.in_channel(ctx.channel_id)
    view = match.view()
    if ENDGAME.name not in view.game.modules:
        raise Refusal(f"{ENDGAME.title} is not part of this game.", "U")
    seat = seat_meant(ctx, match, player)
    chosen = futures(view)[future_names(view, futures(view)).find(future)] if future else None
    menu = [
        Item(
            each.name, each.id, f"{each.kind} · {why_closed(view, seat, each) or _nearness(view, seat, each)}"
        )
        for each in _nearest_first(view, seat, list(futures(view).values()))
    ]
    reply = Reply(
        lines(*_in_full(view, seat, chosen)) if chosen else _overview(view, seat),
        buttons=[Button("All Futures", show_futures.call(player=seat))] if chosen else [],
        selects=[
            *menu_for(ctx, match, seat, _COMPLETIONS),
            Select("See a Future's checklist", show_futures.call(player=seat), "future", menu),
        ],
    )
    return shown(ctx, reply, show_futures.call(chosen.id if chosen else None, seat), share)


def _overview(view: View, seat: str) -> str:
    held = _nearest_first(view, seat, pursued_futures(view, seat))[:_MOST_IN_FULL]
    others = _nearest_first(view, seat, [each for each in open_futures(view, seat) if each not in held])
    by_kind: dict[str, list[str]] = {}
    for future in others:
        by_kind.setdefault(future.kind, []).append(f"{escape(future.name)} {_fraction(view, seat, future)}")
    return lines(
        _stars_line(view),
        *map(goal_line, GOALS.ask(view)),
        *_comet_lines(view),
        None if held else f"{seat_name(seat)} holds no card with an open Future.",
        *(line for future in held for line in _in_full(view, seat, future)),
        f"### Also open to {seat_name(seat)}" if others else None,
        *(f"**{kind.capitalize()}:** {' · '.join(names)}" for kind, names in by_kind.items()),
    )


def _in_full(view: View, seat: str, future: Future) -> list[str]:
    heading = f"### {escape(future.name)} ({future.kind}, {future.rule})"
    steps = [ticked(str(step), step.met) for step in checklist(view, seat, future)]
    if reason := why_closed(view, seat, future):
        return [heading, escape(reason)]
    last = f"{last_step(future)} Worth {worth(view, future)} VP to {seat_name(seat)} now."
    if future.completion == "epic":
        done = successes(view, seat, future.id)
        last += f" The roll needs {least_epic_roll(view, seat)} or more." + f" {done} so far." * bool(done)
    return [heading, *steps, f"-# {last} {future.effect}".rstrip()]


def _stars_line(view: View) -> str:
    filled = [
        f"{escape(futures(view)[star.future].name)} ({seat_name(star.seat)}, "
        + ("busted)" if star.busted else f"{star_points(view, place)} VP)")
        for place, star in enumerate(view[Stars].filled)
    ]
    upcoming = star_value(view, len(filled))
    return f"⭐ **Stars:** {', '.join(filled) or 'none yet'}. The next is worth {upcoming} VP."


def _comet_lines(view: View) -> list[str]:
    return [
        f"☄️ {seat_name(comet.seat)}'s **{escape(view[Board].label(comet.site))}** strikes {target_of(comet)} "
        f"in year {comet.due}, unless its factory is lost."
        for comet in view[Comets].aimed
    ]


def _met(view: View, seat: str, future: Future) -> list[bool]:
    return [step.met for step in checklist(view, seat, future)]


def _fraction(view: View, seat: str, future: Future) -> str:
    met = _met(view, seat, future)
    return f"{sum(met)}/{len(met)}"


def _nearness(view: View, seat: str, future: Future) -> str:
    return f"{_fraction(view, seat, future)} met · {view[Cards][future.card].front.name}"


def _nearest_first(view: View, seat: str, among: list[Future]) -> list[Future]:
    def distance(future: Future) -> tuple[bool, int, int]:
        met = _met(view, seat, future)
        return bool(why_closed(view, seat, future)), -sum(met), len(met)

    return sorted(among, key=distance)


async def prospects(player: Player) -> Section:
    view, seat = player.view, player.seat
    held = _nearest_first(view, seat, pursued_futures(view, seat))
    nearness = " · ".join(f"{escape(future.name)} {_fraction(view, seat, future)}" for future in held)
    ways = legal_ways(player, _COMPLETIONS)
    buttons = [action_button(player, player.describe(way), way, style="success") for way in ways]
    if held:
        buttons.append(Button("Futures", show_futures.call(player=seat)))
    return Section([*[f"⭐ **Your Futures:** {nearness}"] * bool(held), *_comet_lines(view)], buttons)


PANEL.add(ENDGAME.name, prospects)
