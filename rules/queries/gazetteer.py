"""What a player wants to know of a site before flying there, in words."""

from rules.components import LEO, Board, Site
from rules.engine import View, seat_name
from rules.engine.wording import count, listed
from rules.planning import routes
from rules.solar.operations.prospect import success_chance
from rules.solar.sites.claims import Claims
from rules.solar.stacks.model import Stacks

# A size 1 site can be landed on with less, but the years would then be those of a crawl.
_LEAST_THRUST_QUOTED = 3


def prospecting(board: Board, claims: Claims, site: Site) -> str:
    if not claims.is_open(site.id):
        return f"closed, since it is {'claimed' if site.id in claims.held else 'busted'} (H6)."
    once, twice = success_chance(site.size), success_chance(site.size, reroll=True)
    odds = f"Roll {site.size} or less: {once:.0%}, or {twice:.0%} with a buggy's re-roll"
    text = f"needs ISRU {site.hydration}{' or less' * bool(site.hydration)}. "
    text += f"{'It cannot fail' if once == 1 else odds} (H6)."
    if site.roads:
        text += f" A buggy road leads to {listed(map(board.label, site.roads))}."
    return text


def landing(board: Board, site: Site) -> str:
    text = f"net thrust {site.size + 1} or more under power (G1)."
    if any(board.links[link].end.id == site.id for link in board.glides):
        text += " An aerobrake path lands at any thrust, for a hazard roll (G2)."
    if "aerostat" in site.traits:
        text += " Lift-off from an aerostat ignores its size."
    if any(board.spaces[space].is_lander for space in board.neighbours[site.id]):
        text += " A lander burn lies next to it (G4)."
    return text


def getting_there(subject: View | Board, site_id: str) -> str:
    """The fewest burns, at a thrust that can land there."""
    board = subject[Board] if isinstance(subject, View) else subject
    thrust = max(board.site(site_id).size + 1, _LEAST_THRUST_QUOTED)
    way = routes(board, LEO, thrust).get(site_id)
    if way is None:
        return f"there is no direct way at net thrust {thrust}."
    passed = [board.spaces[space] for space in way.path[1:-1]]
    hazards = sum(bool(space.hazard) for space in passed)
    text = f"{count(way.burns, 'burn')} in {count(way.years, 'year')} at net thrust {thrust}"
    text += f", with {count(hazards, 'hazard')}" if hazards else ""
    named = [space.name for space in passed if space.name]
    return f"{text}, by {' → '.join(named)}." if named else f"{text}."


def occupants(view: View, site: Site) -> str:
    found = [stack.title for stack in view[Stacks].at(site.id)]
    if claim := view[Claims].held.get(site.id):
        built = ["factory" if claim.factory else "claim", *["colony"] * claim.colony]
        found.insert(0, f"{seat_name(claim.owner)}'s {listed(built)}")
    return f"{'; '.join(found) or 'nobody'}."
