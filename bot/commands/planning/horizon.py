"""All that a stack can reach, and the sites most worth going to."""

from typing import NamedTuple

from bot.commands.turn import Player
from bot.ui import Item, Picture, escape
from render import reach_picture
from rules.components import Board
from rules.engine import View
from rules.engine.wording import count
from rules.planning import Arrival, Opportunity, opportunities, reach
from rules.solar.stacks.model import Stack

_BEST_LISTED = 8
_STRANDED_LISTED = 2
_MOST_ITEMS = 25


class Horizon(NamedTuple):
    """`lines` are Markdown, and `destinations` a menu of space ids."""

    lines: list[str]
    pictures: list[Picture]
    destinations: list[Item]


async def horizon_of(player: Player, stack: Stack, *, borrowing: bool = False) -> Horizon:
    app, board = player.ctx.app, player.view[Board]
    arrivals, found = await app.pool.run(_survey, player.view, stack, borrowing)
    sites = [space for space in arrivals if space in board.sites and space != stack.at]
    shipping = [each for each in found if each.freighter_years is not None]
    stranded = [each for each in found if each.freighter_years is None]
    best = [*shipping[: _BEST_LISTED - len(stranded[:_STRANDED_LISTED])], *stranded][:_BEST_LISTED]
    text = [
        f"**In reach:** {count(len(arrivals) - 1, 'space')}, with {count(len(sites), 'site')} to land on."
    ]
    if best:
        text.append("**Best to prospect**, by the fastest way:")
        text += [f"{rank}. {_prospect_line(board, each)}" for rank, each in enumerate(best, 1)]
    elif len(arrivals) > 1:
        text.append("It can prospect none: that takes a crew or robonaut with an ISRU low enough (H6).")
    years = {space: arrival.years for space, arrival in arrivals.items()}
    pictures = await app.pictures.of(
        reach_picture, player.view, stack.at, years, [each.site for each in best]
    )
    spaces = dict.fromkeys([*(each.at for each in (*best, *found) if each.at != stack.at), *sites])
    items = [Item(board.label(space), space, _cost(arrivals[space])) for space in spaces]
    return Horizon(text, pictures, items[:_MOST_ITEMS])


def _survey(view: View, stack: Stack, borrowing: bool) -> tuple[dict[str, Arrival], list[Opportunity]]:
    arrivals = reach(view, stack, "years", borrowing=borrowing)
    return arrivals, opportunities(view, stack, arrivals)


def _prospect_line(board: Board, found: Opportunity) -> str:
    site = board.sites[found.site]
    afar = f" from {board.label(found.at)}" if found.at != found.site else ""
    if found.freighter_years is not None:
        home = f"freighter home in {count(found.freighter_years, 'year')}"
    elif all(link.end.is_lander for link in board.exits[site.id]):
        home = "a freighter can never leave: it is behind a lander burn"
    else:
        home = "a freighter can never get home"
    facts = f"{found.chance:.0%} to claim{afar} · {_cost(found.arrival)} · {home}"
    return f"**{escape(site.name)}** {site.size}{site.spectral} · {escape(facts)}"


def _cost(arrival: Arrival) -> str:
    if not arrival.years:
        return "from where it stands"
    risk = "perilous" if arrival.is_perilous else count(arrival.hazards, "hazard")
    cost = f"{count(arrival.years, 'year')}, {count(arrival.fuel, 'step')}"
    return f"{cost}, {risk}" if arrival.hazards else cost
