"""The Bernal Module (Q): how the station stands, and `/bernal`."""

from typing import Annotated

from bot.commands.turn import PANEL, Player, Section, attempt, settle
from bot.commands.turn.boosting import Heavy, InLeo, Lifted, loaded
from bot.commands.turn.naming import find_seat, rivals, suggesting
from bot.modules.gate import mover_in
from bot.ui import Context, Group, Option, Reply, escape
from rules.engine import PERMIT, Action, Refusal, View
from rules.engine.wording import listed
from rules.modules.bernal.boosting import BoostErsatz, warn_of_belts
from rules.modules.bernal.module import BERNAL_MODULE
from rules.modules.bernal.promotion import AskBeam, PromoteBernal, RevokeBeam
from rules.modules.bernal.stations import (
    BERNAL,
    dirtside_hydration,
    dirtsides,
    has_station_at_home,
    hull,
    is_home,
    is_housed,
    is_promoted,
    is_settled,
)
from rules.modules.colonization import hooks
from rules.modules.colonization.radiation import AskCycler
from rules.modules.colonization.slingshots import has_push_factory
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks

bernal = Group("bernal", "Your space station")


@bernal.command("promote", "Operation: promote your Bernal, at home or beside one of your factories")
async def promote(ctx: Context) -> Reply:
    return await attempt(await mover_in(ctx, BERNAL_MODULE), PromoteBernal())


@bernal.command("ersatz", "Operation: boost a replacement Bernal to your empty home orbit, with any cargo")
async def ersatz(ctx: Context, cards: Lifted = None, heavy: Heavy = None, leo: InLeo = None) -> Reply:
    player = await mover_in(ctx, BERNAL_MODULE)
    return await attempt(player, loaded(player, BoostErsatz(), cards, heavy, leo))


@bernal.command("beam", "Ask a rival's push factory to power your solar Bernal, or stop powering theirs")
async def beam(
    ctx: Context,
    player: Annotated[str | None, Option("Which rival", suggest=suggesting(rivals))] = None,
    stop: Annotated[bool, "Stop powering that player's Bernal"] = False,
) -> Reply:
    me = await mover_in(ctx, BERNAL_MODULE)
    kind: type[AskBeam | RevokeBeam] = RevokeBeam if stop else AskBeam
    if player:
        return await attempt(me, kind(find_seat(me, player)))
    if stop:
        nothing = Refusal("You are not powering any rival's Bernal.", "Q6")
        return await settle(me, "Which rival?", me.legal(me.candidates(RevokeBeam)), nothing)
    lenders = [seat for seat in me.view.playing if has_push_factory(me.view, seat)]
    return await settle(
        me, "Which rival?", map(AskBeam, lenders), Refusal("Nobody has a push factory.", "Q6")
    )


@PANEL.remedy
def boost_by_cycler(player: Player, action: Action) -> list[AskCycler]:
    return player.candidates(AskCycler) if any(warn_of_belts(player.view, player.seat, action)) else []


def _readiness(view: View, seat: str) -> str:
    """Another module may ask more of a promotion."""
    try:
        PERMIT.check(view, seat, PromoteBernal())
    except Refusal as refusal:
        return f"not promoted. {refusal.reason.removesuffix('.')}"
    return "ready to be promoted"


async def standing(player: Player) -> Section:
    view, seat = player.view, player.seat
    station = view[Stacks].get(seat, BERNAL)
    if station is None:
        return Section([])
    facts = ["at home" if is_home(view, station) else "away from home"]
    if sites := dirtsides(view, station):
        facts.append(
            f"dirtside {listed(site.name for site in sites)} (hydration {dirtside_hydration(view, station)})"
        )
    if is_promoted(view, station):
        facts.append("promoted" + ", and a Lab" * (hooks.Lab(station.at, seat) in hooks.LABS.ask(view)))
    else:
        needs = cargo.lacks(view, station, hull(view, station))
        needs += [] if is_settled(view, station) else ["a factory of yours beside it"]
        facts.append(f"to be promoted it needs {listed(needs)}" if needs else _readiness(view, seat))
    away = (
        " Your WTs are in LEO."
        if is_housed(view, seat)
        else " Your privilege is off, and your WTs are in LEO."
    )
    away = "" if has_station_at_home(view, seat) else away
    return Section([f"🛰️ **Bernal:** {escape('; '.join(facts))}.{away}"])


PANEL.add(BERNAL_MODULE.name, standing)
