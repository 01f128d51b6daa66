"""The wars and solitaires of Exodus (4F, 4G): `/bloc`, `/assembly`, and their parts of the panel."""

from typing import Annotated

from bot.commands.turn import PANEL, Player, Section, attempt, settle
from bot.commands.turn.controls import action_button
from bot.modules.gate import mover_in, player_in
from bot.posts.wording import lines
from bot.ui import Context, Group, Reply
from rules.modules.exodus_scenarios.solo.assembly import (
    LAWS,
    Assembly,
    Ideology,
    Lobby,
    SeatDelegate,
    benches,
    notices,
    standing,
)
from rules.modules.exodus_scenarios.solo.module import SOLITAIRE_LAWS
from rules.modules.exodus_scenarios.war import wording
from rules.modules.exodus_scenarios.war.blocs import Conflict, line_up
from rules.modules.exodus_scenarios.war.course import Defect
from rules.modules.exodus_scenarios.war.module import WAR_OF_BLOCS

bloc = Group("bloc", "The two sides of an Exodus war")
assembly = Group("assembly", "The delegates and laws of an Exodus solitaire")


@bloc.command("show", "Who is on which side, and how likely a war is")
async def show_blocs(ctx: Context) -> Reply:
    return Reply(lines(*(await front(await player_in(ctx, WAR_OF_BLOCS))).lines))


@bloc.command("defect", "Operation, in a war: change sides, or surrender if you are the last of yours")
async def defect(ctx: Context) -> Reply:
    return await attempt(await mover_in(ctx, WAR_OF_BLOCS), Defect())


async def front(player: Player) -> Section:
    view = player.view
    rows = [f"⚔️ **{wording.headline(view)}.** {wording.outlook(view)}"]
    if sides := view[Conflict].sides:
        rows.append(line_up(view, sides))
    elif not view[Conflict].victor:
        rows.append(f"-# If it came now: {line_up(view, wording.shown_sides(view))}")
    return Section(rows)


@assembly.command("show", "The four laws, and the delegates for each")
async def show_laws(ctx: Context) -> Reply:
    view = (await player_in(ctx, SOLITAIRE_LAWS)).view
    seated = view[Assembly].delegates
    laws = [f"- **{law.name}** ({it}, {seated.get(it, 0)} seated): {law.effect}." for it, law in LAWS.items()]
    return Reply(lines(standing(view), *laws, *notices(view)))


@assembly.command("seat", "After income: seat a delegate. The ideology with the most makes the law")
async def seat(ctx: Context, ideology: Annotated[Ideology, "Whose law it supports"]) -> Reply:
    return await attempt(await mover_in(ctx, SOLITAIRE_LAWS), SeatDelegate(ideology))


@assembly.command("lobby", "Spend a delegate and 1 WT to use an inactive law this turn")
async def lobby(ctx: Context, ideology: Annotated[Ideology, "Whose law to use"]) -> Reply:
    return await attempt(await mover_in(ctx, SOLITAIRE_LAWS), Lobby(ideology))


@PANEL.screen(SeatDelegate, "Seat a delegate")
async def seats(player: Player) -> Reply:
    laws = (f"- **{law.name}:** {law.effect}." for law in LAWS.values())
    return await settle(player, lines("For which law?", *laws), player.candidates(SeatDelegate))


async def chamber(player: Player) -> Section:
    view = player.view
    ways = player.legal(player.candidates(SeatDelegate)) if view[Assembly].elects else []
    buttons = [action_button(player, f"Delegate: {LAWS[way.ideology].name}", way) for way in ways]
    return Section([" ".join(filter(None, ["🗳️", standing(view), benches(view), *notices(view)]))], buttons)


PANEL.add(WAR_OF_BLOCS.name, front)
PANEL.add(SOLITAIRE_LAWS.name, chamber)
