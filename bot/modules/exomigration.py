"""The exomigration modules (W1-W5) on the panel, and `/mercenaries` (W9)."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from msgspec.structs import replace

from bot.commands.turn import PANEL, Player, Section, attempt
from bot.commands.turn.boosting import Heavy, InLeo, Lifted, loaded
from bot.commands.turn.loading import destinations
from bot.commands.turn.naming import find_stack, suggesting
from bot.modules.gate import mover_in
from bot.ui import Context, Group, Option, Reply, escape
from rules.engine import View
from rules.modules.colonization.sunspots import sector
from rules.modules.exomigration.mercenaries import MERCENARIES, BoostMercenaries
from rules.modules.exomigration.standing import ELECTION_FACTS, Fact, mercenary_terms
from rules.solar.factions import crew_card
from rules.solar.stacks import cargo
from rules.solar.stacks.model import LEO_STACK

mercenaries = Group("mercenaries", "The other side of your crew card")


@mercenaries.command("boost", "Operation: boost the other side of your crew card, with any other cards")
async def boost(
    ctx: Context,
    cards: Lifted = None,
    to: Annotated[str | None, Option("Your LEO stack if left out", suggest=suggesting(destinations))] = None,
    heavy: Heavy = None,
    leo: InLeo = None,
) -> Reply:
    player = await mover_in(ctx, MERCENARIES)
    empty = BoostMercenaries(
        (), find_stack(player, to) if to else LEO_STACK, at=cargo.depot(player.view, player.seat)
    )
    lift = loaded(player, empty, cards, heavy, leo)
    return await attempt(
        player, replace(lift, cards=tuple(dict.fromkeys((crew_card(player.seat), *lift.cards))))
    )


async def _election_fact(fact_of: Callable[[View], Fact | None], player: Player) -> Section:
    """Only in the sector in which there are elections. The market shows these all the time."""
    fact = fact_of(player.view) if sector(player.view) == "blue" else None
    return Section([f"🗳️ **{fact.title}:** {escape(fact.words)}"] if fact else [])


async def _terms(player: Player) -> Section:
    terms = mercenary_terms(player.view, player.seat)
    return Section([f"🪖 **Mercenaries:** {escape(terms)}"] if terms else [])


for _module, _fact_of in ELECTION_FACTS.items():
    PANEL.add(_module, partial(_election_fact, _fact_of))
PANEL.add(MERCENARIES.name, _terms)
