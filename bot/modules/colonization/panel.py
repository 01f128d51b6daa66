"""The year's sector and politics, and the operations that are left, on the panel."""

from itertools import count as count_from

from bot.commands.turn import PANEL, Player, Section
from bot.ui import escape
from rules.components.faces import SPECIALTIES
from rules.engine import View, seat_name
from rules.engine.wording import count
from rules.modules.colonization.events import special_event
from rules.modules.colonization.hooks import DIAL, POLICY_WORDS, ROLLS_EVENTS
from rules.modules.colonization.module import COLONIZATION
from rules.modules.colonization.operators import CREW, Roster, able_to, cheapest
from rules.modules.colonization.politics import current_spot, in_power
from rules.modules.colonization.sunspots import sector, threshold
from rules.solar.operations.income import Income

POLICIES = {
    "": "no policy",
    "capitalism": "income is 1 WT for each factory",
    "paleoconservatism": "all but White need a Lab to research",
    "nationalism": "only White may take income",
    "anti-nuke": "no reactor may be boosted or sold",
    "egalitarianism": "income may be levied from a richer player",
    "press-gangs": "Red may hostile recruit any colonist",
    "anarchy": "anyone may commit felonies, and privileges are off",
    "war": "anyone may commit felonies, privileges are off, and colonists vote for their owners",
}
_SECTORS = {"blue": "🔵", "yellow": "🟡", "red": "🔴"}


def sunspot_line(view: View) -> str:
    now, year = sector(view), view.game.year
    if dial := DIAL.of(view, None, 0):
        return f"{_SECTORS[now]} **{now.capitalize()} sector.** {dial.outlook}"
    last = next(ahead for ahead in count_from() if sector(view, ahead + 1) != now)
    season = f"{_SECTORS[now]} **{now.capitalize()} sector** through year {year + last}."
    if not ROLLS_EVENTS.of(view, True):
        return season
    event = next(ahead for ahead in count_from(1) if threshold(view, ahead) == "event")
    special = special_event(view, sector(view, event))
    return f"{season} Next event as year {year + event} begins; a 5 or 6 is {special}."


def policy_words(view: View, policy: str) -> str:
    return POLICY_WORDS.of(view, POLICIES.get(policy, ""), policy).removesuffix(".")


def politics_line(view: View) -> str:
    spot, ruler = current_spot(view), in_power(view)
    power = f"{seat_name(ruler)} in power" if ruler else "nobody in power"
    policy = policy_words(view, spot.policy)
    return f"🏛️ **{escape(spot.name)}**, {power}: {policy}. Patents sell for {spot.price} WT."


def operations_line(player: Player) -> str | None:
    """Only for a seat with colonists at work, as everyone else has the crew's one operation."""
    view = player.view
    anyone, roster = able_to(view, player.seat, Income()), view[Roster]
    if anyone == [CREW]:
        return None
    left = next(more for more in count_from() if not cheapest([*roster.shifts, *[anyone] * (more + 1)]))
    if not left:
        return None
    fees = {}
    for specialty in SPECIALTIES:
        able = [operator for operator in anyone if operator == CREW or operator.specialty == specialty]
        if bill := cheapest([*roster.shifts, able]):
            fees[specialty] = bill.cost - roster.paid
    prices = ", ".join(f"{specialty} {fee} WT" for specialty, fee in fees.items())
    upcoming = f"Fees for the next: {prices}" if any(fees.values()) else "The next is free"
    return f"👥 **{count(left, 'operation')} left.** {upcoming}."


async def outlook(player: Player) -> Section:
    operations = operations_line(player) if player.has_the_move else None
    return Section([sunspot_line(player.view), politics_line(player.view), *filter(None, [operations])])


PANEL.add(COLONIZATION.name, outlook)
